"""The distance map's visual editor."""

from solvers.building.editing import Edit
from solvers.grids import bitmaps
from solvers.puzzles.distance.rules import DistanceMap


def edit(puzzle: DistanceMap, change: Edit) -> DistanceMap:
    if change.verb != "source":
        return DistanceMap(bitmaps.edited(puzzle.sources, change), puzzle.digit)
    # The digits stay as they were pasted, and change their meaning.
    digit = change.fields.integer("source", None, 0, 1)
    return DistanceMap(puzzle.sources ^ (digit != puzzle.digit), digit)
