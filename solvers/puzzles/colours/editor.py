"""The colours' visual editor."""

import numpy as np

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.colours.limits import COLOURS_SIDE
from solvers.puzzles.colours.reading import DIGITS
from solvers.puzzles.colours.rules import Colours
from solvers.words import phrase


def edit(puzzle: Colours, change: Edit) -> Colours:
    board = np.array(puzzle.board)
    match change.verb:
        case "size":
            rows, columns = change.size(1, COLOURS_SIDE)
            kept = board[:rows, :columns]
            board = np.pad(kept, ((0, rows - kept.shape[0]), (0, columns - kept.shape[1])), "wrap")
        case "stroke":
            if change.tool not in list(DIGITS):
                raise InputError(phrase("choose a colour first."))
            for cell in change.cells(*puzzle.shape):
                board[cell] = int(change.tool)
        case _:
            raise change.unknown()
    return Colours(tuple(map(tuple, board.tolist())))
