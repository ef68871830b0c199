"""Which words are one letter apart, held without listing the pairs.

Words that agree everywhere but in one place form a group, such as `c_ld`. Two words are
neighbours exactly when they share a group, so the graph is linear in the letters of the list
even where the pairs are quadratic. Words are known by their numbers in the list.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
        groups = _distinct(self._groups[level].ravel())
        firsts = self._firsts[groups]
        sizes = self._firsts[groups + 1] - firsts
        ends = sizes.cumsum()
        words = self._members[np.arange(ends[-1]) + (firsts + sizes - ends).repeat(sizes)]
        words = _distinct(words[marks[words] == old])
        marks[words] = new
        return words.tolist()

    def carry(self, level: Sequence[int], ways: Sequence[int], onto: Sequence[int]) -> list[int]:
        """For each word of `onto`, the sum of `ways` over its neighbours in `level`.

        The two share no word. Sums are Python's integers, so they are exact at any size.
        """
        if len(level) + len(onto) < 2 * WIDE:
            known = dict(zip(level, ways, strict=True))
            return [sum(known.get(other, 0) for other in self.neighbors(word)) for word in onto]
        leaving, entering = self._groups[level], self._groups[onto]
        sources, places = leaving.nonzero()
        groups = leaving[sources, places]
        order = groups.argsort()
        groups, firsts = np.unique(groups[order], return_index=True)
        in_group = np.add.reduceat(np.array(ways, object)[sources[order]], firsts)
        targets, places = np.isin(entering, groups).nonzero()
        sums = np.zeros(len(onto), object)
        np.add.at(sums, targets, in_group[groups.searchsorted(entering[targets, places])])
        return sums.tolist()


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


def _distinct(numbers: Numbers) -> Numbers:
    numbers = np.sort(numbers)
    keep = np.ones(len(numbers), np.bool_)
    keep[1:] = numbers[1:] != numbers[:-1]
    return numbers[keep]
