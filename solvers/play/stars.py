"""The stars that a finished game earns."""

from solvers.abilities import FairStars
from solvers.puzzle import AnyPuzzle


def star_limits(puzzle: AnyPuzzle, par: int) -> tuple[int, int]:
    """The most moves that earn three stars, and two."""
    own = puzzle.star_limits(par) if isinstance(puzzle, FairStars) else None
    return own or (par, par * 3 // 2 + 2)


def stars_for(puzzle: AnyPuzzle, par: int, made: int) -> int:
    return 1 + sum(made <= most for most in star_limits(puzzle, par))
