"""A maze's walls: whole cells, or thin lines between cells."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from solvers.grids.walking import BITS, STRAIGHT, WITH_DIAGONALS
from solvers.search.grid import Cell, GridGraph

Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Blocks:
    cells: Mask

    @property
    def shape(self) -> tuple[int, int]:
        return self.cells.shape[0], self.cells.shape[1]

    def graph(self, diagonal: bool) -> GridGraph:
        return GridGraph.around(self.cells, WITH_DIAGONALS if diagonal else STRAIGHT)

    def openings(self) -> list[Cell]:
        """The open cells of the border, in reading order."""
        gaps = ~self.cells
        return sorted(_border_cells(gaps[0], gaps[:, 0], gaps[:, -1], gaps[-1]))

    def as_lines(self) -> "Lines | None":
        """The thin walls that these blocks spell out, if every odd row and column is rooms."""
        rows, columns = self.shape
        if min(rows, columns) < 3 or rows % 2 == 0 or columns % 2 == 0:
            return None
        lines = Lines(self.cells[::2, 1::2].copy(), self.cells[1::2, ::2].copy())
        # A lone post hinders nobody, so it may come or go.
        missing = lines.as_blocks().cells & ~self.cells
        return (
            None if self.cells[1::2, 1::2].any() or missing.any() or not self.cells.any() else lines
        )


@dataclass(frozen=True, eq=False)
class Lines:
    above: Mask  # rows + 1 by columns
    left: Mask  # rows by columns + 1

    @classmethod
    def border(cls, rows: int, columns: int) -> Self:
        """One empty room."""
        above = np.zeros((rows + 1, columns), np.bool_)
        left = np.zeros((rows, columns + 1), np.bool_)
        above[[0, -1]] = left[:, [0, -1]] = True
        return cls(above, left)

    @property
    def shape(self) -> tuple[int, int]:
        return self.left.shape[0], self.above.shape[1]

    def graph(self, diagonal: bool) -> GridGraph:
        exits = np.zeros(self.shape, np.uint8)
        down, across = ~self.above[1:-1], ~self.left[:, 1:-1]
        ways: list[tuple[str, Any, str, Any, Mask]] = [
            ("d", np.s_[:-1], "u", np.s_[1:], down),
            ("r", np.s_[:, :-1], "l", np.s_[:, 1:], across),
        ]
        if diagonal:
            # A diagonal may brush the end or the corner of a wall, but not cross one.
            north, south, west, east = across[:-1], across[1:], down[:, :-1], down[:, 1:]
            ways += [
                ("dr", np.s_[:-1, :-1], "ul", np.s_[1:, 1:], north & east | west & south),
                ("dl", np.s_[:-1, 1:], "ur", np.s_[1:, :-1], north & west | east & south),
            ]
        for move, origins, back, ends, is_open in ways:
            exits[origins] |= is_open.view(np.uint8) * BITS[move]
            exits[ends] |= is_open.view(np.uint8) * BITS[back]
        return GridGraph(exits, WITH_DIAGONALS if diagonal else STRAIGHT)

    def openings(self) -> list[Cell]:
        """The cells beside a gap in the border, in the reading order of the gaps."""
        return _border_cells(~self.above[0], ~self.left[:, 0], ~self.left[:, -1], ~self.above[-1])

    def as_blocks(self) -> Blocks:
        """Cell (r, c) becomes (2r + 1, 2c + 1), and each line a row of blocks."""
        rows, columns = self.shape
        cells = np.zeros((2 * rows + 1, 2 * columns + 1), np.bool_)
        cells[::2, 1::2], cells[1::2, ::2] = self.above, self.left
        posts = cells[::2, ::2]
        posts[:, :-1] |= self.above
        posts[:, 1:] |= self.above
        posts[:-1] |= self.left
        posts[1:] |= self.left
        return Blocks(cells)


Walls = Blocks | Lines


def first_cell(mask: Mask) -> Cell | None:
    row, column = divmod(int(mask.argmax()), mask.shape[1])
    return (row, column) if mask[row, column] else None


def first_and_last(mask: Mask) -> list[Cell]:
    """In reading order; the two corners if there are none."""
    row, column = first_cell(mask[::-1, ::-1]) or (0, 0)
    return [first_cell(mask) or (0, 0), (mask.shape[0] - 1 - row, mask.shape[1] - 1 - column)]


def _border_cells(top: Mask, left: Mask, right: Mask, bottom: Mask) -> list[Cell]:
    last_row, last_column = len(left) - 1, len(top) - 1
    sides = np.argwhere(np.stack([left, right], axis=1)).tolist()
    return [
        *((0, column) for column in np.flatnonzero(top).tolist()),
        *((row, side * last_column) for row, side in sides),
        *((last_row, column) for column in np.flatnonzero(bottom).tolist()),
    ]
