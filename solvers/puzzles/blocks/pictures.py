"""Sliding blocks from screenshots and photos."""

from solvers.pieces.pictures import picture_of, sighted
from solvers.pieces.pictures.tiling import Patch
from solvers.pieces.pictures.weighing import Layout, Style
from solvers.pieces.tracks import Piece
from solvers.puzzles.blocks.cast import HERO, SPARE_NAMES, SQUARE, names_for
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
    hero = max(layout.pieces, key=lambda one: (one.height == one.width == 2, len(one.cells), layout.colour(one)[1]))
    pieces = {hero: Piece.over(HERO, hero.cells)}
    for patch in layout.pieces:
        piece, used = Piece.over("", patch.cells), {one.name for one in pieces.values()}
        name = next(name for name in names_for(piece.shape) + SPARE_NAMES if name not in used)
        pieces.setdefault(patch, piece._replace(name=name))
    rows, columns = layout.ruling.size
    goal = None
    if columns > rows:  # it lies on its side, and the hero has the longer way to go
        is_on_the_left = 2 * hero.column + hero.width <= columns
        goal = (rows - hero.height) // 2, is_on_the_left * (columns - hero.width)
    if (rows, columns) != _USUAL_SIZE or len(_squares(layout)) != 1:
        said = phrase("This is not the usual board, so check its hero and its goal.")
        notes.doubt(said, Choice(phrase("Move the goal"), edit="tool:goal"), picks=[HERO])
    doubted = [pieces[patch].name for patch in sighting.doubtful if patch in pieces]
    tray = Blocks(rows, columns, frozenset(), tuple(pieces.values()), goal)
    return picture_of(tray, sighting, doubted, notes)


def _squares(layout: Layout) -> list[Patch]:
    return [patch for patch in layout.pieces if patch.height == patch.width == 2]


def _oddity(layout: Layout) -> float:
    """Nearly every board has one large square, and two empty cells."""
    empty = len(layout.patches) - len(layout.pieces)
    return 5 * (len(_squares(layout)) != 1) + (4 + abs(empty - 2) / 2) * (empty != 2) + 4 * (empty < 2) + 2 * (layout.ruling.size != _USUAL_SIZE)


_STYLE = Style(
    sizes=(_USUAL_SIZE, _USUAL_SIZE[::-1]),
    largest_side=BLOCKS_SIDE,
    shapes={(1, 1): 0.2, (1, 2): 0, (2, 1): 0, (2, 2): 0, (1, 3): 4, (3, 1): 4, (2, 3): 6, (3, 2): 6},
    oddity=_oddity,
)
