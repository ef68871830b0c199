"""The three outcomes of a search."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from solvers.words import Phrase

Status = Literal["solved", "unsolvable", "gave_up"]


@dataclass(frozen=True)
class Solution:
    status: Status
    moves: tuple[str, ...] = ()
    lower_bound: int | None = None
    reason: Phrase | None = None
    algorithm: str = ""
    expanded: int = 0
    ms: float = 0.0
    origin: Any = field(default=None, compare=False)  # where the moves begin; None: the start

    @property
    def length(self) -> int | None:
        return len(self.moves) if self.status == "solved" else None

    @property
    def optimal(self) -> bool:
        """Proved shortest: the moves meet the lower bound."""
        return self.status == "solved" and self.lower_bound == len(self.moves)


def solved(
    moves: Iterable[str], lower_bound: int | None = None, algorithm: str = "", expanded: int = 0
) -> Solution:
    """Moves that reach the goal. Leaving out `lower_bound` claims that none are fewer."""
    path = tuple(moves)
    bound = len(path) if lower_bound is None else lower_bound
    return Solution("solved", path, bound, None, algorithm, expanded)


def unsolvable(reason: Phrase, algorithm: str = "", expanded: int = 0) -> Solution:
    return Solution("unsolvable", (), None, reason, algorithm, expanded)


def gave_up(
    reason: Phrase, lower_bound: int = 0, algorithm: str = "", expanded: int = 0
) -> Solution:
    return Solution("gave_up", (), lower_bound, reason, algorithm, expanded)
