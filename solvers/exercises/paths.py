"""Ways through a puzzle as people print them: as moves, or as the positions passed through."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from solvers import limits
from solvers.errors import IllegalMove, quote
from solvers.puzzle import AnyPuzzle
from solvers.words import Phrase, counting_from_zero, phrase

CELL = r"[0-9]{1,9}+(?:[ \t]*+,[ \t]*+|[ \t]++)[0-9]{1,9}+"

_ARROWS = re.compile(r"(?<!-)-++>|(?<!=)=++>")


@dataclass(frozen=True)
class PathForm:
    name: Phrase  # completes "Read as ..."
    step: str  # a regular expression with no groups
    to_move: Callable[[AnyPuzzle, Any, str], str]  # from a state; raises `IllegalMove`
    names_start: Callable[[Any, str], bool] = lambda _puzzle, _step: False


@dataclass
class Walk:
    """As much of a written path as is legal."""

    form: PathForm
    steps: Sequence[str]  # as written, without the start
    states: list[Any]
    moves: list[str] = field(default_factory=list)
    refusal: Phrase | None = None  # why the next step cannot be taken


def numbers_in(step: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", step)))


def as_moves(name: Phrase, step: str, spell: Callable[[str], str] = str) -> PathForm:
    return PathForm(name, step, lambda _puzzle, _state, written: spell(written))


def as_positions(
    name: Phrase,
    step: str,
    names_state: Callable[[Any, str], bool],
    attempt: Callable[[Any, Any, str], str | None] = lambda _puzzle, _state, _step: None,
) -> PathForm:
    """`attempt` gives the move that would go there, legal or not, so that the rules say why not."""

    def to_move(puzzle: AnyPuzzle, state: Any, written: str) -> str:
        ways = (move for move, other in puzzle.neighbors(state) if names_state(other, written))
        if move := attempt(puzzle, state, written) or next(ways, None):
            return move
        raise IllegalMove(phrase("No single move leads to {position}.", position=quote(written)))

    return PathForm(name, step, to_move, lambda puzzle, first: names_state(puzzle.start, first))


def follow(puzzle: AnyPuzzle, forms: Sequence[PathForm], text: str) -> Walk | None:
    """In the form that gets furthest. None if the text is in none of them."""
    text = _ARROWS.sub(" ", text)
    walks = (walk for form in forms if (walk := _follow_as(puzzle, form, text)))
    return max(
        walks,
        key=lambda walk: (not walk.refusal, puzzle.is_goal(walk.states[-1]), len(walk.moves)),
        default=None,
    )


@counting_from_zero()
def describe(puzzle: AnyPuzzle, state: Any, move: str) -> Phrase:
    return puzzle.describe(state, move)


@counting_from_zero()
def _follow_as(puzzle: AnyPuzzle, form: PathForm, text: str) -> Walk | None:
    pieces = re.split(f"({form.step})", text, maxsplit=limits.MOVES, flags=re.I)
    steps = pieces[1::2]
    if not steps or re.search(r"\w", "".join(pieces[::2])):
        return None
    walk = Walk(form, steps[form.names_start(puzzle, steps[0]) :], [puzzle.start])
    try:
        for step in walk.steps:
            move = form.to_move(puzzle, walk.states[-1], step)
            walk.states.append(puzzle.apply(walk.states[-1], move))
            walk.moves.append(move)
    except IllegalMove as refusal:
        walk.refusal = refusal.message
    return walk
