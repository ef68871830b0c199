"""Zones: a set of cells that a pattern's tiles fill, with the free region that holds the gap."""

from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.tables.orders import ranks

# Of a wide mask, the bits that are numbered apart from the rest.
_LOW_BITS = 13


class Zones:
    """Numbers the zones of one shape, from 0 for each count of tiles."""

    def __init__(
        self, rows: int, columns: int, masks: NDArray[np.int64] | None = None, most_regions: int = 8
    ) -> None:
        """For these masks, in rising order, or for all. Regions past the most count as one."""
        self.leaving = ways_out(rows, columns)
        self.masks = np.arange(1 << rows * columns) if masks is None else masks
        self.sizes = np.bitwise_count(self.masks)
        self.regions, self.counts = _regions(rows, columns, self.masks, most_regions)
        self.first = np.zeros(len(self.masks), np.int64)
        for size in range(rows * columns):
            counts = self.counts[self.sizes == size]
            self.first[self.sizes == size] = np.cumsum(counts) - counts

    def total(self, tiles: int) -> int:
        return int(self.counts[self.sizes == tiles].sum())

    def number(self, mask: int, gap: int) -> int:
        return int(self._numbers(np.array([mask]), gap)[0])

    def _numbers(self, masks: NDArray[np.int64], gap: int) -> NDArray[np.int64]:
        places = np.searchsorted(self.masks, masks)
        return self.first[places] + self.regions[gap, places]

    def packed(self) -> NDArray[np.int64]:
        """A word for each mask: its first zone in the top 16 bits, and 3 for each cell's region."""
        shifts = 3 * np.arange(len(self.regions))[:, None]
        return self.first << 48 | (self.regions << shifts).sum(axis=0)

    def edges(self, tiles: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Where each zone's edges start, and the edges: a zone and a row of `reorders`."""
        masks, found = self.masks[self.sizes == tiles], []
        for gap, cells in enumerate(self.leaving):
            for cell in (cell for cell in cells if cell >= 0):
                before = masks[(masks >> cell & 1 == 1) & (masks >> gap & 1 == 0)]
                after = before ^ (1 << cell | 1 << gap)
                old = np.bitwise_count(before & (1 << cell) - 1)
                new = np.bitwise_count(after & (1 << gap) - 1)
                source, target = self._numbers(before, gap), self._numbers(after, cell)
                reorder = np.where(old == new, 0, old * tiles + new)
                found.append(np.array([source, target, reorder], np.int32))
        table = np.hstack(found)
        table = table[:, np.argsort(table[0], kind="stable")]
        starts = np.searchsorted(table[0], np.arange(self.total(tiles) + 1))
        return starts.astype(np.int32), np.ascontiguousarray(table[1:].T, np.int32)


class WideZones(Zones):
    """For one count of tiles on a board with too many masks to list them all.

    Letting the gap pass between the rare fourth and fifth regions only lowers a distance.
    """

    def __init__(self, rows: int, columns: int, tiles: int) -> None:
        bits = [1 << cell for cell in range(rows * columns)]
        masks = np.sort(np.fromiter(map(sum, combinations(bits, tiles)), np.int64))
        super().__init__(rows, columns, masks, most_regions=4)

    def packed(self) -> NDArray[np.int64]:
        """Three tables, which together give a mask's place, its first zone and its regions.

        By its low bits: its place among the masks with the same high bits. By those: the first
        zone of them all, above their first place. By its place: its first zone counting from
        theirs, above 2 bits for each cell's region.
        """
        cells, highs = len(self.regions), self.masks >> _LOW_BITS
        starts = np.searchsorted(highs, np.arange(1 << cells - _LOW_BITS)).clip(max=len(highs) - 1)
        lows = np.zeros(1 << _LOW_BITS, np.int64)
        lows[self.masks & len(lows) - 1] = np.arange(len(highs)) - starts[highs]
        regions = (self.regions << 2 * np.arange(cells)[:, None]).sum(axis=0)
        own = self.first - self.first[starts[highs]] << 2 * cells | regions
        return np.concatenate([lows, self.first[starts] << 32 | starts, own])


def reorders(tiles: int) -> NDArray[np.uint16]:
    """Row `old * tiles + new` gives each rank once the tile in place `old` has gone to `new`."""
    places = np.ascontiguousarray(np.array(list(permutations(range(tiles))), np.uint8).T)
    before = ranks(places)
    table = np.zeros((tiles * tiles, len(before)), np.uint16)
    for old, new in permutations(range(tiles), 2):
        order = list(range(tiles))
        order.insert(new, order.pop(old))
        table[old * tiles + new, before] = ranks(np.argsort(order).astype(np.uint8)[places])
    return table


def _regions(
    rows: int, columns: int, masks: NDArray[np.int64], most: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For every mask at once: the region of each free cell, and how many regions there are."""
    cells = rows * columns
    unclaimed = (masks ^ (1 << cells) - 1).astype(np.uint32)
    has_left = np.uint32(sum(1 << cell for cell in range(cells) if cell % columns))
    regions, counts = np.zeros((cells, len(masks)), np.int64), np.zeros(len(masks), np.int64)
    while unclaimed.any():
        grown: NDArray[np.integer] = unclaimed & -unclaimed
        region = np.zeros_like(grown)
        while (grown != region).any():
            region = grown
            sideways = (region << 1) & has_left | (region & has_left) >> 1
            grown = (region | sideways | region << columns | region >> columns) & unclaimed
        for cell in range(cells):
            regions[cell] += counts * (region >> cell & 1)
        counts += region != 0
        unclaimed ^= region
    return regions.clip(max=most - 1), counts.clip(max=most)
