"""What the maze's templates need: paths for a small maze, one picture for a large one."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import numpy as np

from solvers.drawing.scene import CELL, Raster, Scene, View
from solvers.grids import walking
from solvers.grids.outlines import Window, centre, filled, line_through, runs, tint
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Mask
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.words import (
    NOTHING,
    Phrase,
    commas,
    phrase,
    place,
    sentences,
)

WHOLE_THUMB_SIDE = 13
THUMB_SIDE = 9
ZOOM_SIDE = 24
PATH_CELLS = 4_500
GOALS_DRAWN = 300
# More steps than this in one go jump, rather than glide.
GLIDING_STEPS = 80

_TINTED = phrase("The tinted part is all that can be reached from the start.")


def study(maze: Maze, view: View, budget: Budget) -> Mask | None:
    """The cells to tint in an unsolvable maze."""
    return maze.reachable(budget) if view.stuck else None


def givens(maze: Maze) -> Iterator[Phrase]:
    if maze.diagonal:
        yield phrase("Diagonal steps are allowed.")


def scene(maze: Maze, view: View) -> Scene:
    shape, here = (maze.rows, maze.columns), view.state
    window, walked = Window(0, 0, *shape), view.states
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = Window.around(here, shape, THUMB_SIDE)
        walked = list(takewhile(window.holds, walked[:-200:-1]))[::-1]
    pictured = window.rows * window.columns > PATH_CELLS
    fresh = view.fresh if view.mode != "thumb" and view.fresh <= GLIDING_STEPS else 0
    settled = len(walked) - fresh
    inside = maze.goal_cells - (window.top, window.left)
    goals = maze.goal_cells[((inside >= 0) & (inside < window[2:])).all(axis=1)]
    parts: dict[str, Any] = {
        "window": window,
        "pictured": pictured,
        "trail_width": max(2.4, window.rows / 40, window.columns / 40),
        "pixel": CELL / _pixels_a_cell(maze) if maze.thin else 0,
        "trail": line_through(walked[:settled]),
        "fresh_trail": line_through(walked[settled - 1 :]),
        "via": " ".join("{},{}".format(*centre(cell)) for cell in walked[settled:-1]),
        "walker": centre(here),
        "start": centre(maze.start) if window.holds(maze.start) else None,
        "goals": [centre(goal) for goal in goals[:GOALS_DRAWN].tolist()],
        "hinted": centre(walking.stepped(here, view.hint)) if view.hint else None,
    }
    if not pictured:
        parts["walls"] = _thin_walls(maze, window) if maze.thin else ""
        parts["blocks"] = filled(window.of(maze.blocks), window.top, window.left)
    if view.findings is not None:
        parts["reach"] = tint(view.findings)
    return Scene(
        window.box,
        _label(maze, here),
        parts,
        _TINTED if "reach" in parts else NOTHING,
        centre(here) if max(shape) > ZOOM_SIDE else None,
    )


def backdrop(maze: Maze) -> Raster:
    palette = ["#f7ead0", "#5b371a"]
    if not maze.thin:
        return Raster(maze.blocks.astype(np.uint8), palette)
    size = _pixels_a_cell(maze)
    pixels = np.zeros((maze.rows * size + 1, maze.columns * size + 1), np.uint8)
    for offset in range(size + 1):
        pixels[::size, offset::size][:, : maze.columns] |= maze.wall_above
        pixels[offset::size, ::size][: maze.rows] |= maze.wall_left
    return Raster(pixels, palette)


def _label(maze: Maze, here: Cell) -> Phrase:
    where = phrase(
        "A {size} maze. You are at {place}, and the goal is at {goal}.",
        size=maze.summary(),
        place=place(*here),
        goal=place(*maze.goal_cells[0].tolist()),
    )
    if ways := [walking.direction_words(move) for move in maze.moves(here)]:
        return sentences(where, phrase("Ways open: {ways}.", ways=commas(ways)))
    return sentences(where, phrase("Ways open: none."))


def _pixels_a_cell(maze: Maze) -> int:
    """Walls are a pixel wide, so they look thinner with more; phones bound the picture's size."""
    return max(2, min(6, 4000 // max(maze.rows, maze.columns)))


def _thin_walls(maze: Maze, window: Window) -> str:
    top, left = window.top, window.left
    across = (
        f"M{(left + column) * CELL} {(top + row) * CELL}h{length * CELL}"
        for row, column, length in runs(window.of(maze.wall_above, more_rows=1))
    )
    down = (
        f"M{(left + column) * CELL} {(top + row) * CELL}v{length * CELL}"
        for column, row, length in runs(window.of(maze.wall_left, more_columns=1).T)
    )
    return "".join([*across, *down])
