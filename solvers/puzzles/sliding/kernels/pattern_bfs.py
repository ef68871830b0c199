"""One level of the breadth-first search that fills a pattern table, on sets of bits.

A row of each set is a zone; a bit of the row is an order of the pattern's tiles.
"""

from typing import Any

from numba import int64, uint64
from numba.cpython.unsafe.numbers import trailing_zeros

from solvers.search.compiling import array, compiled

_BITS = array("uint64", 2)


@compiled(
    _BITS,
    _BITS,
    array("int32"),
    array("int32", 2),
    array("uint16", 2),
    array("uint16"),
    int,
    int,
)
def spread(
    level: Any,
    following: Any,
    starts: Any,
    edges: Any,
    reorders: Any,
    ranks: Any,
    low: int,
    high: int,
) -> int:
    """Add to `following` all that is one move from `level`, for zones `low` to `high`.

    Each edge is a zone and a row of `reorders`; row 0 keeps the order. `ranks` is scratch.
    """
    for zone in range(low, high):
        row, held = level[zone], uint64(0)
        for word in range(len(row)):
            bits = row[word]
            while bits:
                ranks[held] = 64 * word + int64(trailing_zeros(bits))
                held += uint64(1)
                bits &= bits - uint64(1)
        if not held:
            continue
        for edge in range(starts[zone], starts[zone + 1]):
            target, reorder = following[edges[edge, 0]], reorders[edges[edge, 1]]
            if edges[edge, 1] == 0:
                for word in range(len(row)):
                    target[word] |= row[word]
            else:
                for index in range(held):
                    rank = uint64(reorder[ranks[index]])
                    target[rank >> uint64(6)] |= uint64(1) << (rank & uint64(63))
    return 0


@compiled(_BITS, _BITS, _BITS, _BITS, int, int, int)
def settle(
    level: Any, following: Any, seen: Any, table: Any, distance: int, low: int, high: int
) -> int:
    """Make what is new in `following` the next level, and record it. Returns how many are new."""
    recorded = ~uint64(0) if distance & 2 else uint64(0)
    fresh = 0
    for zone in range(low, high):
        for word in range(level.shape[1]):
            bits = following[zone, word] & ~seen[zone, word]
            level[zone, word] = bits
            seen[zone, word] |= bits
            table[zone, word] |= bits & recorded
            # The compiler turns these four lines into one instruction that counts bits.
            bits -= bits >> uint64(1) & uint64(0x5555555555555555)
            bits = (bits & uint64(0x3333333333333333)) + (
                bits >> uint64(2) & uint64(0x3333333333333333)
            )
            bits = bits + (bits >> uint64(4)) & uint64(0x0F0F0F0F0F0F0F0F)
            fresh += int64(bits * uint64(0x0101010101010101) >> uint64(56))
    return fresh
