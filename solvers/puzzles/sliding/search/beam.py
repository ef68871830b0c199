"""Beam search: breadth-first, keeping only the most promising positions of each level."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search.beam_width import Pace
from solvers.search.budget import Budget

_LINKS = 36_000_000  # of four bytes each
_LEVEL_BYTES = 7_000_000
_NO_WAY = 8


@dataclass(frozen=True)
class Taste:
    """What a position is charged for. The lowest totals are kept."""

    step: int  # each step between a tile and its home
    square: int  # each unit of that distance squared, so that far tiles move first
    pair: int  # each two tiles in their own line but in the wrong order
    top_step: int = 0  # each step of a top-row tile, besides. Then only that row must get home.
    pull: int = 0  # each step between the gap and the nearest top-row tile that is not home


@dataclass(frozen=True)
class Reach:
    """The moves to the goal, or to the best position that was seen."""

    moves: list[str]
    outcome: Literal["arrived", "stalled", "abandoned"]


class Beam:
    """Holds the memory that one search's runs share."""

    def __init__(self, budget: Budget) -> None:
        self.levels = kernels.load("beam_levels", budget)
        self.budget = budget
        self.expanded = 0
        self._links = np.empty(_LINKS, np.int32)

    def run(self, position: Position, taste: Taste, pace: Pace, most_moves: int) -> Reach:
        """It is abandoned when the budget is spent, or nothing in it can arrive in `most_moves`."""
        levels, drawing = self.levels, position.columns if taste.top_step else 0
        by_tile, lines = self._scoring(position, taste)
        leaving = np.array(ways_out(position.rows, position.columns), np.int64)
        words = (levels.FIRST_BYTE + position.cells + drawing + 7) // 8
        widest = min(_LEVEL_BYTES // (8 * words), pace.widest())
        nodes, kept = (np.empty((widest, words), np.int64) for _ in range(2))
        head = self._write_root(nodes[0], position, by_tile, drawing)
        children = np.empty((3 * widest + 2, 3), np.int64)
        seen = np.zeros(1 << min(22, (32 * widest).bit_length()), np.int32)
        bands, best = np.empty(levels.BANDS, np.int32), np.array([0, head])
        starts, held = [0], 1
        record, record_depth, record_index = head >> levels.SCORE_SHIFT, 0, 0
        # A beam that has not bettered its record for this long is going round in circles.
        patience = 40 + 6 * (position.rows + position.columns)
        while (steps := best[1] >> levels.STEPS_SHIFT & 0xFFFF) and held:
            depth = len(starts) - 1
            room = (_LINKS - starts[-1]) // (pace.moves_left + 20)
            if not room or self.budget.spent():
                return Reach([], "abandoned")
            if depth > record_depth + patience:
                break
            self.expanded += held
            width = min(widest, room, pace.width(held))
            board = (by_tile, leaving, lines, position.columns, taste.pair, drawing)
            node_bytes = nodes.view(np.uint8)
            count = levels.branch(nodes, node_bytes, held, children, *board, most_moves - depth - 1)
            if not count:
                return Reach([], "abandoned")
            held = levels.select(
                nodes, node_bytes, kept, kept.view(np.uint8), children, count, width, by_tile,
                drawing, seen, bands, self._links[starts[-1] :], best,
            )  # fmt: skip
            nodes, kept = kept, nodes
            starts.append(starts[-1] + held)
            if held and (score := best[1] >> levels.SCORE_SHIFT) < record:
                record, record_depth, record_index = score, depth + 1, best[0]
        depth, index = (record_depth, record_index) if steps else (len(starts) - 1, best[0])
        ways = []
        for start in reversed(starts[:depth]):
            index, way = divmod(int(self._links[start + index]), 4)
            ways.append(way)
        return Reach(position.spell(reversed(ways)), "stalled" if steps else "arrived")

    def _scoring(
        self, position: Position, taste: Taste
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        lines = np.array(np.divmod(np.arange(position.cells), position.columns), np.int64)
        down, across = np.abs(lines[:, :, None] - lines[:, None, :])
        steps = down + across
        wanted = (lines[0] == 0 if taste.top_step else lines[0] >= 0)[:, None]
        score = (taste.step + taste.top_step * wanted) * steps + taste.square * (
            down**2 + across**2
        )
        worth = (score << self.levels.SCORE_SHIFT) + (steps * wanted << self.levels.STEPS_SHIFT)
        by_tile = np.stack([worth, _keys(position.cells), taste.pull * steps])
        return by_tile, np.hstack([lines, [[-1], [-1]]])

    def _write_root(
        self, node: NDArray[np.int64], position: Position, by_tile: NDArray[np.int64], drawing: int
    ) -> int:
        """Scores count from the root's, so its own reversed pairs need no counting."""
        levels, homes = self.levels, np.array(position.homes)
        cells = np.flatnonzero(homes != position.gap_home)
        head = int(by_tile[levels.WORTH, homes[cells], cells].sum())
        node[levels.HEAD] = head = head | position.gap << levels.GAP_SHIFT | _NO_WAY
        node[levels.HASH] = np.bitwise_xor.reduce(by_tile[levels.KEY, homes[cells], cells])
        spots = np.argsort(homes)[:drawing]
        homes[position.gap] = position.cells
        node.view(np.uint8)[levels.FIRST_BYTE :][: len(homes) + drawing] = [*homes, *spots]
        return head


@lru_cache(maxsize=16)
def _keys(cells: int) -> NDArray[np.int64]:
    """A random number for each tile in each cell. A board's hash is the XOR of its own."""
    return np.random.default_rng(0).integers(-(1 << 63), 1 << 63, (cells, cells))
