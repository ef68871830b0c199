"""Ladders between everyday words, with a shortest way that needs no rare word."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np

from solvers.building.generating import Generator, Setting
from solvers.puzzles.ladder.graph import UNSEEN
from solvers.puzzles.ladder.rules import Ladder, differences
from solvers.puzzles.ladder.search import flood
from solvers.puzzles.ladder.wordlist import DICTIONARIES, EVERYDAY, RARE, WordList, dictionary
from solvers.search.budget import Budget
from solvers.text.options import Options

SHORTEST, LONGEST = 3, 6
_LEVEL_PARS = {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 10)}
_GOALS_TRIED = 60


class LadderGenerator(Generator[Ladder]):
    settings = (
        Setting(
            "size",
            "Word length",
            {str(size): f"{size} letters" for size in range(SHORTEST, LONGEST + 1)},
            "4",
        ),
    )
    level_options = {"easy": {"size": "3"}, "medium": {"size": "4"}, "hard": {"size": "5"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, len(_longest_ladder(_words(options))))

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        wanted = _LEVEL_PARS[level]
        return wanted[: len(self.pars(options, budget)) + 1 - wanted.start]

    def options_like(self, puzzle: Ladder) -> dict[str, str]:
        return {"size": str(min(max(len(puzzle.start), SHORTEST), LONGEST))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Ladder:
        return self.with_par(rng, options, _words(options).length + rng.randint(0, 2), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Ladder:
        words = _words(options)
        for goal in rng.sample(_ends(words), _GOALS_TRIED):
            if starts := list(_fair_starts(words, goal, par, budget)):
                # The fewer letters are already in place, the more there is to find.
                most = max(len(differences(start, goal)) for start in starts)
                starts = [start for start in starts if len(differences(start, goal)) == most]
                return Ladder(rng.choice(starts), goal, words)
        # Any stretch of a shortest ladder is shortest too.
        longest = _longest_ladder(words)
        pairs = list(zip(longest, longest[par:], strict=False))
        rng.shuffle(pairs)
        start, goal = min(pairs, key=lambda pair: max(map(words.tier, pair)))
        return Ladder(start, goal, words)

    def hardest(self, rng: Random, options: Options, budget: Budget) -> Ladder:
        words = _words(options)
        longest = _longest_ladder(words)
        return Ladder(longest[0], longest[-1], words)


def warm_up(budget: Budget) -> None:
    for size in range(SHORTEST, LONGEST + 1):
        _longest_ladder(dictionary(DICTIONARIES[-1], size))


def _words(options: Options) -> WordList:
    return dictionary(DICTIONARIES[-1], options.integer("size", None, SHORTEST, LONGEST))


def _is_end(words: WordList, word: str) -> bool:
    """Plurals and past tenses make dull ends."""
    inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "eed"))
    return words.tier(word) == EVERYDAY and not inflected


@cache
def _ends(words: WordList) -> list[str]:
    words.graph()
    return [word for word in words.words if _is_end(words, word) and words.near(word)]


@cache
def _rare(words: WordList) -> list[int]:
    return [number for word, number in words.numbers.items() if words.tier(word) >= RARE]


def _fair_starts(words: WordList, goal: str, par: int, budget: Budget) -> Iterator[str]:
    """Words `par` moves from `goal` in the whole dictionary, and as near without its rare words."""
    graph, level = words.graph(), [words.numbers[goal]]
    marks = flood(graph, level[0], budget)
    marks[_rare(words)] = UNSEEN
    for depth in range(1, par + 1):
        level = graph.spread(level, marks, depth, UNSEEN)
    return (word for word in words.spell(level) if _is_end(words, word))


@cache
def _longest_ladder(words: WordList) -> list[str]:
    """A shortest ladder between the two possible ends that are farthest apart.

    No word is farther from anything than its distance from a searched word plus that word's
    own reach, so a few searches rule out all the others.
    """
    budget, graph = Budget(float("inf")), words.graph()
    ends = np.array([words.numbers[word] for word in _ends(words)])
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
