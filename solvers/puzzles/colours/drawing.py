"""What the colours' templates need."""

from typing import NamedTuple

import numpy as np

from solvers.drawing.scene import CELL, Scene, View
from solvers.grids.outlines import Window, contours, squares
from solvers.puzzles.colours.limits import COLOURS_SIDE
from solvers.puzzles.colours.rules import NAMES, Colours, Flooding
from solvers.words import Phrase, capitalised, phrase, sentences

ZOOM_SIDE = 16
# A thumbnail of a larger board has no room for digits.
NUMBERED_THUMB_SIDE = 8
_GAP, _ROUNDING = 1.5, 2  # a round stroke fills most of the gap


class Paint(NamedTuple):
    digit: int
    name: Phrase
    squares: str  # its cells outside the flood
    ys: list[int]  # their centres
    xs: list[int]


def scene(puzzle: Colours, view: View) -> Scene:
    board, window = np.array(puzzle.board), Window(0, 0, *puzzle.shape)
    flooded = _flooded(puzzle, view.state) & (view.mode != "edit")
    paints = []
    for digit in range(len(NAMES)) if view.mode == "edit" else puzzle.regions.by_colour:
        cells = np.argwhere((board == digit) & ~flooded)
        ys, xs = (cells.T * CELL + CELL // 2).tolist()
        paints.append(Paint(digit, capitalised(NAMES[digit]), squares(cells, _GAP), ys, xs))
    offered = np.zeros_like(flooded)
    if view.hint:
        offered = _flooded(puzzle, puzzle.apply(view.state, view.hint)) & ~flooded
    parts = {
        "largest_side": COLOURS_SIDE,
        "window": window,
        "paints": paints,
        "flood": _outline(flooded),
        "sunken": squares(np.argwhere(flooded), _GAP),
        "offered": _outline(offered),
        "has_digits": view.mode != "thumb" or max(puzzle.shape) <= NUMBERED_THUMB_SIDE,
    }
    zooms = view.mode == "edit" and max(puzzle.shape) > ZOOM_SIDE
    return Scene(window.box, _label(puzzle, view.state), parts, focus=(0, 0) if zooms else None)


def _flooded(puzzle: Colours, state: Flooding) -> np.ndarray:
    regions = puzzle.regions
    held = [state.front.flooded >> region & 1 for region in range(len(regions.sizes))]
    return np.array(held, np.bool_)[np.array(regions.of_cell)]


def _outline(cells: np.ndarray) -> str:
    return contours(cells.astype(np.int8), 0, 0, _ROUNDING).get(1, "")


def _label(puzzle: Colours, state: Flooding) -> Phrase:
    rows, columns = puzzle.shape
    return sentences(
        phrase("A board, {summary}.", summary=puzzle.summary()),
        phrase(
            "The flood is {name}, and holds {n:,} of {cells:,} cells.",
            name=NAMES[state.colour],
            n=puzzle.regions.cells_in(state.front.flooded),
            cells=rows * columns,
        ),
        *(
            phrase("{instruction}.", instruction=puzzle.describe(state, move))
            for move, _ in puzzle.regions.pours(state.front)
        ),
    )
