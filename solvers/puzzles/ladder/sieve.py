"""Which words are one letter apart, found with no index.

A set of words is an integer with a bit for each place in the list. The set with one letter in one
place is made when first asked for, and a few such sets sieve out a word's neighbours. So a search
can begin at once, but each word that it expands costs more the longer the list is.
"""

from collections.abc import Sequence

import numpy as np

from solvers.puzzles.ladder.graph import Letters
from solvers.search.budget import Budget

# From this many words on, a set is quicker to spell out in NumPy than in a loop.
_MANY = 40
_WORDS_BETWEEN_CHECKS = 64


class Sieve:
    def __init__(self, lines: str, letters: Letters) -> None:
        """`lines` has a word on each, as `letters` has on each row. A word may be repeated."""
        self._lines, self._size = lines, len(letters)
        self._everything = (1 << self._size) - 1
        self._places = [_Place(column) for column in np.ascontiguousarray(letters.T)]

    def __len__(self) -> int:
        return self._size

    def exactly(self, word: str) -> int:
        same = self._everything
        for place, letter in zip(self._places, word, strict=True):
            same &= place[letter]
        return same

    def around(self, word: str) -> int:
        """The words one letter from `word`, which need not be listed."""
        near = same = self._everything
        for place, letter in zip(self._places, word):  # noqa: B905  (checking costs a tenth)
            fitting = place[letter]
            near = near & fitting | same
            same &= fitting
        return near ^ same

    def around_any(self, words: Sequence[str], budget: Budget) -> int:
        found = 0
        for first in range(0, len(words), _WORDS_BETWEEN_CHECKS):
            budget.check()
            for word in words[first : first + _WORDS_BETWEEN_CHECKS]:
                found |= self.around(word)
        return found

    def spell(self, found: int) -> list[str]:
        """Each word of a set once, in no useful order."""
        if found.bit_count() < _MANY:
            numbers = []
            while found:
                numbers.append(last := found.bit_length() - 1)
                found ^= 1 << last
        else:
            packed = np.frombuffer(found.to_bytes(self._size // 8 + 1, "little"), np.uint8)
            numbers = np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0].tolist()
        lines, width = self._lines, len(self._places) + 1
        return list({lines[n * width : n * width + width - 1]: None for n in numbers})

    def count_ways(self, layers: Sequence[Sequence[str]], budget: Budget) -> int:
        """The ways through these layers, each word of which is on some shortest ladder."""
        ways = dict.fromkeys(layers[0], 1)
        for layer in layers[1:]:
            budget.check()
            if len(ways) == 1 or len(layer) == 1:  # a lone word is next to all in the other layer
                ways = dict.fromkeys(layer, sum(ways.values()))
                continue
            before, known, ways = sum(map(self.exactly, ways)), ways, {}
            for word in layer:
                budget.check()
                ways[word] = sum(map(known.__getitem__, self.spell(self.around(word) & before)))
        return sum(ways.values())


class _Place(dict[str, int]):
    """For each letter, the words that have it in one place."""

    def __init__(self, column: Letters) -> None:
        self._column = column

    def __missing__(self, letter: str) -> int:
        packed = np.packbits(self._column == ord(letter), bitorder="little")
        # An unlisted word may hold any letter, so keeping the empty sets would have no bound.
        if found := int.from_bytes(packed.tobytes(), "little"):
            self[letter] = found
        return found
