"""What the meadow's template needs: the ruler, the hops made, and the three moves."""

from dataclasses import dataclass
from itertools import pairwise

from solvers.drawing.scene import Scene, View
from solvers.puzzles.cow import ruler
from solvers.puzzles.cow.rules import END, Cow, landings
from solvers.words import phrase

HOPS_SHOWN = 24


@dataclass(frozen=True)
class Hop:
    """An arc on the ruler: the longer a forward hop, the higher."""

    start: float
    end: float

    @property
    def rise(self) -> float:
        return min(5 + 0.6 * (self.end - self.start), 27) if self.end >= self.start else 3

    @property
    def path(self) -> str:
        half = (self.end - self.start) / 2
        return f"M{self.start:.2f} {ruler.TOP}q{half:.2f} {-2 * self.rise:.2f} {2 * half:.2f} 0"

    @property
    def via(self) -> str:
        """The points that the farmer flies through."""
        span, lift = self.end - self.start, 2.4 * self.rise
        return " ".join(
            f"{self.start + span * part:.1f},{ruler.TOP - lift * part * (1 - part):.1f}"
            for part in (0.25, 0.5, 0.75)
        )


def scene(cow: Cow, view: View) -> Scene:
    position, recent = view.state, view.states[-HOPS_SHOWN - 1 :]
    if view.mode == "edit":
        line = ruler.spanning(0, max(position, cow.target) + 1)
    else:
        line = ruler.fitting(position, cow.target, recent[-2:][0])
    hops = [
        Hop(line.x(before), line.x(after))
        for before, after in pairwise(recent)
        if before in line and after in line
    ]
    can_leap = view.mode == "play" and 0 < 2 * position <= END and not cow.is_goal(position)
    return Scene(
        (0, 0, 120, 72 if view.mode == "thumb" else 114),
        phrase(
            "A number line with the farmer at {farmer:,} and the cow at {cow:,}.",
            farmer=position,
            cow=cow.target,
        ),
        {
            "line": line,
            "top": ruler.TOP,
            "hops": hops,
            "flight": hops[-1].via if view.fresh == 1 else "",
            # A leap past the ruler's end is drawn as one that leaves the meadow.
            "leap": Hop(line.x(position), min(line.x(2 * position), 400)) if can_leap else None,
            "landings": landings(position),
            "end": END,
        },
    )
