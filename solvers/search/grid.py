"""Shortest ways across a grid whose cells each hold a byte of open exits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.search import compiling, grid_wave
from solvers.search import grid_kernels as kernels
from solvers.search.budget import Budget
from solvers.search.compiling import PLAIN_CELLS, Kernel, slice_size
from solvers.search.grid_probe import STRAIGHT, probe

Cell = tuple[int, int]
Step = tuple[int, int]  # rows down, columns right
# A list of cells, an (n, 2) array of them, or a bool array the shape of the grid.
Cells = Sequence[Cell] | NDArray[np.integer] | NDArray[np.bool_]
Steps = NDArray[np.uint8]  # each an index into `GridGraph.steps`

UNREACHED = kernels.UNREACHED
# Exits are worked out this many cells at a time, which stay in the processor's cache.
_BAND_CELLS = 200_000


@dataclass(frozen=True)
class Route:
    steps: Steps | None  # None when no target can be reached
    expanded: int
    reached: int  # without `steps`, this is every cell that the sources lead to


class GridGraph:
    """Bit `i` of `exits[row, column]` opens `steps[i]`.

    Every exit can be taken both ways, and none leads off the grid.
    """

    def __init__(self, exits: NDArray[np.uint8], steps: Sequence[Step]) -> None:
        self.exits, self.steps = exits, steps

    @classmethod
    def over(cls, passable: NDArray[np.bool_], steps: Sequence[Step]) -> "GridGraph":
        """The graph in which any of up to 8 steps joins two passable cells."""
        return cls(_exits(passable, True, steps), steps)

    @classmethod
    def around(cls, blocked: NDArray[np.bool_], steps: Sequence[Step]) -> "GridGraph":
        """`over(~blocked)`, without that copy of a huge grid. `blocked` must not change."""
        return _AroundBlocks(blocked, steps)

    def open_steps(self, cell: Cell) -> list[int]:
        ways = self.exits.item(cell)
        return [step for step in range(len(self.steps)) if ways >> step & 1]

    def route(self, sources: Cells, targets: Cells, budget: Budget) -> Route:
        """A shortest way from any source to any target. Stops as soon as it has one."""
        is_large = self._is_large_and_straight
        has_wave = is_large and compiling.HAS_COMPILER
        if has_wave:
            self._prepare(budget)
        starts, ends, probed = self._indexes(sources), self._indexes(targets), 0
        if len(starts) == len(ends) == 1 and is_large:
            way, probed = probe(self.exits, int(starts[0]), int(ends[0]), budget)
            if way is not None:
                return Route(way, probed, probed)
        if has_wave:
            way, reached = grid_wave.wave(self.exits, starts, ends, budget)
            return Route(way, probed + reached, reached)
        marks = np.full(self.exits.size, kernels.UNSEEN, np.uint8)
        marks[ends] |= kernels.TARGET
        queue = self._queue(starts << kernels.CELL_SHIFT | marks[starts] & kernels.TARGET)
        marks[starts] = 0
        head, tail = 0, len(starts)
        while head < tail and not queue[head] & kernels.TARGET:
            head, tail = self._spread(kernels.spread_marks, marks, queue, head, tail, budget)
        if head == tail:
            return Route(None, probed + head, tail)
        steps = np.empty(head, np.uint8)
        first = kernels.trace_back(self.exits.size, budget, self._offsets, queue, head, steps)
        return Route(steps[first:], probed + head, tail)

    def field(self, sources: Cells, budget: Budget) -> "Field":
        """Every cell's distance from its nearest source."""
        starts = self._indexes(sources)
        distances = np.full(self.exits.size, UNREACHED, np.int32)
        distances[starts] = 0
        queue, head, tail = self._queue(starts), 0, len(starts)
        while head < tail:
            head, tail = self._spread(
                kernels.spread_distances, distances, queue, head, tail, budget
            )
        return Field(self, distances.reshape(self.exits.shape), head)

    def _spread(
        self,
        kernel: Kernel,
        cells: NDArray[np.integer],
        queue: NDArray[np.int32],
        head: int,
        tail: int,
        budget: Budget,
    ) -> tuple[int, int]:
        """One slice of a search, short enough for the budget to be heeded."""
        budget.check()
        stop = head + slice_size(self.exits.size)
        return kernel(
            self.exits.size, budget, self._flat, self._offsets, cells, queue, head, tail, stop
        )

    def _prepare(self, budget: Budget) -> None:
        """Called when a compiled search by straight steps is about to need the exits."""

    @property
    def _size(self) -> int:
        return self.exits.size

    @property
    def _is_large_and_straight(self) -> bool:
        return self._size > PLAIN_CELLS and tuple(self.steps) == STRAIGHT

    @cached_property
    def _flat(self) -> NDArray[np.uint8]:
        return self.exits.ravel()

    @cached_property
    def _offsets(self) -> kernels.Offsets:
        """Filled out to four or eight, so that two compiled versions serve any steps."""
        offsets = [int(down * self.exits.shape[1] + right) for down, right in self.steps]
        return (*offsets, *[0] * (-len(offsets) % 4))

    def _indexes(self, cells: Cells) -> NDArray[np.intp]:
        """Each cell once. The kernels check no bounds, so a cell off the grid raises here."""
        array = np.asarray(cells)
        if array.shape == (1, 2) and array.dtype != np.bool_:
            return np.ravel_multi_index(tuple(array.T), self.exits.shape)
        if array.dtype == np.bool_:
            return np.flatnonzero(array.reshape(self.exits.shape))
        rows, columns = array.astype(np.intp).reshape(-1, 2).T
        ordered = np.sort(np.ravel_multi_index((rows, columns), self.exits.shape))
        return ordered[np.diff(ordered, prepend=-1) != 0]

    def _queue(self, entries: NDArray[np.intp]) -> NDArray[np.int32]:
        queue = np.empty(self.exits.size + 1, np.int32)  # the kernels write one past the end
        queue[: len(entries)] = entries
        return queue


class _AroundBlocks(GridGraph):
    """Its exits wait until they are needed, as a compiled search finds them ten times as fast."""

    def __init__(self, blocked: NDArray[np.bool_], steps: Sequence[Step]) -> None:
        self._blocked, self.steps = blocked, steps

    @cached_property
    def exits(self) -> NDArray[np.uint8]:  # type: ignore[override]
        return _exits(self._blocked, False, self.steps)

    def _prepare(self, budget: Budget) -> None:
        if "exits" not in vars(self):
            self.exits = grid_wave.exits_around(self._blocked, budget)

    @property
    def _size(self) -> int:
        return self._blocked.size


@dataclass(frozen=True, eq=False)
class Field:
    graph: GridGraph
    distances: NDArray[np.int32]  # UNREACHED where no source leads
    expanded: int  # which is also how many cells were reached

    def distance(self, cell: Cell) -> int | None:
        found = self.distances.item(cell)
        return None if found == UNREACHED else found

    def downhill(self, cell: Cell, budget: Budget) -> Steps | None:
        """A shortest way from `cell` to a source."""
        if (length := self.distance(cell)) is None:
            return None
        graph, steps = self.graph, np.empty(length, np.uint8)
        index = int(cell[0] * graph.exits.shape[1] + cell[1])
        arrays = graph._flat, graph._offsets, self.distances.ravel()
        kernels.walk_downhill(graph.exits.size, budget, *arrays, index, steps)
        return steps


def _exits(cells: NDArray[np.bool_], passable: bool, steps: Sequence[Step]) -> NDArray[np.uint8]:
    """The exits between the cells that hold the value `passable`."""
    rows, columns = cells.shape
    reach = max(abs(part) for step in steps for part in step)
    exits = np.zeros((rows, columns), np.uint8)
    height = max(1, _BAND_CELLS // columns)
    for top in range(0, rows, height):
        band = exits[top : top + height]
        padded = np.zeros((len(band) + 2 * reach, columns + 2 * reach), np.bool_)
        near = cells[max(top - reach, 0) : top + height + reach]
        np.equal(near, passable, out=padded[max(reach - top, 0) :, reach:-reach][: len(near)])
        ground = padded.view(np.uint8)
        for down, right in reversed(steps):
            band += band  # a shift, which NumPy does more slowly on bytes
            band |= ground[reach + down :, reach + right :][: len(band), :columns]
        band *= ground[reach:-reach, reach:-reach]
    return exits


def warm_up(budget: Budget) -> None:
    """Compile the kernels, or load them from Numba's cache."""
    # The wave serves only large grids, so four steps in another order compile what small ones use.
    for steps in (STRAIGHT, STRAIGHT[::-1], STRAIGHT * 2):
        graph = GridGraph.over(np.ones((1, PLAIN_CELLS + 1), np.bool_), steps)
        graph.route([(0, 0)], [(0, 1)], budget)
        graph.route([(0, 0), (0, 3)], [(0, 1)], budget)
        graph.field([(0, 0)], budget).downhill((0, 1), budget)
