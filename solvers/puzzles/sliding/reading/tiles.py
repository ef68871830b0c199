"""The tiles that a board's cells name, and what is wrong if they are not one of each."""

import re
from dataclasses import replace
from math import isqrt

from solvers.errors import InputError, quote
from solvers.puzzles.sliding.board import Tiles
from solvers.puzzles.sliding.reading.cells import Cell
from solvers.text.notes import Notes
from solvers.text.numbers import integer
from solvers.words import Phrase, listing, phrase, place, plural, sentences

GAP_ADVICE = phrase("Write the gap as 0.")
_WORDS_FOR_GAP = {"-1", "--", "**", "xx", "blank", "empty", "gap", "nan", "nil"}


def with_usual_gap(grid: list[list[Cell]], notes: Notes) -> list[list[Cell]]:
    """With no other gap, the one cell that is no tile is it: a letter, say, or the last number."""
    cells = [cell for row in grid for cell in row]
    tiles = set(map(str, range(1, len(cells))))
    odd = [cell for cell in cells if cell.word.lstrip("0") not in tiles]
    if len(odd) != 1 or odd[0].is_gap or len({cell.word for cell in cells}) < len(cells):
        return grid
    (gap,) = odd
    # In one row the last number may be a tile too, with the gap left out.
    is_square = isqrt(len(cells)) ** 2 == len(cells)
    is_whole = len(set(map(len, grid))) == 1 and (len(grid) > 1 or is_square)
    is_last = is_whole and gap.word == str(len(cells))
    if not (is_last or gap.word.lower() in _WORDS_FOR_GAP or re.fullmatch(r"\D", gap.word)):
        return grid
    notes.guess(phrase("{word} was taken for the gap.", word=quote(gap.word)))
    return [[replace(cell, word="0") if cell is gap else cell for cell in row] for row in grid]


def tiles_of(cells: list[Cell], columns: int, complete: bool = True) -> Tiles:
    def where(index: int) -> Phrase:
        if columns == len(cells):
            return phrase("cell {number}", number=index + 1)
        return place(*divmod(index, columns))

    def number(index: int, cell: Cell) -> int:
        if len(cell.word) <= 3 and cell.word.isascii() and cell.word.isdigit():
            return int(cell.word)  # it cannot be refused, so its place need not be put into words
        return integer(cell.word, phrase("the tile in {place}", place=where(index)), cell.line)

    tiles = tuple(0 if cell.is_gap else number(index, cell) for index, cell in enumerate(cells))
    absent = [_name(tile) for tile in range(len(cells)) if tile not in tiles]
    if not absent or not complete:
        return tiles
    if sorted(tiles) == list(range(1, len(cells) + 1)):
        cause = phrase("there are {n} tiles and no gap.", n=len(cells))
        raise InputError(sentences(cause, GAP_ADVICE), cells[0].line)
    index, tile = next(
        (index, tile)
        for index, tile in enumerate(tiles)
        if not 0 <= tile < len(cells) or tiles.index(tile) < index
    )
    if 0 <= tile < len(cells):
        cause = plural(
            "{tile} is there twice ({first} and {second}), and {missing} is missing.",
            "{tile} is there twice ({first} and {second}), and {missing} are missing.",
            len(absent),
            tile=_name(tile),
            first=where(tiles.index(tile)),
            second=where(index),
            missing=listing(absent, most=4),
        )
    else:
        cause = plural(
            "{place} holds {tile}, but this board's tiles are 1 to {last}, "
            "and {missing} is missing.",
            "{place} holds {tile}, but this board's tiles are 1 to {last}, "
            "and {missing} are missing.",
            len(absent),
            place=where(index),
            tile=tile,
            last=len(cells) - 1,
            missing=listing(absent, most=4),
        )
    raise InputError(sentences(cause, None if 0 in tiles else GAP_ADVICE), cells[index].line)


def _name(tile: int) -> Phrase:
    return phrase("tile {number}", number=tile) if tile else phrase("the gap")
