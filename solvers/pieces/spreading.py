"""Breadth-first search from some nodes: a batch at a time in NumPy, or compiled.

Both try pieces in order and then spots in order. So they find the same nodes in the same order,
and a seed or a hint is the same with a compiler and without.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from solvers import limits
from solvers.pieces.batches import Batches
from solvers.pieces.space import EXTRA_WORDS, MOST_NODES, PARENT_SHIFT, WORD, Space, cell_names
from solvers.search.budget import Budget
from solvers.search.compiling import HAS_COMPILER, can_compile
from solvers.words import phrase

# Up to this many positions, NumPy finishes sooner than Numba can be imported.
_PLAIN_POSITIONS = 150_000
_SMALL = 15_000  # positions, which a request can search without waiting for a worker
_BATCH, _SLICE = 500, 50_000
_FIRST_ROWS, _FIRST_BUCKETS = 50_000, 4096
_MOVE = 0xFFFF  # in a row's links

_kernel: ModuleType | None = None


def load_kernel(budget: Budget) -> None:
    global _kernel
    with budget.preparing(phrase("Getting the fast search ready")):
        _kernel = import_module("solvers.pieces.kernel")


def is_compiled(space: Space) -> bool:
    return _kernel is not None and len(space.seats) <= _kernel.MOST_PIECES


class Spread:
    """The nodes found so far, nearest first. If it seeks the goal, it stops with that last."""

    def __init__(self, space: Space, seeds: Sequence[int], seeks_goal: bool) -> None:
        self.space, self.expanded, self.is_at_goal = space, 0, False
        self._stride, self._size = space.words.end + EXTRA_WORDS, len(seeds)
        self._rows = np.empty((_FIRST_ROWS + len(seeds)) * self._stride, np.int64)
        awake = (1 << min(len(space.seats), WORD)) - 1 << space.words.end * WORD
        first = b"".join([(seed | awake).to_bytes(8 * self._stride, "little") for seed in seeds])
        self._rows.data.cast("B")[: len(first)] = first
        self._goal = space.seats[0].spots.index(space.goal) if seeks_goal else -1
        self._begin()

    def __len__(self) -> int:
        return self._size

    @property
    def is_whole(self) -> bool:
        return self.expanded == self._size and not self.is_at_goal

    def way_to_last(self) -> list[str]:
        rows, stride, names = self._rows.data, self._stride, cell_names(self.space.stride)
        way, links = [], rows[self._size * stride - 1]
        while links & _MOVE:
            way.append(f"{names[links >> 8 & 255]}:{names[links & 255]}")
            links = rows[((links >> PARENT_SHIFT & MOST_NODES) + 1) * stride - 1]
        return way[::-1]

    def node(self, index: int) -> int:
        return int.from_bytes(self._table()[index, :-EXTRA_WORDS].data, "little")

    def goals(self) -> list[int]:
        space, table = self.space, self._table()
        word, lower = space.words.fields, space.words.fields * WORD
        homes = table[:, word] & space.hero_field >> lower == space.hero_home >> lower
        return _integers(table[homes, :-EXTRA_WORDS])

    def keys(self) -> list[int]:
        return _integers(self._table()[:, : self.space.keys])

    def layers(self) -> Iterator[range]:
        """The indexes of the nodes at each distance."""
        links, begin = self._table()[:, -1].astype(np.int64), 0
        parents: Any = np.where(links & _MOVE, links >> PARENT_SHIFT & MOST_NODES, -1).data
        while begin < len(parents):
            yield range(begin, begin := bisect_left(parents, begin))

    def advance(self, most: float, budget: Budget) -> None:
        """Expand some more nodes, but not so that there are more than `most` in all."""
        budget.check(self._size * (1 + self._stride // 16))
        first, last = self.expanded, int(min(most, self._size, self.expanded + _BATCH))
        children, parents, moves, goals = self._batches.children(self._table()[first:last])
        seen, add = self._seen, self._seen.add
        keys = enumerate(self._least_keys(children))
        new = np.array([at for at, key in keys if key not in seen and not add(key)], np.intp)
        if (arrivals := np.flatnonzero(goals[new])).size:
            new, self.is_at_goal = new[: arrivals[0] + 1], True
            last = first + int(parents[new[-1]]) + 1
        self._reserve(len(new))
        before, self._size, self.expanded = self._size, self._size + len(new), last
        rows = self._table()[before:]
        rows[:, :-EXTRA_WORDS] = children[new]
        rows[:, -1] = moves[new] | (parents[new].astype(np.uint64) + first) << PARENT_SHIFT

    def _begin(self) -> None:
        self._batches = Batches(self.space, self._goal)
        self._seen = set(self._least_keys(self._table()))

    def _least_keys(self, nodes: np.ndarray) -> list[int]:
        """The same for a position and its mirror image."""
        count, twin = self.space.keys, self.space.words.twin
        keys, twins = nodes[:, :count], nodes[:, twin : twin + count]
        if count == 1:
            return _integers(np.minimum(keys, twins))
        return list(map(min, _integers(keys), _integers(twins)))

    def _reserve(self, more: int, most: float = math.inf) -> None:
        if (needed := self._size + more) * self._stride >= len(self._rows):
            found = self._table()
            self._rows = np.empty(int(min(3 * needed, most)) * self._stride, np.int64)
            self._table()[:] = found

    def _table(self) -> np.ndarray:
        return self._rows[: self._size * self._stride].view(np.uint64).reshape(-1, self._stride)


class CompiledSpread(Spread):
    def _begin(self) -> None:
        assert _kernel
        self._kernel = kernel = _kernel
        space, self._heads = self.space, np.zeros(_FIRST_BUCKETS, np.int32)
        self._tables = (
            np.frombuffer(b"".join([seat.table for seat in space.seats]), np.int64),
            np.frombuffer(b"".join([seat.facts for seat in space.seats]), np.int64),
        )
        self._counts = np.zeros(kernel.COUNTS, np.int64)
        counts = self._counts.data
        counts[kernel.SIZE] = counts[kernel.LAYER_END] = self._size
        counts[kernel.GOAL], counts[kernel.PIECES] = self._goal, len(space.seats)
        counts[kernel.KEYS], counts[kernel.WORDS] = space.keys, space.words.end
        counts.cast("B").cast("Q")[kernel.FLOOR] = space.seats[0].floor

    def advance(self, most: float, budget: Budget) -> None:
        kernel, counts = self._kernel, self._counts.data
        room = min(budget.states * limits.STATE_BYTES // (8 * self._stride + 24), MOST_NODES)
        budget.check(0 if self._size + kernel.MOST_CHILDREN < room else budget.states + 1)
        self._reserve(kernel.MOST_CHILDREN, room)
        if (live := self._size - counts[kernel.OLDER]) >= len(self._heads):
            self._heads = np.zeros(2 << live.bit_length(), np.int32)
            counts[kernel.CHAINED] = counts[kernel.OLDER]
        counts[kernel.PAUSE] = int(min(most, self.expanded + _SLICE))
        arrays = self._rows, self._heads, *self._tables, self._counts
        self.is_at_goal = bool(kernel.spread(*arrays, self.space.in_lanes))
        self.expanded, self._size = counts[kernel.CURSOR], counts[kernel.SIZE]


class Search:
    """A spread that is plain until loading the kernel would pay.

    That is when this search is large, or when it is not small and the process has already spent
    as long on plain searches as the loading takes.
    """

    _plain_work = 0

    def __init__(self, space: Space, seeds: Sequence[int], seeks_goal: bool) -> None:
        self._compiled = partial(CompiledSpread, space, seeds, seeks_goal)
        self.spread = self._compiled() if is_compiled(space) else Spread(space, seeds, seeks_goal)

    def run(self, budget: Budget, most: float = math.inf) -> Spread:
        """Until the goal, the last node, or `most` nodes have been expanded."""
        while not (spread := self.spread).is_at_goal and spread.expanded < min(len(spread), most):
            if isinstance(spread, CompiledSpread):
                spread.advance(most, budget)
            elif self._would_pay() and can_compile(budget) and self._loaded(budget):
                self.spread = self._compiled()
            else:
                before = spread.expanded
                spread.advance(most, budget)
                Search._plain_work += spread.expanded - before
        return spread

    def _would_pay(self) -> bool:
        is_habit = HAS_COMPILER and Search._plain_work > _PLAIN_POSITIONS
        return len(self.spread) > (_SMALL if is_habit else _PLAIN_POSITIONS)

    def _loaded(self, budget: Budget) -> bool:
        if _kernel is None:
            load_kernel(budget)
        return is_compiled(self.spread.space)


def _integers(table: np.ndarray) -> list[int]:
    if table.shape[1] == 1:
        return table[:, 0].tolist()
    data, size = table.tobytes(), 8 * table.shape[1]
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
