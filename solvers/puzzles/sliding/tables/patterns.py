"""Which pattern tables a board uses, and keeping them at hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from types import ModuleType

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.tables import guides, pattern_build, table_store
from solvers.puzzles.sliding.tables.pattern_build import Layout, build
from solvers.search.budget import Budget
from solvers.words import phrase

MOST_CELLS = pattern_build.MOST_CELLS
LARGE = Layout(4, 4, 15, (tuple(range(8)), tuple(range(8, 15))))
# Korf and Felner's patterns: three blocks of 2×3, and the tiles round the gap's corner.
LARGE_5X5 = Layout(
    5, 5, 24,
    ((0, 1, 2, 5, 6, 7), (3, 4, 8, 9, 13, 14), (10, 11, 15, 16, 20, 21), (12, 17, 18, 19, 22, 23)),
)  # fmt: skip

_LARGEST_DEFAULT = 7
_MOST_HELD = 6


@dataclass(frozen=True)
class Tables:
    """One layout's tables, and the module of kernels that reads them."""

    kernel: ModuleType
    guide: NDArray[np.int64]
    zones: NDArray[np.int64]
    bits: NDArray[np.int64]
    mirror: NDArray[np.int64] | None

    @property
    def arrays(self) -> tuple[NDArray[np.int64], ...]:
        """Each kernel's first arguments."""
        return self.guide, self.zones, self.bits

    def root(self, position: Position) -> tuple[NDArray[np.int64], int]:
        """The node that a search starts from, and its estimate."""
        node = np.zeros(self.kernel.NODE_WORDS, np.int64)
        node[self.kernel.LINK] = self.kernel.ROOT + position.gap
        homes, gap, width = np.array(position.homes, np.int64), position.gap, position.columns
        estimate = self.kernel.measure(*self.arrays, homes, gap, width, node, 0)
        if (mirror := self.mirror) is None:
            return node, estimate
        image = mirror[homes[mirror]]
        mirrored = self.kernel.measure(*self.arrays, image, mirror[gap], width, node, 1)
        return node, max(estimate, mirrored)


_held: LRUCache[Path, Tables] = LRUCache(_MOST_HELD)
_held_lock = Lock()
_loading: dict[Path, tuple[Lock, list[Budget]]] = {}
_damaged: set[tuple[Path, int]] = set()


@cache
def default_layout(rows: int, columns: int, gap_home: int) -> Layout:
    """Two blocks of neighbouring tiles, and on 16 cells one tile that is left over."""
    tiles = [tile for tile in range(rows * columns) if tile != gap_home]
    alone = [tiles.pop(7 if columns == 4 else -1)] if len(tiles) > 2 * _LARGEST_DEFAULT else []
    half = max(6, len(tiles) // 2)
    patterns = (tuple(tiles[:half]), tuple(tiles[half:]), tuple(alone))
    return Layout(rows, columns, gap_home, tuple(filter(None, patterns)))


def are_at_hand(position: Position) -> bool:
    """Whether `tables_for` would answer at once."""
    layout = default_layout(position.rows, position.columns, position.gap_home)
    return _path(_large_layout(position) or layout) in _held


def tables_for(position: Position, budget: Budget) -> Tables:
    """The best tables for an upright position of up to `MOST_CELLS`."""
    return large_for(position, budget) or prepare(
        default_layout(position.rows, position.columns, position.gap_home), budget
    )


def large_for(position: Position, budget: Budget) -> Tables | None:
    """The large tables are used, but never built, here."""
    layout = _large_layout(position)
    return _load(layout, budget, may_build=False) if layout else None


def prepare(layout: Layout, budget: Budget) -> Tables:
    tables = _load(layout, budget, may_build=True)
    assert tables
    return tables


def _path(layout: Layout) -> Path:
    is_large = layout in (LARGE, LARGE_5X5)
    return table_store.path_of(layout.name + (table_store.PINNED if is_large else ""))


def large_suit(position: Position) -> bool:
    """Whether there are large tables for this upright position, ready to be used."""
    return _large_layout(position) is not None


def _large_layout(position: Position) -> Layout | None:
    layout = LARGE if position.cells <= MOST_CELLS else LARGE_5X5
    shape = position.rows, position.columns, position.gap_home
    if shape != (layout.rows, layout.columns, layout.gap_home):
        return None
    path = _path(layout)
    if path in _held or ((version := _version(path)) is not None and version not in _damaged):
        return layout
    return None


def _version(path: Path) -> tuple[Path, int] | None:
    try:
        return path, path.stat().st_mtime_ns
    except OSError:
        return None


def _load(layout: Layout, budget: Budget, may_build: bool) -> Tables | None:
    path = _path(layout)
    if (tables := _at_hand(path)) is None:
        _kernel(layout, budget)
        activity = phrase(
            "Preparing the {rows}×{columns} tables", rows=layout.rows, columns=layout.columns
        )
        with budget.preparing(activity), _sole_loader(path, budget):
            if (tables := _at_hand(path)) is None:
                if may_build:
                    words = table_store.read_or_build(path, lambda: build(layout, budget), budget)
                elif (stored := table_store.read(path)) is not None:
                    words = stored
                else:
                    _damaged.update(filter(None, [_version(path)]))
                    return None
                tables = _tables(layout, words, budget)
                with _held_lock:
                    _held[path] = tables
    table_store.mark_used(path)
    return tables


def _at_hand(path: Path) -> Tables | None:
    with _held_lock:
        return _held.get(path)


@contextmanager
def _sole_loader(path: Path, budget: Budget) -> Iterator[None]:
    """One thread loads a table, while the others show its progress."""
    lock, loader = _loading.setdefault(path, (Lock(), []))
    while not lock.acquire(timeout=0.05):
        kernels.stop_if_cancelled(budget)
        budget.heavy()
        budget.fraction = next((other.fraction for other in loader), None)
    try:
        loader.append(budget)
        yield
    finally:
        loader.clear()
        lock.release()


def _tables(layout: Layout, words: NDArray[np.int64], budget: Budget) -> Tables:
    kernel = _kernel(layout, budget)
    guide = (guides.wide_guide if layout.is_wide else guides.small_guide)(layout, words, kernel)
    zones = words[len(layout.patterns) : words[0]]
    return Tables(kernel, guide, zones, words, guides.mirror_of(layout))


def _kernel(layout: Layout, budget: Budget) -> ModuleType:
    return kernels.load("pattern_wide" if layout.is_wide else "pattern_ida", budget)
