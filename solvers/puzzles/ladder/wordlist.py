"""The words that a ladder may use: a list of the user's own, or a built-in dictionary."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from solvers.puzzles.ladder.graph import Letters, WordGraph
from solvers.search.budget import Budget
from solvers.search.remembering import if_known, remembered
from solvers.words import Phrase, phrase

# Links name their dictionary, so one that is listed here never changes. The last is the default.
DICTIONARIES = ("english-1",)
EVERYDAY, COMMON, RARE, GRIM = range(4)

_FOLDER = Path(__file__).parent / "words"
_TIERS = {EVERYDAY: "everyday.txt", COMMON: "common.txt", RARE: "rare.txt", GRIM: "grim.txt"}
# Indexing more letters than this is heavy work.
_LIGHT_LETTERS = 500_000


class WordList:
    """Distinct words of one length, in the order given."""

    def __init__(
        self, words: Iterable[str], length: int, name: str = "", tiers: Mapping[str, int] = {}
    ) -> None:
        self.words = list(dict.fromkeys(words))
        self.numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        self.length = length
        self.name = name  # of the dictionary; empty for the user's own list
        self._tiers = tiers

    def __contains__(self, word: str) -> bool:
        return word in self.numbers

    def __len__(self) -> int:
        return len(self.words)

    @property
    def title(self) -> Phrase:
        return phrase("the dictionary") if self.name else phrase("the word list")

    def tier(self, word: str) -> int:
        return self._tiers.get(word, EVERYDAY)

    @remembered
    def graph(self, budget: Budget) -> WordGraph:
        if len(self) * self.length <= _LIGHT_LETTERS:
            return WordGraph(self._letters)
        with budget.preparing(phrase("Indexing the words")):
            return WordGraph(self._letters)

    def near(self, word: str) -> list[int]:
        """The numbers of the words one letter from `word`, which need not be listed."""
        if word in self.numbers and (graph := if_known(self.graph)):
            return graph.neighbors(self.numbers[word])
        codes = np.array([ord(letter) for letter in word], np.uint32)
        return np.flatnonzero((self._letters != codes).sum(axis=1, dtype=np.uint8) == 1).tolist()

    def spell(self, numbers: Iterable[int]) -> list[str]:
        """These words, in alphabetical order."""
        return sorted(self.words[number] for number in numbers)

    @cached_property
    def _letters(self) -> Letters:
        joined = "".join(self.words)
        if joined.isascii():
            return np.frombuffer(joined.encode(), np.uint8).reshape(-1, self.length)
        return np.frombuffer(joined.encode("utf-32-le"), "<u4").reshape(-1, self.length)


@cache
def dictionary(name: str, length: int) -> WordList:
    pattern = re.compile(rf"^[a-z]{{{length}}}$", re.M)
    tiers = {
        word: tier
        for tier, file in _TIERS.items()
        for word in pattern.findall((_FOLDER / name / file).read_text("ascii"))
    }
    return WordList(tiers, length, name, tiers)
