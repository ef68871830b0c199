"""A maze that does not fill its grid, as one in the shape of a heart or a circle does not."""

import cv2
import numpy as np

from solvers.puzzles.maze.walls import Lines, Mask, Walls
from solvers.search.grid import Cell

_MOST_OPENINGS = 4
_LEAST_OUTSIDE = 0.02  # of the rooms; less is only a wide opening
_LEAST_INSIDE = 30  # rooms


def fenced(walls: Walls) -> tuple[Walls, list[Cell], Mask]:
    """Shut so that no way leads round the outside; its openings; and the rooms that are outside."""
    as_it_is = walls, walls.openings(), np.zeros(walls.shape, np.bool_)
    if not isinstance(walls, Lines) or len(as_it_is[1]) <= _MOST_OPENINGS:
        return as_it_is
    outside = _outside(walls)
    beyond = np.pad(outside, 1, constant_values=True)
    rims = beyond[1:, 1:-1] != beyond[:-1, 1:-1], beyond[1:-1, 1:] != beyond[1:-1, :-1]
    above, left = rims[0] & ~walls.above, rims[1] & ~walls.left
    is_opening = (above[1:] | above[:-1] | left[:, 1:] | left[:, :-1]) & ~outside
    is_shaped = outside.mean() >= _LEAST_OUTSIDE and np.count_nonzero(~outside) >= _LEAST_INSIDE
    if not is_shaped or is_opening.sum() > _MOST_OPENINGS:
        return as_it_is
    openings = [(row, column) for row, column in np.argwhere(is_opening).tolist()]
    return Lines(walls.above | above, walls.left | left), openings, outside


def _outside(walls: Lines) -> Mask:
    """Inside a maze a wall meets every corner of every room."""
    bare = np.pad(~walls.as_blocks().cells[::2, ::2], 1, constant_values=True)
    labels = cv2.connectedComponents(bare.view(np.uint8))[1]
    posts = labels[1:-1, 1:-1] == labels[0, 0]
    return np.asarray(posts[1:, 1:] | posts[1:, :-1] | posts[:-1, 1:] | posts[:-1, :-1])
