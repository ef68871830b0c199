"""A file of many puzzles, as a pack."""

from typing import NamedTuple

from fewest.web.opening.packs import TOO_LARGE, TOO_MANY
from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.kind import AnyKind
from solvers.play import ids
from solvers.play.packs import Pack, PackLevel
from solvers.search.budget import Budget
from solvers.text.collections import Collection, Titled
from solvers.text.notes import Notes
from solvers.words import Phrase, as_written, phrase, say


class Remark(NamedTuple):
    number: int  # in the file
    title: str
    said: Phrase
    is_left_out: bool


def as_pack(kind: AnyKind, collection: Collection, budget: Budget) -> tuple[Pack, list[Remark]]:
    """With what had to be guessed or left out."""
    if len(collection.levels) > limits.PACK_LEVELS:
        raise TooLarge(TOO_MANY)
    levels: dict[str, PackLevel] = {}
    remarks = []
    for number, one in enumerate(collection.levels, 1):
        budget.check()
        try:
            level = _level(kind, one, notes := Notes())
            if levels.setdefault(level.id, level) is not level:
                raise InputError(phrase("an earlier level is the same puzzle."))
            remarks += [Remark(number, one.title, guess.said, False) for guess in notes.guesses]
        except InputError as error:
            remarks.append(Remark(number, one.title, error.message, True))
    title = as_written(collection.title[: limits.PACK_NAME] or say(kind.about.title))
    credit = collection.credit[: limits.PACK_CREDIT]
    return Pack(title, list(levels.values()), credit=credit), remarks


def _level(kind: AnyKind, one: Titled, notes: Notes) -> PackLevel:
    puzzle = kind.read(one.text, notes=notes)
    if puzzle.is_goal(puzzle.start):
        raise InputError(phrase("This is already at its goal."))
    packed = kind.pack(puzzle)
    if len(packed) > limits.PACK_LEVEL_BYTES or not (inline := ids.inline_id(ids.squeeze(packed))):
        raise TooLarge(TOO_LARGE)
    return PackLevel(kind.name, inline, title=as_written(one.title[: limits.PACK_NAME]))
