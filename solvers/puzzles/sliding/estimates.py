"""Counts of moves that are certainly still needed."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache

from solvers.puzzles.sliding.board import Tiles, cells_of, steps_between


class Estimates:
    """The classic heuristics towards one goal. None of them overestimates."""

    def __init__(self, goal: Tiles, columns: int) -> None:
        self.goal, self.columns, self.rows = goal, columns, len(goal) // columns
        self.homes = cells_of(goal)
        steps = steps_between(self.rows, columns)
        self.steps_home = [(0,) * len(goal), *(steps[home] for home in self.homes[1:])]
        self._home_row = [-1, *(home // columns for home in self.homes[1:])]
        self._home_column = [-1, *(home % columns for home in self.homes[1:])]

    def misplaced(self, tiles: Tiles) -> int:
        return sum(0 != tile != wanted for tile, wanted in zip(tiles, self.goal, strict=True))

    def manhattan(self, tiles: Tiles) -> int:
        return sum(self.steps_home[tile][cell] for cell, tile in enumerate(tiles))

    def linear_conflict(self, tiles: Tiles) -> int:
        rows = sum(self._row_detours(tiles, row) for row in range(self.rows))
        columns = sum(self._column_detours(tiles, column) for column in range(self.columns))
        return self.manhattan(tiles) + rows + columns

    def slide(self, tiles: list[int], cell: int, gap: int) -> int:
        """Slide the tile at `cell` into the gap, and return the change in `linear_conflict`."""
        tile, width = tiles[cell], self.columns
        change = self.steps_home[tile][gap] - self.steps_home[tile][cell]
        # Only the tile's own row or column can change, and only if it enters or leaves it.
        if abs(cell - gap) == 1:
            line, detours = self._home_column[tile], self._column_detours
            crosses = line in (cell % width, gap % width)
        else:
            line, detours = self._home_row[tile], self._row_detours
            crosses = line in (cell // width, gap // width)
        before = detours(tiles, line) if crosses else 0
        tiles[gap], tiles[cell] = tile, 0
        return change + detours(tiles, line) - before if crosses else change

    def _row_detours(self, tiles: Sequence[int], line: int) -> int:
        row = tiles[line * self.columns : (line + 1) * self.columns]
        return _detours(tuple([self.homes[tile] for tile in row if self._home_row[tile] == line]))

    def _column_detours(self, tiles: Sequence[int], line: int) -> int:
        column = tiles[line :: self.columns]
        return _detours(tuple([self.homes[t] for t in column if self._home_column[t] == line]))


@lru_cache(maxsize=20_000)
def _detours(homes: tuple[int, ...]) -> int:
    """Two moves for each tile that must leave its own line to let the others pass."""
    rising: list[int] = []
    for home in homes:
        place = bisect(rising, home)
        rising[place : place + 1] = [home]
    return 2 * (len(homes) - len(rising))
