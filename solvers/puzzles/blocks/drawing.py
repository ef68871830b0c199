"""What the templates of sliding blocks need."""

from functools import lru_cache
from typing import NamedTuple

from solvers.drawing.scene import CELL, Scene, View
from solvers.drawing.templating import short
from solvers.pieces import drawing
from solvers.pieces.tracks import Shape, rectangle
from solvers.puzzles.blocks.rules import Blocks
from solvers.words import phrase, place

_LACQUERS = 5


class Carving(NamedTuple):
    outline: str
    panel: str  # the lacquered part
    face: tuple[int, int, int, int]  # x, y, rows and columns of the part that bears a portrait
    lacquer: int  # the colour of a block that is nobody, which goes by its shape


def scene(puzzle: Blocks, view: View) -> Scene:
    rim = 1.2 + 0.3 * max(puzzle.rows, puzzle.columns)
    home = puzzle.pieces[0].at(puzzle.goal)
    lowest = [column for row, column in home.cells if row == puzzle.rows - 1]
    parts = {
        **drawing.parts(puzzle, view),
        "rim": rim,
        "home": home,
        "gate": (min(lowest) * CELL, (max(lowest) + 1) * CELL) if lowest else None,
        "carvings": [_carving(piece.shape) for piece in puzzle.pieces],
    }
    box = -rim, -rim, puzzle.columns * CELL + 2 * rim, puzzle.rows * CELL + 2 * rim
    goal = phrase("The goal begins at {place}.", place=place(*home.cells[0]))
    return Scene(box, drawing.label(puzzle, view, goal), parts)


@lru_cache(256)
def _carving(shape: Shape) -> Carving:
    faces = (
        (column * CELL, row * CELL, rows, columns)
        for rows, columns in ((2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1))
        for row, column in _middle_first(shape, rows, columns)
        if all((row + down, column + right) in shape for down, right in rectangle(rows, columns))
    )
    lacquer = sum(row + 2 * column for row, column in shape) % _LACQUERS
    return Carving(_inset(shape, 0.3, 1.2), _inset(shape, 1.05, 0.7), next(faces), lacquer)


def _middle_first(shape: Shape, rows: int, columns: int) -> Shape:
    down, right = (sum(axis) / len(shape) for axis in zip(*shape, strict=True))
    down, right = down - (rows - 1) / 2, right - (columns - 1) / 2
    return tuple(sorted(shape, key=lambda cell: abs(cell[0] - down) + abs(cell[1] - right)))


def _inset(shape: Shape, by: float, radius: float) -> str:
    """The shape's outline, moved inwards and rounded."""
    # The sides that face outwards, each as a corner and a heading with the shape on its right.
    sides = {
        (row + top, column + left, down, right)
        for row, column in shape
        for top, left, down, right in ((0, 0, 0, 1), (0, 1, 1, 0), (1, 1, 0, -1), (1, 0, -1, 0))
        if (row - right, column + down) not in shape
    }
    path, unwalked = "", set(sides)
    while unwalked:
        side, turns = min(unwalked), []
        while side in unwalked:
            unwalked.remove(side)
            row, column, down, right = side
            row, column = row + down, column + right
            headings = (right, -down), (down, right), (-right, down)
            after = next(one for one in headings if (row, column, *one) in sides)
            if after != (down, right):
                x, y = column * CELL - by * (down + after[0]), row * CELL + by * (right + after[1])
                points = x - right * radius, y - down * radius, x, y
                points += x + after[1] * radius, y + after[0] * radius  # type: ignore[assignment]
                turns.append("{} {}Q{} {} {} {}".format(*map(short, points)))
            side = (row, column, *after)
        path += f"M{'L'.join(turns)}z"
    return path
