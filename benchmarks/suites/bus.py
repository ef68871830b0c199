"""Bus routes at LeetCode's largest size, against the same search in plain Python."""

from argparse import Namespace
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.graphs.adjacency import Adjacency
from solvers.puzzles.bus import KIND
from solvers.puzzles.bus.reading import routes_of
from solvers.puzzles.bus.rules import Bus
from solvers.search.budget import Budget
from solvers.solving import solve

ROUTES, STOPS_A_ROUTE = 500, 200
SPEED_TARGET = 10


def town() -> tuple[list[list[int]], int, int]:
    """Each route meets only its near neighbours, so a trip across town boards them all."""
    rng = Random(815)
    names = rng.sample(range(10**6), 150 * ROUTES + 600)
    routes = [rng.sample(names[150 * n : 150 * n + 600], STOPS_A_ROUTE) for n in range(ROUTES)]
    return routes, routes[0][0], routes[-1][0]


def fewest(routes: Adjacency, source: int, target: int) -> int | None:
    return solve(Bus(routes, source, target), Budget(limits.MAX_SECONDS)).length


def in_plain_python(routes: list[list[int]], source: int, target: int) -> int | None:
    lines_at = defaultdict(list)
    for line, stops in enumerate(routes):
        for stop in stops:
            lines_at[stop].append(line)
    rides, boarded, queue = {source: 0}, set(), deque([source])
    while queue:
        if (stop := queue.popleft()) == target:
            return rides[stop]
        for line in lines_at[stop]:
            if line not in boarded:
                boarded.add(line)
                for other in routes[line]:
                    if other not in rides:
                        rides[other] = rides[stop] + 1
                        queue.append(other)
    return None


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    routes, source, target = town()
    ours, par = best_time(partial(fewest, routes_of(routes), source, target), 9)
    peer, expected = best_time(partial(in_plain_python, routes, source, target), 9)
    assert par == expected is not None
    work = f"bus: {ROUTES * STOPS_A_ROUTE:,} stops on {ROUTES} routes"
    yield race(f"{work}, indexed and searched", ours, "plain Python", peer, SPEED_TARGET)
    text = f"{routes}\n{source}\n{target}"
    whole, _ = best_time(lambda: solve(KIND.read(text), Budget(limits.MAX_SECONDS)))
    yield Row(f"{work}, from text", duration(whole), "", "", "1 s", whole <= 1)
