"""What the heat map's templates need: tiles for a small grid, one picture for a large one."""

from dataclasses import dataclass
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Raster, Scene, View
from solvers.grids import walking
from solvers.grids.outlines import Window, centre, line_through, squares
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.grid import UNREACHED
from solvers.words import NOTHING, Phrase, capitalised, phrase, place, plural, sentences

WHOLE_THUMB_SIDE, THUMB_SIDE = 12, 7
ZOOM_SIDE = 20
TILED_CELLS = 1_600
NUMBERED_SIDE = 25  # round the walker, on a grid that is drawn as a picture
GLIDING_STEPS = 60

SOURCE_COLOUR, BARE_COLOUR = "#b5341f", "#efd8ab"
# From beside a source to the farthest cell. Dark ink reads on all of them.
_RAMP = np.array(
    [(242, 130, 62), (248, 186, 88), (251, 232, 180), (196, 224, 216), (137, 182, 222)]
)
_SHADES = 254
_DIGIT_WIDTH = 0.6  # of the font's size


@dataclass(frozen=True)
class Wave:
    """The cells at one distance. A single text holds all their numbers, placed digit by digit."""

    distance: int
    colour: str
    tiles: str
    digits: str
    xs: str
    ys: str
    font_size: float


def scene(puzzle: DistanceMap, view: View) -> Scene:
    shape, here, walked = puzzle.heat.shape, view.state, view.states
    window = Window(0, 0, *shape)
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = Window.around(here, shape, THUMB_SIDE)
        walked = list(takewhile(window.holds, walked[:-50:-1]))[::-1]
    pictured = window.rows * window.columns > TILED_CELLS
    detailed = Window.around(here, shape, NUMBERED_SIDE) if pictured else window
    heat, corner = detailed.of(puzzle.heat), (detailed.top, detailed.left)
    farthest = puzzle.heat.item(puzzle.start)
    drawn = max(1, len(walked) - (view.fresh if view.fresh <= GLIDING_STEPS else 0))
    parts = {
        "window": window,
        "pictured": pictured,
        "waves": [
            _wave(distance, farthest, np.argwhere(heat == distance) + corner)
            for distance in np.unique(heat).tolist()
        ],
        "ground": "" if pictured else squares(np.argwhere(heat != 0) + corner, 1.6),
        "stars": [centre(cell) for cell in (np.argwhere(heat == 0) + corner).tolist()],
        "farthest": farthest,
        "key_colours": [_colour(1 + (farthest - 1) * step / 6, farthest) for step in range(7)],
        "trails": (line_through(walked[:drawn]), line_through(walked[drawn - 1 :])),
        "via": [centre(cell) for cell in walked[drawn:-1]],
        "walker": centre(here),
        "distance_here": puzzle.heat.item(here),
        "hinted": view.hint and centre(walking.stepped(here, view.hint)),
    }
    note = NOTHING
    if pictured and puzzle.source_count:
        note = phrase("Numbers are shown only near the marble.")
    focus = centre(here) if max(shape) > ZOOM_SIDE else None
    return Scene(window.box, _label(puzzle, here), parts, note, focus)


def backdrop(puzzle: DistanceMap) -> Raster:
    if not puzzle.source_count:
        return Raster(np.zeros(puzzle.heat.shape, np.uint8), [BARE_COLOUR])
    farthest = max(puzzle.heat.item(puzzle.start), 1)
    shades = min(farthest, _SHADES)
    shade_of = -(-np.arange(farthest + 1) * shades // farthest)  # rounded up: only a source is 0
    palette = [_colour(shade, shades) for shade in range(shades + 1)]
    return Raster(shade_of.astype(np.uint8)[puzzle.heat], palette)


def _colour(distance: float, farthest: int) -> str:
    if distance <= 0:
        return BARE_COLOUR if distance == UNREACHED else SOURCE_COLOUR
    along, stops = (distance - 1) / max(farthest - 1, 1), np.linspace(0, 1, len(_RAMP))
    return "#" + bytes(round(np.interp(along, stops, channel)) for channel in _RAMP.T).hex()


def _wave(distance: int, farthest: int, cells: NDArray[np.intp]) -> Wave:
    number = str(distance) if distance > 0 else ""
    size = (4.6, 4.6, 4.2, 3.6, 3)[len(number)]
    offsets = (np.arange(len(number)) - (len(number) - 1) / 2) * size * _DIGIT_WIDTH
    ys, xs = (cells * CELL + CELL / 2).T
    return Wave(
        distance,
        _colour(distance, farthest),
        squares(cells, 1.6),
        number * len(cells),
        " ".join(f"{x:.1f}" for x in np.add.outer(xs, offsets).ravel().tolist()),
        " ".join(f"{y + 0.35 * size:.1f}" for y in ys.repeat(len(number)).tolist()),
        size,
    )


def _label(puzzle: DistanceMap, here: tuple[int, int]) -> Phrase:
    board = plural(
        "A {size} heat map with {n:,} source.",
        "A {size} heat map with {n:,} sources.",
        puzzle.source_count,
        size=puzzle.summary(),
    )
    if not puzzle.source_count:
        return sentences(board, phrase("You are at {place}.", place=place(*here)))
    position = plural(
        "You are at {place}, {n:,} step from the nearest.",
        "You are at {place}, {n:,} steps from the nearest.",
        puzzle.heat.item(here),
        place=place(*here),
    )
    around = (
        phrase(
            "{direction}: {distance:,}.",
            direction=capitalised(walking.direction_words(move)),
            distance=puzzle.heat.item(cell),
        )
        for move, cell in puzzle.neighbors(here)
    )
    return sentences(board, position, *around)
