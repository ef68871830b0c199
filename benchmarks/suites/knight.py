"""A knight's way from corner to corner, from an array of rocks to the moves."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.measure import Row, best_time, race
from solvers import limits
from solvers.puzzles.knight import KIND
from solvers.puzzles.knight.jumps import JUMPS
from solvers.puzzles.knight.limits import KNIGHT_SIDE
from solvers.puzzles.knight.reading import Rocks
from solvers.puzzles.knight.rules import Knight
from solvers.search.budget import Budget
from solvers.solving import solve

SIDES = (150, KNIGHT_SIDE)  # AcWing's largest, and ours
ROCK_SHARE = 0.3
SPEED_TARGET = 10


def fewest(rocks: Rocks) -> int | None:
    far = len(rocks) - 1
    return solve(Knight(rocks, (0, 0), (far, far)), Budget(limits.MAX_SECONDS)).length


def by_plain_bfs(rocks: Rocks) -> int | None:
    side, closed = len(rocks), rocks.tolist()
    queue, closed[0][0] = deque([(0, 0, 0)]), True
    while queue:
        row, column, jumps = queue.popleft()
        if row == column == side - 1:
            return jumps
        for down, right in JUMPS:
            r, c = row + down, column + right
            if 0 <= r < side and 0 <= c < side and not closed[r][c]:
                closed[r][c] = True
                queue.append((r, c, jumps + 1))
    return None


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    for side in SIDES:
        rocks = np.random.default_rng(side).random((side, side)) < ROCK_SHARE
        rocks[:4, :4] = rocks[-4:, -4:] = False
        ours, par = best_time(partial(fewest, rocks))
        plain, plain_par = best_time(partial(by_plain_bfs, rocks), 1)
        if par is None or par != plain_par:
            raise AssertionError(f"Fewest says {par}, and plain Python {plain_par}")
        work = f"Knight, {side}×{side}, {ROCK_SHARE:.0%} rocks"
        yield race(work, ours, "plain Python", plain, SPEED_TARGET)
