"""Breadth-first search over places and keys: forwards for a way, and backwards for distances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.dungeon.layout import MOVES, State
from solvers.puzzles.dungeon.ways import (
    DOOR_SHIFT,
    KEY_SETS,
    KEYS_SHIFT,
    PLACE,
    POSITION,
    Numbers,
    Ways,
)
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.search.compiling import INDEX, Array, Kernel, slice_size

# With no compiler, NumPy takes a frontier of at least this many positions at once.
_WIDE = 48
_LOCAL_POSITIONS = 400_000  # past these, a browser asks the server if it can


@Kernel
def _spread(
    table: Array,
    offsets: Array,
    is_end: Array,
    wanted: int,
    seen: Array,
    queue: Array,
    sources: Array,
    head: int,
    tail: int,
    stop: int,
) -> tuple[int, int]:
    """Expand `queue[head:stop]`, halting with a goal at its head. Returns the queue's ends.

    Walls fall at random, so there is no branch on them: every neighbour is written to the end of
    the queue, which moves on only for a new one.
    """
    while head < tail and head < stop:
        position = queue[head & INDEX]
        place = position & PLACE
        keys = position - place
        if keys & wanted == wanted and is_end[place]:
            break
        for move in range(4):
            entry = table[4 * place + move]
            other = (keys | entry) & POSITION
            if entry >> DOOR_SHIFT & ~(keys >> KEYS_SHIFT):
                other = (other - offsets[move]) & POSITION
            queue[tail & INDEX] = other
            sources[tail & INDEX] = 4 * head + move
            tail += 1 - seen[other]
            seen[other] = 1
        head += 1
    return head, tail


class Explored(NamedTuple):
    moves: list[str] | None
    positions: Numbers  # those that were expanded


def explore(ways: Ways, state: State, budget: Budget) -> Explored:
    queue, sources = np.empty((2, ways.most_positions + 1), np.int32)
    seen, offsets = np.zeros(ways.span, np.uint8), np.array(ways.offsets, np.int32)
    queue[0] = ways.position(state)
    seen[queue[0]] = 1
    wanted, head, tail = ways.wanted << KEYS_SHIFT, 0, 1
    arrays = ways.table.ravel(), offsets, ways.is_end, wanted, seen, queue, sources
    while head < tail:
        budget.check()
        first = queue.item(head)
        if first & wanted == wanted and ways.is_end[first & PLACE]:
            return Explored(_moves_to(head, sources), queue[:head])
        if compiling.HAS_COMPILER or (head > _LOCAL_POSITIONS and compiling.can_compile(budget)):
            # Most searches end early, so Numba is loaded only for one that has gone on a while.
            head, tail = _spread(head, budget, *arrays, head, tail, head + slice_size(head))
        elif tail - head < _WIDE:
            head, tail = _spread(0, budget, *arrays, head, tail, head + 4 * _WIDE)
        else:
            head, tail = _spread_at_once(ways, seen, queue, sources, head, tail)
    return Explored(None, queue[:head])


def _spread_at_once(
    ways: Ways, seen: NDArray[np.uint8], queue: Numbers, sources: Numbers, head: int, tail: int
) -> tuple[int, int]:
    """What `_spread` does to the whole queue, in the same order."""
    frontier, wanted = queue[head:tail], ways.wanted << KEYS_SHIFT
    places = frontier & PLACE
    if (is_goal := (frontier & wanted == wanted) & ways.is_end[places]).any():
        return head + int(is_goal.argmax()), tail
    keys, entries = (frontier - places)[:, None], ways.table.take(places, axis=0)
    is_shut = entries >> DOOR_SHIFT & ~(keys >> KEYS_SHIFT) != 0
    others = (((keys | entries) & POSITION) - is_shut * np.array(ways.offsets, np.int32)).ravel()
    new = np.flatnonzero(seen.take(others) == 0)
    new = new[np.sort(np.unique(others[new], return_index=True)[1])]
    end = tail + len(new)
    queue[tail:end], sources[tail:end] = others[new], 4 * head + new
    seen[queue[tail:end]] = 1
    return tail, end


def _moves_to(index: int, sources: Numbers) -> list[str]:
    moves, links = [], sources.data
    while index:
        index, move = divmod(links[index], 4)
        moves.append(MOVES[move])
    return moves[::-1]


@Kernel
def _spread_back(
    firsts: Array,
    source: Array,
    needs: Array,
    bars: Array,
    key_at: Array,
    counts: Array,
    queue: Array,
    head: int,
    tail: int,
    stop: int,
) -> tuple[int, int]:
    """The edges into a place begin at its entry in `firsts`. A count is a distance plus one."""
    while head < tail and head < stop:
        position = queue[head]
        head += 1
        place, keys, count = position & PLACE, position >> KEYS_SHIFT, counts[position] + 1
        key = key_at[place]
        if keys & key != key:
            continue
        for edge in range(firsts[place], firsts[place + 1]):
            if keys & needs[edge] == needs[edge] and not keys & bars[edge]:
                for before in (keys, keys ^ key):
                    other = before << KEYS_SHIFT | source[edge]
                    if not counts[other]:
                        counts[other] = count
                        queue[tail] = other
                        tail += 1
    return head, tail


def moves_left(ways: Ways, budget: Budget) -> Numbers:
    """By position: one more than the fewest moves to the goal, or 0 where there is no way."""
    order = np.argsort(ways.edges.target, kind="stable")
    source, target, needs, bars = (column[order] for column in ways.edges)
    firsts = np.searchsorted(target, np.arange(len(ways.table) + 1)).astype(np.int32)
    key_sets = [keys for keys in range(KEY_SETS) if keys | ways.keys == ways.keys]
    winning = np.array([keys for keys in key_sets if keys & ways.wanted == ways.wanted])
    goals = (winning[:, None] << KEYS_SHIFT | np.flatnonzero(ways.is_end)).ravel()
    counts, queue = np.zeros(ways.span, np.int32), np.empty(ways.most_positions, np.int32)
    head, tail = 0, len(goals)
    counts[goals], queue[:tail] = 1, goals
    arrays = firsts, source, needs, bars, ways.key_at, counts, queue
    while head < tail:
        budget.check()
        head, tail = _spread_back(head, budget, *arrays, head, tail, head + slice_size(head))
    return counts
