"""Grids as a few SVG paths rather than an element a cell, for every puzzle drawn on one."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Raster
from solvers.words import NOTHING, Phrase, phrase

Cell = tuple[int, int]

TINT_PIXELS = 1024


class Window(NamedTuple):
    """The part of a grid that is drawn."""

    top: int
    left: int
    rows: int
    columns: int

    @classmethod
    def around(cls, cell: Cell, shape: tuple[int, ...], side: int) -> "Window":
        """At most `side` cells a side, as nearly centred on `cell` as the grid allows."""
        rows, columns = min(side, shape[0]), min(side, shape[1])
        top = max(0, min(cell[0] - rows // 2, shape[0] - rows))
        return cls(top, max(0, min(cell[1] - columns // 2, shape[1] - columns)), rows, columns)

    def of(self, grid: NDArray, more_rows: int = 0, more_columns: int = 0) -> NDArray:
        bottom, right = self.top + self.rows + more_rows, self.left + self.columns + more_columns
        return grid[self.top : bottom, self.left : right]

    def holds(self, cell: Sequence[int]) -> bool:
        return 0 <= cell[0] - self.top < self.rows and 0 <= cell[1] - self.left < self.columns

    @property
    def rim(self) -> float:
        """A frame's width that looks the same at every size, until it would fill a close-up."""
        return min(1 + 0.25 * max(self.rows, self.columns), 2 * CELL)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The viewBox, with room for the frame."""
        width, height = self.columns * CELL + 2 * self.rim, self.rows * CELL + 2 * self.rim
        return self.left * CELL - self.rim, self.top * CELL - self.rim, width, height

    def note(self, shape: tuple[int, ...]) -> Phrase:
        if (self.rows, self.columns) == tuple(shape):
            return NOTHING
        return phrase(
            "Too large to draw whole: rows {top:,} to {bottom:,} and "
            "columns {left:,} to {right:,} of {rows}×{columns}.",
            top=self.top + 1,
            bottom=self.top + self.rows,
            left=self.left + 1,
            right=self.left + self.columns,
            rows=shape[0],
            columns=shape[1],
        )


def tint(reached: NDArray[np.bool_]) -> Raster:
    """The cells that a stuck player can get to, as a picture of at most a million pixels or so."""
    stride = -(-max(reached.shape) // TINT_PIXELS)
    return Raster(reached[::stride, ::stride].astype(np.uint8), ["#00000000", "#e8543059"])


def runs(mask: NDArray[np.bool_]) -> list[tuple[int, int, int]]:
    """Each unbroken run of True along a row, as (row, first column, length)."""
    edges = np.diff(np.pad(mask, ((0, 0), (1, 1))).view(np.int8), axis=1)
    (rows, starts), ends = np.nonzero(edges == 1), np.nonzero(edges == -1)[1]
    return list(zip(rows.tolist(), starts.tolist(), (ends - starts).tolist(), strict=True))


def filled(mask: NDArray[np.bool_], top: int = 0, left: int = 0) -> str:
    """A path that covers the True cells of a mask whose corner is at (top, left)."""
    return "".join(
        f"M{(left + column) * CELL} {(top + row) * CELL}h{length * CELL}v{CELL}h-{length * CELL}z"
        for row, column, length in runs(mask)
    )


def centre(cell: Sequence[int]) -> tuple[int, int]:
    """A cell's centre as (x, y) in SVG units."""
    return cell[1] * CELL + CELL // 2, cell[0] * CELL + CELL // 2


def line_through(cells: Sequence[Cell]) -> str:
    """A path through the cells' centres, with a point only where it turns."""
    if len(cells) < 2:
        return ""
    walked = np.fromiter(chain.from_iterable(cells), np.int16, 2 * len(cells)).reshape(-1, 2)
    steps = np.diff(walked, axis=0)
    turns = np.concatenate([[True], (steps[1:] != steps[:-1]).any(axis=1), [True]])
    points = walked[turns, ::-1].astype(np.int32) * CELL + CELL // 2
    legs = np.diff(points, axis=0).ravel().tolist()
    return f"M{points[0, 0]} {points[0, 1]}l{' '.join(map(str, legs))}"


def squares(cells: NDArray[np.integer], inset: float) -> str:
    """A separate square inside each of these (row, column) cells."""
    side = f"{CELL - 2 * inset:g}"
    return "".join(
        f"M{x:g} {y:g}h{side}v{side}h-{side}z" for y, x in (cells * CELL + inset).tolist()
    )


def contours(
    labels: NDArray[np.integer], top: int, left: int, radius: int, diagonal: bool = False
) -> dict[int, str]:
    """The rounded outline, holes included, of each patch of one label. Label 0 is no patch.

    Patches of different labels share no side. With `diagonal`, a neck joins cells at a corner.
    """
    inside = np.pad(labels != 0, 1)
    # The sides that face outwards, each as a corner and a heading with the patch on its right.
    sides: dict[tuple[int, int, int, int], int] = {}
    for down, right, corner in ((0, 1, (0, 0)), (1, 0, (0, 1)), (0, -1, (1, 1)), (-1, 0, (1, 0))):
        exposed = (inside & ~np.roll(inside, (right, -down), (0, 1)))[1:-1, 1:-1]
        corners = np.argwhere(exposed) + corner + (top, left)
        for (row, column), label in zip(corners.tolist(), labels[exposed].tolist(), strict=True):
            sides[row, column, down, right] = label
    loops = defaultdict(list)
    unwalked = dict(sides)
    while unwalked:
        side, label = unwalked.popitem()
        first = side
        turns: list[str] = []
        while not turns or side != first:
            row, column, down, right = side
            row, column = row + down, column + right
            headings = [(right, -down), (down, right), (-right, down)][:: -1 if diagonal else 1]
            heading = next(one for one in headings if (row, column, *one) in sides)
            if heading != (down, right):
                turns.append(_rounded_turn((row, column), (down, right), heading, radius))
            side = (row, column, *heading)
            unwalked.pop(side, None)
        loops[label].append(f"M{'L'.join(turns)}z")
    return {label: "".join(paths) for label, paths in loops.items()}


def _rounded_turn(corner: Cell, before: Cell, after: Cell, radius: int) -> str:
    x, y = corner[1] * CELL - before[1] * radius, corner[0] * CELL - before[0] * radius
    across, down = (before[1] + after[1]) * radius, (before[0] + after[0]) * radius
    clockwise = after == (before[1], -before[0])
    return f"{x} {y}a{radius} {radius} 0 0 {clockwise:d} {across} {down}"
