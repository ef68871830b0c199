"""Breadth-first search over the nodes of space.py, compiled.

It finds the same nodes in the same order as the plain search, and saves time in two ways.

Every move can be taken back, so a node can only be met again in the two layers after its own.
Chains of the hash table are cut off there, which keeps the table small enough for the cache.

A piece sleeps in a node if all its moves are known to lead to nodes that have been found. That is
so for the piece that has just moved. It is also so for a car that slept or had its turn in the
parent, unless the last move cleared a cell of its lane: the two moves could have been made in the
other order.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from solvers.pieces.space import CHAIN_SHIFT, EXTRA_WORDS, PARENT_SHIFT
from solvers.search.compiling import Array, array, compiled, inlined

MOST_PIECES = 63
MOST_CHILDREN = 64 * MOST_PIECES

# `counts`. The layer before the one being expanded begins at OLDER.
CURSOR, SIZE, OLDER, LAYER, LAYER_END, CHAINED, PAUSE, GOAL, PIECES, KEYS, WORDS, FLOOR = range(12)
COUNTS = 12 + 2 * 17 + MOST_PIECES  # and room for the tables of who wakes whom
_CROSSING, _MATES = 12, 12 + 2 * 17

# `facts`, for each piece.
_FACTS = 9
_WORD, _SHIFT, _FIRST = range(3)
_PITCH, _LINE_WORD, _LINE_SHIFT, _LENGTH, _FENCE, _LANE = range(3, 9)
_BODY, _ALLOWED, _TOP, _BOTTOM, _LEFT, _RIGHT = range(3, 9)

_INNER = ~0x0101010101010101  # the cells that have one to their left
_MIXER = 0x2545F4914F6CDD1D
_u: Any = np.uint64  # an index that cannot count from the end


@inlined
def _lowered(word: int, by: int) -> Any:
    return np.int64(_u(word) >> _u(by & 63))


@inlined
def _bucket(rows: Array, at: int, keys: int, twin: int, shift: int) -> Any:
    mixed = 0
    for word in range(keys):
        mixed = (mixed + rows[_u(at + word)] + rows[_u(at + twin + word)] * (twin > 0)) * _MIXER
    return _u(mixed) >> _u(shift)


@inlined
def _is_same(rows: Array, at: int, other: int, keys: int, twin: int) -> bool:
    differs = twin_differs = 0
    for word in range(keys):
        differs |= rows[_u(at + word)] ^ rows[_u(other + word)]
        twin_differs |= rows[_u(at + word)] ^ rows[_u(other + twin + word)]
    return (differs == 0) | (twin_differs == 0)


@inlined
def _lane_ends(line: int, here: int, length: int, fence: int) -> int:
    last = here + trailing_zeros((line | fence) >> (here + length))
    first = 63 - leading_zeros((line << 1 | 1) & ((2 << here) - 1))
    return (2 << last) - (1 << first)


@inlined
def _free_ends(free: int, here: int, body: int, allowed: int) -> int:
    room, fits = free | body << here, allowed
    while body:
        fits &= _lowered(room, trailing_zeros(body))
        body &= body - 1
    reached, before = 1 << here, 0
    while reached != before:
        sideways = (reached << 1) & _INNER | _lowered(reached & _INNER, 1)
        before, reached = reached, reached | fits & (sideways | reached << 8 | _lowered(reached, 8))
    return reached


@inlined
def _loose_pieces(rows: Array, at: int, free: int, facts: Array, pieces: int, narrow: bool) -> int:
    """Those that have room for a step, found without a branch."""
    up, down = ~(free << 8), ~_lowered(free, 8)
    left, right = ~((free << 1) & _INNER), ~_lowered(free & _INNER, 1)
    loose = 0
    for piece in range(pieces):
        own = piece * _FACTS
        word = 2 if narrow else facts[_u(own + _WORD)]
        here = rows[_u(at + word)] >> facts[_u(own + _SHIFT)] & 63
        has_room = (
            (facts[_u(own + _TOP)] << here & up == 0)
            | (facts[_u(own + _BOTTOM)] << here & down == 0)
            | (facts[_u(own + _LEFT)] << here & left == 0)
            | (facts[_u(own + _RIGHT)] << here & right == 0)
        )
        loose |= has_room << piece
    return loose


@inlined
def _note_crossings(facts: Array, counts: Array) -> None:
    """For each car, the others in its lane. For each direction, those across its first n cells."""
    for piece in range(counts[PIECES]):
        lane, upright = facts[piece * _FACTS + _LANE], facts[piece * _FACTS + _PITCH] > 1
        for cells in range(lane + 1, 17):
            counts[_CROSSING + 17 * (not upright) + cells] |= 1 << piece
        for other in range(counts[PIECES]):
            is_parallel = (facts[other * _FACTS + _PITCH] > 1) == upright
            if is_parallel and facts[other * _FACTS + _LANE] == lane:
                counts[_MATES + piece] |= 1 << other


@inlined
def _spread(
    rows: Array,
    heads: Array,
    marks: Array,
    facts: Array,
    counts: Array,
    in_lanes: bool,
    narrow: bool,
) -> int:
    """Expand nodes until PAUSE, or until an array is nearly full. Returns 1 at the goal."""
    keys = 1 if narrow else counts[KEYS]
    words = (3 if in_lanes else 4) if narrow else counts[WORDS]
    twin, fields = (0, 16) if in_lanes else (keys, 64)
    stride, shift = words + EXTRA_WORDS, leading_zeros(len(heads) - 1)
    cursor, size, older = counts[CURSOR], counts[SIZE], counts[OLDER]
    layer, layer_end = counts[LAYER], counts[LAYER_END]
    pause, goal, pieces, floor = counts[PAUSE], counts[GOAL], counts[PIECES], counts[FLOOR]
    room, found = len(rows) // stride - MOST_CHILDREN, 0
    if in_lanes:
        _note_crossings(facts, counts)
    for node in range(counts[CHAINED], size):
        bucket, links = _bucket(rows, node * stride, keys, twin, shift), node * stride + words + 1
        rows[links] = rows[links] & (1 << CHAIN_SHIFT) - 1 | np.int64(heads[bucket]) << CHAIN_SHIFT
        heads[bucket] = node + 1
    while cursor < min(size, pause) and size < min(room, older + len(heads)) and not found:
        if cursor == layer_end:
            older, layer, layer_end = layer, layer_end, size
        at = cursor * stride
        awake, free = rows[_u(at + words)], ~rows[_u(at + words - 1)] & floor
        if not in_lanes:
            awake &= _loose_pieces(rows, at, free, facts, pieces, narrow)
        while awake and not found:
            piece = trailing_zeros(awake)
            awake &= awake - 1
            own = piece * _FACTS
            here = rows[_u(at + facts[_u(own + _WORD)])] >> facts[_u(own + _SHIFT)] & fields - 1
            if in_lanes:
                line = rows[_u(at + facts[_u(own + _LINE_WORD)])] >> facts[_u(own + _LINE_SHIFT)]
                ends = _lane_ends(line, here, facts[_u(own + _LENGTH)], facts[_u(own + _FENCE)])
            else:
                ends = _free_ends(free, here, facts[_u(own + _BODY)], facts[_u(own + _ALLOWED)])
            ends ^= 1 << here
            while ends:
                end, new = trailing_zeros(ends), size * stride
                ends &= ends - 1
                off, on = (piece * fields + here) * words, (piece * fields + end) * words
                for word in range(words):
                    change = marks[_u(off + word)] ^ marks[_u(on + word)]
                    rows[_u(new + word)] = rows[_u(at + word)] ^ change
                bucket = _bucket(rows, new, keys, twin, shift)
                other = head = np.int64(heads[bucket])
                while other > older and not _is_same(rows, new, (other - 1) * stride, keys, twin):
                    other = rows[_u(other * stride - 1)] >> CHAIN_SHIFT
                if other > older:
                    continue
                woken, pitch = (1 << pieces) - 1, 1
                if in_lanes:
                    pitch = facts[_u(own + _PITCH)]
                    tail = _CROSSING + 17 * (pitch > 1) + facts[_u(own + _LENGTH)] * (end < here)
                    crossing = counts[_u(tail + here)] ^ counts[_u(tail + end)]
                    woken = awake | crossing | counts[_u(_MATES + piece)]
                first = facts[_u(own + _FIRST)]
                move = (first + here * pitch) << 8 | first + end * pitch
                rows[_u(new + words)] = woken & ~(1 << piece)
                rows[_u(new + words + 1)] = move | cursor << PARENT_SHIFT | head << CHAIN_SHIFT
                size += 1
                heads[bucket] = size
                if (piece == 0) & (end == goal):
                    found = 1
                    break
        cursor += 1
    counts[CURSOR], counts[SIZE], counts[CHAINED], counts[OLDER] = cursor, size, size, older
    counts[LAYER], counts[LAYER_END] = layer, layer_end
    return found


_TABLE = array("int64", readonly=True)


@compiled(array("int64"), array("int32"), _TABLE, _TABLE, array("int64"), int)
def spread(
    rows: Array, heads: Array, marks: Array, facts: Array, counts: Array, in_lanes: int
) -> int:
    """The usual toys have the shortest nodes, and get a copy of the search with no word loops."""
    if in_lanes and counts[WORDS] == 3:
        return _spread(rows, heads, marks, facts, counts, True, True)
    if not in_lanes and counts[WORDS] == 4:
        return _spread(rows, heads, marks, facts, counts, False, True)
    return _spread(rows, heads, marks, facts, counts, in_lanes > 0, False)
