"""Covering a board with the pieces that are worth the most together."""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from solvers.building.editing import Cell
from solvers.pieces.tracks import rectangle

_BEAM = 60


class Patch(NamedTuple):
    row: int
    column: int
    height: int
    width: int
    is_empty: bool = False

    @property
    def cells(self) -> list[Cell]:
        return [(self.row + r, self.column + c) for r, c in rectangle(self.height, self.width)]


def best_tiling(
    rows: int, columns: int, worths: Iterable[tuple[Patch, float]]
) -> tuple[float, list[Patch]]:
    """Cell by cell, keeping the best way to each outline of what is covered."""
    starting: list[list[tuple[int, float, Patch]]] = [[] for _ in range(rows * columns)]
    for patch, worth in worths:
        mask = sum((1 << patch.width) - 1 << row * columns for row in range(patch.height))
        starting[patch.row * columns + patch.column].append((mask, worth, patch))
    ways: dict[int, tuple[float, tuple[Patch, ...]]] = {0: (0.0, ())}
    for offers in starting:
        after: dict[int, tuple[float, tuple[Patch, ...]]] = {}
        for covered, (total, patches) in ways.items():
            for mask, worth, patch in [(0, 0.0, None)] if covered & 1 else offers:
                ahead = (covered | mask) >> 1
                if not covered & mask and (ahead not in after or after[ahead][0] < total + worth):
                    after[ahead] = total + worth, (*patches, patch) if patch else patches
        ways = dict(nlargest(_BEAM, after.items(), key=lambda way: way[1][0]))
    total, patches = ways.get(0, (float("-inf"), ()))
    return total, list(patches)
