"""The states along a path too long to hold them all. It keeps a few, and replays the rest."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import accumulate
from typing import Any

from solvers.puzzle import AnyPuzzle
from solvers.search.remembering import borrowed_budget

LISTED_STATES = 20_000
_STRIDE = 1024


def states_along(puzzle: AnyPuzzle, moves: Sequence[str]) -> Sequence[Any]:
    """Like `puzzle.replay`, in bounded memory. A long one is heavy work, and can be cancelled."""
    return puzzle.replay(moves) if len(moves) < LISTED_STATES else Trail(puzzle, moves)


class Trail(Sequence[Any]):
    """A slice shares what is kept, unless it is short enough to be a list."""

    def __init__(self, puzzle: AnyPuzzle, moves: Sequence[str]) -> None:
        self._puzzle, self._moves, self._span = puzzle, moves, range(len(moves) + 1)
        self._kept = [puzzle.start]
        self._stretch: tuple[int, list[Any]] = (-1, [])
        budget = borrowed_budget()
        for number, state in enumerate(puzzle.states_after(moves), 1):
            if number % _STRIDE == 0:
                self._kept.append(state)
                budget.check()

    def __len__(self) -> int:
        return len(self._span)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            stretch, within = divmod(self._span[index], _STRIDE)
            return self._states_from(stretch)[within]
        part = copy(self)
        part._span = self._span[index]
        return list(part) if len(part) < LISTED_STATES else part

    def __iter__(self) -> Iterator[Any]:
        budget = borrowed_budget()
        for index in range(len(self)):
            if index % _STRIDE == 0:
                budget.check()
            yield self[index]

    def _states_from(self, stretch: int) -> list[Any]:
        known, states = self._stretch
        if known != stretch:
            moves = self._moves[stretch * _STRIDE : (stretch + 1) * _STRIDE - 1]
            states = list(accumulate(moves, self._puzzle.apply, initial=self._kept[stretch]))
            self._stretch = (stretch, states)
        return states
