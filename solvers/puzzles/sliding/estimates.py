"""Counts of moves that are certainly still needed."""

from bisect import bisect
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
        width = self.columns
        rows = (self.row_detours(row, tiles[row * width :][:width]) for row in range(self.rows))
        columns = (self.column_detours(column, tiles[column::width]) for column in range(width))
        return self.manhattan(tiles) + sum(rows) + sum(columns)

    def row_detours(self, row: int, line: Tiles) -> int:
        return _detours(tuple(self.homes[tile] for tile in line if self._home_row[tile] == row))

    def column_detours(self, column: int, line: Tiles) -> int:
        homes = tuple(self.homes[tile] for tile in line if self._home_column[tile] == column)
        return _detours(homes)


@lru_cache(maxsize=20_000)
def _detours(homes: tuple[int, ...]) -> int:
    """Two moves for each tile that must leave its own line to let the others pass."""
    rising: list[int] = []
    for home in homes:
        place = bisect(rising, home)
        rising[place : place + 1] = [home]
    return 2 * (len(homes) - len(rising))
