"""Forests full of shuffled trees, from an array of heights to the moves."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.forest import KIND
from solvers.puzzles.forest.limits import FOREST_SIDE
from solvers.puzzles.forest.rules import LOWEST, WATER, Forest
from solvers.search.budget import Budget
from solvers.solving import solve

SIDE = 50  # LeetCode's largest
SPEED_TARGET = 10

Heights = NDArray[np.int64]


def shuffled(side: int, water_share: float) -> Heights:
    """A tree on every dry cell. What the water cuts off is flooded too."""
    rng = np.random.default_rng(side)
    heights = LOWEST + rng.permutation(side * side).reshape(side, side)
    wet = rng.random((side, side)) < water_share
    wet[:3, :3] = False
    heights[wet] = WATER
    return heights * Forest(heights).reachable(Budget(limits.MAX_SECONDS))


def fewest(heights: Heights) -> int | None:
    return solve(Forest(heights), Budget(limits.MAX_SECONDS)).length


def by_plain_bfs(heights: Heights) -> int:
    """A breadth-first search for each leg, on a flat list with a border of water."""
    width, cells = len(heights) + 2, np.pad(heights, 1).ravel().tolist()
    trees = sorted((cell for cell, height in enumerate(cells) if height > 1), key=cells.__getitem__)
    total = 0
    for source, target in pairwise([width + 1, *trees]):
        steps, queue = {source: 0}, deque([source])
        while target not in steps:
            cell = queue.popleft()
            for other in (cell - width, cell + width, cell - 1, cell + 1):
                if cells[other] and other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        total += steps[target]
    return total


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    for sort, share in (("full of trees", 0), ("25% water, the rest trees", 0.25)):
        heights = shuffled(SIDE, share)
        ours, par = best_time(partial(fewest, heights))
        plain, plain_par = best_time(partial(by_plain_bfs, heights), 1)
        if par != plain_par:
            raise AssertionError(f"Fewest says {par}, and plain Python {plain_par}")
        yield race(f"Forest, {SIDE}×{SIDE}, {sort}", ours, "plain Python", plain, SPEED_TARGET)
        side = FOREST_SIDE
        ours, par = best_time(partial(fewest, shuffled(side, share)), 1)
        yield Row(f"Forest, {side}×{side}, {sort}", duration(ours), "", f"{par:,} moves")
