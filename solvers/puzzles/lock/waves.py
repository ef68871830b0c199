"""Breadth-first search over every code at once, a level to each NumPy step."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.lock.dead_ends import DeadEnds

Distances = NDArray[np.int32]
UNREACHED = np.iinfo(np.int32).max


def flood(origin: str, dead_ends: DeadEnds) -> Distances:
    """The turns between `origin` and each code, indexed by the code as a number."""
    distances = np.full(10 ** len(origin), UNREACHED, np.int32)
    unseen = ~dead_ends.table
    distances[int(origin)] = 0
    level = np.array([] if origin in dead_ends else [int(origin)], np.int32)
    unseen[level] = False
    depth = 0
    while len(level):
        depth += 1
        found = []
        for codes in _turns(level, len(origin)):
            found.append(codes[unseen[codes]])
            unseen[found[-1]] = False
        level = np.concatenate(found)
        distances[level] = depth
    return distances


def bordering(region: Distances, dead_ends: DeadEnds) -> list[str]:
    """The dead ends that are one turn from a reached code."""
    reached = np.flatnonzero(region != UNREACHED).astype(np.int32)
    touched = np.zeros(len(region), np.bool_)
    for codes in _turns(reached, dead_ends.wheels):
        touched[codes] = True
    return dead_ends.covering(touched)


def _turns(codes: NDArray[np.int32], wheels: int) -> Iterator[NDArray[np.int32]]:
    for wheel in range(wheels):
        place = 10**wheel
        digits = codes // place % 10
        yield np.where(digits == 9, codes - 9 * place, codes + place)
        yield np.where(digits == 0, codes + 9 * place, codes - place)
