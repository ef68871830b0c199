"""Solve any puzzle: the one door that pages, the API and the command line go through."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace

from solvers.budget import Budget
from solvers.errors import InputError, OutOfBudget, quote
from solvers.puzzle import AnyPuzzle
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Watch
from solvers.solution import Solution, gave_up, solved
from solvers.words import listing


def solve(
    puzzle: AnyPuzzle,
    budget: Budget,
    state: Hashable | None = None,
    algorithm: str | None = None,
    known: Sequence[str] | None = None,
) -> Solution:
    """Search from `state` (default: the start). The answer is never longer than `known`."""
    origin = puzzle.start if state is None else state
    began = time.perf_counter()
    try:
        if algorithm in (None, "auto"):
            solution = puzzle.solve(origin, budget, known)
        else:
            solution = find_algorithm(puzzle, algorithm).run(puzzle.problem(origin), Watch(budget))
    except OutOfBudget as stop:
        solution = budget.best or gave_up(str(stop), algorithm=algorithm or "auto")
    if known is not None and (solution.length is None or solution.length > len(known)):
        solution = solved(known, solution.lower_bound or 0, solution.algorithm, solution.expanded)
    return replace(solution, ms=(time.perf_counter() - began) * 1000)


def find_algorithm(puzzle: AnyPuzzle, name: str | None) -> Algorithm:
    offered = {algorithm.name: algorithm for algorithm in puzzle.algorithms()}
    if name not in offered:
        choices = listing(["auto", *offered], "or")
        raise InputError(f"there is no algorithm {quote(name)} for this puzzle; use {choices}.")
    return offered[name]
