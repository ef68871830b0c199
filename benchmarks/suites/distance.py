"""Distance maps at AcWing 173's largest size, against the same search in plain Python."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.measure import Row, best_time, race
from solvers import limits
from solvers.grids.bitmaps import Mask
from solvers.puzzles.distance import KIND
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.budget import Budget
from solvers.solving import solve

SIDE, SPEED_TARGET = 1000, 10


def fewest(sources: Mask) -> list[list[int]]:
    """Everything that the API does: the start, the walk, and the distances as lists."""
    puzzle, budget = DistanceMap(sources), Budget(limits.DEFAULT_SECONDS / 2)
    return puzzle.fields(solve(puzzle, budget), budget)["distances"]


def plain(grid: list[list[bool]]) -> list[list[int]]:
    distances = [[0 if source else -1 for source in row] for row in grid]
    queue = deque((r, c) for r, row in enumerate(grid) for c, source in enumerate(row) if source)
    while queue:
        row, column = queue.popleft()
        further = distances[row][column] + 1
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < SIDE and 0 <= c < SIDE and distances[r][c] < 0:
                distances[r][c] = further
                queue.append((r, c))
    return distances


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    for share in (0.0001, 0.3):
        sources = np.random.default_rng(0).random((SIDE, SIDE)) < share
        ours, found = best_time(partial(fewest, sources), 5)
        peer, expected = best_time(partial(plain, sources.tolist()), 2)
        if found != expected:
            raise AssertionError("the distances differ from plain Python's")
        work = f"Distance map, {SIDE}×{SIDE}, {100 * share:g}% sources"
        yield race(work, ours, "plain Python", peer, SPEED_TARGET)
