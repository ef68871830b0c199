"""The shortest walk through a list of cells in order. Its legs do not affect each other."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solvers.errors import OutOfBudget
from solvers.grids.walking import STRAIGHT
from solvers.puzzles.forest.limits import FOREST_SIDE, FOREST_STEPS
from solvers.search.budget import Budget
from solvers.search.grid import GridGraph, Steps
from solvers.search.grid_legs import search_legs
from solvers.words import phrase


@dataclass(frozen=True)
class Tour:
    steps: Steps
    arrivals: NDArray[np.int64]  # the steps taken on reaching each stop
    expanded: int

    @classmethod
    def through(cls, graph: GridGraph, stops: NDArray[np.intp], budget: Budget) -> Self:
        """From the first stop to the last. All must be joined to each other."""
        lengths, steps = [np.zeros(1, np.int32)], [np.empty(0, np.uint8)]
        taken = expanded = 0
        for legs in search_legs(graph, stops[:-1], stops[1:], budget):
            taken, expanded = taken + len(legs.steps), expanded + legs.expanded
            if taken > FOREST_STEPS:
                raise OutOfBudget(
                    phrase("The walk is too long to list: over {most:,} steps.", most=FOREST_STEPS)
                )
            lengths.append(legs.lengths)
            steps.append(legs.steps)
        return cls(np.concatenate(steps), np.concatenate(lengths).cumsum(dtype=np.int64), expanded)

    def after(self, stop: int) -> Steps:
        return self.steps[self.arrivals[stop] :]


def warm_up(budget: Budget) -> None:
    """Compile the search, or load it from Numba's cache, by giving it enough to do."""
    side = FOREST_SIDE
    graph = GridGraph.over(np.ones((side, side), np.bool_), STRAIGHT)
    corners = np.tile([[0, 0], [side - 1, side - 1]], (side // 2, 1))
    Tour.through(graph, corners, budget)
