"""Shortest ways across a grid whose cells each hold a byte of open exits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.budget import Budget
from solvers.search import grid_kernels as kernels
from solvers.search.grid_compiling import PLAIN_CELLS, slice_size

Cell = tuple[int, int]
Step = tuple[int, int]  # rows down, columns right
# A list of cells, an (n, 2) array of them, or a bool array the shape of the grid.
Cells = Sequence[Cell] | NDArray[np.integer] | NDArray[np.bool_]
Steps = NDArray[np.uint8]  # each an index into `GridGraph.steps`

UNREACHED = kernels.UNREACHED


@dataclass(frozen=True)
class Route:
    steps: Steps | None  # None when no target can be reached
    expanded: int


@dataclass(frozen=True, eq=False)
class GridGraph:
    """Bit `i` of `exits[row, column]` opens `steps[i]`. No exit may lead off the grid."""

    exits: NDArray[np.uint8]
    steps: Sequence[Step]

    @classmethod
    def over(cls, passable: NDArray[np.bool_], steps: Sequence[Step]) -> "GridGraph":
        """The graph in which any of up to 8 steps joins two passable cells."""
        rows, columns = passable.shape
        reach = max(abs(part) for step in steps for part in step)
        padded = np.zeros((rows + 2 * reach, columns + 2 * reach), np.uint8)
        padded[reach:-reach, reach:-reach] = passable
        exits = np.zeros((rows, columns), np.uint8)
        for down, right in reversed(steps):
            exits += exits  # a shift, which NumPy does more slowly on bytes
            exits |= padded[reach + down :, reach + right :][:rows, :columns]
        exits *= padded[reach:-reach, reach:-reach]
        return cls(exits, steps)

    def open_steps(self, cell: Cell) -> list[int]:
        ways = self.exits.item(cell)
        return [step for step in range(len(self.steps)) if ways >> step & 1]

    def route(self, sources: Cells, targets: Cells, budget: Budget) -> Route:
        """A shortest way from any source to any target. Stops as soon as it has one."""
        size, starts = self.exits.size, self._indexes(sources)
        marks = np.zeros(size, np.uint8)
        marks[self._indexes(targets)] = kernels.TARGET
        if marks[starts].any():
            return Route(np.empty(0, np.uint8), 0)
        marks[starts] = kernels.SOURCE
        queue, head, tail, found = self._queue(starts), 0, len(starts), kernels.NOWHERE
        while head < tail and found == kernels.NOWHERE:
            budget.check()
            stop = head + slice_size(size)
            head, tail, found = kernels.spread_marks(
                size, budget, self._flat, self._offsets, marks, queue, head, tail, stop
            )
        if found == kernels.NOWHERE:
            return Route(None, head)
        steps = np.empty(head, np.uint8)
        first = kernels.trace_back(size, budget, self._offsets, marks, found, steps)
        return Route(steps[first:], head)

    def field(self, sources: Cells, budget: Budget) -> "Field":
        """Every cell's distance from its nearest source."""
        size, starts = self.exits.size, self._indexes(sources)
        distances = np.full(size, UNREACHED, np.int32)
        distances[starts] = 0
        queue, head, tail = self._queue(starts), 0, len(starts)
        while head < tail:
            budget.check()
            stop = head + slice_size(size)
            head, tail = kernels.spread_distances(
                size, budget, self._flat, self._offsets, distances, queue, head, tail, stop
            )
        return Field(self, distances.reshape(self.exits.shape), head)

    @cached_property
    def _flat(self) -> NDArray[np.uint8]:
        return self.exits.ravel()

    @cached_property
    def _offsets(self) -> NDArray[np.int64]:
        return np.array(self.steps, np.int64) @ (self.exits.shape[1], 1)

    def _indexes(self, cells: Cells) -> NDArray[np.intp]:
        """Each cell once. The kernels check no bounds, so a cell off the grid raises here."""
        array = np.asarray(cells)
        if array.dtype == np.bool_:
            return np.flatnonzero(array.reshape(self.exits.shape))
        rows, columns = array.astype(np.intp).reshape(-1, 2).T
        ordered = np.sort(np.ravel_multi_index((rows, columns), self.exits.shape))
        return ordered[np.diff(ordered, prepend=-1) != 0]

    def _queue(self, starts: NDArray[np.intp]) -> NDArray[np.int32]:
        queue = np.empty(self.exits.size, np.int32)
        queue[: len(starts)] = starts
        return queue


@dataclass(frozen=True, eq=False)
class Field:
    graph: GridGraph
    distances: NDArray[np.int32]  # UNREACHED where no source leads
    expanded: int  # which is also how many cells were reached

    def distance(self, cell: Cell) -> int | None:
        found = self.distances.item(cell)
        return None if found == UNREACHED else found

    def downhill(self, cell: Cell, budget: Budget) -> Steps | None:
        """A shortest way from `cell` to a source, where every exit can be taken both ways."""
        if (length := self.distance(cell)) is None:
            return None
        graph, steps = self.graph, np.empty(length, np.uint8)
        index = int(cell[0] * graph.exits.shape[1] + cell[1])
        arrays = graph._flat, graph._offsets, self.distances.ravel()
        kernels.walk_downhill(graph.exits.size, budget, *arrays, index, steps)
        return steps


def warm_up() -> None:
    """Compile the kernels, or load them from Numba's cache."""
    budget = Budget(limits.MAX_SECONDS)
    graph = GridGraph.over(np.ones((1, PLAIN_CELLS + 1), np.bool_), ((0, 1), (0, -1)))
    graph.route([(0, 0)], [(0, 1)], budget)
    graph.route([(0, 0), (0, 3)], [(0, 1)], budget)
    graph.field([(0, 0)], budget).downhill((0, 1), budget)
