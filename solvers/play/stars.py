"""Par, and the stars that a finished game earns."""

from typing import NamedTuple, Self

from solvers.puzzle import AnyPuzzle
from solvers.search.solution import Solution
from solvers.words import Phrase


class Par(NamedTuple):
    length: int | None  # None: no solution is known
    is_proved: bool
    reason: Phrase | None = None

    @classmethod
    def of(cls, solution: Solution) -> Self:
        is_proved = solution.optimal or solution.status == "unsolvable"
        return cls(solution.length, is_proved, solution.reason)


def star_limits(puzzle: AnyPuzzle, par: int) -> tuple[int, int]:
    """The most moves that earn three stars, and two."""
    return puzzle.star_limits(par) or (par, par * 3 // 2 + 2)


def stars_for(puzzle: AnyPuzzle, par: int, made: int) -> int:
    return 1 + sum(made <= most for most in star_limits(puzzle, par))
