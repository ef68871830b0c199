"""What the circuit's templates need."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Scene, View, spelled_out
from solvers.grids.outlines import Window
from solvers.puzzles.circuit import repair_search
from solvers.puzzles.circuit.editor import mended_size
from solvers.puzzles.circuit.repair_search import Cell
from solvers.puzzles.circuit.rules import WHOLE_SIDE, Circuit
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    capitalised,
    phrase,
    place,
    plural,
    sentences,
)

WINDOW_SIDE = 10
THUMB_SIDE = 12
ZOOM_SIDE = 14
# In the builder every tile must be within reach, and large enough for a finger.
EDIT_WHOLE_SIDE, EDIT_ZOOM_SIDE = 40, 9
# A window moves in steps of this many tiles, so that it does not shift at every turn.
WINDOW_STEP = 4
RIM = 3
# The shelf above the tiles holds the battery and the lamp, which need this much width.
SHELF, NARROWEST = 11, 30


class Tile(NamedTuple):
    row: int
    column: int
    falls: bool
    live: bool
    turned: bool

    @property
    def move(self) -> str:
        return f"{self.row},{self.column}"

    @property
    def label(self) -> Phrase:
        at = capitalised(place(self.row, self.column))
        if self.falls and self.live:
            return phrase("{place}: backslash, live", place=at)
        if self.falls:
            return phrase("{place}: backslash", place=at)
        if self.live:
            return phrase("{place}: slash, live", place=at)
        return phrase("{place}: slash", place=at)


def study(circuit: Circuit, view: View, budget: Budget) -> NDArray[np.bool_]:
    """The corners that the current reaches."""
    return repair_search.live_corners(circuit.wires_in(view.state), budget)


def givens(circuit: Circuit) -> Iterator[Phrase]:
    if max(circuit.wires.shape) > WHOLE_SIDE:
        yield from spelled_out(circuit.text())


def scene(circuit: Circuit, view: View) -> Scene:
    wires, shape = circuit.wires_in(view.state), circuit.wires.shape
    live = view.findings
    if live is None:
        live = np.zeros((circuit.rows + 1, circuit.columns + 1), np.bool_)
    whole = max(shape) <= {"thumb": THUMB_SIDE, "edit": EDIT_WHOLE_SIDE}.get(view.mode, WHOLE_SIDE)
    row, column = _of_interest(circuit, view, wires, live)
    middle = row - row % WINDOW_STEP + 1, column - column % WINDOW_STEP + 1
    window = Window(0, 0, *shape) if whole else Window.around(middle, shape, WINDOW_SIDE)
    bottom, right = window.top + window.rows, window.left + window.columns
    corners = list(product(range(window.top, bottom + 1), range(window.left, right + 1)))
    tiles = [
        Tile(*at, wires.item(at), _is_live(at, wires, live), wires[at] != circuit.wires[at])
        for at in filter(window.holds, corners)
    ]
    # The shelf grows with the board, so that the lamp stays in proportion.
    scale = max(1, max(window.rows, window.columns) / 12)
    spare = max(0, NARROWEST * scale - window.columns * CELL) / 2
    parts: dict[str, Any] = {
        "window": window,
        "tiles": tiles,
        "scale": scale,
        "spare": spare,
        "is_lit": bool(live[-1, -1]),
        "whole": whole,
        "has_first": window.holds((0, 0)),
        "has_last": window.holds((shape[0] - 1, shape[1] - 1)),
        "studs": _dots(corner for corner in corners if not live[corner]),
        "live_studs": _dots(corner for corner in corners if live[corner]),
        "odd_studs": _dots(corner for corner in corners if view.stuck and sum(corner) % 2),
        "mended": mended_size(circuit),
    }
    notes = [window.note(shape)]
    if view.findings is None:
        notes.append(phrase("The current could not be traced in time, so it is not shown."))
    if view.stuck:
        notes.append(phrase("Current never reaches a dark stud, and the star stands on one."))
    zooms = whole and max(shape) > (EDIT_ZOOM_SIDE if view.mode == "edit" else ZOOM_SIDE)
    return Scene(
        _box(window, scale, spare),
        _label(circuit, view.findings),
        parts,
        sentences(*notes),
        ((column + 0.5) * CELL, (row + 0.5) * CELL) if zooms else None,
    )


def _label(circuit: Circuit, live: NDArray[np.bool_] | None) -> Phrase:
    board = phrase("A {size} circuit.", size=circuit.summary())
    if live is None:
        return board
    reached = int(np.count_nonzero(live))
    return sentences(
        board,
        plural("Current reaches {n:,} corner.", "Current reaches {n:,} corners.", reached),
        phrase("The lamp is lit.") if live[-1, -1] else phrase("The lamp is off."),
    )


def _box(window: Window, scale: float, spare: float) -> tuple[float, float, float, float]:
    side, above, below = RIM * scale + spare, (SHELF + RIM) * scale, RIM * scale
    width, height = window.columns * CELL + 2 * side, window.rows * CELL + above + below
    return window.left * CELL - side, window.top * CELL - above, width, height


def _is_live(tile: Cell, wires: repair_search.Wires, live: NDArray[np.bool_]) -> bool:
    return live.item(tile[0], tile[1] + (not wires.item(tile)))


def _of_interest(
    circuit: Circuit, view: View, wires: repair_search.Wires, live: NDArray[np.bool_]
) -> Cell:
    """The tile to keep in sight: the hint, the last turned, or the furthest that current goes."""
    if view.hint:
        return circuit.tile_of(view.hint)
    last = circuit.tile_of(view.moves[-1]) if view.moves else (0, 0)
    follows_current = view.mode == "play" and max(wires.shape) > WHOLE_SIDE
    if not (follows_current and _is_live(last, wires, live)):
        return last
    rows = np.flatnonzero(live.any(axis=1))
    columns = live.shape[1] - 1 - live[rows, ::-1].argmax(axis=1)
    tip = (rows + columns).argmax()
    return min(int(rows[tip]), circuit.rows - 1), min(int(columns[tip]), circuit.columns - 1)


def _dots(corners: Iterable[Cell]) -> str:
    """A path of strokes so short that round caps make each a dot."""
    return "".join(f"M{column * CELL} {row * CELL}h.01" for row, column in corners)
