"""Breadth-first search from some nodes, plain or compiled.

Both try pieces in order and then spots in order. So they find the same nodes in the same order,
and a seed or a hint is the same with a compiler and without.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import Any

import numpy as np

from solvers import limits
from solvers.pieces.space import WORD, Seat, Space, cell_names
from solvers.pieces.tracks import Track, bits
from solvers.search.budget import Budget
from solvers.search.compiling import HAS_COMPILER, can_compile
from solvers.words import phrase

# Up to this many positions, plain Python finishes sooner than Numba can be imported.
PLAIN_POSITIONS = 30_000
_SMALL = 3000  # positions, which a request can search without waiting for a worker
_KEPT_CHANGES = 5000
_FIRST_ROWS, _FIRST_BUCKETS, _SLICE = 50_000, 4096, 50_000

_kernel: ModuleType | None = None


def load_kernel(budget: Budget) -> None:
    global _kernel
    with budget.preparing(phrase("Getting the fast search ready")):
        _kernel = import_module("solvers.pieces.kernel")


def is_compiled(space: Space) -> bool:
    return _kernel is not None and len(space.seats) <= _kernel.MOST_PIECES


class _Changes(dict[int, tuple[int, ...]]):
    """What a piece's moves do to a node, by the part of the node that they depend on."""

    def __init__(self, seat: Seat, taken_shift: int, ends: dict[tuple[int, int], list[int]]) -> None:
        self.seat, self.taken_shift, self.ends = seat, taken_shift, ends
        self.sight = seat.field | seat.track.swept << taken_shift

    def __missing__(self, seen: int) -> tuple[int, ...]:
        seat, taken = self.seat, seen >> self.taken_shift
        track, spot = seat.track, seat.spots[(seen & seat.field) >> seat.shift]
        changes: tuple[int, ...] = ()
        for needed in track.first_steps[spot]:
            if not needed & taken:
                if (ends := self.ends.get((spot, taken))) is None:
                    ends = list(bits(track.reach(spot, taken ^ track.body << spot) ^ 1 << spot))
                    if len(self.ends) < _KEPT_CHANGES:
                        self.ends[spot, taken] = ends
                changes = tuple([seat.marks[spot] ^ seat.marks[end] for end in ends])
                break
        if len(self) < _KEPT_CHANGES:
            self[seen] = changes
        return changes


class Moves:
    """The children of nodes, in plain Python. It grows quicker, and larger, with use."""

    def __init__(self, space: Space) -> None:
        self.space = space
        ends: dict[Track, dict[tuple[int, int], list[int]]] = {track: {} for track in space.tracks}
        tables = (_Changes(seat, space.words.taken * WORD, ends[seat.track]) for seat in space.seats)
        self._tables = [(table.sight, table) for table in tables]

    def children(self, node: int) -> list[int]:
        return [node ^ change for sight, table in self._tables for change in table[node & sight]]


class Spread:
    """The nodes found so far, nearest first. If it seeks the goal, it stops with that last."""

    def __init__(self, moves: Moves, seeds: Sequence[int], seeks_goal: bool) -> None:
        self.space, self._moves, self._seeks_goal = moves.space, moves, seeks_goal
        self.expanded, self.is_at_goal = 0, False
        self._nodes, self._parents = list(seeds), [-1] * len(seeds)
        self._seen = {node & self.space.key for node in seeds} | set(map(self.space.twin_of, seeds))

    def __len__(self) -> int:
        return len(self._nodes)

    @property
    def is_whole(self) -> bool:
        return self.expanded == len(self) and not self.is_at_goal

    def run(self, most: float, budget: Budget) -> None:
        space, nodes, seen, children = self.space, self._nodes, self._seen, self._moves.children
        key, field, home = space.key, space.hero_field, space.hero_home if self._seeks_goal else -1
        budget.check(len(nodes) * (1 + space.words.end // 8))
        while self.expanded < min(len(nodes), most):
            parent, self.expanded = self.expanded, self.expanded + 1
            for child in children(nodes[parent]):
                if child & key not in seen:
                    seen.add(child & key)
                    if space.mirrors:
                        seen.add(space.twin_of(child))
                    nodes.append(child)
                    self._parents.append(parent)
                    if child & field == home:
                        self.is_at_goal = True
                        return

    def way_to_last(self) -> list[str]:
        way, index = [], len(self) - 1
        while index >= 0:
            way.append(self._nodes[index])
            index = self._parents[index]
        return [self.space.move_between(*pair) for pair in pairwise(reversed(way))]

    def node(self, index: int) -> int:
        return self._nodes[index]

    def goals(self) -> list[int]:
        return list(filter(self.space.is_goal, self._nodes))

    def keys(self) -> list[int]:
        return [node & self.space.key for node in self._nodes]

    def layers(self) -> Iterator[range]:
        """The indexes of the nodes at each distance."""
        parents, begin = self._parent_list(), 0
        while begin < len(parents):
            yield range(begin, begin := bisect_left(parents, begin))

    def _parent_list(self) -> Sequence[int]:
        return self._parents


class CompiledSpread(Spread):
    def __init__(self, space: Space, seeds: Sequence[int], seeks_goal: bool) -> None:
        assert _kernel
        self.space, self.expanded, self.is_at_goal = space, 0, False
        self._kernel = kernel = _kernel
        words, hero = space.words.end, space.tracks[0]
        self._stride, self._size = words + kernel.EXTRA_WORDS, len(seeds)
        self._rows = np.empty((_FIRST_ROWS + len(seeds)) * self._stride, np.int64)
        awake = (1 << len(space.seats)) - 1 << words * WORD
        first = b"".join([(seed | awake).to_bytes(8 * self._stride, "little") for seed in seeds])
        self._rows.data.cast("B")[: len(first)] = first
        self._heads = np.zeros(_FIRST_BUCKETS, np.int32)
        self._tables = (
            np.frombuffer(b"".join([seat.table for seat in space.seats]), np.int64),
            np.frombuffer(b"".join([seat.facts for seat in space.seats]), np.int64),
        )
        self._counts = np.zeros(kernel.COUNTS, np.int64)
        counts = self._counts.data
        counts[kernel.SIZE] = counts[kernel.LAYER_END] = len(seeds)
        counts[kernel.GOAL] = space.seats[0].spots.index(space.goal) if seeks_goal else -1
        counts[kernel.PIECES], counts[kernel.KEYS] = len(space.seats), space.keys
        counts[kernel.WORDS] = words
        if not space.in_lanes:
            floor = bytes([(1 << hero.columns) - 1] * hero.rows).ljust(8, b"\0")
            counts[kernel.FLOOR] = int.from_bytes(floor, "little", signed=True)

    def __len__(self) -> int:
        return self._size

    def run(self, most: float, budget: Budget) -> None:
        kernel, counts = self._kernel, self._counts.data
        while not self.is_at_goal and self.expanded < min(self._size, most):
            self._make_room(budget)
            counts[kernel.PAUSE] = int(min(most, self.expanded + _SLICE))
            arrays = self._rows, self._heads, *self._tables, self._counts
            self.is_at_goal = bool(kernel.spread(*arrays, self.space.in_lanes))
            self.expanded, self._size = counts[kernel.CURSOR], counts[kernel.SIZE]

    def _make_room(self, budget: Budget) -> None:
        kernel, counts = self._kernel, self._counts.data
        needed = self._size + kernel.MOST_CHILDREN
        most = min(budget.states * limits.STATE_BYTES // (8 * self._stride + 16), kernel.MOST_NODES)
        budget.check(0 if self._size < most - kernel.MOST_CHILDREN else budget.states + 1)
        if needed >= len(self._rows) // self._stride:
            # Pages that are never written cost nothing.
            found, self._rows = self._table().ravel(), np.empty(most * self._stride, np.int64)
            self._rows[: len(found)] = found
        if (live := self._size - counts[kernel.OLDER]) >= len(self._heads):
            self._heads = np.zeros(2 << live.bit_length(), np.int32)
            counts[kernel.CHAINED] = counts[kernel.OLDER]

    def way_to_last(self) -> list[str]:
        rows, stride, names = self._rows.data, self._stride, cell_names(self.space.stride)
        shift, mask = self._kernel.PARENT_SHIFT, self._kernel.MOST_NODES
        way, links = [], rows[self._size * stride - 1]
        while links & 0xFFFF:
            way.append(f"{names[links >> 8 & 255]}:{names[links & 255]}")
            links = rows[((links >> shift & mask) + 1) * stride - 1]
        return way[::-1]

    def node(self, index: int) -> int:
        return int.from_bytes(self._table()[index, : self.space.words.end].data, "little")

    def goals(self) -> list[int]:
        space, table = self.space, self._table()
        word, lower = space.words.fields, space.words.fields * WORD
        homes = table[:, word] & space.hero_field >> lower == space.hero_home >> lower
        return _integers(table[homes, : space.words.end])

    def keys(self) -> list[int]:
        return _integers(self._table()[:, : self.space.keys])

    def _parent_list(self) -> Any:
        links, kernel = self._table()[:, -1], self._kernel
        return np.where(links & 0xFFFF, links >> kernel.PARENT_SHIFT & kernel.MOST_NODES, -1).data

    def _table(self) -> np.ndarray:
        return self._rows[: self._size * self._stride].reshape(-1, self._stride)


class Search:
    """A spread that is plain, until loading the kernel would pay.

    That is when this search is large, or when it is not small and the process has already spent
    as long on plain searches as the loading takes.
    """

    _plain_work = 0

    def __init__(
        self, space: Space, seeds: Sequence[int], seeks_goal: bool, moves: Moves | None = None
    ) -> None:
        self._compiled = partial(CompiledSpread, space, seeds, seeks_goal)
        if is_compiled(space):
            self.spread: Spread = self._compiled()
        else:
            self.spread = Spread(moves or Moves(space), seeds, seeks_goal)

    def run(self, budget: Budget, most: float = math.inf) -> Spread:
        """Until the goal, the last node, or `most` nodes have been expanded."""
        while not (spread := self.spread).is_at_goal and spread.expanded < min(len(spread), most):
            if isinstance(spread, CompiledSpread):
                spread.run(most, budget)
            elif self._would_pay() and can_compile(budget) and self._loaded(budget):
                self.spread = self._compiled()
            else:
                before = spread.expanded
                spread.run(min(most, before + 100), budget)
                Search._plain_work += spread.expanded - before
        return spread

    def _would_pay(self) -> bool:
        is_habit = HAS_COMPILER and Search._plain_work > 2 * PLAIN_POSITIONS
        return self.spread.expanded > (_SMALL if is_habit else PLAIN_POSITIONS)

    def _loaded(self, budget: Budget) -> bool:
        if _kernel is None:
            load_kernel(budget)
        return is_compiled(self.spread.space)


def _integers(table: np.ndarray) -> list[int]:
    if table.shape[1] == 1:
        return table[:, 0].astype(np.uint64).tolist()  # type: ignore[no-any-return]
    data, size = table.tobytes(), 8 * table.shape[1]
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
