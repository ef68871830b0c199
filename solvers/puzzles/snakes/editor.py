"""The visual editor for snakes and ladders."""

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.snakes.limits import SNAKES_SIDE
from solvers.puzzles.snakes.rules import Snakes
from solvers.text.numbers import integer
from solvers.words import phrase


def edit(board: Snakes, change: Edit) -> Snakes:
    match change.verb:
        case "size":
            side = change.fields.integer("side", None, 2, SNAKES_SIDE)
            last = side * side
            kept = {one: end for one, end in board.jumps.items() if one < last and end <= last}
            return Snakes(side, kept)
        case "pair":
            entrance, _, end = change.detail.partition(":")
            return _joined(board, entrance, end)
        case "add":
            return _joined(board, change.fields.text("from"), change.fields.text("to"))
        case "remove":
            return _joined(board, change.detail, change.detail)
        case "clear":
            return Snakes(board.side, {})
    raise change.unknown()


def _joined(board: Snakes, first: str, second: str) -> Snakes:
    """A square joined to itself is plain."""
    if not (first and second):
        raise InputError(
            phrase("give both squares: where the snake or ladder starts, and where it ends.")
        )
    entrance = integer(first, phrase("the square it starts on"), None, 1, board.last)
    end = integer(second, phrase("the square it ends on"), None, 1, board.last)
    if entrance == end:
        return Snakes(board.side, {one: to for one, to in board.jumps.items() if one != entrance})
    if entrance in (board.start, board.last):
        raise InputError(phrase("no snake or ladder may start on the first square or the last."))
    return Snakes(board.side, {**board.jumps, entrance: end})
