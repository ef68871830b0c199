"""The forest's visual editor."""

import numpy as np
from numpy.typing import NDArray

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.forest.limits import FOREST_SIDE
from solvers.puzzles.forest.rules import CORNER, GRASS, TALLEST, WATER, Forest, planted
from solvers.words import phrase


def edit(forest: Forest, change: Edit) -> Forest:
    if change.verb == "order":
        return planted(forest.heights, change.fields.flag("any"))
    return planted(_edited(forest, change), forest.in_any_order)


def _edited(forest: Forest, change: Edit) -> NDArray[np.int64]:
    match change.verb:
        case "size":
            rows, columns = change.size(1, FOREST_SIDE)
            kept = forest.heights[:rows, :columns]
            more = (0, rows - kept.shape[0]), (0, columns - kept.shape[1])
            return np.pad(kept, more, constant_values=GRASS)
        case "stroke":
            return _painted(forest, change)
        case "clear":
            return np.full_like(forest.heights, GRASS)
    raise change.unknown()


def _painted(forest: Forest, change: Edit) -> NDArray[np.int64]:
    heights, cells = forest.heights.copy(), change.cells(*forest.shape)
    is_tap = change.is_tap
    tallest = max(GRASS, int(heights.max()))
    for cell in cells:
        height = int(heights[cell])
        match change.tool:
            case "tree" if height <= GRASS:
                heights[cell] = tallest = min(tallest + 1, TALLEST)
            case "tree":
                heights[cell] = min(height + is_tap, TALLEST)
            case "trim":
                heights[cell] = height - (is_tap and height > GRASS)
            case "water":
                stays_dry = cell == CORNER or (is_tap and height == WATER)
                heights[cell] = max(height, GRASS) if stays_dry else WATER
            case "grass":
                heights[cell] = GRASS
            case _:
                raise InputError(phrase("choose a tool first: tree, trim, water or grass."))
    return heights
