"""The floor of a level, with every set of cells as the bits of one integer.

Each row has a spare bit after it, so a shift moves a whole set by a step and nothing wraps round.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from solvers.search.grid import Cell


class Position(NamedTuple):
    walker: int  # a set of one cell
    crates: int


def each(cells: int) -> Iterator[int]:
    """The cells of a set, in reading order."""
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


def shifted(cells: int, by: int) -> int:
    return cells << by if by > 0 else cells >> -by


@dataclass(frozen=True)
class Room:
    stride: int
    floor: int
    targets: int

    @cached_property
    def shifts(self) -> dict[str, int]:
        return {"u": -self.stride, "d": self.stride, "l": -1, "r": 1}

    def bit(self, row: int, column: int) -> int:
        return 1 << row * self.stride + column

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.stride)

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def rings(self, cells: int, crates: int = 0) -> Iterator[int]:
        """The cells that are 0, 1, 2… steps away, with no push."""
        free = self.floor & ~crates
        while cells:
            yield cells
            free &= ~cells
            cells = self.beside(cells) & free

    def reach(self, cells: int, crates: int = 0) -> int:
        return sum(self.rings(cells, crates))

    def walk(self, position: Position, end: int) -> list[str] | None:
        """The fewest steps that push nothing. It keeps straight on where it can."""
        here, nearer = position.walker, []
        for ring in self.rings(end & self.floor & ~position.crates, position.crates):
            if ring & here:
                break
            nearer.append(ring)
        else:
            return None
        moves: list[str] = []
        for ring in reversed(nearer):
            ways = [*moves[-1:], *self.shifts]
            moves.append(next(way for way in ways if shifted(here, self.shifts[way]) & ring))
            here = shifted(here, self.shifts[moves[-1]])
        return moves

    def step(self, position: Position, move: str) -> Position | None:
        """None if something is in the way."""
        by, crates = self.shifts[move], position.crates
        if not (walker := shifted(position.walker, by) & self.floor):
            return None
        if not walker & crates:
            return Position(walker, crates)
        beyond = shifted(walker, by) & self.floor & ~crates
        return Position(walker, crates ^ walker | beyond) if beyond else None

    def pull_rings(self, cells: int) -> Iterator[int]:
        """Where a lone crate is 0, 1, 2… pushes from `cells`, if the walker could get anywhere."""
        left, floor = self.floor, self.floor
        while cells:
            yield cells
            left &= ~cells
            pulls = (shifted(cells, by) & shifted(floor, -by) for by in self.shifts.values())
            up, down, back, forth = pulls
            cells = (up | down | back | forth) & left

    def push_reach(self, crates: int) -> int:
        """Every cell that one of these crates might ever stand on."""
        before = 0
        while crates != before:
            before = crates
            for by in self.shifts.values():
                crates |= shifted(crates & shifted(self.floor, by), by) & self.floor
        return crates

    @cached_property
    def pushes_home(self) -> dict[int, int]:
        """The least pushes from each cell to any target. A cell with no way is left out."""
        rings = enumerate(self.pull_rings(self.targets))
        return {cell: pushes for pushes, ring in rings for cell in each(ring)}

    @cached_property
    def live(self) -> int:
        """The cells from which a crate might still reach a target."""
        return sum(self.pull_rings(self.targets))

    @cached_property
    def catchments(self) -> dict[int, int]:
        """For each target, the cells from which a crate might reach it."""
        return {target: sum(self.pull_rings(target)) for target in each(self.targets)}

    def least_pushes(self, crates: int) -> int:
        return sum(self.pushes_home.get(crate, 0) for crate in each(crates))

    def least_steps(self, position: Position) -> int:
        """Never too many: the pushes, after a walk through everything to the nearest crate."""
        if not (pushes := self.least_pushes(position.crates)):
            return 0
        row, column = self.cell(position.walker)
        crates = map(self.cell, each(position.crates))
        return pushes + min(abs(row - down) + abs(column - across) for down, across in crates) - 1
