"""Which pattern tables a board uses, and keeping them at hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from threading import Lock

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from solvers.puzzles.sliding import kernels, table_store
from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.orders import passing
from solvers.puzzles.sliding.pattern_build import Layout, build, words_a_zone
from solvers.puzzles.sliding.position import Position
from solvers.search.budget import Budget
from solvers.words import phrase

MOST_CELLS = 16
LARGE = Layout(4, 4, 15, (tuple(range(8)), tuple(range(8, 15))))

_LARGEST_DEFAULT = 7
_MOST_HELD = 6


@dataclass(frozen=True)
class Tables:
    """The first three arguments of the kernels in `pattern_ida`."""

    guide: NDArray[np.int64]
    zones: NDArray[np.int64]
    bits: NDArray[np.int64]


_held: LRUCache[Path, Tables] = LRUCache(_MOST_HELD)
_held_lock = Lock()
_loading: dict[Path, tuple[Lock, list[Budget]]] = {}
_damaged: set[tuple[Path, int]] = set()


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
    return _path(LARGE if large_suit(position) else layout) in _held


def tables_for(position: Position, budget: Budget) -> Tables:
    """The best tables for an upright position. The large ones are used, but never built, here."""
    if large_suit(position) and (large := _load(LARGE, budget, may_build=False)):
        return large
    return prepare(default_layout(position.rows, position.columns, position.gap_home), budget)


def prepare(layout: Layout, budget: Budget) -> Tables:
    tables = _load(layout, budget, may_build=True)
    assert tables
    return tables


def _path(layout: Layout) -> Path:
    return table_store.path_of(layout.name + (table_store.PINNED if layout == LARGE else ""))


def large_suit(position: Position) -> bool:
    """Whether the large tables are for this upright position, and are there to be used."""
    if (position.rows, position.columns, position.gap_home) != (4, 4, LARGE.gap_home):
        return False
    path = _path(LARGE)
    return path in _held or ((version := _version(path)) is not None and version not in _damaged)


def _version(path: Path) -> tuple[Path, int] | None:
    try:
        return path, path.stat().st_mtime_ns
    except OSError:
        return None


def _load(layout: Layout, budget: Budget, may_build: bool) -> Tables | None:
    path = _path(layout)
    if (tables := _at_hand(path)) is None:
        kernels.load("pattern_ida", budget)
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
    ida = kernels.load("pattern_ida", budget)
    cells, patterns = layout.rows * layout.columns, len(layout.patterns)
    guide = np.zeros((ida.PASSING + MOST_CELLS, MOST_CELLS), np.int64)
    guide[ida.MIRROR : ida.PASSING] = -1
    guide[ida.WAYS : ida.PASSING, :cells] = np.array(ways_out(layout.rows, layout.columns)).T
    mirror = np.arange(cells).reshape(layout.rows, layout.columns).T.ravel()
    if layout.rows == layout.columns and mirror[layout.gap_home] == layout.gap_home:
        guide[ida.MIRROR, :cells] = mirror
    for number, pattern in enumerate(layout.patterns):
        guide[ida.SHIFT, pattern] = 16 * number
        guide[ida.FIRST_BIT, pattern] = 64 * words[number]
        guide[ida.ZONE_BITS, pattern] = 64 * words_a_zone(pattern)
        for tile, other in permutations(range(len(pattern)), 2):
            guide[ida.PASSING + pattern[tile], pattern[other]] = passing(tile, other)
    return Tables(guide, words[patterns : patterns + (1 << cells)], words)
