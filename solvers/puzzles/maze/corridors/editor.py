"""A maze of any shape has two things to edit: its ends."""

from dataclasses import replace

from solvers.building.editing import Edit
from solvers.puzzles.maze.corridors.rules import Corridors


def edit(maze: Corridors, change: Edit) -> Corridors:
    if change.verb != "stroke" or not (points := change.points()):
        raise change.unknown()
    spot = min(range(len(maze.spots)), key=lambda one: maze.gap(one, points[-1]))
    return replace(maze, goal=spot) if change.tool == "goal" else replace(maze, start=spot)
