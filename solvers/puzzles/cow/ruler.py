"""The stretch of the number line that a board shows, and where its numbers lie."""

from dataclasses import dataclass
from itertools import count

from solvers.puzzles.cow.limits import COW_POSITION

# In SVG units: the two ends of the scale, and the edge that the figures stand on.
LEFT, RIGHT, TOP = 14, 106, 44
_SHORTEST = 8


@dataclass(frozen=True)
class Ruler:
    low: int
    high: int
    step: int  # between labelled marks

    def x(self, number: int) -> float:
        return LEFT + (RIGHT - LEFT) * (number - self.low) / (self.high - self.low)

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def marks(self) -> range:
        """Every mark, labelled or not."""
        parts = {"1": 5, "2": 4, "5": 5}[str(self.step)[0]]
        return range(self.low, self.high + 1, max(1, self.step // parts))


def spanning(low: int, high: int) -> Ruler:
    """The shortest ruler with round ends that holds both numbers, with room for its labels."""
    spare = max(0, _SHORTEST - (high - low))
    low = max(0, min(low - spare // 2, COW_POSITION - _SHORTEST))
    high = min(max(high, low + _SHORTEST), COW_POSITION)
    most_gaps = 8 if high < 100 else 6 if high < 1000 else 5 if high < 100_000 else 4
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    rulers = (Ruler(low // step * step, -(-high // step) * step, step) for step in steps)
    return next(ruler for ruler in rulers if ruler.high - ruler.low <= most_gaps * ruler.step)


def fitting(position: int, target: int, previous: int) -> Ruler:
    """It starts at 0 while doubling still brings the cow nearer, and then closes in."""
    numbers = [position, previous, target, target + 1]
    if 3 * position < 2 * target:
        numbers += [0, 2 * position]
    return spanning(min(numbers), max(numbers))
