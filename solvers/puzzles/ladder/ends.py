"""The words of a dictionary that a made ladder may begin or end on, and how far apart they are."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from solvers.puzzles.ladder.graph import UNSEEN
from solvers.puzzles.ladder.rules import Ladder
from solvers.puzzles.ladder.search import flood
from solvers.puzzles.ladder.wordlist import DICTIONARIES, EVERYDAY, RARE, WordList, dictionary
from solvers.search.budget import Budget
from solvers.search.remembering import remembered


class Ends:
    def __init__(self, words: WordList) -> None:
        self.words = words
        self._rare = [number for word, number in words.numbers.items() if words.tier(word) >= RARE]

    def _is_end(self, word: str) -> bool:
        """Plurals and past tenses make dull ends."""
        inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "eed"))
        return self.words.tier(word) == EVERYDAY and not inflected

    @remembered
    def possible(self, budget: Budget) -> list[str]:
        self.words.graph(budget)  # or else `near` would scan the list for each word
        return [word for word in self.words.words if self._is_end(word) and self.words.near(word)]

    def fair_starts(self, goal: str, par: int, budget: Budget) -> Iterator[str]:
        """Words `par` moves from `goal` in the whole dictionary, and as near with no rare word."""
        graph, level = self.words.graph(budget), [self.words.numbers[goal]]
        marks = flood(graph, level[0], budget)
        marks[self._rare] = UNSEEN
        for depth in range(1, par + 1):
            level = graph.spread(level, marks, depth, UNSEEN)
        return filter(self._is_end, self.words.spell(level))

    @remembered
    def longest_ladder(self, budget: Budget) -> list[str]:
        """A shortest ladder between the two possible ends that are farthest apart.

        No word is farther from anything than its distance from a searched word plus that word's
        own reach, so a few searches rule out all the others.
        """
        words, graph = self.words, self.words.graph(budget)
        ends = np.array([words.numbers[word] for word in self.possible(budget)])
        at_most = np.full(len(ends), len(words))
        at_least = np.zeros(len(ends), int)
        best, pair, central = 0, (0, 0), False
        while (at_most > best).any():
            # Outlying words raise the record and central ones lower the bounds, so take turns.
            score = -at_least if central else at_most
            chosen = np.where(at_most > best, score, -len(words)).argmax()
            away = flood(graph, int(ends[chosen]), budget)[ends]
            reach, joined = int(away.max()), away != UNSEEN
            if reach > best:
                best, pair = reach, (ends[chosen], ends[away.argmax()])
            at_most[joined] = np.minimum(at_most, away + reach)[joined]
            at_least[joined] = np.maximum(at_least, np.maximum(away, reach - away))[joined]
            central = not central
        start, goal = words.spell(pair)
        return [start, *Ladder(start, goal, words).solve(start, budget).moves]


@cache
def ends_of(length: int) -> Ends:
    """Those of the newest dictionary."""
    return Ends(dictionary(DICTIONARIES[-1], length))
