"""The flood fill that numbers a grid's regions, in the reading order of their first cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.grids import walking
from solvers.grids.bitmaps import Mask
from solvers.search.budget import Budget
from solvers.search.compiling import INDEX, PLAIN_CELLS, Array, Kernel, slice_size
from solvers.search.grid import Cell, Step

_UNLABELLED = -1
_NAMED_AT_ONCE = 200_000


@dataclass(frozen=True, eq=False)
class Regions:
    labels: NDArray[np.int32]  # 0 for solid ground, else the cell's region plus one
    sizes: NDArray[np.int32]
    first_rows: NDArray[np.int32]
    first_columns: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.sizes)

    def at(self, cell: Cell) -> int | None:
        label = self.labels.item(cell)
        return label - 1 if label else None

    def first_cell(self, region: int) -> Cell:
        return self.first_rows.item(region), self.first_columns.item(region)

    def pours(self, budget: Budget) -> tuple[str, ...]:
        """Each region's first cell as a move. Joining ready-made halves beats formatting."""
        rows = np.array([f"{row}," for row in range(self.labels.shape[0])], object)
        columns = np.array([str(column) for column in range(self.labels.shape[1])], object)
        names: list[str] = []
        for first in range(0, len(self), _NAMED_AT_ONCE):
            budget.check()
            part = slice(first, first + _NAMED_AT_ONCE)
            names += (rows[self.first_rows[part]] + columns[self.first_columns[part]]).tolist()
        return tuple(names)


def find_regions(hollows: Mask, steps: Sequence[Step], budget: Budget) -> Regions:
    # A solid border saves checking for the edge.
    bordered = np.zeros((hollows.shape[0] + 2, hollows.shape[1] + 2), np.int32)
    labels, width = bordered[1:-1, 1:-1], bordered.shape[1]
    np.multiply(hollows, np.int32(_UNLABELLED), out=labels)
    offsets = tuple(down * width + right for down, right in steps)
    cells = int(np.count_nonzero(hollows))
    queue, starts = np.empty(cells + 1, np.int32), np.empty(cells + 1, np.int32)
    arrays, turns = (bordered.ravel(), offsets, queue, starts), slice_size(hollows.size)
    scan = head = tail = found = 0
    while head < cells:
        budget.check()
        scan, head, tail, found = _fill(
            hollows.size, budget, *arrays, scan, head, tail, found, turns
        )
    starts[found] = cells
    rows, columns = np.divmod(queue[starts[:found]] - (width + 1), width)
    return Regions(labels, np.diff(starts[: found + 1]), rows, columns)


@Kernel
def _fill(
    labels: Array,
    offsets: tuple[int, ...],
    queue: Array,
    starts: Array,
    scan: int,
    head: int,
    tail: int,
    found: int,
    turns: int,
) -> tuple[int, int, int, int]:
    """Go on for `turns` more cells. The queue keeps each region's cells, from its `starts`."""
    for _ in range(turns):
        if head == tail:
            while scan < len(labels) and labels[scan & INDEX] != _UNLABELLED:
                scan += 1
            if scan == len(labels):
                break
            starts[found], queue[tail] = tail, scan
            found += 1
            tail += 1
            labels[scan] = found
        cell = queue[head & INDEX]
        head += 1
        for offset in offsets:  # without a branch, as in `grid_kernels`
            other = (cell + offset) & INDEX
            label = labels[other]
            new = label >> 31 & 1
            labels[other] = label + (found - _UNLABELLED & -new)
            queue[tail & INDEX] = other
            tail += new
    return scan, head, tail, found


def warm_up(budget: Budget) -> None:
    """Compile the kernel, or load it from Numba's cache."""
    for steps in (walking.STRAIGHT, walking.WITH_DIAGONALS):
        find_regions(np.ones((1, PLAIN_CELLS + 1), np.bool_), steps, budget)
