"""Compressed adjacency: what belongs to each node of a graph, in two flat arrays."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


def sorted_order(keys: Numbers) -> Numbers:
    """A stable argsort of keys that are not negative."""
    # NumPy sorts 16-bit keys in linear time, so take 16 bits a pass, lowest first.
    order = np.argsort(keys.astype(np.uint16), kind="stable")
    for shift in range(16, int(keys.max(initial=0)).bit_length(), 16):
        digits = (keys >> shift).astype(np.uint16)
        order = order.take(np.argsort(digits.take(order), kind="stable"))
    return order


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
