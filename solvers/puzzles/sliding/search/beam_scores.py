"""How the 5×5's beam ranks positions: a sum of small terms, with fitted weights.

Each function below numbers the cases that one term tells apart, alike for a position and its
mirror image. Case 0 has no weight. `benchmarks/fit_beam.py` fits the rest.
"""

import json
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding.board import ways_out

Numbers = NDArray[np.int64]

WEIGHTS_FILE = Path(__file__).with_name("beam_weights.json")
SIDE, CELLS = 5, 25
GAP, WALL = 24, 25  # the gap's tile, and both the cell and the tile beyond an edge

ROW, COLUMN = np.divmod(np.arange(CELLS), SIDE)
STEPS = abs(ROW[:, None] - ROW) + abs(COLUMN[:, None] - COLUMN)
# By a tile and a cell: how far it is from home.
AWAY = STEPS * (np.arange(CELLS) != GAP)[:, None]
# By a cell and a way.
BESIDE = np.array(ways_out(SIDE, SIDE)) % (WALL + 1)

_MIRROR = SIDE * COLUMN + ROW
_WAYS = ((-1, 0), (0, -1), (1, 0), (0, 1))


def places() -> Numbers:
    """By a tile and its cell."""
    cases = np.arange(CELLS * CELLS).reshape(CELLS, CELLS)
    return _numbered(np.minimum(cases, cases[_MIRROR][:, _MIRROR]), GAP)


def neighbours() -> Numbers:
    """By a way, a tile, and the tile that lies that way from it: how their homes lie."""
    cases = np.full((4, CELLS, WALL + 1), -1)
    for way, (along, across) in enumerate(_offsets()):
        cases[way, :GAP, :GAP] = (SIDE * (along + SIDE) + across)[:GAP, :GAP]
        cases[way, range(CELLS), range(CELLS)] = -1
    return _numbered(cases)


def prospects() -> Numbers:
    """By a move that may come next, and the tile that it would slide: where its home lies."""
    cases = np.full((CELLS, 4, WALL + 1), -1)
    for way, (along, across) in enumerate(_offsets()):
        cases[:, way, :GAP] = (SIDE * (along + SIDE) + across)[:, :GAP]
    return _numbered(cases.reshape(-1, WALL + 1))


def arrivals() -> Numbers:
    """By the move that was made last."""
    images = (4 * _MIRROR[:, None] + (np.arange(4) ^ 1)).ravel()
    return _numbered(np.where(BESIDE.ravel() == WALL, -1, np.minimum(images, range(4 * CELLS))))


def _offsets() -> list[tuple[Numbers, Numbers]]:
    """For each way, how far one cell is from another along it and across it."""
    down, right = ROW - ROW[:, None], COLUMN - COLUMN[:, None]
    return [(down * a + right * b, abs(down * b + right * a)) for a, b in _WAYS]


def _numbered(cases: Numbers, unused: int | None = None) -> Numbers:
    if unused is not None:
        cases[unused] = -1
    return np.searchsorted(np.unique(np.append(cases, -1)), cases)


@cache
def loads() -> Numbers:
    """By a tile and a cell, a byte for each line between two rows, and then two columns.

    It has the tile's steps from home, taken as negative beyond the line. Their sum over a board
    tells how the gap's distance from all that is left to do changes as it crosses that line.
    """
    lines = np.arange(SIDE - 1)
    sides = np.where(np.hstack([ROW[:, None] <= lines, COLUMN[:, None] <= lines]), 1, -1)
    return (AWAY * (sides << 8 * np.arange(8)).sum(axis=1)).ravel()


@cache
def scores(wide: ModuleType) -> NDArray[np.int16]:
    return tabulate(json.loads(WEIGHTS_FILE.read_text("utf-8")), wide)


def tabulate(weights: dict[str, list[int]], wide: ModuleType) -> NDArray[np.int16]:
    """The `scores` that `kernels.pattern_wide` reads."""
    both, higher, pull, reversed_pair = weights["totals"]
    tile, (gap, way) = np.arange(CELLS), np.divmod(np.arange(4 * CELLS)[:, None], 4)
    cell = BESIDE[gap, way] % CELLS
    worth = np.array(weights["places"])[places()]
    # By `loads`, the sliding tile would end up under the gap, and not beside it.
    sliding = worth[tile, gap] - worth[tile, cell] + pull * AWAY[tile, gap]
    lines = np.array([ROW, COLUMN])
    own = lines[way & 1, tile]
    crossing = (own == lines[way & 1, gap]) * 1 - (own == lines[way & 1, cell])
    conflicts = np.zeros((2, CELLS, 2, WALL + 1), np.int64)
    for axis, line in enumerate(lines):
        shares = (line[:, None] == line) & (tile != GAP)
        conflicts[axis, :, 0, :CELLS] = shares & (tile < tile[:, None])
        conflicts[axis, :, 1, :CELLS] = shares & (tile > tile[:, None])
    parts = {
        wide.BOTH: [both, higher],
        wide.BESIDE: BESIDE,
        wide.ARRIVAL: np.array(weights["arrivals"])[arrivals()],
        wide.PULL: pull * np.where(way < 2, -1, 1),
        wide.LINE: 8 * (np.minimum(lines[way & 1, gap], lines[way & 1, cell]) + 4 * (way & 1)) % 64,
        wide.ALONG: lines[1 - (way & 1), gap],
        wide.FIRST_CELL: [SIDE * ROW, COLUMN],
        wide.SLIDING: sliding,
        wide.CROSSING: reversed_pair * crossing,
        wide.PROSPECT: np.array(weights["prospects"])[prospects()],
        wide.NEIGHBOUR: np.array(weights["neighbours"])[neighbours()],
        wide.CONFLICT: conflicts,
    }
    table = np.zeros(wide.SCORES, np.int16)
    for start, part in parts.items():
        table[start : start + np.size(part)] = np.ravel(part)
    return table
