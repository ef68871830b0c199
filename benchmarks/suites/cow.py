"""The cow at its judge's largest size, against the textbook breadth-first search."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_time, race
from solvers.puzzles.cow.rules import Cow
from solvers.search.budget import Budget
from solvers.solving import solve

# The far end, a target whose alternating bits need the most steps, and the longest answer.
CHASES = ((0, 100_000), (1, 87_381), (100_000, 0))
TARGET = 10


def fewest(start: int, target: int) -> int | None:
    return solve(Cow(start, target), Budget()).length


def by_plain_bfs(start: int, target: int) -> int:
    steps = [-1] * (max(start, target) + 2)
    steps[start], queue = 0, deque([start])
    while (number := queue.popleft()) != target:
        for other in (number - 1, number + 1, 2 * number):
            if 0 <= other < len(steps) and steps[other] < 0:
                steps[other] = steps[number] + 1
                queue.append(other)
    return steps[target]


def rows(arguments: Namespace) -> Iterator[Row]:
    for chase in CHASES:
        ours, par = best_time(partial(fewest, *chase))
        peer, expected = best_time(partial(by_plain_bfs, *chase))
        assert par == expected
        yield race("Cow, {:,} to {:,}".format(*chase), ours, "plain Python", peer, TARGET)
