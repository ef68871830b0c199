"""What a maze is made of, apart from how it is played."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.maze.walls import Blocks, Lines, Mask, Walls
from solvers.search.grid import Cell, GridGraph

_NO_LINES = np.zeros((0, 0), np.bool_)


@dataclass(frozen=True, eq=False)
class Layout:
    """Its arrays are never written to. A goal lies in a wall only if it is the only goal."""

    walls: Walls
    start: Cell
    goal_cells: NDArray[np.intp]  # (n, 2), in reading order
    diagonal: bool = False

    @property
    def rows(self) -> int:
        return self.walls.shape[0]

    @property
    def columns(self) -> int:
        return self.walls.shape[1]

    @property
    def thin(self) -> bool:
        return isinstance(self.walls, Lines)

    @cached_property
    def blocks(self) -> Mask:
        if isinstance(self.walls, Blocks):
            return self.walls.cells
        return np.zeros(self.walls.shape, np.bool_)

    @property
    def wall_above(self) -> Mask:
        return self.walls.above if isinstance(self.walls, Lines) else _NO_LINES

    @property
    def wall_left(self) -> Mask:
        return self.walls.left if isinstance(self.walls, Lines) else _NO_LINES

    @cached_property
    def walls_mark(self) -> str:
        """Tells a page whether these are still the walls that a picture shows."""
        masks = (self.wall_above, self.wall_left) if self.thin else (self.blocks,)
        check = zlib.crc32(b"".join(np.packbits(mask).tobytes() for mask in masks))
        return f"{self.rows}x{self.columns}-{check:x}"

    @cached_property
    def graph(self) -> GridGraph:
        return self.walls.graph(self.diagonal)

    @cached_property
    def open_goals(self) -> NDArray[np.intp]:
        """The goals that are not in a wall."""
        return self.goal_cells[~self.blocks[tuple(self.goal_cells.T)]]

    @cached_property
    def goal_set(self) -> frozenset[Cell]:
        return frozenset(map(tuple, self.open_goals.tolist()))


def one_goal(cell: Cell) -> NDArray[np.intp]:
    return np.array([cell], np.intp)
