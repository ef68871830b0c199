"""A word ladder: change one letter at a time, making a listed word each time."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from typing import Any, Self

from solvers.abilities import AnswerField
from solvers.errors import IllegalMove, InputError, OutOfBudget, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.ladder.graph import UNSEEN
from solvers.puzzles.ladder.limits import LADDER_WORDS, LADDER_WORDS_LISTED, LADDERS_LISTED
from solvers.puzzles.ladder.reading import fold, read_ends, read_list, read_text
from solvers.puzzles.ladder.search import Island, flood, meet
from solvers.puzzles.ladder.shortest import ShortestLadders
from solvers.puzzles.ladder.wordlist import DICTIONARIES, WordList, dictionary
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.problem import Problem
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.text.values import Value
from solvers.words import count, listing

# Python neither writes nor reads a JSON number much longer than this.
_LARGEST_NUMBER = 10**4000
_OWN_LIST = "list"
_ALGORITHM = "grouped-bidirectional"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def differences(word: str, other: str) -> list[int]:
    return [place for place, letter in enumerate(word) if letter != other[place]]


@dataclass(frozen=True)
class Outcome:
    """What a search found: the shortest ladders, or why there are none."""

    ladders: ShortestLadders | None
    reason: str = ""
    expanded: int = 0


@dataclass(frozen=True, eq=False)
class Ladder(Puzzle[str]):
    start: str
    goal: str
    words: WordList
    spare: Sequence[str] = ()  # listed words of other lengths, which no ladder can use
    list_all: bool = False
    _searched: dict[str, Outcome] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, start: str, goal: str, source: str | Sequence[str], list_all: bool = False) -> Self:
        """`source` is a dictionary's name, or a list of words."""
        length = len(start)
        if isinstance(source, str):
            return cls(start, goal, dictionary(source, length), (), list_all)
        if set(map(len, source)) == {length}:
            return cls(start, goal, WordList(source, length), (), list_all)
        usable = WordList((word for word in source if len(word) == length), length)
        spare = tuple(dict.fromkeys(word for word in source if len(word) != length))
        return cls(start, goal, usable, spare, list_all)

    @property
    def source(self) -> str | list[str]:
        return self.words.name or [*self.words.words, *self.spare]

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        start, goal, listed = read_text(text)
        if listed is not None and "dictionary" in options:
            raise InputError("there is both a word list and a dictionary; give only one.")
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
        match data.decode(errors="replace").split(" ", LADDER_WORDS + 4):
            case [name, "0" | "1" as flag, first, last, *listed]:
                start, goal = read_ends(Value("", first, 0), Value("", last, 0))
                if name == _OWN_LIST:
                    return cls.of(start, goal, read_list(listed), flag == "1")
                if name in DICTIONARIES and not listed:
                    return cls.of(start, goal, name, flag == "1")
        raise InputError("this is not a word ladder, or its dictionary is unknown here.")

    def summary(self) -> str:
        return f"{self.start} to {self.goal}"

    def moves(self, state: str) -> list[str]:
        return self.words.spell(self.words.near(state))

    def apply(self, state: str, move: str) -> str:
        word = fold(move)
        if not word.isalpha():
            raise IllegalMove(f"{quote(move)} is not a word: use letters only.")
        if len(word) != len(state):
            letters = count(len(word), "letter")
            raise IllegalMove(f"{quote(word)} has {letters}; every rung has {len(state)}.")
        if word == state:
            raise IllegalMove(f"You are on {quote(word)} already. Change one letter.")
        if (changed := len(differences(word, state))) > 1:
            raise IllegalMove(
                f"{quote(word)} changes {changed} letters of {quote(state)}. Change just one."
            )
        if word not in self.words:
            raise IllegalMove(f"{quote(word)} is not in {self.words.title}.")
        return word

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def reverse(self, state: str, move: str) -> str | None:
        return state if state in self.words else None

    def describe(self, state: str, move: str) -> str:
        word = fold(move)
        [place] = differences(state, word)
        return f"Change {tile(state[place])} to {tile(word[place])} to make “{word}”"

    def nudge(self, state: str, move: str) -> str:
        [place] = differences(state, fold(move))
        which = (
            f"the {_ORDINALS[place]} letter" if place < len(_ORDINALS) else f"letter {place + 1}"
        )
        return f"Change {which}, {tile(state[place])}."

    def interpret(self, state: str, gesture: str, detail: str) -> list[str]:
        """`text` is a whole word. `letter` is `2:r`: a place, from 0, and its new letter."""
        if gesture == "text" and detail.strip():
            return [fold(detail.strip())]
        place, _, letter = detail.partition(":")
        if gesture == "letter" and place in map(str, range(len(state))):
            return [state[: int(place)] + fold(letter) + state[int(place) + 1 :]]
        return []

    def search(self, state: str, budget: Budget) -> Outcome:
        """Only the outcome from the start is kept: the count, the list and the map all need it."""
        outcome = self._searched.get(state) or self._search(state, budget)
        if state == self.start:
            self._searched[state] = outcome
        return outcome

    def _search(self, state: str, budget: Budget) -> Outcome:
        words = self.words
        if state == self.goal:
            return Outcome(ShortestLadders(words, state, []))
        if self.goal not in words:
            return Outcome(None, f"The last word, {quote(self.goal)}, is not in {words.title}.")
        found = meet(words.graph(budget), words.near(state), words.numbers[self.goal], budget)
        if isinstance(found, Island):
            return Outcome(None, self._why_apart(state, found), found.expanded)
        return Outcome(ShortestLadders(words, state, found.layers), "", found.expanded)

    def _why_apart(self, state: str, island: Island) -> str:
        end, other = (self.goal, state) if island.around_goal else (state, self.goal)
        reached = [word for word in self.words.spell(island.words) if word != end]
        if not reached:
            return f"No word in {self.words.title} is one letter from {quote(end)}."
        return (
            f"{quote(end)} connects only to {count(len(reached), 'word')} "
            f"({listing(reached, most=8)}), and none is one letter from {quote(other)}."
        )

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

    answer_fields = (
        AnswerField("count", int, "the number of shortest ladders."),
        AnswerField("ladders", list[list[str]], "with the option all, the first 1,000."),
    )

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
            "wrong letters",
            "the number of letters that differ from the last word",
            lambda word: len(differences(word, self.goal)),
        )
        return [
            catalogue.BFS,
            catalogue.BIDIRECTIONAL,
            catalogue.astar(estimate),
            catalogue.greedy(estimate),
            catalogue.DFS,
        ]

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

    def node_state(self, node: str) -> None:
        return None  # a word reads better than a tiny ladder


def tile(letter: str) -> str:
    """A letter as its tile shows it: a capital, if it has a single one."""
    return letter.upper() if len(letter.upper()) == 1 else letter
