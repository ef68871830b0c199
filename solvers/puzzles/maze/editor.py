"""The maze's visual editor."""

import math
from dataclasses import replace

import numpy as np

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze import strokes
from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.reshaping import resized, with_blocks, with_lines
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Blocks, Lines
from solvers.words import phrase


def edit(maze: Maze, change: Edit) -> Maze:
    match change.verb:
        case "size":
            return resized(maze, *change.size(1, GRID_SIDE))
        case "stroke" if change.tool in ("start", "goal"):
            return _with_marker(maze, change)
        case "stroke" if change.tool in ("wall", "erase"):
            return _with_edges(maze, change) if maze.thin else _with_cells(maze, change)
        case "stroke":
            raise InputError(phrase("choose a tool first: wall, erase, start or goal."))
        case "style":
            thin = change.fields.choice("style", ("thin", "blocks"), "") == "thin"
            return with_lines(maze) if thin else with_blocks(maze)
        case "diagonal":
            return replace(maze, diagonal=change.fields.flag("diagonal"))
        case "clear":
            empty = Blocks(np.zeros_like(maze.blocks))
            return replace(maze, walls=Lines.border(*empty.shape) if maze.thin else empty)
    raise change.unknown()


def _with_marker(maze: Maze, change: Edit) -> Maze:
    """The marker goes where the stroke ends, clearing any block there."""
    cells = [(math.floor(row), math.floor(column)) for row, column in change.points()]
    inside = [cell for cell in cells if 0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.columns]
    if not inside:
        return maze
    cell = inside[-1]
    if maze.blocks[cell]:
        blocks = maze.blocks.copy()
        blocks[cell] = False
        maze = replace(maze, walls=Blocks(blocks))
    if change.tool == "start":
        return replace(maze, start=cell)
    return replace(maze, goal_cells=one_goal(cell))


def _with_cells(maze: Maze, change: Edit) -> Maze:
    cells = change.cells(maze.rows, maze.columns)
    if not cells:
        return maze
    raising = change.tool == "wall" and not (change.is_tap and maze.blocks[cells[0]])
    if raising:
        cells = [cell for cell in cells if cell != maze.start and cell not in maze.goal_set]
    blocks = maze.blocks.copy()
    for cell in cells:
        blocks[cell] = raising
    return replace(maze, walls=Blocks(blocks))


def _with_edges(maze: Maze, change: Edit) -> Maze:
    sides = {"above": maze.wall_above.copy(), "left": maze.wall_left.copy()}
    tap = change.is_tap
    points = change.points()
    find = strokes.edges_along if change.tool == "wall" else strokes.edges_erased
    for side, row, column in find(points, maze.rows, maze.columns):
        sides[side][row, column] = change.tool == "wall" and not (tap and sides[side][row, column])
    return replace(maze, walls=Lines(**sides))
