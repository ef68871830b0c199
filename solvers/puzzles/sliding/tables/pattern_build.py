"""Building the pattern tables of one layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import factorial
from string import ascii_lowercase, digits

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.tables.zones import WideZones, Zones, reorders
from solvers.search.budget import Budget

MOST_CELLS = 16

_WORDS_AT_ONCE = 1 << 16
_DIGITS = digits + ascii_lowercase


@dataclass(frozen=True)
class Layout:
    """An upright shape, its gap's home, and its tiles in patterns.

    There are at most three of those; or, on a wide board, four of six tiles.
    """

    rows: int
    columns: int
    gap_home: int
    patterns: tuple[tuple[int, ...], ...]

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def is_wide(self) -> bool:
        return self.cells > MOST_CELLS

    @cached_property
    def name(self) -> str:
        patterns = "-".join("".join(_DIGITS[tile] for tile in pattern) for pattern in self.patterns)
        return f"sliding-{self.rows}x{self.columns}-{patterns}"


def words_a_zone(pattern: tuple[int, ...]) -> int:
    return -(-factorial(len(pattern)) // 64)


def build(layout: Layout, budget: Budget) -> NDArray[np.int64]:
    """The word at which each pattern's table starts, the packed zones, and then the tables.

    A table keeps one bit of each distance, the second lowest. That is enough, because a move
    changes a distance by exactly one.
    """
    shape = layout.rows, layout.columns
    zones = WideZones(*shape, len(layout.patterns[0])) if layout.is_wide else Zones(*shape)
    packed = zones.packed()
    sizes = [zones.total(len(pattern)) * words_a_zone(pattern) for pattern in layout.patterns]
    starts = np.cumsum([len(sizes) + len(packed), *sizes])
    words = np.zeros(starts[-1], np.int64)
    words[: starts[0]] = np.concatenate([starts[:-1], packed])
    for pattern, start, size in zip(layout.patterns, starts, sizes, strict=False):
        table = words[start : start + size].view(np.uint64).reshape(-1, words_a_zone(pattern))
        for done in _fill(table, pattern, layout.gap_home, zones, budget):
            kernels.stop_if_cancelled(budget)
            budget.fraction = float((start - starts[0] + done * size) / sum(sizes))
    return words


def _fill(
    table: NDArray[np.uint64], pattern: tuple[int, ...], gap_home: int, zones: Zones, budget: Budget
) -> Iterator[float]:
    """Search outwards from the goal, pausing often with the fraction done."""
    bfs = kernels.load("pattern_bfs", budget)
    starts, edges = zones.edges(len(pattern))
    orders = reorders(len(pattern))
    scratch = np.empty(orders.shape[1], np.uint16)
    level, following, seen = (np.zeros(table.shape, np.uint64) for _ in range(3))
    goal = zones.number(sum(1 << tile for tile in pattern), gap_home)
    level[goal, 0] = seen[goal, 0] = 1
    step = _WORDS_AT_ONCE // table.shape[1]
    slices = [(low, min(low + step, len(table))) for low in range(0, len(table), step)]
    distance, fresh, done, entries = 0, 1, 0, len(table) * len(scratch)
    while fresh:
        for low, high in slices:
            bfs.spread(level, following, starts, edges, orders, scratch, low, high)
            yield (done + fresh * high / len(table)) / entries
        distance, done, fresh = distance + 1, done + fresh, 0
        for low, high in slices:
            fresh += bfs.settle(level, following, seen, table, distance, low, high)
            yield done / entries
