"""The shortest round of some trees in any order, by Held and Karp's table over their subsets."""

from collections.abc import Sequence

import numpy as np

from solvers.puzzles.forest.legwise import State
from solvers.search.budget import Budget
from solvers.search.grid import Cell, GridGraph

_FAR = 10**8


class Rounds:
    """All the trees must be joined to each other."""

    def __init__(self, graph: GridGraph, trees: Sequence[Cell], budget: Budget) -> None:
        self._trees = trees
        fields = [graph.field([tree], budget) for tree in trees]
        self.expanded = sum(field.expanded for field in fields)
        self.to_trees = np.zeros((*graph.exits.shape, len(trees)), np.int32)
        for turn, field in enumerate(fields):
            self.to_trees[..., turn] = field.distances
        legs = np.array([self.to_trees[tree] for tree in trees]).reshape(len(trees), len(trees))
        # By the trees that are cut, and the next to be: the steps after reaching that one.
        self._after = after = np.full((1 << len(trees), len(trees)), _FAR, np.int32)
        subsets = np.arange(len(after))
        sizes = np.array([subset.bit_count() for subset in subsets.tolist()])
        for size in reversed(range(len(trees))):
            for turn, leg in enumerate(legs):
                cut = subsets[(sizes == size) & (subsets >> turn & 1 == 0)]
                is_last = size == len(trees) - 1
                after[cut, turn] = 0 if is_last else (after[cut | 1 << turn] + leg).min(axis=1)

    def steps_left(self, state: State) -> int:
        cell, cut = state
        return 0 if cut == len(self._after) - 1 else int(self._by_next_tree(cell, cut).min())

    def best_orders(self, state: State) -> int:
        """How many orders of the standing trees are as short as any."""
        cell, cut = state
        if cut == len(self._after) - 1:
            return 1
        steps = self._by_next_tree(cell, cut)
        turns = np.flatnonzero(steps == steps.min()).tolist()
        return sum(self.best_orders((self._trees[turn], cut | 1 << turn)) for turn in turns)

    def _by_next_tree(self, cell: Cell, cut: int) -> np.ndarray:
        return self.to_trees[cell] + self._after[cut]
