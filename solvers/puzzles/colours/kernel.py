"""A* as in `search.py`, compiled. Importing this compiles it, or loads it from Numba's cache.

A set of regions is a row of 64-bit words. A node has two: what is flooded, and its border.
"""

from typing import Any

from numba import int64, uint64
from numba.cpython.unsafe.numbers import trailing_zeros

from solvers.search.compiling import array, compiled, inlined

# The columns of `links`, and the entries of `counts`.
PARENT, COLOUR, DEPTH, NEXT = range(4)
NODES, COST, EXPANDED = range(3)
# What `advance` returns in place of the goal's node.
PAUSED, NOTHING_SHORTER, FULL = -1, -2, -3

_SETS = array("uint64", 2)
_MIXER = uint64(0x9E3779B97F4A7C15)


@inlined
def _take(flooded: Any, border: Any, taken: Any, touching: Any) -> None:
    words = len(flooded)
    for word in range(words):
        bits = taken[word]
        flooded[word] |= bits
        while bits:
            region = 64 * word + int64(trailing_zeros(bits))
            bits &= bits - uint64(1)
            for other in range(words):
                border[other] |= touching[region, other]
    for word in range(words):
        border[word] &= ~flooded[word]


@inlined
def _touches_any(border: Any) -> bool:
    found = uint64(0)
    for word in border:
        found |= word
    return bool(found != 0)


@inlined
def _can_finish(regions: Any, flooded: Any, border: Any) -> bool:
    near, far = uint64(0), uint64(0)
    for word in range(len(regions)):
        near |= regions[word] & border[word]
        far |= regions[word] & ~(flooded[word] | border[word])
    return bool(near != 0 and far == 0)


@inlined
def _least_pours(flooded: Any, border: Any, taken: Any, colours: Any, touching: Any) -> int:
    """It floods all of `flooded` as it counts."""
    pours = 0
    while _touches_any(border):
        finished = 0
        taken[:] = 0
        for colour in range(len(colours)):
            if _can_finish(colours[colour], flooded, border):
                finished += 1
                for word in range(len(taken)):
                    taken[word] |= colours[colour, word] & border[word]
        if not finished:
            for word in range(len(taken)):
                taken[word] = border[word]
        pours += max(finished, 1)
        _take(flooded, border, taken, touching)
    return pours


@inlined
def _slot(wanted: Any, flooded: Any, table: Any) -> int:
    """Where this set's node is noted, or else an empty place. Node 0, the start, never recurs."""
    mixed = uint64(0)
    for word in wanted:
        mixed = (mixed ^ word ^ (mixed >> uint64(29))) * _MIXER
    slot = int64(mixed >> uint64(33)) % len(table)
    while table[slot]:
        differs = uint64(0)
        for word in range(len(wanted)):
            differs |= flooded[table[slot], word] ^ wanted[word]
        if not differs:
            break
        slot = (slot + 1) % len(table)
    return int(slot)


@compiled(*[_SETS] * 5, array("int32", 2), *[array("int32")] * 3, int)
def advance(
    colours: Any,
    touching: Any,
    flooded: Any,
    border: Any,
    scratch: Any,
    links: Any,
    table: Any,
    stacks: Any,
    counts: Any,
    turns: int,
) -> int:
    """`stacks[cost]` is the newest waiting node of that cost. Dearer ones are dropped."""
    taken, words = scratch[0], colours.shape[1]
    for _ in range(turns):
        while stacks[counts[COST]] < 0:
            counts[COST] += 1
            if counts[COST] == len(stacks):
                return NOTHING_SHORTER
        if counts[NODES] + len(colours) > len(links):
            return FULL
        node = stacks[counts[COST]]
        stacks[counts[COST]] = links[node, NEXT]
        depth = links[node, DEPTH] + 1
        if not _touches_any(border[node]):
            return int(node)
        counts[EXPANDED] += 1
        first, last = 0, len(colours)
        for colour in range(len(colours)):
            if _can_finish(colours[colour], flooded[node], border[node]):
                first, last = colour, colour + 1
        for colour in range(first, last):
            child, gained = counts[NODES], uint64(0)
            for word in range(words):
                taken[word] = colours[colour, word] & border[node, word]
                gained |= taken[word]
                flooded[child, word], border[child, word] = flooded[node, word], border[node, word]
            if not gained:
                continue
            _take(flooded[child], border[child], taken, touching)
            slot = _slot(flooded[child], flooded, table)
            if table[slot] and links[table[slot], DEPTH] <= depth:
                continue
            for word in range(words):
                scratch[1, word], scratch[2, word] = flooded[child, word], border[child, word]
            cost = depth + _least_pours(scratch[1], scratch[2], taken, colours, touching)
            if cost < len(stacks):
                cost = max(cost, counts[COST])
                links[child, PARENT], links[child, COLOUR] = node, colour
                links[child, DEPTH], links[child, NEXT] = depth, stacks[cost]
                stacks[cost] = table[slot] = child
                counts[NODES] += 1
    return PAUSED
