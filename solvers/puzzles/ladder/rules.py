"""A word ladder: change one letter at a time, making a listed word each time."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import Any, Self

from solvers.abilities import (
    AnswerField,
    Compact,
    ExtraFields,
    Gestures,
    KnownDistances,
    OwnGraph,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.errors import IllegalMove, InputError, OutOfBudget, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.ladder.graph import UNSEEN
from solvers.puzzles.ladder.letters import differences, tile, which_letter
from solvers.puzzles.ladder.limits import LADDER_WORDS, LADDER_WORDS_LISTED, LADDERS_LISTED
from solvers.puzzles.ladder.outcome import Outcome, search_between
from solvers.puzzles.ladder.reading import fold, read_ends, read_list, read_text
from solvers.puzzles.ladder.search import flood
from solvers.puzzles.ladder.wordlist import DICTIONARIES, WordList, dictionary
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.problem import Problem
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text, decode
from solvers.text.values import Value
from solvers.words import Phrase, phrase, plural

# Python neither writes nor reads a JSON number much longer than this.
_LARGEST_NUMBER = 10**4000
_OWN_LIST = "list"
_ALGORITHM = "grouped-bidirectional"


@dataclass(frozen=True, eq=False)
class Ladder(
    Puzzle[str],
    Compact,
    Reversible,
    Gestures,
    OwnSolver,
    KnownDistances,
    ExtraFields,
    OwnSearches,
    OwnGraph,
):
    answer_fields = (
        AnswerField("count", int, "the number of shortest ladders."),
        AnswerField("ladders", list[list[str]], "with the option all, the first 1,000."),
    )

    start: str
    goal: str
    words: WordList
    spare: Sequence[str] = ()  # listed words of other lengths, which no ladder can use
    list_all: bool = False

    @classmethod
    def of(cls, start: str, goal: str, source: str | Sequence[str], list_all: bool = False) -> Self:
        """`source` is a dictionary's name, or a list of words."""
        length = len(start)
        if isinstance(source, str):
            return cls(start, goal, dictionary(source, length), (), list_all)
        if (whole := WordList(source, length)).all_fit:
            return cls(start, goal, whole, (), list_all)
        usable = WordList([word for word in source if len(word) == length], length)
        spare = tuple(dict.fromkeys(word for word in source if len(word) != length))
        return cls(start, goal, usable, spare, list_all)

    @property
    def source(self) -> str | list[str]:
        return self.words.name or [*self.words.words, *self.spare]

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        start, goal, listed = read_text(text)
        if listed is not None and "dictionary" in options:
            raise InputError(phrase("there is both a word list and a dictionary; give only one."))
        name = options.choice("dictionary", DICTIONARIES, DICTIONARIES[-1])
        return cls.of(start, goal, name if listed is None else listed, options.flag("all"))

    def text(self) -> str:
        option = "\nall = true" if self.list_all else ""
        if self.words.name:
            return f"{self.start} {self.goal}\ndictionary = {self.words.name}{option}"
        listed = json.dumps(self.source, ensure_ascii=False, separators=(",", ":"))
        return f'beginWord = "{self.start}", endWord = "{self.goal}",\nwordList = {listed}{option}'

    def pack(self) -> bytes:
        """Split by spaces: the dictionary or `list`, 1 for `all` or 0, both ends, any list."""
        head = (self.words.name or _OWN_LIST, str(int(self.list_all)), self.start, self.goal)
        return " ".join((*head, *(() if self.words.name else self.source))).encode()

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        match decode(data).split(" ", LADDER_WORDS + 4):
            case [name, "0" | "1" as flag, first, last, *listed]:
                start, goal = read_ends(Value("", first, 0), Value("", last, 0))
                if name == _OWN_LIST:
                    return cls.of(start, goal, read_list(listed), flag == "1")
                if name in DICTIONARIES and not listed:
                    return cls.of(start, goal, name, flag == "1")
        raise InputError(phrase("this is not a word ladder, or its dictionary is unknown here."))

    def begun_at(self, state: str) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return phrase("{start} to {target}", start=self.start, target=self.goal)

    def moves(self, state: str) -> list[str]:
        return self.words.spell(self.words.near(state))

    def apply(self, state: str, move: str) -> str:
        word = fold(move)
        if not word.isalpha():
            why = phrase("{word} is not a word: use letters only.", word=quote(move))
        elif len(word) != len(state):
            why = plural(
                "{word} has {n:,} letter; every rung has {length}.",
                "{word} has {n:,} letters; every rung has {length}.",
                len(word),
                word=quote(word),
                length=len(state),
            )
        elif word == state:
            why = phrase("You are on {word} already. Change one letter.", word=quote(word))
        elif (changed := len(differences(word, state))) > 1:
            why = plural(
                "{word} changes {n} letter of {rung}. Change just one.",
                "{word} changes {n} letters of {rung}. Change just one.",
                changed,
                word=quote(word),
                rung=quote(state),
            )
        elif word not in self.words:
            why = phrase("{word} is not in {source}.", word=quote(word), source=self.words.title)
        else:
            return word
        raise IllegalMove(why)

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def reverse(self, state: str, move: str) -> str | None:
        return state if state in self.words else None

    def describe(self, state: str, move: str) -> Phrase:
        word = fold(move)
        [place] = differences(state, word)
        old, new = tile(state[place]), tile(word[place])
        return phrase("Change {old} to {new} to make “{word}”", old=old, new=new, word=word)

    def nudge(self, state: str, move: str) -> Phrase:
        [place] = differences(state, fold(move))
        return phrase(
            "Change {which}, {letter}.", which=which_letter(place), letter=tile(state[place])
        )

    def interpret(self, state: str, gesture: str, detail: str) -> list[str]:
        """`text` is a whole word. `letter` is `2:r`: a place, from 0, and its new letter."""
        if gesture == "text" and detail.strip():
            return [fold(detail.strip())]
        place, _, letter = detail.partition(":")
        if gesture == "letter" and place in map(str, range(len(state))):
            return [state[: int(place)] + fold(letter) + state[int(place) + 1 :]]
        return []

    def search(self, state: str, budget: Budget) -> Outcome:
        if state == self.start:
            return self._from_start(budget)
        return search_between(self.words, state, self.goal, budget)

    @remembered
    def _from_start(self, budget: Budget) -> Outcome:
        """Only this outcome is kept: the count, the list and the map all need it."""
        return search_between(self.words, self.start, self.goal, budget)

    def solve(self, state: str, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        found = self.search(state, budget)
        if found.ladders is None:
            return unsolvable(found.reason, _ALGORITHM, found.expanded)
        return solved(found.ladders.plainest(budget), None, _ALGORITHM, found.expanded)

    def distances(self, states: Sequence[str], budget: Budget) -> list[int | None] | None:
        words = self.words
        if self.goal not in words:
            return [0 if state == self.goal else None for state in states]
        try:
            marks = flood(words.graph(budget), words.numbers[self.goal], budget)
        except OutOfBudget:
            return None

        def left(state: str) -> int | None:
            listed = state in words
            found = marks[[words.numbers[state]] if listed else words.near(state)]
            found = found[found != UNSEEN]
            return int(found.min()) + (not listed) if len(found) else None

        known = {state: left(state) for state in set(states)}
        return [known[state] for state in states]

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        """Both are about ladders from the first word. One that outlasts the budget is null."""
        fields: dict[str, Any] = dict.fromkeys(("count", "ladders")[: 1 + self.list_all])
        try:
            ladders = self.search(self.start, budget).ladders
            total = ladders.count(budget) if ladders else 0
            fields["count"] = total if total < _LARGEST_NUMBER else str(Decimal(total))
            if self.list_all:
                fields["ladders"] = self.first_ladders(LADDERS_LISTED, budget)
        except OutOfBudget:
            pass
        return fields

    def first_ladders(self, most: int, budget: Budget) -> list[list[str]]:
        """In alphabetical order; fewer than `most` if they would pass the limit on words."""
        if (ladders := self.search(self.start, budget).ladders) is None:
            return []
        room = LADDER_WORDS_LISTED // (len(ladders.layers) + 1)
        return list(islice(ladders.each(budget), min(most, room)))

    def algorithms(self) -> list[catalogue.Algorithm]:
        estimate = catalogue.Estimate(
            "letters",
            phrase("wrong letters"),
            phrase("the number of letters that differ from the last word"),
            lambda word: len(differences(word, self.goal)),
        )
        return catalogue.usual(estimate)

    def neighbors(self, state: str) -> Iterator[tuple[str, str]]:
        self.words.graph()  # a search asks too often for a scan of the list each time
        return ((word, word) for word in self.moves(state))

    def problem(self, state: str) -> Problem:
        def predecessors(word: str) -> Iterator[tuple[str, str]]:
            if word in self.words:
                yield from ((word, other) for other, _ in self.neighbors(word))
                if state not in self.words and len(differences(state, word)) == 1:
                    yield word, state

        return Problem(state, self.neighbors, self.is_goal, [self.goal], predecessors)
