"""Sliding blocks from screenshots and photos."""

from itertools import combinations

from solvers.pieces.pictures import picture_of, sighted
from solvers.pieces.pictures.weighing import Layout, Style
from solvers.pieces.reading import EMPTY, WALL
from solvers.pieces.tracks import rectangle
from solvers.puzzles.blocks.cast import (
    HERO,
    LYING,
    SOLDIER,
    SPARE_NAMES,
    SQUARE,
    UPRIGHT,
    names_for,
)
from solvers.puzzles.blocks.limits import BLOCKS_SIDE
from solvers.puzzles.blocks.rules import Blocks
from solvers.reading import Picture
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.words import phrase

_USUAL_SIZE = (5, 4)


def read_picture(data: bytes, options: Options) -> Picture[Blocks]:
    sighting, notes = sighted(data, options, _STYLE), options.notes
    layout = sighting.layout
    hero = max(
        layout.pieces, key=lambda one: (one.shape == SQUARE, len(one.cells), layout.colour(one)[1])
    )
    pieces = {hero: hero._replace(name=HERO)}
    for piece in layout.pieces:
        used = {one.name for one in pieces.values()}
        name = next(name for name in names_for(piece.shape) + SPARE_NAMES if name not in used)
        pieces.setdefault(piece, piece._replace(name=name))
    rows, columns = layout.size
    walls, goal = frozenset(layout.cells_of(WALL)), None
    if columns > rows:  # it lies on its side, and the hero has the longer way to go
        is_on_the_left = 2 * hero.corner[1] + hero.width <= columns
        goal = (rows - hero.height) // 2, is_on_the_left * (columns - hero.width)
    elsewhere = Choice(phrase("Move the goal"), edit="tool:goal")
    if (layout.size, _squares(layout), len(layout.cells_of(EMPTY)), len(walls)) == (
        _USUAL_SIZE,
        1,
        2,
        0,
    ):
        notes.guess(phrase("The exit was taken to be in the middle of the bottom edge."), elsewhere)
    else:
        said = phrase("This is not the usual board, so check its hero and its goal.")
        notes.doubt(said, elsewhere, picks=[HERO])
    tray = Blocks(rows, columns, walls, tuple(pieces.values()), goal)
    return picture_of(tray, sighting, {patch: one.name for patch, one in pieces.items()}, notes)


def _squares(layout: Layout) -> int:
    return sum(piece.shape == SQUARE for piece in layout.pieces)


def _oddity(layout: Layout) -> float:
    """Most boards stand upright, and have one large square, two empty cells and four soldiers."""
    empty = len(layout.cells_of(EMPTY))
    oddity = {0: 12, 1: 7, 2: 0}.get(empty, 3) + {0: 9, 1: 0}.get(_squares(layout), 3)
    soldiers = sum(patch.shape == SOLDIER for patch in layout.patches) - empty  # walls too
    return oddity + 2.5 * (empty == 2 and soldiers != 4) + 4 * (layout.size != _USUAL_SIZE)


_STYLE = Style(
    sizes=(_USUAL_SIZE, _USUAL_SIZE[::-1]),
    largest_side=BLOCKS_SIDE,
    shapes={
        **dict.fromkeys([SOLDIER, UPRIGHT, LYING, SQUARE], 0),
        **dict.fromkeys([rectangle(1, 3), rectangle(3, 1), *combinations(SQUARE, 3)], 1.4),
        **dict.fromkeys([rectangle(2, 3), rectangle(3, 2), rectangle(1, 4), rectangle(4, 1)], 3),
    },
    oddity=_oddity,
)
