"""A search as frames for animation: exact at first, and summarised where it runs long."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from solvers import limits
from solvers.errors import OutOfBudget
from solvers.search.budget import Budget
from solvers.search.problem import Node, Watch
from solvers.words import Phrase, phrase

EXACT_STEPS = 1_000
LATER_FRAMES = 200

# Where a node is drawn, given its g: a spot on the board, or a level.
Placer = Callable[[Node, int], Hashable]


@dataclass
class Frame:
    """What changed up to the end of expansion `step`. A mark is twice a place, plus its side."""

    step: int
    frontier: int = 0
    cleared: bool = False  # a new round began: forget the earlier frames
    reached: Counter[int] = field(default_factory=Counter)
    expanded: Counter[int] = field(default_factory=Counter)

    def followed_by(self, later: "Frame") -> "Frame":
        if not later.cleared:
            later.reached.update(self.reached)
            later.expanded.update(self.expanded)
            later.cleared = self.cleared
        return later


class Recording(Watch):
    """Its size depends on the number of places and frames, not on the length of the search."""

    def __init__(self, budget: Budget, placer: Placer) -> None:
        super().__init__(budget)
        self.frames = [Frame(0)]
        self.places: dict[Hashable, int] = {}
        self.peak_frontier = 0
        self.stride = 1  # expansions in each frame after the exact ones
        self._placer = placer
        self._waiting: tuple[dict[Node, int], dict[Node, int]] = ({}, {})

    def reach(
        self,
        node: Node,
        parent: Node | None,
        g: int,
        h: int | None = None,
        *,
        backward: bool = False,
        front: bool = False,
    ) -> None:
        place = self.places.setdefault(self._placer(node, g), len(self.places))
        frame, waiting = self.frames[-1], self._waiting[backward]
        if (earlier := waiting.get(node)) is not None:
            frame.reached[earlier] -= 1
        waiting[node] = mark = 2 * place + backward
        frame.reached[mark] += 1
        frame.frontier = len(self._waiting[0]) + len(self._waiting[1])
        self.peak_frontier = max(self.peak_frontier, frame.frontier)
        super().reach(node, parent, g, h, backward=backward, front=front)

    def expand(self, node: Node, *, backward: bool = False) -> None:
        if self.expanded == limits.TRACED_STEPS:
            raise OutOfBudget(
                phrase("The search was stopped after {n:,} expansions.", n=self.expanded)
            )
        later = self.expanded - EXACT_STEPS
        if later <= 0 or later % self.stride == 0:
            self._open_frame()
        frame = self.frames[-1]
        frame.step = self.expanded + 1
        if (mark := self._waiting[backward].pop(node, None)) is not None:
            frame.expanded[mark] += 1
        frame.frontier = len(self._waiting[0]) + len(self._waiting[1])
        super().expand(node, backward=backward)

    def restart(self, why: Phrase) -> None:
        super().restart(why)
        self._waiting = ({}, {})
        self.frames[-1] = Frame(self.expanded, cleared=True)

    def _open_frame(self) -> None:
        later = self.frames[EXACT_STEPS + 1 :]
        if len(later) == LATER_FRAMES:
            self.frames[EXACT_STEPS + 1 :] = map(Frame.followed_by, later[::2], later[1::2])
            self.stride *= 2
        self.frames.append(Frame(self.expanded))
