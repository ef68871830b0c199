"""A start and a goal reduced to one board, so that searches and tables need know no goal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Self

from solvers.puzzles.sliding.board import MOVES, Tiles, cells_of, exits


@dataclass(frozen=True)
class Position:
    """Each tile is named after its home cell, and so is the gap.

    Moves keep the puzzle's own letters however the board is turned: `letters` holds those for
    this board's up, left, down and right.
    """

    rows: int
    columns: int
    homes: Tiles
    gap_home: int
    letters: str = MOVES

    @classmethod
    def between(cls, tiles: Tiles, goal: Tiles, columns: int) -> Self:
        homes = cells_of(goal)
        return cls(len(goal) // columns, columns, tuple(homes[tile] for tile in tiles), homes[0])

    @property
    def cells(self) -> int:
        return len(self.homes)

    @property
    def gap(self) -> int:
        return self.homes.index(self.gap_home)

    def upright(self) -> Self:
        """Turned to be no wider than tall, with the gap's home as near the end as it can be.

        Goals that mirror each other then share tables, and the top row is never the gap's.
        """
        turn = _upright_turn(self.rows, self.columns, self.gap_home)
        homes = tuple(turn.new_cell[self.homes[cell]] for cell in turn.old_cell)
        letters = "".join(self.letters[way] for way in turn.old_way)
        rows, columns = max(self.rows, self.columns), min(self.rows, self.columns)
        return type(self)(rows, columns, homes, turn.new_cell[self.gap_home], letters)

    def spell(self, ways: Iterable[int]) -> list[str]:
        """The moves for these indexes into up, left, down and right."""
        return [self.letters[way] for way in ways]

    def after(self, moves: Iterable[str]) -> Self:
        homes, gap = list(self.homes), self.gap
        leaving = exits(self.rows, self.columns)
        own = dict(zip(self.letters, MOVES, strict=True))
        for move in moves:
            cell = leaving[gap][own[move]]
            homes[gap], homes[cell], gap = homes[cell], self.gap_home, cell
        return replace(self, homes=tuple(homes))

    def towards(self, other: Self) -> Self:
        """The puzzle of getting from here to another position of the same board."""
        cells = cells_of(other.homes)
        return replace(self, homes=tuple(cells[home] for home in self.homes), gap_home=other.gap)

    def without_top_row(self) -> Self:
        """What is left once the top row is home, upright again."""
        width = self.columns
        homes = tuple(home - width for home in self.homes[width:])
        rest = replace(self, rows=self.rows - 1, homes=homes, gap_home=self.gap_home - width)
        return rest.upright()


@dataclass(frozen=True)
class _Turn:
    old_cell: Tiles
    new_cell: Tiles
    old_way: tuple[int, ...]


@cache
def _turns(rows: int, columns: int) -> list[_Turn]:
    """Every rotation and reflection that leaves the board no wider than tall."""
    turns = []
    for transposed, down, across in product((False, True), (1, -1), (1, -1)):
        grid = [range(row * columns, (row + 1) * columns)[::across] for row in range(rows)][::down]
        ways = (1 - down, 2 - across, 1 + down, 2 + across)
        lines = list(zip(*grid, strict=True)) if transposed else list(map(tuple, grid))
        if len(lines) >= len(lines[0]):
            cells = tuple(cell for line in lines for cell in line)
            old_way = tuple(ways[way ^ transposed] for way in range(4))
            turns.append(_Turn(cells, tuple(cells_of(cells)), old_way))
    return turns


def _upright_turn(rows: int, columns: int, gap_home: int) -> _Turn:
    return max(_turns(rows, columns), key=lambda turn: turn.new_cell[gap_home])
