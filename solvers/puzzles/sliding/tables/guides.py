"""What the pattern kernels look up about a layout's tiles and moves, in one flat array."""

from collections.abc import Iterator
from itertools import chain, permutations
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.tables.orders import passing
from solvers.puzzles.sliding.tables.pattern_build import Layout, words_a_zone
from solvers.puzzles.sliding.tables.zones import reorders

Words = NDArray[np.int64]


def mirror_of(layout: Layout) -> Words | None:
    """Each cell's image in the diagonal, if that leaves the shape and the gap's home alone."""
    mirror = np.arange(layout.cells).reshape(layout.rows, layout.columns).T.ravel()
    is_symmetric = layout.rows == layout.columns and mirror[layout.gap_home] == layout.gap_home
    return mirror if is_symmetric else None


def small_guide(layout: Layout, words: Words, ida: ModuleType) -> Words:
    """For `kernels.pattern_ida`. `words` is what `pattern_build.build` made."""
    guide = _begin(layout, ida)
    guide[ida.CELL : ida.IMAGE] = -1
    for number, pattern in enumerate(layout.patterns):
        guide[ida.SHIFT :][list(pattern)] = 16 * number
        guide[ida.FIRST_BIT :][list(pattern)] = 64 * words[number]
        guide[ida.ZONE_BITS :][list(pattern)] = 64 * words_a_zone(pattern)
    for tile, other, change in _passings(layout):
        guide[ida.PASSING + 16 * tile + other] = change
    for move, gap, cell in _moves(layout):
        passed = 16 ** (abs(gap - cell) - 1) - 1
        guide[ida.CELL + move] = cell
        guide[ida.FLIP + move] = 1 << gap | 1 << cell
        guide[ida.BETWEEN + move] = 4 * (min(gap, cell) + 1)
        guide[ida.PASSED + move] = passed
        guide[ida.PADDING + move] = 0x111 * layout.gap_home & ~passed
        guide[ida.SIGN + move] = 1 if cell < gap else -1
    guide[ida.IMAGE :][: 4 * layout.cells] = _images(layout)
    return guide


def wide_guide(layout: Layout, words: Words, wide: ModuleType) -> Words:
    """For `kernels.pattern_wide`."""
    guide = _begin(layout, wide)
    guide[wide.FIRST_BIT : wide.PLACE] = 64 * words[: len(layout.patterns)]
    guide[wide.PLACE :][[*chain(*layout.patterns), layout.gap_home]] = range(layout.cells)
    guide[wide.CELL : wide.IMAGE] = np.ravel(ways_out(layout.rows, layout.columns))
    guide[wide.IMAGE : wide.ONWARD] = _images(layout)
    tiles = len(layout.patterns[0])
    after = reorders(tiles).reshape(tiles, tiles, -1).astype(np.int64)
    after[range(tiles), range(tiles)] = np.arange(after.shape[2])
    guide[wide.REORDER :] = (after << 10 * np.arange(tiles)[:, None]).sum(axis=1).ravel()
    return guide


def _images(layout: Layout) -> list[int]:
    """Each move as the mirror shows it, or -1 if there is no mirror."""
    mirror, moves = mirror_of(layout), range(4 * layout.cells)
    return [-1 if mirror is None else 4 * mirror[move // 4] + (move % 4 ^ 1) for move in moves]


def _begin(layout: Layout, kernel: ModuleType) -> Words:
    """A guide that has only the moves that may follow each other."""
    guide = np.zeros(kernel.GUIDE_WORDS, np.int64)
    moves = list(_moves(layout))
    roots = [(kernel.ROOT + cell, -1, cell) for cell in range(layout.cells)]
    for last, behind, here in moves + roots:
        onward = bytes(move for move, gap, cell in moves if gap == here and cell != behind)
        guide[kernel.ONWARD + last] = len(onward) << 32 | int.from_bytes(onward, "little")
    return guide


def _moves(layout: Layout) -> Iterator[tuple[int, int, int]]:
    """Each legal move's number, with the gap's cell before and after it."""
    for gap, cells in enumerate(ways_out(layout.rows, layout.columns)):
        yield from ((4 * gap + way, gap, cell) for way, cell in enumerate(cells) if cell >= 0)


def _passings(layout: Layout) -> Iterator[tuple[int, int, int]]:
    for pattern in layout.patterns:
        for tile, other in permutations(range(len(pattern)), 2):
            yield pattern[tile], pattern[other], passing(tile, other)
