"""The tiles that a board's cells name, and what is wrong if they are not one of each."""

from solvers.errors import InputError
from solvers.puzzles.sliding.board import Tiles
from solvers.puzzles.sliding.written_cells import Cell
from solvers.text.numbers import integer
from solvers.words import Phrase, listing, phrase, place, plural, sentences

GAP_ADVICE = phrase("Write the gap as 0.")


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
