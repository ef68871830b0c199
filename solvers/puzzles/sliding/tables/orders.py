"""Numbering the orders that some tiles can stand in."""

from math import factorial

import numpy as np
from numpy.typing import NDArray


def ranks(places: NDArray[np.uint8]) -> NDArray[np.int32]:
    """The number of each column of `places`, whose row `t` says where tile `t` stands.

    Each tile adds t! for every lower tile that stands after it. So the sorted order is 0, and
    one tile passing another changes the number by the factorial of the higher.
    """
    total = np.zeros(places.shape[1], np.int32)
    for tile in range(1, len(places)):
        lower_after = (places[:tile] > places[tile]).sum(axis=0, dtype=np.uint8)
        total += lower_after * np.int32(factorial(tile))
    return total


def passing(tile: int, other: int) -> int:
    """The change of rank when `tile` goes from just before `other` to just after it."""
    return factorial(other) if other > tile else -factorial(tile)
