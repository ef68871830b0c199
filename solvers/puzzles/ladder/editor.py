"""The ladder's visual editor."""

import re
from dataclasses import replace

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.ladder.reading import read_ends, read_list
from solvers.puzzles.ladder.rules import Ladder
from solvers.puzzles.ladder.wordlist import DICTIONARIES, RARE
from solvers.search.budget import Budget
from solvers.text.values import Value
from solvers.words import phrase

_LADDERS_TO_BEGIN_WITH = 3


def edit(ladder: Ladder, change: Edit) -> Ladder:
    start, goal, source = ladder.start, ladder.goal, ladder.source
    match change.verb, source:
        case "ends", _:
            first, last = (Value("", change.fields.text(name), 0) for name in ("first", "last"))
            start, goal = read_ends(first, last)
        case "swap", _:
            return replace(ladder, start=goal, goal=start)
        case "turn", _:
            return _turned(ladder, change)
        case "source", _:
            if change.fields.choice("source", ("dictionary", "list"), "") == "dictionary":
                source = ladder.words.name or DICTIONARIES[-1]
            elif ladder.words.name:
                source = _last_list(change.earlier) or _first_list(ladder, change.budget)
        case "add", list():
            if not (typed := re.findall(r"[^\s,;\"\[\]]+", change.fields.text("words"))):
                raise InputError(phrase("type a word first, then add it to the list."))
            for word in read_list(typed):
                read_ends(Value("", start, 0), Value("", word, 0))
            source = read_list([*source, *typed])
        case "mend", list():
            source = read_list([*source, goal])
        case "remove", list():
            source = [word for word in source if word != change.detail]
        case _:
            raise change.unknown()
    return Ladder.of(start, goal, source, ladder.list_all)


def turns(ladder: Ladder, word: str) -> dict[int, str]:
    """For each place where there is one, the next word in the alphabet that differs only there."""
    near = ladder.moves(word)
    usual = [other for other in near if ladder.words.tier(other) < RARE]
    found = {}
    for place, letter in enumerate(word):
        if fitting := [other for other in usual if other[place] != letter]:
            found[place] = next((other for other in fitting if other > word), fitting[0])
    return found


def _turned(ladder: Ladder, change: Edit) -> Ladder:
    end, _, wanted = change.detail.partition(":")
    if end not in ("start", "goal"):
        raise change.unknown()
    word = getattr(ladder, end)
    word = {str(place): other for place, other in turns(ladder, word).items()}.get(wanted, word)
    return replace(ladder, start=word) if end == "start" else replace(ladder, goal=word)


def _last_list(earlier: Ladder | None) -> list[str]:
    """The list that was put aside for the dictionary."""
    return list(earlier.source) if earlier and not earlier.words.name else []


def _first_list(ladder: Ladder, budget: Budget) -> list[str]:
    """A list to start from: the words of a few shortest ladders."""
    ladders = ladder.first_ladders(_LADDERS_TO_BEGIN_WITH, budget)
    return sorted({ladder.goal}.union(*(one[1:] for one in ladders)))
