"""Breadth-first search by straight steps that never looks at a cell's neighbours. Compiled only.

The queue holds arrivals: a cell, and the step into it. That step and the cell's own byte choose a
row of a table, which lists the steps to queue next and the byte to leave behind. A late arrival
finds a byte that leads nowhere. So a cell costs one look and one write to the queue, with no
branch on its walls.

Late arrivals are few, because a walker along a row does not turn into a column where turning
first would have done as well. The cell beyond is still reached in time: the other way round that
open square ends with a step along a row, and no such step is ever left out.
"""

from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from solvers.search.budget import Budget
from solvers.search.compiling import slice_size
from solvers.words import phrase

Bytes = NDArray[np.uint8]

_LEFT, _RIGHT = 2, 3
_loaded: list[ModuleType] = []


def exits_around(blocked: NDArray[np.bool_], budget: Budget) -> Bytes:
    exits = np.empty(blocked.shape, np.uint8)
    _kernels(budget).find_exits(blocked.ravel().view(np.uint8), blocked.shape[1], exits.ravel())
    return exits


def wave(
    exits: Bytes, sources: NDArray[np.intp], targets: NDArray[np.intp], budget: Budget
) -> tuple[Bytes | None, int]:
    """A shortest way's steps, if there is one, and how many cells were reached.

    The ends are indexes into the flattened grid, each given once.
    """
    kernels, flat, columns = _kernels(budget), exits.ravel(), exits.shape[1]
    cells = np.empty(exits.size, np.uint8)
    kernels.find_squares(flat, columns, cells)
    table, offsets = _tables(kernels, columns)
    queue = np.empty(4 * len(sources) + 2 * kernels.ROOM, np.uint32)
    tail = kernels.set_out(flat, columns, sources, targets, cells, queue)
    if tail == kernels.THERE_ALREADY:
        return np.empty(0, np.uint8), len(sources)
    counts = np.array([0, tail], np.int64)
    runs, arrival = -(-slice_size(exits.size) // kernels.RUN), kernels.NO_TARGET
    while arrival == kernels.NO_TARGET:
        budget.check()
        head, tail = counts.tolist()
        if head == tail:
            break
        if tail + kernels.ROOM > len(queue):
            queue = np.concatenate((queue, np.empty(tail + 2 * kernels.ROOM, np.uint32)))
        arrival = kernels.spread(cells, columns, table, queue, counts, runs)
    reached = len(sources) + kernels.count_entered(cells)
    if arrival == kernels.NO_TARGET:
        return None, reached
    way = np.empty(reached, np.uint8)
    return way[kernels.trace_back(cells, offsets, arrival, way) :], reached


def _kernels(budget: Budget) -> ModuleType:
    if not _loaded:
        with budget.preparing(phrase("Compiling the search")):
            _loaded.append(import_module(f"{__name__}_kernels"))
    return _loaded[0]


@lru_cache(8)
def _tables(kernels: ModuleType, columns: int) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The tables of `spread` and `trace_back`, for a grid of this width."""
    table, offsets = _rules(kernels).copy(), np.array([-columns, columns, -1, 1], np.int64)
    onward, step_in = table[0, :, :, :3], np.arange(4)[:, None]
    # Adding one of these to an arrival makes the next.
    onward += 4 * offsets[onward] - step_in
    return table.ravel(), offsets[np.arange(256) >> kernels.STEP_SHIFT & 3]


@cache
def _rules(kernels: ModuleType) -> NDArray[np.int32]:
    """For each byte and step in: three steps on, and how many of them to take.

    The second half has the byte to leave behind.
    """
    rules = np.zeros((2, 256, 4, 4), np.int32)
    for byte, step in np.ndindex(256, 4):
        ways, is_new = byte & 15 & ~(1 << (step ^ 1)), byte & 15 != 0
        if step in (_LEFT, _RIGHT):
            ways &= ~(byte >> (4 if step == _RIGHT else 6) & 3)  # the two squares behind
        onward = [one for one in range(4) if ways >> one & 1]
        rules[0, byte, step] = *onward, *[0] * (3 - len(onward)), len(onward)
        rules[1, byte, step] = kernels.ENTERED | step << kernels.STEP_SHIFT if is_new else byte
    rules[0, kernels.TARGET, :, 3] = kernels.HALT
    return rules
