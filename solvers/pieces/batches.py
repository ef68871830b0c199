"""The children of many nodes at once, in NumPy. This is what a browser searches with."""

import numpy as np

from solvers.pieces.space import WORD, Space
from solvers.pieces.tracks import bits

_ONE = np.uint64(1)


class Batches:
    """Each piece is seen in its own ground: a lane, or the whole tray. A field is a bit of that."""

    def __init__(self, space: Space, goal: int) -> None:
        seats, self._words, self._in_lanes = space.seats, space.words.end, space.in_lanes
        self._goal = goal
        self._marks = np.frombuffer(b"".join(seat.table for seat in seats), np.uint64).reshape(
            len(seats), -1, self._words
        )
        self._field_words = np.array([seat.shift // WORD for seat in seats])
        self._ground_words = np.array([seat.ground // WORD for seat in seats])
        self._field_shifts, self._ground_shifts, self._floors, self._bodies, self._allowed = (
            np.array(column, np.uint64)
            for column in zip(
                *((s.shift % WORD, s.ground % WORD, s.floor, s.body, s.allowed) for s in seats),
                strict=True,
            )
        )
        self._firsts, self._pitches = np.array([(s.first, s.pitch) for s in seats], np.intp).T
        # A piece with fewer cells than the largest repeats some.
        cells = [list(bits(seat.body)) for seat in seats]
        self._offsets = [
            np.array([own[rank % len(own)] for own in cells], np.uint64)
            for rank in range(max(map(len, cells)))
        ]
        self._inner = ~np.uint64(1 if space.in_lanes else 0x0101010101010101)
        self._bytes = (max(seat.allowed for seat in seats).bit_length() + 7) // 8

    def children(self, rows: np.ndarray) -> tuple[np.ndarray, ...]:
        """In order. With each: its parent among `rows`, its move, and whether it is the goal."""
        heres = rows[:, self._field_words] >> self._field_shifts & self._marks.shape[1] - 1
        free = ~rows[:, self._ground_words] >> self._ground_shifts & self._floors
        room, fits, starts = free | self._bodies << heres, self._allowed, _ONE << heres
        for offsets in self._offsets:
            fits = fits & room >> offsets
        parents, pieces = loose = np.nonzero(self._beside(starts) & fits)
        fits, reached = fits[loose], starts[loose]
        while (more := self._beside(reached) & fits & ~reached).any():
            reached = reached | more
        others = (reached ^ starts[loose]).view(np.uint8).reshape(-1, 8)[:, : self._bytes]
        flags = np.unpackbits(others.ravel(), bitorder="little").view(np.bool_)
        movers, ends = np.divmod(np.flatnonzero(flags), 8 * self._bytes)
        parents, pieces, here = (
            parents[movers],
            pieces[movers],
            heres[loose][movers].astype(np.intp),
        )
        changes = self._marks[pieces, here] ^ self._marks[pieces, ends]
        first, pitch = self._firsts[pieces], self._pitches[pieces]
        moves = ((first + here * pitch) << 8 | first + ends * pitch).astype(np.uint64)
        goals = (pieces == 0) & (ends == self._goal)
        return rows[parents, : self._words] ^ changes, parents, moves, goals

    def _beside(self, fields: np.ndarray) -> np.ndarray:
        sideways = fields << 1 & self._inner | (fields & self._inner) >> 1
        return sideways if self._in_lanes else sideways | fields << 8 | fields >> 8
