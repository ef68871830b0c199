"""Which thin walls a stroke of the pointer means."""

import math
from itertools import pairwise

from solvers.building.editing import Point

# ("above" or "left", row, column): an index into that array of `Lines`.
Edge = tuple[str, int, int]

_SAMPLES_A_CELL = 4
_MOST_SAMPLES = 40_000


def edges_along(points: list[Point], rows: int, columns: int) -> list[Edge]:
    """The edges between the posts that the stroke passes; for a tap, the nearest edge."""
    samples = _sampled(points, rows, columns)
    if not samples:
        return []
    # The nearest post changes only once the pointer is well past halfway, so a shaky hand
    # draws a straight line.
    row, column = round(samples[0][0]), round(samples[0][1])
    edges: list[Edge] = []
    for down, across in samples:
        if abs(across - column) > 0.7:
            step = 1 if across > column else -1
            edges.append(("above", row, min(column, column + step)))
            column += step
        if abs(down - row) > 0.7:
            step = 1 if down > row else -1
            edges.append(("left", min(row, row + step), column))
            row += step
    return _inside(edges or [_nearest(samples[len(samples) // 2])], rows, columns)


def edges_erased(points: list[Point], rows: int, columns: int) -> list[Edge]:
    """The edges that the stroke crosses or rubs along, but not those beside a corridor."""
    samples = _sampled(points, rows, columns)
    if not samples:
        return []
    crossed: list[Edge] = []
    rubbed: list[Edge] = []
    for before, after in pairwise(samples):
        (row, column), (next_row, next_column) = map(_cell, (before, after))
        horizontal = abs(after[1] - before[1]) >= abs(after[0] - before[0])
        middle = (before[0] + after[0]) / 2, (before[1] + after[1]) / 2
        if _off_line(middle[0] if horizontal else middle[1]) < 0.25:
            if _off_line(middle[1] if horizontal else middle[0]) > 0.25:
                rubbed.append(_nearest(middle))
            continue  # passing a post does not cross the walls that meet there
        if row != next_row:
            crossed.append(("above", max(row, next_row), column))
        if column != next_column:
            crossed.append(("left", next_row, max(column, next_column)))
    return _inside(crossed + rubbed or [_nearest(samples[len(samples) // 2])], rows, columns)


def _sampled(points: list[Point], rows: int, columns: int) -> list[Point]:
    """Points a fraction of a cell apart, kept within half a cell of the board."""
    held = [(min(max(r, -0.5), rows + 0.5), min(max(c, -0.5), columns + 0.5)) for r, c in points]
    samples = held[:1]
    for (row, column), (next_row, next_column) in pairwise(held):
        down, across = next_row - row, next_column - column
        steps = math.ceil(_SAMPLES_A_CELL * max(abs(down), abs(across)))
        samples += [
            (row + down * step / steps, column + across * step / steps)
            for step in range(1, steps + 1)
        ]
        if len(samples) > _MOST_SAMPLES:
            break
    return samples


def _cell(point: Point) -> tuple[int, int]:
    return math.floor(point[0]), math.floor(point[1])


def _off_line(position: float) -> float:
    return abs(position - round(position))


def _nearest(point: Point) -> Edge:
    row, column = point
    if _off_line(row) <= _off_line(column):
        return "above", round(row), math.floor(column)
    return "left", math.floor(row), round(column)


def _inside(edges: list[Edge], rows: int, columns: int) -> list[Edge]:
    return [
        (side, row, column)
        for side, row, column in dict.fromkeys(edges)
        if 0 <= row < rows + (side == "above") and 0 <= column < columns + (side == "left")
    ]
