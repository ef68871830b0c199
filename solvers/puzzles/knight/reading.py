"""A field as text, and as the bytes of an id."""

import struct

import numpy as np
from numpy.typing import NDArray

from solvers.errors import InputError
from solvers.puzzles.knight.limits import KNIGHT_SIDE
from solvers.search.grid import Cell
from solvers.text.grid import Grid, read_characters, write_characters
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, place

Rocks = NDArray[np.bool_]
Parts = tuple[Rocks, Cell, Cell]  # the rocks, the start and the goal

KNIGHT, _GOAL = phrase("the knight"), phrase("the goal")

# Rows, columns, then the row and column of the start and of the goal. A bit a square follows.
_HEADER = struct.Struct(">6H")


def read(text: Text) -> Parts:
    grid = read_characters(text, ".*KH", KNIGHT_SIDE, columns_first=True)
    return grid.holds("*"), _only(grid, "K", KNIGHT), _only(grid, "H", _GOAL)


def _only(grid: Grid, letter: str, meaning: Phrase) -> Cell:
    found = np.flatnonzero(grid.holds(letter))[:2].tolist()
    cells = [divmod(index, grid.cells.shape[1]) for index in found]
    if not cells:
        cause = phrase(
            "the field ends with no {letter}, which marks {what}.", letter=letter, what=meaning
        )
        raise InputError(cause, grid.lines[-1])
    if len(cells) > 1:
        cause = phrase(
            "cell {column} is a second {letter}; {what} is already at {place}.",
            column=cells[1][1] + 1,
            letter=letter,
            what=meaning,
            place=place(*cells[0]),
        )
        raise InputError(cause, grid.lines[cells[1][0]])
    return cells[0]


def write(rocks: Rocks, start: Cell, goal: Cell) -> str:
    cells = np.where(rocks, np.uint8(ord("*")), np.uint8(ord(".")))
    cells[start], cells[goal] = b"KH"
    return f"{rocks.shape[1]} {rocks.shape[0]}\n{write_characters(cells)}".rstrip()


def pack(rocks: Rocks, start: Cell, goal: Cell) -> bytes:
    return _HEADER.pack(*rocks.shape, *start, *goal) + np.packbits(rocks).tobytes()


def unpack(data: bytes) -> Parts:
    damaged = InputError(phrase("this link does not hold a knight's field."))
    if len(data) < _HEADER.size:
        raise damaged
    rows, columns, *marks = _HEADER.unpack_from(data)
    bits = np.frombuffer(data, np.uint8, offset=_HEADER.size)
    if max(rows, columns) > KNIGHT_SIDE or len(bits) != (rows * columns + 7) // 8:
        raise damaged
    if max(marks[::2]) >= rows or max(marks[1::2]) >= columns:
        raise damaged
    rocks = np.unpackbits(bits, count=rows * columns).view(np.bool_).reshape(rows, columns)
    start, goal = (marks[0], marks[1]), (marks[2], marks[3])
    if start == goal or rocks[start] or rocks[goal]:
        raise damaged
    return rocks, start, goal
