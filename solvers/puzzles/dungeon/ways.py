"""Every move of a dungeon, worked out once, for the searches."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.dungeon.layout import (
    ARROW_OF,
    ARROWS,
    DOOR_BITS,
    GOAL,
    ICE,
    KEY_BITS,
    START,
    WALL,
    Layout,
    State,
)

# A position is a state as one number: its keys above its place.
KEYS_SHIFT, DOOR_SHIFT = 16, 22
PLACE, POSITION, KEY_SETS = (1 << KEYS_SHIFT) - 1, (1 << DOOR_SHIFT) - 1, 64

Numbers = NDArray[np.int32]


class Edges(NamedTuple):
    """A move from `source` to `target` takes the key `needs`, and the lack of the key `bars`."""

    source: Numbers
    target: Numbers
    needs: Numbers
    bars: Numbers


class Ways:
    """`table[place, move]` has the place arrived at, the key that lies there and the door it is.

    A move that is barred leads to its own place. A shut door ends a move one square short.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout, self.offsets = layout, tuple(layout.offsets.values())
        doors = sum(bit for door, bit in DOOR_BITS.items() if door in layout.marks)
        # On the way to a goal, a key that opens nothing would only double the positions.
        self.keys = layout.all_keys & doors if layout.has_goal else layout.all_keys
        self.wanted = 0 if layout.has_goal else self.keys
        self.is_open = ~layout.holds(WALL)
        self.is_end = layout.holds(GOAL) if layout.has_goal else self.is_open
        self.key_at = layout.numbered(KEY_BITS).astype(np.int32) & self.keys
        self.table = self._table()
        self.most_positions = int(np.count_nonzero(self.is_open)) << self.keys.bit_count()
        self.span = (self.keys << KEYS_SHIFT) + len(layout.marks)

    def position(self, state: State) -> int:
        return (state[1] & self.keys) << KEYS_SHIFT | state[0]

    def _table(self) -> Numbers:
        layout = self.layout
        places = np.arange(len(layout.marks), dtype=np.int32)
        doors = layout.numbered(DOOR_BITS).astype(np.int32)
        entries = places | self.key_at << KEYS_SHIFT | doors << DOOR_SHIFT
        entries[list(layout.twins)] = list(layout.twins.values())
        table, along_rows = np.empty((len(places), 4), np.int32), np.flatnonzero(layout.holds(ICE))
        # Columns that fit a byte are sorted by counting.
        columns = (along_rows % layout.width).astype(np.uint8)
        along_columns = along_rows[np.argsort(columns, kind="stable")]
        for number, (move, offset) in enumerate(layout.offsets.items()):
            barred = layout.holds(WALL + ARROWS.replace(ARROW_OF[move], ""))
            ends = entries + (places - offset - entries) * barred
            ice = (along_rows if move in "lr" else along_columns)[:: 1 if offset > 0 else -1]
            lasts = np.flatnonzero(np.diff(ice, append=0) != offset)
            ends[ice] = np.repeat(ends[ice[lasts] + offset], np.diff(lasts, prepend=-1))
            table[:, number] = places + (np.roll(ends, -offset) - places) * self.is_open
        return table

    @cached_property
    def edges(self) -> Edges:
        """Without those from ice on which nothing can stop."""
        entries, sources = self.table.ravel(), np.arange(len(self.table), dtype=np.int32).repeat(4)
        moving = np.flatnonzero(entries != sources)
        source, entry = sources[moving], entries[moving]
        target, door = entry & PLACE, entry >> DOOR_SHIFT
        shut = np.flatnonzero(door)
        short = target[shut] - np.array(self.offsets, np.int32)[moving[shut] % 4]
        pairs = (source, source[shut]), (target, short), (door, 0 * short), (0 * door, door[shut])
        edges = Edges(*map(np.concatenate, pairs))
        stood_on = self.layout.holds(START)
        stood_on[edges.target] = True
        kept = np.flatnonzero(stood_on[edges.source])
        return Edges(*(column[kept] for column in edges))
