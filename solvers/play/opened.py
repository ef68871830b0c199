"""A puzzle opened from its id, which keeps its best answer and its last replay."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from solvers import limits
from solvers.drawing.board import Board, draw
from solvers.drawing.scene import View
from solvers.errors import BadId, InputError, TooLarge
from solvers.kind import AnyKind
from solvers.play import ids
from solvers.play.trail import LISTED_STATES, states_along
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve
from solvers.words import phrase

# A grid packs a cell into a bit, and its caches spend up to a hundred on it.
SWELLING = 100


@dataclass
class Opened:
    kind: AnyKind
    puzzle: AnyPuzzle
    id: str
    packed_size: int = 0
    best: Solution | None = None  # from the start
    _replayed: tuple[list[str], Sequence[Any]] | None = field(default=None, repr=False)

    @classmethod
    def inline(cls, kind: AnyKind, puzzle_id: str) -> Self:
        """From an id that holds its whole puzzle."""
        return cls.unpacked(kind, puzzle_id, ids.read_inline(puzzle_id))

    @classmethod
    def unpacked(cls, kind: AnyKind, puzzle_id: str, data: bytes) -> Self:
        try:
            return cls(kind, kind.unpack(data), puzzle_id, len(data))
        except TooLarge:
            raise
        except InputError:
            damaged = phrase("This link is damaged, or it belongs to another kind of puzzle.")
            raise BadId(damaged) from None

    @property
    def weight(self) -> int:
        """Roughly the bytes that it holds, with its solution and its last replay."""
        weight = SWELLING * self.packed_size + (sys.getsizeof(self.best.moves) if self.best else 0)
        if self._replayed:
            moves, states = self._replayed
            each = limits.STATE_BYTES + sys.getsizeof(states[-1])
            weight += sys.getsizeof(moves) + min(len(states), LISTED_STATES) * each
        return weight

    def draw(self, view: View, among_others: bool = False) -> Board:
        return draw(self.kind, self.puzzle, view, Budget(), among_others=among_others)

    def solve(
        self, budget: Budget, state: Any = None, known: Sequence[str] | None = None
    ) -> Solution:
        """Like `solving.solve`, remembering the best answer from the start."""
        if state is not None and state != self.puzzle.start:
            return solve(self.puzzle, budget, state, known=known)
        if best := self.best:
            if best.optimal or best.status == "unsolvable":
                return best
            if known is None or len(best.moves) < len(known):
                known = best.moves
        solution = solve(self.puzzle, budget, known=known)
        if solution.status != "gave_up":
            self.best = solution
        return solution

    def replay(self, moves: Sequence[str]) -> Sequence[Any]:
        """Scrubbing a long solution replays the same moves again and again."""
        wanted, last = list(moves), self._replayed
        if last and last[0][: len(wanted)] == wanted:
            return last[1][: len(wanted) + 1]
        states = states_along(self.puzzle, wanted)
        self._replayed = (wanted, states)
        return states[:]
