"""The plain searches from stop to stop, for the search page."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from solvers.search import catalogue
from solvers.search.problem import Problem, Watch
from solvers.search.solution import Solution
from solvers.words import phrase, sentences

# From a stop and the lines boarded so far, to each line and stop one ride away.
Rides = Callable[[int, set[int]], Iterator[tuple[int, int]]]


def plain_searches(rides: Rides) -> list[catalogue.Algorithm]:
    once = phrase("Each line is boarded once, as that reaches all its stops.")
    return [
        replace(plain, why=sentences(plain.why, once), search=partial(_boarding_once, rides, plain))
        for plain in (catalogue.BFS, catalogue.BIDIRECTIONAL, catalogue.DFS)
    ]


def _boarding_once(
    rides: Rides, algorithm: catalogue.Algorithm, problem: Problem, watch: Watch
) -> Solution:
    """Without this, a line of n stops would be n² edges."""
    outward: set[int] = set()
    homeward: set[int] = set()

    def neighbors(stop: int) -> Iterator[tuple[str, int]]:
        return ((f"{line}:{other}", other) for line, other in rides(stop, outward))

    def predecessors(stop: int) -> Iterator[tuple[str, int]]:
        return ((f"{line}:{stop}", other) for line, other in rides(stop, homeward))

    once = replace(problem, neighbors=neighbors, predecessors=predecessors)
    return algorithm.search(once, watch)
