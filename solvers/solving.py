"""Solve any puzzle: the one door that pages, the API and the command line go through."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace

from solvers.abilities import KnownGoals, OwnGraph, OwnSearches, OwnSolver
from solvers.errors import InputError, OutOfBudget, quote
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.catalogue import BFS, BIDIRECTIONAL, DFS, Algorithm
from solvers.search.problem import Problem, Watch
from solvers.search.solution import Solution, gave_up, solved
from solvers.words import listing, phrase


def solve(
    puzzle: AnyPuzzle,
    budget: Budget,
    state: Hashable | None = None,
    algorithm: str | None = None,
    known: Sequence[str] | None = None,
) -> Solution:
    """Search from `state` (default: the start). The answer is never longer than `known`."""
    origin = puzzle.start if state is None else state
    named = algorithm not in (None, "auto")
    began = time.perf_counter()
    try:
        if isinstance(puzzle, OwnSolver) and not named:
            solution = puzzle.solve(origin, budget, known)
        else:
            plain = find_algorithm(puzzle, algorithm) if named else algorithms_for(puzzle)[0]
            solution = plain.run(problem_of(puzzle, origin), Watch(budget))
    except OutOfBudget as stop:
        solution = budget.best or gave_up(stop.message, algorithm=algorithm or "auto")
    if known is not None and (solution.length is None or solution.length > len(known)):
        solution = solved(known, solution.lower_bound or 0, solution.algorithm, solution.expanded)
    if solution.status == "gave_up":
        budget.on_giving_up()
    return replace(solution, ms=(time.perf_counter() - began) * 1000, origin=state)


def is_provable(puzzle: AnyPuzzle) -> bool:
    """Whether `solve` usually ends early with a proof, rather than using all its time."""
    return not isinstance(puzzle, OwnSolver) or puzzle.provable


def algorithms_for(puzzle: AnyPuzzle) -> Sequence[Algorithm]:
    """The plain searches that suit it. The first always finds a shortest solution."""
    if isinstance(puzzle, OwnSearches):
        return puzzle.algorithms()
    return [BFS, BIDIRECTIONAL, DFS] if isinstance(puzzle, KnownGoals) else [BFS, DFS]


def problem_of(puzzle: AnyPuzzle, state: Hashable) -> Problem:
    """The graph that the plain searches explore."""
    if isinstance(puzzle, OwnGraph):
        return puzzle.problem(state)
    if isinstance(puzzle, KnownGoals):
        return Problem(state, puzzle.neighbors, puzzle.is_goal, puzzle.goals(), puzzle.predecessors)
    return Problem(state, puzzle.neighbors, puzzle.is_goal)


def find_algorithm(puzzle: AnyPuzzle, name: str | None) -> Algorithm:
    offered = {algorithm.name: algorithm for algorithm in algorithms_for(puzzle)}
    if name not in offered:
        raise InputError(
            phrase(
                "there is no algorithm {name} for this puzzle; use {choices}.",
                name=quote(name),
                choices=listing(["auto", *offered], "or"),
            )
        )
    return offered[name]
