"""The flood fill's visual editor."""

from solvers.building.editing import Edit
from solvers.grids import bitmaps
from solvers.puzzles.flood.rules import Flood


def edit(flood: Flood, change: Edit) -> Flood:
    match change.verb:
        case "diagonal":
            return Flood(flood.hollows, change.fields.flag("diagonal"))
        case "invert":
            return Flood(~flood.hollows, flood.diagonal)
    return Flood(bitmaps.edited(flood.hollows, change), flood.diagonal)
