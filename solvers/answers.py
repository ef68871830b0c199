"""A solution as the API and the command line give it."""

from typing import Any

from solvers.budget import Budget
from solvers.puzzle import AnyPuzzle
from solvers.solution import Solution
from solvers.words import count


def answer_object(puzzle: AnyPuzzle, solution: Solution, budget: Budget) -> dict[str, Any]:
    return {
        "status": solution.status,
        "length": solution.length,
        "moves": list(solution.moves),
        "optimal": solution.optimal,
        "lower_bound": solution.lower_bound,
        "reason": solution.reason,
        "stats": {
            "algorithm": solution.algorithm,
            "expanded": solution.expanded,
            "ms": round(solution.ms, 3),
        },
        **puzzle.fields(solution, budget),
    }


def headline(solution: Solution) -> str:
    """One sentence that claims no more than was proved."""
    bound = solution.lower_bound
    if solution.status == "unsolvable":
        return "There is no solution."
    if solution.status == "gave_up":
        return "Gave up" + (f"; no solution is shorter than {bound:,}." if bound else ".")
    moves = count(len(solution.moves), "move")
    if solution.optimal:
        return f"{moves}, the fewest possible."
    return f"{moves}; none is shorter than {bound:,}." if bound else f"{moves}; there may be fewer."
