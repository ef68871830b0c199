"""Correcting a maze of any shape: its ends, and where its corridors are joined."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from solvers.building.editing import Edit
from solvers.drawing.scene import CELL
from solvers.errors import InputError, TooLarge
from solvers.puzzles.maze.corridors.rules import FARTHEST, Corridors, Spot
from solvers.puzzles.maze.limits import CORRIDOR_SPOTS
from solvers.words import phrase

Line = NDArray[np.float64]  # (n, 2): x and y in SVG units

_SPACING = 0.6 * CELL
# A stroke takes in the spots that it passes this near to. Its two ends reach farther.
_PASSING, _REACH = 0.4 * CELL, 0.8 * CELL
_TAP_REACH = 2 * CELL
_MOST_SAMPLES = 2000


def edit(maze: Corridors, change: Edit) -> Corridors:
    if change.verb != "stroke" or not (points := change.points()):
        raise change.unknown()
    line = (np.array(points)[:, ::-1] * CELL).clip(0, FARTHEST)
    match change.tool:
        case "start":
            return replace(maze, start=int(_gaps(maze.spots, line[-1]).argmin()))
        case "goal":
            return replace(maze, goal=int(_gaps(maze.spots, line[-1]).argmin()))
        case "join":
            return _bridged(maze, line[0]) if change.is_tap else _drawn(maze, line)
        case "cut":
            return _cut(maze, line)
    raise InputError(phrase("choose a tool first: join, cut, start or goal."))


def _gaps(spots: Sequence[Spot] | np.ndarray, point: np.ndarray) -> NDArray[np.float64]:
    return np.asarray(np.linalg.norm(np.asarray(spots) - point, axis=-1))


def _bridged(maze: Corridors, point: np.ndarray) -> Corridors:
    """Joins the spots on the two sides of a tap, which were a long walk apart."""
    gaps = _gaps(maze.spots, point)
    first, *others = gaps.argsort().tolist()
    steps = maze.steps_from(first)
    towards = point - maze.spots[first]

    def is_across(other: int) -> bool:
        span = np.subtract(maze.spots[other], maze.spots[first])
        is_far = steps.get(other, math.inf) * _SPACING > 1.5 * math.hypot(*span) + _SPACING
        return bool(gaps[other] < _TAP_REACH and is_far and span @ towards >= 0)

    other = next(filter(is_across, others), None)
    return maze if other is None else maze.joined([(first, other)])


def _drawn(maze: Corridors, line: Line) -> Corridors:
    """A corridor along the stroke, with new spots where there are none."""
    spots, known, samples = list(maze.spots), np.array(maze.spots), list(_along(line))
    chain: list[int] = []
    for index, point in enumerate(samples):
        gaps = _gaps(known, point)
        if gaps.min() < (_REACH if index in (0, len(samples) - 1) else _PASSING):
            chain.append(int(gaps.argmin()))
        elif not chain or (gaps.min() > _SPACING and math.dist(spots[chain[-1]], point) > _SPACING):
            chain.append(len(spots))
            spots.append((round(point[0]), round(point[1])))
    if len(spots) > CORRIDOR_SPOTS:
        raise TooLarge(phrase("the maze is over the limit of {most:,} spots.", most=CORRIDOR_SPOTS))
    return replace(maze, spots=spots).joined(pairwise(chain))


def _along(line: Line) -> Iterator[np.ndarray]:
    """Evenly spaced points, the two ends among them."""
    way = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])
    at = np.linspace(0, way[-1], min(_MOST_SAMPLES, 2 + int(5 * way[-1] / CELL)))
    yield from np.column_stack([np.interp(at, way, values) for values in line.T])


def _cut(maze: Corridors, line: Line) -> Corridors:
    """Without the links that the stroke crosses or, if it crosses none, the nearest one."""
    if not maze.links:
        return maze
    ones, others = np.array(maze.spots)[np.transpose(maze.links)]
    crossed = np.zeros(len(ones), np.bool_)
    for here, there in pairwise(line):
        crossed |= (_is_left(here, there, ones) != _is_left(here, there, others)) & (
            _is_left(ones, others, here) != _is_left(ones, others, there)
        )
    if not crossed.any():
        gaps = _gaps((ones + others) / 2, line[len(line) // 2])
        crossed[gaps.argmin()] = gaps.min() < CELL
    return replace(
        maze, links=[one for one, cut in zip(maze.links, crossed, strict=True) if not cut]
    )


def _is_left(start: np.ndarray, end: np.ndarray, point: np.ndarray) -> NDArray[np.bool_]:
    ahead, aside = end - start, point - start
    return np.asarray(ahead[..., 0] * aside[..., 1] > ahead[..., 1] * aside[..., 0])
