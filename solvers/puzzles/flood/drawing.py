"""What the flood fill's templates need: outlines for a small grid, pictures for a large one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.drawing.scene import CELL, Raster, Scene, View
from solvers.grids import walking
from solvers.grids.outlines import Window, centre, contours
from solvers.puzzles.flood import filled
from solvers.puzzles.flood.filled import Filled
from solvers.puzzles.flood.rules import Flood
from solvers.search.budget import Budget
from solvers.search.grid import Cell, GridGraph
from solvers.words import count, place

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
    def place(self) -> str:
        return place(*self.middle)

    @property
    def centre(self) -> tuple[int, int]:
        return centre(self.middle)


def scene(flood: Flood, view: View) -> Scene:
    shape, regions, focus = flood.hollows.shape, flood.regions, _focus(flood, view)
    overview = view.mode == "edit"  # the builder shows every region in its colour
    shown = len(regions) if overview else view.state
    window = Window(0, 0, *shape)
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = Window.around(focus, shape, THUMB_SIDE)
    pictured = window.rows * window.columns > OUTLINED_CELLS
    detailed = Window.around(focus, shape, NUMBERED_SIDE) if pictured else window
    fresh = 0 if pictured or view.mode == "thumb" else min(view.fresh, ANIMATED_POURS)
    listed = 2 if pictured else LISTED_POURS  # large numbers leave room for few
    latest = [flood.region_of(move) for move in view.moves[-listed:]]
    pours = [flood.cell_of(move) for move in view.moves[len(view.moves) - fresh :]]
    done = filled.how_many(view.state)
    parts = {
        "window": window,
        "margin": MARGIN,
        "pictured": pictured,
        "basins": _basins(flood, shown, detailed, pours),
        "waters": _waters(flood, shown, focus) if pictured else [],
        "hinted": flood.region_of(view.hint) if view.hint else None,
        "latest": latest[-1] if latest else None,
        "tally": [(_hue(region), regions.sizes.item(region)) for region in latest],
        "done": done,
        "total": len(regions),
    }
    x, y, width, height = window.box
    corners = " Water crosses corners." if flood.diagonal else ""
    return Scene(
        (x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN),
        f"A {shape[0]}×{shape[1]} board with {count(len(regions), 'region')}, "
        f"{done:,} of them full.{corners}",
        parts,
        _note(shape, overview) if pictured else "",
        centre(focus) if max(shape) > ZOOM_SIDE else None,
    )


def backdrop(flood: Flood) -> Raster:
    """The wood, with holes through which the water shows."""
    return Raster(flood.hollows.view(np.uint8), [WOOD_COLOUR, "#00000000"])


def _hue(region: int) -> int:
    return list(HUES)[region % len(HUES)]


def _note(shape: tuple[int, ...], overview: bool) -> str:
    shown = "Counts and exact colours" if max(shape) > WATER_PIXELS else "Counts"
    return f"{shown} show only near the {'first region' if overview else 'latest pour'}."


def _focus(flood: Flood, view: View) -> Cell:
    if move := view.hint or (view.moves and view.moves[-1]):
        return flood.cell_of(str(move))
    return flood.regions.first_cell(0) if len(flood.regions) else (0, 0)


def _basins(flood: Flood, state: Filled, window: Window, pours: list[Cell]) -> list[Basin]:
    labels, corner = window.of(flood.regions.labels), (window.top, window.left)
    outlines = contours(labels, *corner, CORNER_RADIUS, flood.diagonal)
    hollow = np.pad(labels != 0, 1)
    shelter = sum(np.roll(hollow, step, (0, 1))[1:-1, 1:-1] for step in walking.WITH_DIAGONALS)
    surges = {flood.regions.at(cell): _surges(flood, cell) for cell in pours}
    basins = []
    for label, outline in sorted(outlines.items()):
        region, inside = label - 1, labels == label
        cells = np.argwhere(inside) + corner
        off_centre = abs(cells - cells.mean(axis=0)).sum(axis=1)
        row, column = cells[np.argmax(np.asarray(shelter)[inside] - off_centre)].tolist()
        size, full = flood.regions.sizes.item(region), filled.is_full(state, region)
        basins.append(Basin(region, outline, (row, column), size, full, surges.get(region, [])))
    return basins


def _surges(flood: Flood, pour: Cell) -> list[str]:
    graph = GridGraph.over(flood.hollows, flood.steps)
    depths = graph.field([pour], Budget(limits.MAX_SECONDS)).distances
    surge_of = depths * SURGES // max(SURGES, depths.max() + 1)
    return [
        "".join(
            "M{} {}h0".format(*centre(cell)) for cell in np.argwhere(surge_of == surge).tolist()
        )
        for surge in range(surge_of.max() + 1)
    ]


def _waters(flood: Flood, state: Filled, focus: Cell) -> list[tuple[list[int], Raster]]:
    """Pictures to lie under the wood, each with its x, y, width and height."""
    if state == flood.start:
        return []
    labels, dry = flood.regions.labels, flood.dry_regions(state)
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
