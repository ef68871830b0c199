"""A solution as the API and the command line give it."""

from typing import Any

from solvers.abilities import ExtraFields
from solvers.kind import AnyKind
from solvers.play import ids
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.text.notes import Notes
from solvers.words import Phrase, phrase, plural, say


def answer_object(puzzle: AnyPuzzle, solution: Solution, budget: Budget) -> dict[str, Any]:
    return {
        "status": solution.status,
        "length": solution.length,
        "moves": list(solution.moves),
        "optimal": solution.optimal,
        "lower_bound": solution.lower_bound,
        "reason": solution.reason and say(solution.reason),
        "stats": {
            "algorithm": solution.algorithm,
            "expanded": solution.expanded,
            "ms": round(solution.ms, 3),
        },
        **(puzzle.fields(solution, budget) if isinstance(puzzle, ExtraFields) else {}),
    }


def assumed(notes: Notes) -> list[str]:
    return [say(guess.said) for guess in notes.guesses]


def headline(solution: Solution) -> Phrase:
    """One sentence that claims no more than was proved."""
    length, bound = len(solution.moves), solution.lower_bound
    if solution.status == "unsolvable":
        return phrase("There is no solution.")
    if solution.status == "gave_up":
        bounded = phrase("Gave up; no solution is shorter than {bound:,}.", bound=bound or 0)
        return bounded if bound else phrase("Gave up.")
    if solution.optimal:
        return plural(
            "{n:,} move, the fewest possible.", "{n:,} moves, the fewest possible.", length
        )
    if bound:
        return plural(
            "{n:,} move; none is shorter than {bound:,}.",
            "{n:,} moves; none is shorter than {bound:,}.",
            length,
            bound=bound,
        )
    return plural("{n:,} move; there may be fewer.", "{n:,} moves; there may be fewer.", length)


def link_fields(kind: AnyKind, puzzle: AnyPuzzle) -> dict[str, str | None]:
    """Only a server stores puzzles, so one too large for a link gets none here."""
    puzzle_id = ids.inline_id(ids.squeeze(kind.pack(puzzle)))
    return {"id": puzzle_id, "link": puzzle_id and f"/{kind.name}/{puzzle_id}"}
