"""A maze as bytes: a header, the goals, then a bit for each wall. docs/mazes.md has the format."""

import struct

import numpy as np

from solvers.errors import InputError
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.layout import Layout
from solvers.puzzles.maze.limits import MAZE_GOALS
from solvers.puzzles.maze.walls import Blocks, Lines, Walls
from solvers.words import phrase

_HEADER = struct.Struct(">BHHHHI")  # flags, rows, columns, the start's row and column, goals
_THIN, _DIAGONAL = 1, 2
_GOAL = np.dtype(">u4")
_DAMAGED = phrase("this link does not hold a maze.")


def pack(maze: Layout) -> bytes:
    flags = _THIN * maze.thin | _DIAGONAL * maze.diagonal
    header = _HEADER.pack(flags, maze.rows, maze.columns, *maze.start, len(maze.goal_cells))
    goals = (maze.goal_cells @ (maze.columns, 1)).astype(_GOAL)
    masks = (maze.wall_above, maze.wall_left) if maze.thin else (maze.blocks,)
    return b"".join([header, goals.tobytes(), *(np.packbits(mask).tobytes() for mask in masks)])


def unpack(data: bytes) -> Layout:
    _require(len(data) >= _HEADER.size)
    flags, rows, columns, row, column, goal_count = _HEADER.unpack_from(data)
    _require(flags <= _THIN | _DIAGONAL and 0 < goal_count <= MAZE_GOALS)
    _require(row < rows <= GRID_SIDE and column < columns <= GRID_SIDE)
    shapes = [(rows + 1, columns), (rows, columns + 1)] if flags & _THIN else [(rows, columns)]
    sizes = [(height * width + 7) // 8 for height, width in shapes]
    offset = _HEADER.size + goal_count * _GOAL.itemsize
    _require(len(data) == offset + sum(sizes))
    goals = np.frombuffer(data, _GOAL, goal_count, _HEADER.size).astype(np.intp)
    _require(bool((np.diff(goals) > 0).all() and goals[-1] < rows * columns))
    masks = []
    for (height, width), size in zip(shapes, sizes, strict=True):
        bits = np.unpackbits(np.frombuffer(data, np.uint8, size, offset), count=height * width)
        masks.append(bits.view(np.bool_).reshape(height, width))
        offset += size
    walls: Walls = Lines(*masks) if flags & _THIN else Blocks(*masks)
    goal_cells = np.column_stack(np.divmod(goals, columns))
    maze = Layout(walls, (row, column), goal_cells, bool(flags & _DIAGONAL))
    _require(goal_count in (1, len(maze.open_goals)))
    return maze


def _require(condition: bool) -> None:
    if not condition:
        raise InputError(_DAMAGED)
