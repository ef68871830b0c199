"""The sliding puzzle's visual editor. Its tool says whether the start or the goal is edited."""

from dataclasses import replace
from typing import TypeVar

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.sliding.board import NAMED_GOALS, Tiles, goal_name, named_goal, swapped
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.puzzles.sliding.reading.boards import read_board, read_goal
from solvers.puzzles.sliding.rules import Sliding
from solvers.text.numbers import integer
from solvers.text.tidy import tidy
from solvers.words import phrase

S = TypeVar("S", bound=Sliding)


def edit(puzzle: S, change: Edit) -> S:
    on_goal = change.tool == "goal"
    match change.verb:
        case "size":
            return _resized(puzzle, *change.size(2, SLIDING_SIDE))
        case "pair":
            first, _, second = change.detail.partition(":")
            what, last = phrase("a tile to swap"), len(puzzle.start) - 1
            pair = [integer(tile, what, None, 0, last) for tile in (first, second)]
            if on_goal:
                return replace(puzzle, goal=_with_swap(puzzle.goal, *pair))
            return replace(puzzle, start=_with_swap(puzzle.start, *pair))
        case "tiles":
            typed = change.fields.text("tiles")
            if not typed.strip():
                raise InputError(phrase("type the tiles first, row by row, with 0 for the gap."))
            if on_goal:
                return replace(puzzle, goal=read_goal(typed, puzzle.rows, puzzle.columns))
            board = read_board(tidy(typed), like=(puzzle.rows, puzzle.columns))
            return replace(_resized(puzzle, board.rows, board.columns), start=board.tiles)
        case "mend":
            if puzzle.solvable:
                return puzzle
            swap = puzzle.mending_swap(change.budget)
            return replace(puzzle, start=_with_swap(puzzle.start, *swap))
        case "goal":
            return replace(puzzle, goal=read_goal(change.detail, puzzle.rows, puzzle.columns))
        case "reset":
            return replace(puzzle, start=puzzle.goal)
    raise change.unknown()


def _with_swap(tiles: Tiles, first: int, second: int) -> Tiles:
    return swapped(tiles, tiles.index(first), tiles.index(second))


def _resized(puzzle: S, rows: int, columns: int) -> S:
    """Another size starts solved, as its tiles are different ones."""
    if (rows, columns) == (puzzle.rows, puzzle.columns):
        return puzzle
    goal = named_goal(goal_name(puzzle.goal) or NAMED_GOALS[0], rows * columns)
    return type(puzzle)(rows, columns, goal, goal)
