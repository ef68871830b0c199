"""A board as text and as bytes.

The bytes are the side, then each snake or ladder in rising order of its entrance, as two
big-endian 16-bit squares.
"""

import re
import struct
from collections.abc import Iterator, Sequence

import numpy as np

from solvers import limits
from solvers.errors import InputError
from solvers.puzzles.snakes.limits import SNAKES_SIDE
from solvers.puzzles.snakes.track import Jumps, square_at
from solvers.text.finding import Part
from solvers.text.grid import read_integers
from solvers.text.tidy import Text
from solvers.words import phrase, plural

PLAIN = -1

_NAMED = re.compile(r"(?:snake|ladder)s?\W{0,9}[=:]", re.I)
_PAIR = re.compile(r"\b([1-9]\d?) ?[,:] ?(100|[1-9]\d?)\b")
_JUMP = struct.Struct(">HH")
_ANY_NUMBER = 10**limits.DIGITS


def read(text: Text) -> tuple[int, Jumps]:
    grid = read_integers(text, SNAKES_SIDE, -_ANY_NUMBER, _ANY_NUMBER)
    side, columns = grid.cells.shape
    if side != columns:
        cause = plural(
            "the board must be square, but it has {n:,} row of {squares}.",
            "the board must be square, but it has {n:,} rows of {squares}.",
            side,
            squares=plural("{n:,} square", "{n:,} squares", columns),
        )
        raise InputError(cause, grid.lines[-1])
    jumps = {}
    for row, column in np.argwhere(grid.cells != PLAIN).tolist():
        square, end = square_at(row, column, side), grid.cells.item(row, column)
        if not 1 <= end <= side * side:
            cause = phrase(
                "cell {column} of row {row} is {value}; it must be {plain} for a plain square, "
                "or a square from 1 to {last:,}.",
                column=column + 1,
                row=row + 1,
                value=end,
                plain=PLAIN,
                last=side * side,
            )
            raise InputError(cause, grid.lines[row])
        if end != square:
            jumps[square] = end
    return side, jumps


def glean(lines: Sequence[str]) -> Iterator[Part]:
    """The usual board of 100, from lines that name snakes or ladders and pair squares."""
    listed = [(at, _PAIR.findall(line)) for at, line in enumerate(lines, 1) if _NAMED.search(line)]
    jumps = {int(square): int(end) for _, pairs in listed for square, end in pairs}
    if len(jumps) > 1:
        first, said = listed[0][0], phrase("The board was taken to have 100 squares.")
        yield Part("", [(first, write(10, jumps))], range(first, listed[-1][0] + 1), doubt=said)


def write(side: int, jumps: Jumps) -> str:
    rows = (
        ",".join(str(jumps.get(square_at(row, column, side), PLAIN)) for column in range(side))
        for row in range(side)
    )
    return "board = [\n" + ",\n".join(f"[{row}]" for row in rows) + "]"


def pack(side: int, jumps: Jumps) -> bytes:
    return bytes([side]) + b"".join(_JUMP.pack(*jump) for jump in sorted(jumps.items()))


def unpack(data: bytes) -> tuple[int, Jumps]:
    side = data[0] if data else 0
    whole, spare = divmod(len(data) - 1, _JUMP.size)
    if 1 <= side <= SNAKES_SIDE and not spare and whole <= side * side:
        jumps = dict(_JUMP.iter_unpack(data[1:]))
        squares = range(1, side * side + 1)
        sound = all(one != end and one in squares and end in squares for one, end in jumps.items())
        if sound and pack(side, jumps) == data:
            return side, jumps
    raise InputError(phrase("this link does not hold a board of snakes and ladders."))
