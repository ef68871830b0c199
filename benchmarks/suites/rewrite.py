"""Rewriting rules that grow without end: the time and memory that an answer takes."""

import tracemalloc
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.rewrite import KIND
from solvers.puzzles.rewrite.limits import REWRITE_STEPS
from solvers.search.budget import Budget
from solvers.solving import solve

NO_WAY_IN_TWELVE = "abab baba\na aab\nb bba\nab aba\nba bab\naa a\nmax_steps = 12"
# Long rules that work both ways, so that neither counting nor length rules anything out.
_GROWTH = [("a", "ab" * 99 + "a"), ("b", "bba" * 66 + "b"), ("a", "aa"), ("b", "bb")]
ENDLESS = "\n".join(
    [
        f"{'ab' * 100} {'ba' * 100}",
        *(f"{left} {right}\n{right} {left}" for left, right in _GROWTH),
        f"max_steps = {REWRITE_STEPS}",
    ]
)
MOST_MEGABYTES = 400


def rows(arguments: Namespace) -> Iterator[Row]:
    puzzle = KIND.read(NO_WAY_IN_TWELVE)
    ours, answer = best_time(lambda: solve(puzzle, Budget()))
    peer, plain = best_time(lambda: solve(puzzle, Budget(10), algorithm="bidirectional"), 1)
    assert answer.status == plain.status == "unsolvable"
    yield race("Rewrite, growing rules, no way in 12 steps", ours, "plain bidirectional", peer)

    endless = partial(solve, KIND.read(ENDLESS))
    seconds, answer = best_time(lambda: endless(Budget()), 1)
    tracemalloc.start()
    endless(Budget(10))
    megabytes = tracemalloc.get_traced_memory()[1] / limits.MEGABYTE
    tracemalloc.stop()
    yield Row(
        "Rewrite, 200 letters growing by 198 a step",
        f"{answer.status} in {duration(seconds)}",
        "",
        f"{megabytes:,.0f} MB at most",
        f"{MOST_MEGABYTES} MB",
        megabytes <= MOST_MEGABYTES,
    )
