"""Hints that never loop: each one carries the plan that the next must at least match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvers import limits
from solvers.abilities import reverse_of
from solvers.errors import IllegalMove
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.solution import Solution, solved
from solvers.solving import is_provable, solve

# Time to look for better than a plan in hand, where the search would use all that it is given.
POLISH_SECONDS = 0.08
LONG_PLAN = 3000


@dataclass(frozen=True)
class Hint:
    solution: Solution  # from where the player is
    plan: list[str]  # a whole game from the start: the moves played, then the solution

    @property
    def move(self) -> str | None:
        return self.solution.moves[0] if self.solution.moves else None


def find_hint(
    puzzle: AnyPuzzle,
    moves: Sequence[str],
    states: Sequence[Any],
    plan: Sequence[str],
    budget: Budget,
) -> Hint:
    if puzzle.is_goal(states[-1]):
        return Hint(solved([]), list(moves))
    known = rejoin(puzzle, moves, states, plan)
    if known is not None and not is_provable(puzzle):
        budget.shorten(POLISH_SECONDS)
    solution = solve(puzzle, budget, states[-1], known=known)
    if not is_worth_carrying(solution, len(moves)):
        return Hint(solution, [])
    return Hint(solution, [*moves, *solution.moves] if solution.moves else list(plan))


def is_worth_carrying(solution: Solution, played: int = 0) -> bool:
    """A long proved solution is found again, rather than sent back and forth."""
    length = len(solution.moves)
    return played + length <= limits.MOVES and not (solution.optimal and length > LONG_PLAN)


def rejoin(
    puzzle: AnyPuzzle, moves: Sequence[str], states: Sequence[Any], plan: Sequence[str]
) -> list[str] | None:
    """A way to the goal that takes moves back until it meets the plan, and then follows it."""
    try:
        planned = puzzle.replay(plan)
    except IllegalMove:
        return None  # a plan for some other puzzle is merely no help
    if not plan or not puzzle.is_goal(planned[-1]):
        return None
    latest = {state: index for index, state in enumerate(planned)}
    back: list[str] = []
    for index in range(len(moves), -1, -1):
        if states[index] in latest:
            return back + list(plan[latest[states[index]] :])
        reverse = reverse_of(puzzle, states[index - 1], moves[index - 1])
        if reverse is None:
            return None
        back.append(reverse)
    return None
