"""LeetCode 815."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from solvers.exercises.exercise import Exercise, Inputs, Method, Statement
from solvers.exercises.outputs import Number
from solvers.exercises.paths import as_moves, as_positions
from solvers.exercises.shrinking import each_item, each_part, fewer
from solvers.kind import Judge, par_or
from solvers.words import phrase

Case = tuple[list[list[int]], int, int]


def _random(rng: Random, size: int) -> Case:
    if rng.random() < 0.2:
        return _chain(rng, size)
    stops = range(3 + 2 * size)
    routes = [rng.sample(stops, rng.randint(1, 4)) for _ in range(rng.randint(1, 1 + size))]
    return routes, rng.choice(routes[0]), rng.choice(stops)


def _largest(rng: Random) -> Case:
    """One long line, too long to scan from each of its stops, and then a chain of short ones."""
    stops = rng.sample(range(1_000_000), 99_000)
    chain = [stops[at - 1 : at + 98] for at in range(50_000, 50_000 + 499 * 98, 98)]
    return [stops[:50_000], *chain], stops[0], chain[-1][-1]


def _chain(rng: Random, length: int) -> Case:
    """Each bus is needed, and they are listed in no order."""
    stops = rng.sample(range(1_000_000 if length > 99 else 2 * length), length + 1)
    routes = [rng.sample(pair, 2) for pair in pairwise(stops)]
    return rng.sample(routes, length), stops[0], stops[-1]


def _smaller(case: Case) -> Iterator[Case]:
    yield from each_part(each_item(fewer))(case)
    routes, source, target = case
    named = sorted({source, target}.union(*routes))
    ranks = {stop: rank for rank, stop in enumerate(named, 1)}
    yield [[ranks[stop] for stop in route] for route in routes], ranks[source], ranks[target]


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Bus routes"),
        phrase(
            "Each bus goes round and round its own stops, so one ride joins any two of them. "
            "Find the fewest buses that take you from one stop to another."
        ),
        phrase(
            "routes, 1 to 500 lists of different stops, with 100,000 stops in all at most; then "
            "source and target, which need not be on any route. Stops are from 0 to 999,999."
        ),
        phrase("The number of buses, or -1 if there is no way."),
    ),
    techniques=("states", "bfs"),
    method=Method(
        "numBusesToDestination", {"routes": "List[List[int]]", "source": "int", "target": "int"}
    ),
    inputs=Inputs(
        sample=([[1, 2, 3], [3, 4, 5], [2, 6], [5, 6, 7]], 1, 7),
        edges=[
            ([[1, 2]], 1, 2),
            ([[1, 2]], 1, 1),
            ([[1, 2]], 3, 3),
            ([[1, 2]], 2, 1),
            ([[1, 2]], 1, 3),
            ([[1, 2]], 3, 1),
            ([[1], [2]], 1, 2),
            ([[0, 1, 2, 3]], 0, 2),
            ([[1, 999_999], [999_999, 2]], 1, 2),
            ([[1, 2], [2, 3], [3, 4], [1, 4]], 1, 4),
        ],
        random=_random,
        largest=_largest,
        extremes=lambda rng: [_chain(rng, 500), ([[0, stop] for stop in range(1, 501)], 1, 500)],
        smaller=_smaller,
        allows=lambda case: bool(case[0]) and all(case[0]),
    ),
    output=Number(),
    paths=(
        as_moves(phrase("rides, each a route from 0, a colon and a stop"), "[0-9]++:[0-9]++"),
        as_positions(
            phrase("the stops where you get off"), "[0-9]++", lambda stop, step: str(stop) == step
        ),
    ),
)

JUDGES = {"leetcode-815": Judge(par_or("-1"), exercise=_EXERCISE)}
