"""The first K walks, which set the cost to be spent, and a player's position on the way to it."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Self

from solvers.puzzles.kth.walks import Walk, Walks
from solvers.search.budget import Budget


class Position(NamedTuple):
    vertex: int
    cost: int = 0
    moved: bool = False  # a walk has at least one edge


@dataclass(frozen=True, eq=False)
class Ranking:
    """The first K walks from the start, or all of them if there are fewer."""

    walks: Walks
    costs: list[int]
    goal: int | None  # the K-th cost
    answer: Walk | None  # of all walks at that cost, one with the fewest edges

    @classmethod
    def of(cls, walks: Walks, source: int, k: int, budget: Budget) -> Self:
        real = (walk for walk in walks.starting_at(source, budget) if walk.length)
        first = list(islice(real, k))
        goal = first[-1].cost if len(first) == k else None
        answer = next((walk for walk in first if walk.cost == goal), None)
        return cls(walks, [walk.cost for walk in first], goal, answer)
