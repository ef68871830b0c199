"""The knight's visual editor."""

import numpy as np

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.knight.limits import KNIGHT_SIDE
from solvers.puzzles.knight.reading import Rocks
from solvers.puzzles.knight.rules import Knight
from solvers.search.grid import Cell
from solvers.words import phrase


def edit(knight: Knight, change: Edit) -> Knight:
    match change.verb:
        case "size":
            return _resized(knight, *change.size(1, KNIGHT_SIDE))
        case "stroke":
            cells = change.cells(*knight.shape)
            return _painted(knight, change, cells) if cells else knight
        case "clear":
            return Knight(np.zeros_like(knight.rocks), knight.start, knight.goal)
    raise change.unknown()


def _painted(knight: Knight, change: Edit, cells: list[Cell]) -> Knight:
    rocks, start, goal, last = knight.rocks.copy(), knight.start, knight.goal, cells[-1]
    match change.tool:
        case "rock" | "erase":
            lifts_one = change.is_tap and rocks[last]
            rocks[tuple(np.transpose(cells))] = change.tool == "rock" and not lifts_one
        # A marker that is put on the other changes places with it.
        case "knight":
            start, goal = last, start if last == goal else goal
        case "star":
            start, goal = goal if last == start else start, last
        case _:
            raise InputError(phrase("choose a tool first: rock, erase, knight or star."))
    return _with_markers_clear(rocks, start, goal)


def _resized(knight: Knight, rows: int, columns: int) -> Knight:
    if rows == columns == 1:
        raise InputError(
            phrase("the field needs two squares: one for the knight and one for the star.")
        )
    rocks, kept = np.zeros((rows, columns), np.bool_), knight.rocks[:rows, :columns]
    rocks[: kept.shape[0], : kept.shape[1]] = kept
    start, goal = (
        (min(row, rows - 1), min(column, columns - 1))
        for row, column in (knight.start, knight.goal)
    )
    if start == goal:
        goal = (rows - 1, columns - 1) if start == (0, 0) else (0, 0)
    return _with_markers_clear(rocks, start, goal)


def _with_markers_clear(rocks: Rocks, start: Cell, goal: Cell) -> Knight:
    rocks[start] = rocks[goal] = False
    return Knight(rocks, start, goal)
