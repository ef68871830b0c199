"""Arrows over a board, for the next few moves of a solution."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.drawing.scene import CELL

Point = tuple[float, float]

# In cells: an arrow begins clear of the middle of what moves, and ends in its head.
_CLEAR, _HEAD = 0.24, 0.12


class Arrow(NamedTuple):
    number: int
    points: list[Point]  # x and y, in SVG units
    degrees: float  # of its head


def arrows(courses: Sequence[Sequence[Point]]) -> Iterator[Arrow]:
    """The last first, so that the next lies on top."""
    for number, course in reversed(list(enumerate(courses, 1))):
        if len(course) > 1 and course[0] != course[1]:
            first, last = (
                _toward(course[0], course[1], _CLEAR),
                _toward(course[-1], course[-2], _HEAD),
            )
            points = [(column * CELL, row * CELL) for row, column in (first, *course[1:-1], last)]
            down, across = (one - other for one, other in zip(course[-1], course[-2], strict=True))
            yield Arrow(number, points, math.degrees(math.atan2(down, across)))


def _toward(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
