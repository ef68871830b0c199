"""A maze as text that reads back the same."""

import numpy as np
from numpy.typing import NDArray

from solvers.grids.walking import cell_name
from solvers.puzzles.maze.layout import Layout
from solvers.text.grid import write_characters

# Wider mazes get rooms of one character, so that the largest fits the limit on text.
_ROOMY_COLUMNS = 40


def write(maze: Layout) -> str:
    """Markers are drawn where they can be, and are option lines where they would hide something."""
    canvas, cells = _thin_canvas(maze) if maze.thin else _block_canvas(maze)
    options = []
    cells[tuple(maze.open_goals.T)] = ord("G")
    if maze.blocks[maze.start] or maze.start in maze.goal_set:
        options.append(f"start = {cell_name(maze.start)}\n")
    else:
        cells[maze.start] = ord("S")
    if not len(maze.open_goals):
        options.append(f"goal = {cell_name(maze.goal_cells[0])}\n")
    if maze.diagonal:
        options.append("diagonal = true\n")
    return (write_characters(canvas) + "".join(options)).removesuffix("\n")


def _block_canvas(maze: Layout) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    canvas = _either(maze.blocks, "#", ".")
    return canvas, canvas


def _thin_canvas(maze: Layout) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The drawing, and a view of the middle of each room in it."""
    pitch = 4 if maze.columns <= _ROOMY_COLUMNS else 2
    canvas = np.full((2 * maze.rows + 1, pitch * maze.columns + 1), ord(" "), np.uint8)
    canvas[::2, ::pitch] = ord("+")
    canvas[1::2, ::pitch] = _either(maze.wall_left, "|", " ")
    for inset in range(1, pitch):
        canvas[::2, inset::pitch] = _either(maze.wall_above, "-", " ")
    return canvas, canvas[1::2, pitch // 2 :: pitch]


def _either(mask: NDArray[np.bool_], where_true: str, where_false: str) -> NDArray[np.uint8]:
    return np.where(mask, np.uint8(ord(where_true)), np.uint8(ord(where_false)))
