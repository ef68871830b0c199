"""Grids of letters, digits or the generals' names."""

from collections.abc import Iterator, Sequence

from solvers.building.editing import Cell
from solvers.errors import InputError
from solvers.pieces import reading
from solvers.pieces.reading import EMPTY, WALL, Marks
from solvers.pieces.tracks import Piece
from solvers.puzzles.blocks.cast import CAST, HERO, SOLDIERS, SPARE_NAMES, SQUARE
from solvers.puzzles.blocks.limits import BLOCKS_SIDE
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import phrase

_SPELLINGS = {
    **{word: mark for mark, one in CAST.items() for word in (one.name, *one.spellings.split())},
    **{one.look: mark for mark, one in CAST.items()},
    **dict.fromkeys(("兵", "小兵", "小卒", "士兵", "soldier"), "卒"),
}
# People write these for an empty cell too. Each is one only in a grid that has no other.
_GAPS = "0口〇Oo"
_TOYS_PIECES = 10


def read_tray(text: Text, options: Options) -> tuple[Cell, list[Cell], tuple[Piece, ...]]:
    """The size, the walls, and the pieces with the hero first."""
    marks = reading.in_capitals(reading.read_marks(text, BLOCKS_SIDE, options.notes))
    found = set(marks.cells.values())
    marks = marks.reading({mark: _meaning(mark) for mark in found})
    if EMPTY not in found and "hero" not in options:
        marks = _with_gaps(marks, options)
    pieces = _with_sorts_cut(marks.pieces(SOLDIERS), marks.size, options)
    if "hero" in options:
        hero: Piece | None = reading.named_hero(pieces, _meaning(options.text("hero")))
    else:
        hero = usual_hero(pieces)
    if hero is None:
        raise InputError(
            phrase(
                "there is no hero: no piece is the only 2×2 one, or the only one marked A. "
                "To name it, add a line such as hero = B."
            )
        )
    return marks.size, marks.holding(WALL), reading.told_apart(hero, pieces, SPARE_NAMES, SOLDIERS)


def usual_hero(pieces: Sequence[Piece]) -> Piece | None:
    squares = [piece for piece in pieces if piece.shape == SQUARE]
    marked = ([piece for piece in pieces if piece.name == mark] for mark in ("A", HERO))
    return next((found[0] for found in (squares, *marked) if len(found) == 1), None)


def read_goal(size: Cell, hero: Piece, options: Options) -> Cell | None:
    """The corner that the option asks for. It names the hero's first cell."""
    if not (cell := options.cell("goal", *size)):
        return None
    row, column = cell[0], cell[1] - hero.shape[0][1]
    if column < 0 or row + hero.height > size[0] or column + hero.width > size[1]:
        raise InputError(phrase("at that goal the hero would stick out over the edge."))
    return row, column


def _with_sorts_cut(pieces: list[Piece], size: Cell, options: Options) -> list[Piece]:
    """Some grids give a mark to each sort of piece, so that neighbours of one sort run together.

    They are cut apart if marks repeat, and if that gives the toy's four soldiers and five generals.
    """
    smallest_first = sorted(pieces, key=lambda piece: len(piece.shape))
    marks = list(dict.fromkeys(piece.name for piece in smallest_first if piece.shape != SQUARE))
    if size != (5, 4) or len(marks) in (0, len(pieces) - 1) or not options.flag("split", True):
        return pieces
    for soldier in [*marks, ""] if len(pieces) < _TOYS_PIECES else []:
        cut = [part for piece in pieces for part in _cut(piece, piece.name == soldier)]
        if sorted(len(piece.shape) for piece in cut) == [1] * 4 + [2] * 5 + [4]:
            said = phrase("Neighbours with one mark were cut into the usual pieces.")
            options.notes.doubt(said, Choice(phrase("Keep them whole"), {"split": "false"}))
            return cut
    return pieces


def _cut(piece: Piece, is_soldier: bool) -> Iterator[Piece]:
    length = 1 if is_soldier else 2 if min(piece.height, piece.width) == 1 else len(piece.shape)
    for first in range(0, len(piece.shape), length):
        yield Piece.over(piece.name, piece.cells[first : first + length])


def _meaning(mark: str) -> str:
    return _SPELLINGS.get(mark.lower(), mark)


def _with_gaps(marks: Marks, options: Options) -> Marks:
    for mark in _GAPS:
        if marks.holding(mark):
            options.notes.guess(phrase("{mark} was taken for an empty cell.", mark=mark))
            return marks.reading({mark: EMPTY})
    return marks
