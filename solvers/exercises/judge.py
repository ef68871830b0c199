"""What an online judge prints for a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from solvers.errors import OutOfBudget
from solvers.exercises.exercise import Exercise
from solvers.reading import P
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve
from solvers.words import phrase


class Judged(NamedTuple):
    """One of the puzzles in a judge's input."""

    puzzle: Any
    solution: Solution
    output: str


@dataclass(frozen=True)
class Judge(Generic[P]):
    """How an online judge prints its answer. `split` cuts an input into its test cases."""

    answer: Callable[[P, Solution, Budget], str]
    options: Mapping[str, object] = field(default_factory=dict)
    split: Callable[[str], Sequence[str]] = lambda text: [text]
    exercise: Exercise | None = None  # without it, there is no page and no stress test

    def judged(self, puzzle: P, budget: Budget) -> Judged:
        """Raises `OutOfBudget` without a proof."""
        solution = solve(puzzle, budget)
        if solution.status != "unsolvable" and not solution.optimal:
            raise OutOfBudget(solution.reason or phrase("No solution was proved shortest in time."))
        return Judged(puzzle, solution, self.answer(puzzle, solution, budget))


def par_or(no_solution: str) -> Callable[[Any, Solution, Budget], str]:
    return lambda _puzzle, solution, _budget: (
        no_solution if solution.length is None else str(solution.length)
    )
