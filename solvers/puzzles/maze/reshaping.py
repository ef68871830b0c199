"""The same maze at another size, or with the other style of wall."""

from dataclasses import replace

import numpy as np

from solvers.errors import TooLarge
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Blocks, Lines, Mask, Walls
from solvers.words import phrase


def resized(maze: Maze, rows: int, columns: int) -> Maze:
    """Keeps what fits. A marker that does not fit moves to the nearest cell that does."""
    if (rows, columns) == maze.walls.shape:
        return maze
    start = min(maze.start[0], rows - 1), min(maze.start[1], columns - 1)
    goals = maze.goal_cells[(maze.goal_cells < (rows, columns)).all(axis=1)]
    if not len(goals):
        row, column = np.minimum(maze.goal_cells[-1], (rows - 1, columns - 1)).tolist()
        goals = one_goal((row, column))
    walls: Walls
    if maze.thin:
        walls = Lines.border(rows, columns)
        # The old far borders stay only where they are still borders, so new ground is open.
        _copy(maze.wall_above[: None if rows == maze.rows else min(rows, maze.rows)], walls.above)
        kept = None if columns == maze.columns else min(columns, maze.columns)
        _copy(maze.wall_left[:, :kept], walls.left)
    else:
        walls = Blocks(np.zeros((rows, columns), np.bool_))
        _copy(maze.blocks, walls.cells)
        walls.cells[start] = walls.cells[tuple(goals.T)] = False
    return Maze(walls, start, goals, maze.diagonal)


def with_blocks(maze: Maze) -> Maze:
    if not isinstance(maze.walls, Lines):
        return maze
    if 2 * max(maze.walls.shape) + 1 > GRID_SIDE:
        raise TooLarge(
            phrase("as blocks, this maze would be over {most:,} cells a side.", most=GRID_SIDE)
        )
    start = 2 * maze.start[0] + 1, 2 * maze.start[1] + 1
    return Maze(maze.walls.as_blocks(), start, 2 * maze.goal_cells + 1, maze.diagonal)


def with_lines(maze: Maze) -> Maze:
    """Blocks that only spell out thin walls shrink to them. Any others are outlined."""
    if maze.thin:
        return maze
    if lines := Blocks(maze.blocks).as_lines():
        last = np.array(lines.shape) - 1
        row, column = np.minimum(np.array(maze.start) // 2, last).tolist()
        goals = np.unique(np.minimum(maze.goal_cells // 2, last), axis=0)
        return Maze(lines, (row, column), goals, maze.diagonal)
    lines = Lines.border(maze.rows, maze.columns)
    lines.above[1:-1] = maze.blocks[1:] != maze.blocks[:-1]
    lines.left[:, 1:-1] = maze.blocks[:, 1:] != maze.blocks[:, :-1]
    return replace(maze, walls=lines)


def _copy(source: Mask, target: Mask) -> None:
    rows, columns = np.minimum(source.shape, target.shape)
    target[:rows, :columns] = source[:rows, :columns]
