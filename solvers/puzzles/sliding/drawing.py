"""What the sliding board's templates need."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.drawing.scene import Scene, View
from solvers.grids.outlines import Window
from solvers.puzzles.sliding.rules import Sliding
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    as_written,
    clauses,
    joined,
    phrase,
)

# Past this many cells, a thumbnail shows only the tiles around the gap.
THUMB_CELLS = 36

_GAP, _SPACE = phrase("gap"), as_written(" ")


class Tile(NamedTuple):
    number: int
    row: int
    column: int
    home: int  # its cell in the goal
    placed: bool
    movable: bool


def tiles(puzzle: Sliding, board: tuple[int, ...]) -> list[Tile]:
    """In number order, so that a tile keeps its place in the page as it slides."""
    gap_row, gap_column = divmod(board.index(0), puzzle.columns)
    homes = {number: cell for cell, number in enumerate(puzzle.goal)}
    found = []
    for cell, number in enumerate(board):
        row, column = divmod(cell, puzzle.columns)
        movable = row == gap_row or column == gap_column
        found.append(Tile(number, row, column, homes[number], homes[number] == cell, movable))
    return sorted(found)


def study(puzzle: Sliding, view: View, budget: Budget) -> tuple[int, int] | None:
    """The two tiles whose swap mends an unsolvable board."""
    return puzzle.mending_swap(budget) if view.stuck else None


def givens(puzzle: Sliding) -> Iterator[Phrase]:
    rows = (" ".join(str(tile or "_") for tile in row) for row in puzzle.grid(puzzle.goal))
    yield phrase("The goal, row by row: {rows}", rows=" / ".join(rows))


def scene(puzzle: Sliding, view: View) -> Scene:
    board = view.state
    rows = clauses(map(_in_words, puzzle.grid(board)))
    shown = tiles(puzzle, board)
    window = Window(0, 0, puzzle.rows, puzzle.columns)
    if view.mode == "thumb" and len(board) > THUMB_CELLS:
        window = Window.around(shown[0][1:3], window[2:], 4)
        shown = [tile for tile in shown if window.holds((tile.row, tile.column))]
    marked = set(view.findings or ())
    if view.hint:
        marked = {puzzle.apply(board, view.hint)[board.index(0)]}
    elif view.mode == "thumb" and view.fresh:
        marked = {board[view.states[-2].index(0)]}
    bound_for = view.stage.cells if view.stage else ()
    in_order = tuple(range(len(board)))
    return Scene(
        window.box,
        phrase("A {size} board. Its rows are: {rows}.", size=puzzle.summary(), rows=rows),
        {
            "tiles": shown,
            "goal_tiles": tiles(puzzle, puzzle.goal) if view.mode == "edit" else [],
            "window": window,
            "marked": marked,
            "coached": view.stage.tiles if view.stage else (),
            "bound_for": [divmod(cell, puzzle.columns) for cell in bound_for],
            "mending_swap": view.findings,
            "usual_goal": puzzle.goal == (*in_order[1:], 0),
            "gap_first": puzzle.goal == in_order,
        },
    )


def _in_words(row: tuple[int, ...]) -> str:
    return joined((tile or _GAP for tile in row), _SPACE) if 0 in row else " ".join(map(str, row))
