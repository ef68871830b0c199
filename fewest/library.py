"""`fewest.solve`: the API's verb as a function."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from solvers import limits
from solvers.errors import InputError, quote
from solvers.play.answers import answer_object, assumed, link_fields
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import solve as solve_puzzle
from solvers.text.notes import Notes
from solvers.words import listing, phrase


class Answer(SimpleNamespace):
    """The fields of the API's answer, with any that the kind adds."""

    status: str
    length: int | None
    moves: list[str]
    optimal: bool
    lower_bound: int | None
    reason: str | None
    stats: Any  # algorithm, expanded and ms
    assumed: list[str]
    id: str | None
    link: str | None


class _Stats(dict[str, Any]):
    """Both `stats.ms` and, as in the API's JSON, `stats["ms"]`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        vars(self).update(fields)


def solve(
    kind: str,
    text: str,
    *,
    moves: Sequence[str] = (),
    seconds: float = limits.DEFAULT_SECONDS,
    algorithm: str | None = None,
    **options: object,
) -> Answer:
    """The shortest solution of the puzzle in `text`, after any `moves`.

    `options` are the kind's, such as `diagonal=True`. Bad input raises a `ValueError`.
    """
    if kind not in NAMES:
        names = listing(NAMES, "or", len(NAMES))
        cause = phrase("there is no kind {kind}; use {names}.", kind=quote(kind), names=names)
        raise InputError(cause)
    chosen, notes = get_kind(kind), Notes()
    puzzle = chosen.read(text, options, notes)
    state, budget = puzzle.replay(moves)[-1], Budget(seconds)
    fields = answer_object(puzzle, solve_puzzle(puzzle, budget, state, algorithm), budget)
    fields |= {"stats": _Stats(fields["stats"]), "assumed": assumed(notes)}
    return Answer(**fields, **link_fields(chosen, puzzle))
