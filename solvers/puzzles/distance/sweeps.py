"""Distances on open ground, without a search.

The walker's start and the heat map are needed before any search has a budget, and must not wait
for Numba. With no walls a distance is rows plus columns, so each axis can be swept by itself.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.grids.bitmaps import Mask
from solvers.grids.limits import GRID_SIDE

_BEYOND_ANY = np.int16(2 * GRID_SIDE)


def swept(sources: Mask) -> NDArray[np.int16]:
    """Each cell's distance from its nearest source. There must be one."""
    distances = ~sources * _BEYOND_ANY
    for rows in (distances, distances[::-1]):
        for row in range(1, len(rows)):
            np.minimum(rows[row], rows[row - 1] + 1, out=rows[row])
    places = np.arange(sources.shape[1], dtype=np.int16)
    for rows in (distances, distances[:, ::-1]):
        rows[:] = np.minimum.accumulate(rows - places, axis=1) + places
    return distances
