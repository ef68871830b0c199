"""What the flood fill's templates need: outlines for a small grid, pictures for a large one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Raster, Scene, View
from solvers.grids import bitmaps, walking
from solvers.grids.outlines import Window, centre, contours
from solvers.puzzles.flood import filled
from solvers.puzzles.flood.filled import Filled
from solvers.puzzles.flood.regions import Regions
from solvers.puzzles.flood.rules import Flood
from solvers.search.budget import Budget
from solvers.search.grid import Cell, GridGraph
from solvers.search.remembering import if_known
from solvers.words import (
    NOTHING,
    Phrase,
    phrase,
    place,
    plural,
    sentences,
)

WHOLE_THUMB_SIDE, THUMB_SIDE = 14, 9
ZOOM_SIDE = 20
OUTLINED_CELLS = 1_600
NUMBERED_SIDE = 25  # round the latest pour, on a grid that is drawn as a picture
WATER_PIXELS, SHARP_SIDE = 1024, 300
CORNER_RADIUS = 4
MARGIN = 2.5  # of wood between the hollows and the frame
SURGES = 10  # the style sheet staggers this many
ANIMATED_POURS, LISTED_POURS = 3, 5

# A region's colour is `--hue-<n>`; the pictures need the same colours as numbers.
HUES = {1: "#2268b5", 5: "#0c7a85", 4: "#7c4bb3", 2: "#2f7d3b", 6: "#b8357a", 3: "#a85d00"}
DRY_COLOUR, WOOD_COLOUR = "#5a3819", "#f3dcae"

Surges = dict[int, list[str]]  # by region


@dataclass(frozen=True)
class Basin:
    region: int
    outline: str
    middle: Cell  # where its spout and its count stand
    size: int
    full: bool
    surges: list[str]  # for a fresh pour: the cells that the water reaches, nearest first

    @property
    def hue(self) -> int:
        return _hue(self.region)

    @property
    def move(self) -> str:
        return walking.cell_name(self.middle)

    @property
    def place(self) -> Phrase:
        return place(*self.middle)

    @property
    def centre(self) -> tuple[int, int]:
        return centre(self.middle)


def study(flood: Flood, view: View, budget: Budget) -> Surges:
    """Has the regions found, and follows the water from each pour that is animated."""
    flood.regions(budget)
    if view.mode == "thumb" or flood.hollows.size > OUTLINED_CELLS:
        return {}
    fresh = view.moves[len(view.moves) - min(view.fresh, ANIMATED_POURS) :]
    return {flood.region_of(move): _surges(flood, flood.cell_of(move), budget) for move in fresh}


def givens(flood: Flood) -> Iterator[Phrase]:
    if flood.diagonal:
        yield phrase("Water leaks through corners.")


def scene(flood: Flood, view: View) -> Scene:
    shape, regions = flood.hollows.shape, if_known(flood.regions)
    focus, window = _focus(flood, regions, view), Window(0, 0, *shape)
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = Window.around(focus, shape, THUMB_SIDE)
    pictured = window.rows * window.columns > OUTLINED_CELLS
    parts: dict[str, Any] = {"window": window, "margin": MARGIN, "pictured": pictured}
    if regions is None:
        parts |= _bare_hollows(flood, window, pictured)
        note = phrase("The regions could not be found in time, so no water is shown.")
    else:
        parts |= _region_parts(flood, regions, view, window, focus, pictured)
        note = _note(shape, view.mode == "edit") if pictured else NOTHING
    x, y, width, height = window.box
    return Scene(
        (x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN),
        _label(flood, regions, view.state),
        parts,
        note,
        centre(focus) if max(shape) > ZOOM_SIDE else None,
    )


def backdrop(flood: Flood) -> Raster:
    """The wood, with holes through which the water shows."""
    return Raster(flood.hollows.view(np.uint8), [WOOD_COLOUR, "#00000000"])


def _hue(region: int) -> int:
    return list(HUES)[region % len(HUES)]


def _label(flood: Flood, regions: Regions | None, state: Filled) -> Phrase:
    size = bitmaps.dimensions(flood.hollows)
    if regions is None:
        board = phrase("A {size} board.", size=size)
    else:
        board = plural(
            "A {size} board with {n:,} region, {full:,} of them full.",
            "A {size} board with {n:,} regions, {full:,} of them full.",
            len(regions),
            size=size,
            full=filled.how_many(state),
        )
    return sentences(board, phrase("Water crosses corners.") if flood.diagonal else None)


def _note(shape: tuple[int, ...], overview: bool) -> Phrase:
    if max(shape) > WATER_PIXELS:
        if overview:
            return phrase("Counts and exact colours show only near the first region.")
        return phrase("Counts and exact colours show only near the latest pour.")
    if overview:
        return phrase("Counts show only near the first region.")
    return phrase("Counts show only near the latest pour.")


def _focus(flood: Flood, regions: Regions | None, view: View) -> Cell:
    if move := view.hint or (view.moves and view.moves[-1]):
        return flood.cell_of(str(move))
    return regions.first_cell(0) if regions else (0, 0)


def _bare_hollows(flood: Flood, window: Window, pictured: bool) -> dict[str, Any]:
    """All the hollows as one dry basin, which takes no search."""
    if pictured:
        return {"basins": [], "waters": []}
    labels = window.of(flood.hollows).astype(np.int32)
    outlines = contours(labels, window.top, window.left, CORNER_RADIUS, flood.diagonal)
    return {"basins": [], "bare": "".join(outlines.values())}


def _region_parts(
    flood: Flood, regions: Regions, view: View, window: Window, focus: Cell, pictured: bool
) -> dict[str, Any]:
    # The builder shows every region in its colour.
    shown = len(regions) if view.mode == "edit" else view.state
    detailed = Window.around(focus, flood.hollows.shape, NUMBERED_SIDE) if pictured else window
    listed = 2 if pictured else LISTED_POURS  # large numbers leave room for few
    latest = [flood.region_of(move) for move in view.moves[-listed:]]
    return {
        "basins": _basins(flood, regions, shown, detailed, view.findings or {}),
        "waters": _waters(flood, regions, shown, focus) if pictured else [],
        "hinted": flood.region_of(view.hint) if view.hint else None,
        "latest": latest[-1] if latest else None,
        "tally": [(_hue(region), regions.sizes.item(region)) for region in latest],
        "done": filled.how_many(view.state),
        "total": len(regions),
    }


def _basins(
    flood: Flood, regions: Regions, state: Filled, window: Window, surges: Surges
) -> list[Basin]:
    labels, corner = window.of(regions.labels), (window.top, window.left)
    outlines = contours(labels, *corner, CORNER_RADIUS, flood.diagonal)
    hollow = np.pad(labels != 0, 1)
    shelter = sum(np.roll(hollow, step, (0, 1))[1:-1, 1:-1] for step in walking.WITH_DIAGONALS)
    basins = []
    for label, outline in sorted(outlines.items()):
        region, inside = label - 1, labels == label
        cells = np.argwhere(inside) + corner
        off_centre = abs(cells - cells.mean(axis=0)).sum(axis=1)
        row, column = cells[np.argmax(np.asarray(shelter)[inside] - off_centre)].tolist()
        size, full = regions.sizes.item(region), filled.is_full(state, region)
        basins.append(Basin(region, outline, (row, column), size, full, surges.get(region, [])))
    return basins


def _surges(flood: Flood, pour: Cell, budget: Budget) -> list[str]:
    graph = GridGraph.over(flood.hollows, flood.steps)
    depths = graph.field([pour], budget).distances
    surge_of = depths * SURGES // max(SURGES, depths.max() + 1)
    return [
        "".join(
            "M{} {}h0".format(*centre(cell)) for cell in np.argwhere(surge_of == surge).tolist()
        )
        for surge in range(surge_of.max() + 1)
    ]


def _waters(
    flood: Flood, regions: Regions, state: Filled, focus: Cell
) -> list[tuple[list[int], Raster]]:
    """Pictures to lie under the wood, each with its x, y, width and height."""
    if state == flood.start:
        return []
    labels, dry = regions.labels, flood.dry_regions(state)
    hues = np.resize(np.arange(1, len(HUES) + 1, dtype=np.uint8), len(dry))
    colour_of: NDArray[np.uint8] = np.append(np.uint8(0), hues * ~dry)
    layers = [(Window(0, 0, *labels.shape), -(-max(labels.shape) // WATER_PIXELS))]
    if layers[0][1] > 1:
        layers.append((Window.around(focus, labels.shape, SHARP_SIDE), 1))
    return [
        (
            [CELL * cells for cells in (window.left, window.top, window.columns, window.rows)],
            Raster(colour_of[window.of(labels)[::stride, ::stride]], [DRY_COLOUR, *HUES.values()]),
        )
        for window, stride in layers
    ]
