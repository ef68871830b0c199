"""What lies where in a dungeon, and where one move leads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solvers.search.grid import Cell

WALL, FLOOR, ICE, START, GOAL = "#.~SG"
KEYS, DOORS, PORTALS, ARROWS = "abcdef", "ABCDEF", "123456789", "^v<>"
MOVES = "udlr"  # in the order of ARROWS
THINGS = KEYS + DOORS + PORTALS + ARROWS + START + GOAL
KEY_BITS = {key: 1 << number for number, key in enumerate(KEYS)}
DOOR_BITS = {key.upper(): bit for key, bit in KEY_BITS.items()}
ARROW_OF = dict(zip(MOVES, ARROWS, strict=True))

# A place is an index into `Layout.marks`. A state is a place, and a bit for each key that is held.
State = tuple[int, int]

_BARRIERS = {move: WALL + ARROWS.replace(arrow, "") for move, arrow in ARROW_OF.items()}


def letters(keys: int) -> list[str]:
    """As pages name them. A key and its doors share a capital."""
    return [door for door, bit in DOOR_BITS.items() if keys & bit]


def is_barred(mark: str, keys: int, move: str) -> bool:
    return mark in _BARRIERS[move] or bool(DOOR_BITS.get(mark, 0) & ~keys)


@dataclass(frozen=True)
class Layout:
    """It has one start. A portal stands twice, or once while its twin is still to be placed."""

    rows: tuple[str, ...]

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]]) -> Self:
        return cls(tuple(map("".join, rows)))

    def with_marks(self, changes: Mapping[int, str]) -> Self:
        marks, width = list(self.marks), self.width
        for place, mark in changes.items():
            marks[place] = mark
        firsts = range(width + 1, len(marks) - width, width)
        return self.of(marks[first : first + width - 2] for first in firsts)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def width(self) -> int:
        return len(self.rows[0]) + 2

    @cached_property
    def marks(self) -> str:
        """All the rows, inside a border of walls."""
        edge = WALL * (self.width + 1)
        return edge + (2 * WALL).join(self.rows) + edge

    @cached_property
    def codes(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.marks.encode(), np.uint8)

    @cached_property
    def offsets(self) -> dict[str, int]:
        return dict(zip(MOVES, (-self.width, self.width, -1, 1), strict=True))

    def cell(self, place: int) -> Cell:
        return place // self.width - 1, place % self.width - 1

    def place(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def inside(self, by_place: NDArray) -> NDArray:
        """As rows and columns, without the border."""
        return by_place.reshape(-1, self.width)[1:-1, 1:-1]

    def holds(self, marks: str) -> NDArray[np.bool_]:
        return self.numbered(dict.fromkeys(marks, 1)).view(np.bool_)

    def numbered(self, numbers: Mapping[str, int]) -> NDArray[np.uint8]:
        """By place, its mark's number or 0. Translating is several times as quick as indexing."""
        by_code = bytearray(256)
        for mark, number in numbers.items():
            by_code[ord(mark)] = number
        return np.frombuffer(bytearray(self.marks, "ascii").translate(by_code), np.uint8)

    def places(self, marks: str) -> list[int]:
        return np.flatnonzero(self.holds(marks)).tolist()

    @cached_property
    def twins(self) -> dict[int, int]:
        ends = [(self.marks.find(one), self.marks.rfind(one)) for one in PORTALS]
        return {a: b for pair in ends for a, b in (pair, pair[::-1]) if a != b}

    @cached_property
    def lone_portals(self) -> list[str]:
        return [portal for portal in PORTALS if self.marks.count(portal) == 1]

    @cached_property
    def all_keys(self) -> int:
        return sum(bit for key, bit in KEY_BITS.items() if key in self.marks)

    @cached_property
    def has_goal(self) -> bool:
        return GOAL in self.marks

    def arrival(self, state: State, move: str) -> int:
        """Where a step or a slide ends, before any portal acts. The same place if it is barred."""
        (place, keys), marks, offset = state, self.marks, self.offsets[move]
        place += offset
        while marks[place] == ICE:
            place += offset
        return place - offset if is_barred(marks[place], keys, move) else place

    def after(self, state: State, move: str) -> State | None:
        if (place := self.arrival(state, move)) == state[0]:
            return None
        return self.twins.get(place, place), state[1] | KEY_BITS.get(self.marks[place], 0)
