"""The graph of all shortest ladders from one word: its best ladder, its count and its list."""

from collections.abc import Iterator

from solvers.puzzles.ladder.wordlist import COMMON, EVERYDAY, GRIM, RARE, WordList
from solvers.search.budget import Budget
from solvers.search.remembering import remembered

# One rare word is worse than any number of common ones, and a grim one is worse still.
_STRANGENESS = {EVERYDAY: 0, COMMON: 1, RARE: 1000, GRIM: 1000**2}


class ShortestLadders:
    """`layers[k]` holds the words that move k + 1 of a shortest ladder can make."""

    def __init__(self, words: WordList, origin: str, layers: list[list[str]]) -> None:
        self.words, self.origin, self.layers = words, origin, layers
        self._layer_of = {word: index for index, layer in enumerate(layers) for word in layer}

    def after(self, word: str, rung: int) -> list[str]:
        """The words that can follow `word`, which stands on `rung`, in alphabetical order."""
        near = self.words.neighbors(word) if rung else self.layers[0]
        return sorted(other for other in near if self._layer_of.get(other) == rung)

    @remembered
    def plainest(self, budget: Budget) -> tuple[str, ...]:
        """The moves of the ladder with the commonest words; of equals, the first."""
        strangeness: dict[str, int] = {}
        if self.words.name:
            for rung in range(len(self.layers), 0, -1):
                for word in self.layers[rung - 1]:
                    rest = min((strangeness[other] for other in self.after(word, rung)), default=0)
                    strangeness[word] = _STRANGENESS[self.words.tier(word)] + rest
        ladder = [self.origin]
        for rung, layer in enumerate(self.layers):
            budget.check()
            choices = self.after(ladder[-1], rung) if layer[1:] else layer
            ladder.append(min(choices, key=lambda word: strangeness.get(word, 0)))
        return tuple(ladder[1:])

    @remembered
    def count(self, budget: Budget) -> int:
        return self.words.count_ways(self.layers, budget) if self.layers else 1

    def each(self, budget: Budget) -> Iterator[list[str]]:
        """Every ladder, origin included, in alphabetical order."""
        ladder: list[str] = []
        choices = [iter([self.origin])]
        known: dict[str, list[str]] = {}
        while choices:
            if (word := next(choices[-1], None)) is None:
                choices.pop()
                continue
            budget.check()
            rung = len(choices) - 1
            ladder[rung:] = [word]
            if rung == len(self.layers):
                yield ladder.copy()
                continue
            if word not in known:
                known[word] = self.after(word, rung)
            choices.append(iter(known[word]))
