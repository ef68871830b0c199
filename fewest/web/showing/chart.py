"""The review's chart: the distance to the goal after each move, in SVG units."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from solvers.play.review import Review
from solvers.words import Phrase, commas, phrase

WIDTH, HEIGHT = 1000, 300
MOST_POINTS = 1500
MOST_SPOKEN = 60


@dataclass(frozen=True)
class Chart:
    review: Review

    @cached_property
    def highest(self) -> int:
        return max([1, *(left for left in self.review.remaining if left is not None)])

    @cached_property
    def last(self) -> int:
        return max(1, len(self.review.remaining) - 1)

    @property
    def label(self) -> Phrase:
        remaining = self.review.remaining
        spoken = commas(
            phrase("no way") if left is None else left for left in remaining[:MOST_SPOKEN]
        )
        if len(remaining) > MOST_SPOKEN:
            return phrase("Moves left to the goal after each move: {list}, and so on", list=spoken)
        return phrase("Moves left to the goal after each move: {list}", list=spoken)

    def point(self, step: int, left: int | None = None) -> tuple[float, float]:
        """Where no way is known, the line runs along the top."""
        left = self.review.remaining[step] if left is None else left
        height = 1 if left is None else left / self.highest
        return round(WIDTH * step / self.last, 1), round(HEIGHT * (1 - height), 1)

    def line(self, steps: range) -> str:
        stride = 1 + len(self.review.remaining) // MOST_POINTS
        return _path(map(self.point, [*steps[:-1:stride], steps[-1]]))

    @property
    def perfect(self) -> str:
        """The line of a game in which every move gains one."""
        if not (par := self.review.remaining[0]):
            return ""
        end = min(par, self.last)
        return _path(iter([self.point(0), self.point(end, par - end)]))


def _path(points: Iterator[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
