"""The distance of every position of a board of up to ten cells, by breadth-first search."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache
from math import factorial
from random import Random
from threading import Lock

import numpy as np

from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.tables.orders import passing, ranks
from solvers.search.budget import Budget
from solvers.words import phrase

MOST_CELLS = 10
_LIGHT_CELLS = 9
_UNSEEN = 255


@dataclass(frozen=True)
class CompleteTable:
    """A byte for each position: four times its distance, plus the way that leads nearer.

    A position's index is its gap's cell and half the rank of its tiles' order. Of two orders
    with the same half, only one can be solved.
    """

    entries: bytes
    rows: int
    columns: int
    gap_home: int

    def distance(self, position: Position) -> int:
        return self.entries[self._index(position.gap, self._rank(position))] >> 2

    def solve(self, position: Position) -> list[str]:
        leaving, changes = (
            ways_out(self.rows, self.columns),
            _changes(position.cells, self.gap_home),
        )
        homes, gap, rank = list(position.homes), position.gap, self._rank(position)
        ways = []
        while (entry := self.entries[self._index(gap, rank)]) > 3:
            ways.append(entry & 3)
            cell = leaving[gap][entry & 3]
            change = changes[homes[cell]]
            for passed in homes[cell + 1 : gap]:
                rank += change[passed]
            for passed in homes[gap + 1 : cell]:
                rank -= change[passed]
            homes[gap], gap = homes[cell], cell
        return position.spell(ways)

    def farthest(self) -> int:
        return int(np.frombuffer(self.entries, np.uint8).max()) >> 2

    def random_solution(self, like: Position, distance: int, rng: Random) -> list[str]:
        """The solution of a position drawn evenly from all those at `distance`."""
        indexes = np.flatnonzero(np.frombuffer(self.entries, np.uint8) >> 2 == distance)
        gap, half = divmod(int(indexes[rng.randrange(len(indexes))]), _orders(like.cells))
        # This may be the twin that cannot be solved, but twins share their entries all the way.
        order: list[int] = []
        for lower, tile in enumerate(home for home in range(like.cells) if home != self.gap_home):
            order.insert(lower - 2 * half // factorial(lower) % (lower + 1), tile)
        order.insert(gap, self.gap_home)
        return self.solve(replace(like, homes=tuple(order)))

    def _index(self, gap: int, rank: int) -> int:
        return gap * _orders(self.rows * self.columns) + (rank >> 1)

    def _rank(self, position: Position) -> int:
        changes = _changes(position.cells, self.gap_home)
        order = [home for home in position.homes if home != self.gap_home]
        return sum(
            changes[later][tile]
            for place, tile in enumerate(order)
            for later in order[place + 1 :]
            if later < tile
        )


# All shapes and gap homes together take under 7 MB, so none is ever dropped.
_tables: dict[tuple[int, int, int], CompleteTable] = {}
_building = Lock()


def table_for(position: Position, budget: Budget) -> CompleteTable:
    """The table for an upright position. It is built in a blink, so it is never cancelled."""
    key = (position.rows, position.columns, position.gap_home)
    if key not in _tables:
        measuring = budget.preparing(phrase("Measuring every position"))
        with measuring if position.cells > _LIGHT_CELLS else nullcontext(), _building:
            if key not in _tables:
                _tables[key] = CompleteTable(_search(*key, budget), *key)
    return _tables[key]


@cache
def _orders(cells: int) -> int:
    return factorial(cells - 1) // 2


@cache
def _changes(cells: int, gap_home: int) -> list[list[int]]:
    numbers = [home - (home > gap_home) for home in range(cells)]
    return [[passing(tile, other) for other in numbers] for tile in numbers]


def _search(rows: int, columns: int, gap_home: int, budget: Budget) -> bytes:
    cells = rows * columns
    leaving = np.array(ways_out(rows, columns), np.int8).T
    entries = np.full(cells * _orders(cells), _UNSEEN, np.uint8)
    entries[gap_home * _orders(cells)] = 0
    # A level holds a column for each position: the cell of each tile, and last of the gap.
    level = np.array([[*range(gap_home), *range(gap_home + 1, cells), gap_home]], np.uint8).T
    distance = seen = 0
    while level.size:
        distance, seen = distance + 1, seen + level.shape[1]
        budget.fraction = seen / len(entries)
        found = []
        for way in range(4):
            targets = leaving[way][level[-1]]
            moved, target = level.compress(targets >= 0, 1), targets[targets >= 0].view(np.uint8)
            moved[:-1] += (moved[:-1] == target) * (moved[-1] - target)
            moved[-1] = target
            index = target * np.int32(_orders(cells)) + (ranks(moved[:-1]) >> 1)
            fresh = entries[index] == _UNSEEN
            entries[index[fresh]] = distance << 2 | way ^ 2
            found.append(moved.compress(fresh, 1))
        level = np.hstack(found)
    return entries.tobytes()
