"""A grid of digits, or the game ID of Simon Tatham's Flood."""

import re

from solvers.errors import InputError, TooLarge
from solvers.puzzles.colours.limits import COLOURS_SIDE, MOST_COLOURS
from solvers.text.grid import read_characters
from solvers.text.tidy import Text
from solvers.words import phrase, plural

Board = tuple[tuple[int, ...], ...]

DIGITS = "0123456789"[:MOST_COLOURS]
# Width, height, perhaps the colours and spare moves, and then cells and a limit, or a seed.
_GAME_ID = re.compile(
    r"(?:https?://[^#\s]*#)?([0-9]{1,9}) ?[xX] ?([0-9]{1,9})(?:[cCmM][0-9]+){0,2} ?"
    r"(?:(?P<seed>#|%23)\S*|(?::|%3[aA])(?P<cells>[^,%]*+)(?:(?:,|%2[cC]) ?[0-9]*)?)"
)


def read_board(text: Text) -> Board:
    text = text.without_title()
    if match := _GAME_ID.fullmatch(text.body.strip(" \t\"',;")):
        return _from_game_id(match, text.first_line)
    cells = read_characters(text, DIGITS, COLOURS_SIDE).cells - ord("0")
    return tuple(map(tuple, cells.tolist()))


def _from_game_id(match: re.Match[str], line: int) -> Board:
    if match["seed"]:
        cause = phrase("this is a random seed. Copy the game ID, which has a colon, instead.")
        raise InputError(cause, line)
    columns, rows, cells = int(match[1]), int(match[2]), "".join(match["cells"].split())
    if max(rows, columns) > COLOURS_SIDE:
        cause = phrase("the grid is over the limit of {most:,} cells a side.", most=COLOURS_SIDE)
        raise TooLarge(cause, line)
    if cells.strip(DIGITS):
        raise InputError(phrase("after the colon there must be a digit for each cell."), line)
    if len(cells) != rows * columns or not cells:
        cause = plural(
            "this says {columns}x{rows}, but {n:,} cell follows.",
            "this says {columns}x{rows}, but {n:,} cells follow.",
            len(cells),
            columns=columns,
            rows=rows,
        )
        raise InputError(cause, line)
    return tuple(tuple(map(int, cells[at : at + columns])) for at in range(0, len(cells), columns))
