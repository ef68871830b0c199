"""The plain searches, run afresh for each tree in turn."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from solvers.grids import walking
from solvers.search import catalogue
from solvers.search.catalogue import Algorithm, Estimate
from solvers.search.grid import Cell, GridGraph
from solvers.search.problem import Problem, Watch
from solvers.search.solution import Solution, solved
from solvers.words import phrase, sentences

State = tuple[Cell, int]  # where the walker is, and how many trees are cut

_WHY = phrase("The order of the trees is fixed, so each leg gets a search of its own.")


def algorithms(graph: GridGraph, trees: Sequence[Cell]) -> list[Algorithm]:
    def to_next_tree(measure: Callable[[int, int], int]) -> Callable[[State], int]:
        def estimate(state: State) -> int:
            (row, column), cut = state
            return measure(abs(row - trees[cut][0]), abs(column - trees[cut][1]))

        return estimate

    estimates = [
        Estimate(
            "manhattan",
            phrase("Manhattan"),
            phrase("the rows plus the columns to the next tree"),
            to_next_tree(lambda down, across: down + across),
        ),
        Estimate(
            "euclidean",
            phrase("straight line"),
            phrase("the straight line to the next tree, rounded down"),
            to_next_tree(lambda down, across: math.isqrt(down * down + across * across)),
        ),
    ]
    return [
        replace(
            plain, why=sentences(plain.why, _WHY), search=partial(_leg_by_leg, graph, trees, plain)
        )
        for plain in catalogue.usual(*estimates)
    ]


def _leg_by_leg(
    graph: GridGraph, trees: Sequence[Cell], plain: Algorithm, problem: Problem, watch: Watch
) -> Solution:
    here, already_cut = problem.start
    moves: list[str] = []
    proved = 0
    for cut in range(already_cut, len(trees)):
        if cut > already_cut:
            watch.restart(
                phrase("The search for tree {tree:,} of {trees:,}.", tree=cut + 1, trees=len(trees))
            )
        watch.lower_bound = 0
        try:
            leg = plain.search(_leg(graph, (here, cut), (trees[cut], cut)), watch)
        finally:
            watch.lower_bound += proved
        if leg.status != "solved":
            return leg
        moves += leg.moves
        here, proved = trees[cut], proved + (leg.lower_bound or 0)
    return solved(moves, proved)


def _leg(graph: GridGraph, start: State, end: State) -> Problem:
    """Its nodes all have the same number of trees cut: the tree falls after the search."""

    def onward(state: State) -> Iterator[tuple[str, State]]:
        return ((move, (cell, state[1])) for move, cell in walking.neighbors(graph, state[0]))

    def backward(state: State) -> Iterator[tuple[str, State]]:
        return ((walking.OPPOSITE[move], other) for move, other in onward(state))

    return Problem(start, onward, end.__eq__, [end], backward)
