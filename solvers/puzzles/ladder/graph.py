"""Which words are one letter apart, held without listing the pairs.

Words that agree everywhere but in one place form a group, such as `c_ld`. Two words are
neighbours exactly when they share a group, so the graph is linear in the letters of the list
even where the pairs are quadratic. Words are known by their numbers in the list.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.search.budget import Budget

Numbers = NDArray[np.int32]
Letters = NDArray[Any]  # a row of character codes for each word

UNSEEN = -1
# From this many words on, a level is quicker in NumPy than in a loop.
WIDE = 12


class WordGraph:
    def __init__(self, letters: Letters) -> None:
        self.size, self.length = letters.shape
        # Group 0 is empty. It stands wherever a word has no neighbour.
        self._groups = np.zeros(letters.shape, np.int32)
        members, sizes = [np.zeros(0, np.int32)], [np.zeros(1, np.int64)]
        groups = 1
        for place, (words, keys) in enumerate(_patterns(letters)):
            order = keys.argsort()
            words, keys = words[order], keys[order]
            follows = keys[1:] == keys[:-1]
            shared = _beside(follows)
            opens = np.concatenate(([True], ~follows))[shared]
            members.append(words[shared[: len(words)]])
            self._groups[members[-1], place] = opens.cumsum() + (groups - 1)
            firsts = np.append(opens.nonzero()[0], len(opens))
            sizes.append(firsts[1:] - firsts[:-1])
            groups += len(sizes[-1])
        self._members = np.concatenate(members)
        self._firsts = np.concatenate(([0], *sizes)).cumsum(dtype=np.int32)
        # Loops read single numbers far quicker through these than through NumPy.
        self._views = (self._groups.ravel().data, self._members.data, self._firsts.data)

    def blank_marks(self) -> Numbers:
        return np.full(self.size, UNSEEN, np.int32)

    def neighbors(self, word: int) -> list[int]:
        groups, members, firsts = self._views
        return [
            other
            for group in groups[word * self.length : (word + 1) * self.length]
            if group
            for other in members[firsts[group] : firsts[group + 1]]
            if other != word
        ]

    def spread(self, level: Sequence[int], marks: Numbers, old: int, new: int) -> list[int]:
        """The level's neighbours whose mark is `old`, which now get the mark `new`.

        No word of the level itself may have the mark `old`.
        """
        if len(level) < WIDE:
            view, found = marks.data, []
            for word in level:
                for other in self.neighbors(word):
                    if view[other] == old:
                        view[other] = new
                        found.append(other)
            return found
        groups = _distinct(self._groups[level].ravel(), len(self._firsts))
        firsts = self._firsts[groups]
        sizes = self._firsts[groups + 1] - firsts
        ends = sizes.cumsum()
        words = self._members[np.arange(ends[-1]) + (firsts + sizes - ends).repeat(sizes)]
        reached = _distinct(words[marks[words] == old], self.size)
        marks[reached] = new
        return reached.tolist()

    def count_ways(self, layers: Sequence[Sequence[int]], budget: Budget) -> int:
        """The ways to take a word from each layer in turn, each a neighbour of the last.

        The last layer is one word, and no word is in two. Only one layer's counts are held at a
        time, as each may have thousands of digits.
        """
        ways, parts = [1] * len(layers[0]), []
        slots = np.zeros(len(self._firsts), np.int32)
        for layer, following in pairwise(layers):
            budget.check()
            if len(layer) + len(following) < 2 * WIDE:
                known = dict(zip(layer, ways, strict=True))
                ways = [sum(known.get(n, 0) for n in self.neighbors(word)) for word in following]
            else:
                ways = _carry(self._groups[layer], ways, self._groups[following], slots)
            # Every way passes through a layer of one word, so counting can start afresh there.
            if len(ways) == 1:
                parts.append(ways[0])
                ways = [1]
        return _product(parts)


def _carry(leaving: Numbers, ways: list[int], entering: Numbers, slots: Numbers) -> list[int]:
    """Pour each leaving word's ways into its groups, and sum each entering word's groups.

    `slots` is scratch space, a zero for each group, and is left so.
    """
    exact = np.int64 if sum(ways) < 2**63 else object
    sources, places = leaving.nonzero()
    groups = leaving[sources, places]
    slots[groups] = np.arange(1, len(groups) + 1)
    poured = np.zeros(len(groups) + 1, exact)
    np.add.at(poured, slots[groups], np.array(ways, exact)[sources])
    sums = poured[slots[entering]].sum(axis=1)
    slots[groups] = 0
    return sums.tolist()


def _product(factors: list[int]) -> int:
    """By halves, which keeps a product of many factors from taking quadratic time."""
    if len(factors) < 2:
        return factors[0] if factors else 1
    half = len(factors) // 2
    return _product(factors[:half]) * _product(factors[half:])


def _patterns(letters: Letters) -> Iterator[tuple[Numbers, NDArray[np.int64]]]:
    """For each place, the words that may have a neighbour there, and a key for their group."""
    size, length = letters.shape
    if size < 2:
        return
    lowest = int(letters.min())
    base = int(letters.max()) - lowest + 1
    if base**length < 2**63:
        words, digits = np.arange(size, dtype=np.int32), letters.T - letters.dtype.type(lowest)
        whole = np.zeros(size, np.int64)
        for column in digits:
            whole = whole * base + column
        for place, column in enumerate(digits):
            yield words, whole - column.astype(np.int64) * base ** (length - 1 - place)
        return
    # Too long to be a number: name what stands before and after the place by its rank.
    heads, tails = _Beginnings(letters), _Beginnings(letters[:, ::-1])
    for place in range(length):
        head, shares_head = heads.ranks(place)
        tail, shares_tail = tails.ranks(length - 1 - place)
        words = np.flatnonzero(shares_head & shares_tail).astype(np.int32)
        yield words, head[words].astype(np.int64) * size + tail[words]


class _Beginnings:
    """Words in sorted order, with how many letters each shares with the one before."""

    def __init__(self, letters: Letters) -> None:
        rows = np.ascontiguousarray(letters)
        order = rows.view(f"V{rows[0].nbytes}").ravel().argsort()
        rows = rows[order]
        self._shared = (rows[1:] != rows[:-1]).argmax(axis=1).astype(np.uint8)
        self._position = np.empty_like(order)
        self._position[order] = np.arange(len(order))

    def ranks(self, letters: int) -> tuple[Numbers, NDArray[np.bool_]]:
        """For each word, a number for its first `letters`, and whether another word has it."""
        follows = self._shared >= letters
        ranks = np.concatenate(([False], ~follows)).cumsum(dtype=np.int32)
        return ranks[self._position], _beside(follows)[self._position]


def _beside(follows: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Given which items equal the one before, those that equal one on either side."""
    shared = np.zeros(len(follows) + 1, np.bool_)
    shared[1:] = follows
    shared[:-1] |= follows
    return shared


def _distinct(numbers: Numbers, below: int) -> NDArray[np.integer[Any]]:
    """Ticking off is quicker than sorting, unless few of the possible numbers are there."""
    if 64 * len(numbers) > below:
        seen = np.zeros(below, np.bool_)
        seen[numbers] = True
        return seen.nonzero()[0]
    numbers = np.sort(numbers)
    keep = np.ones(len(numbers), np.bool_)
    keep[1:] = numbers[1:] != numbers[:-1]
    return numbers[keep]
