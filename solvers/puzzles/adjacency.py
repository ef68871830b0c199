"""Compressed adjacency: what belongs to each node of a graph, in two flat arrays."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


def sorted_order(keys: Numbers) -> Numbers:
    """A stable argsort of keys that are not negative."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)) >> (63 - bits):
        return np.argsort(keys, kind="stable")
    # Sorting values is several times as fast as sorting indexes, so each key carries its own.
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    packed &= (1 << bits) - 1
    return packed


def offsets(sizes: Numbers) -> Numbers:
    """Where each of these runs begins, and where the last one ends."""
    first = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=first[1:])
    return first


@dataclass(frozen=True, eq=False)
class Adjacency:
    """Node n has `items[first[n] : first[n + 1]]`."""

    first: Numbers
    items: Numbers

    @classmethod
    def by_key(cls, keys: Numbers, nodes: int) -> Self:
        """For each node, the positions in `keys` that name it, in order."""
        return cls(offsets(np.bincount(keys, minlength=nodes)), sorted_order(keys))

    def __len__(self) -> int:
        return len(self.first) - 1

    def __getitem__(self, node: int) -> Numbers:
        return self.items[self.first[node] : self.first[node + 1]]
