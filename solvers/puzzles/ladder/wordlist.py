"""The words that a ladder may use: a list of the user's own, or a built-in dictionary."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from solvers.puzzles.ladder.graph import Letters, WordGraph
from solvers.puzzles.ladder.sieve import Sieve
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
    """Distinct words of one length, in the order given.

    Numbering them takes longer than a short search does, so that waits until it is needed.
    """

    def __init__(
        self, words: Collection[str], length: int, name: str = "", tiers: Mapping[str, int] = {}
    ) -> None:
        self._lines, self._given = "\n".join(words), len(words)  # with any repeats
        self.length = length
        self.name = name  # of the dictionary; empty for the user's own list
        self._tiers = tiers

    def __contains__(self, word: str) -> bool:
        return word in self.numbers

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def words(self) -> list[str]:
        return list(dict.fromkeys(self._lines.split("\n"))) if self._given else []

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @property
    def all_fit(self) -> bool:
        """Whether every word given has the right length, as all else here assumes."""
        width, count = self.length + 1, self._given
        breaks = self._lines[self.length :: width]
        return len(self._lines) == count * width - 1 and breaks == "\n" * (count - 1)

    @property
    def is_sieved(self) -> bool:
        """Whether to search without the index. The sieve is too slow for a huge list."""
        return self._given * self.length <= _LIGHT_LETTERS and if_known(self.graph) is None

    @cached_property
    def sieve(self) -> Sieve:
        lines = _codes(self._lines + "\n" if self._given else "", self.length + 1)
        return Sieve(self._lines, lines[:, :-1])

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

    def neighbors(self, word: str) -> list[str]:
        """The words one letter from `word`, in no useful order."""
        if not self.is_sieved:
            return list(map(self.words.__getitem__, self.near(word)))
        return self.sieve.spell(self.sieve.around(word))

    def count_ways(self, layers: Sequence[Sequence[str]], budget: Budget) -> int:
        """The shortest ladders whose words are these, a layer for each move."""
        if self.is_sieved:
            return self.sieve.count_ways(layers, budget)
        numbered = [list(map(self.numbers.__getitem__, layer)) for layer in layers]
        return self.graph(budget).count_ways(numbered, budget)

    def spell(self, numbers: Iterable[int]) -> list[str]:
        """These words, in alphabetical order."""
        return sorted(self.words[number] for number in numbers)

    @cached_property
    def _letters(self) -> Letters:
        return _codes("".join(self.words), self.length)


def _codes(text: str, width: int) -> Letters:
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8).reshape(-1, width)
    return np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(-1, width)


@cache
def dictionary(name: str, length: int) -> WordList:
    pattern = re.compile(rf"^[a-z]{{{length}}}$", re.M)
    tiers = {
        word: tier
        for tier, file in _TIERS.items()
        for word in pattern.findall((_FOLDER / name / file).read_text("ascii"))
    }
    return WordList(tiers, length, name, tiers)
