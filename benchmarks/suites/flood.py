"""Flood fill at AcWing 1097's largest size, against the same search in plain Python."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from benchmarks.measure import Row, best_time, race
from solvers import limits
from solvers.puzzles.flood import KIND
from solvers.puzzles.flood.rules import Flood
from solvers.search.budget import Budget
from solvers.search.grid import Step
from solvers.solving import solve

SIDE, SPEED_TARGET = 1000, 10


def fewest(flood: Flood) -> Sequence[str]:
    unsearched = Flood(flood.hollows, flood.diagonal)
    return solve(unsearched, Budget(limits.DEFAULT_SECONDS / 2)).moves


def plain(grid: list[list[bool]], steps: Sequence[Step]) -> Sequence[str]:
    dry, pours = [row[:] for row in grid], []
    for top in range(SIDE):
        for left in range(SIDE):
            if not dry[top][left]:
                continue
            pours.append(f"{top},{left}")
            dry[top][left], queue = False, deque([(top, left)])
            while queue:
                row, column = queue.popleft()
                for down, right in steps:
                    r, c = row + down, column + right
                    if 0 <= r < SIDE and 0 <= c < SIDE and dry[r][c]:
                        dry[r][c] = False
                        queue.append((r, c))
    return tuple(pours)


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    for share, diagonal in ((0.5, False), (0.5, True), (0.9, False)):
        flood = Flood(np.random.default_rng(0).random((SIDE, SIDE)) < share, diagonal)
        ours, found = best_time(partial(fewest, flood), 5)
        peer, expected = best_time(partial(plain, flood.hollows.tolist(), flood.steps), 2)
        if found != expected:
            raise AssertionError("the pours differ from plain Python's")
        work = f"Flood fill, {flood.summary()}, {share:.0%} hollow, {len(found):,} regions"
        yield race(work, ours, "plain Python", peer, SPEED_TARGET)
