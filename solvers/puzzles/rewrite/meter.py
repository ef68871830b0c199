"""Holding a search to its budget when one string can be thousands of characters long."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Edges, Problem, Watch
from solvers.search.solution import Solution

# This many characters, at up to 4 bytes each, weigh as much as one of a budget's states.
CHARACTERS_PER_STATE = 60
_STATES_BETWEEN_CHECKS = 2000


class Meter:
    """Counts in characters: of the strings kept for memory, and of all those made for time."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._held = self._unchecked = 0

    def count(self, made: int, kept: int, length: int) -> None:
        """`made` strings of this length were built, and `kept` of them were new."""
        self._held += kept * (CHARACTERS_PER_STATE + length)
        self._unchecked += made * (CHARACTERS_PER_STATE + length)
        if self._unchecked > _STATES_BETWEEN_CHECKS * CHARACTERS_PER_STATE:
            self._unchecked = 0
            self._budget.check(self._held // CHARACTERS_PER_STATE)


def metered(algorithm: Algorithm) -> Algorithm:
    """The same plain search, charged for the length of its strings as well as their number."""

    def search(problem: Problem, watch: Watch) -> Solution:
        meter = Meter(watch.budget)

        def charged(edges: Edges) -> Edges:
            def follow(string: str) -> Iterator[tuple[str, str]]:
                for edge in edges(string):
                    held = watch.held
                    yield edge
                    meter.count(1, watch.held - held, len(edge[1]))

            return follow

        backward = problem.predecessors and charged(problem.predecessors)
        onward = charged(problem.neighbors)
        return algorithm.search(replace(problem, neighbors=onward, predecessors=backward), watch)

    return replace(algorithm, search=search)
