"""Beam search on the 5×5, scored by its pattern tables. Threads share each level."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search import beam_scores
from solvers.puzzles.sliding.search.beam_width import Pace
from solvers.puzzles.sliding.search.threads import together, usable
from solvers.puzzles.sliding.tables.patterns import Tables
from solvers.search.budget import Budget

_LINKS = 26_000_000  # of four bytes each
_WIDEST = 250_000  # so that the budget is looked at every 30 ms or so
_NARROWEST = 500  # which takes no longer than the Python around it
_NODES_A_THREAD = 4_000
# So near the goal a narrow beam is enough, so the time goes to the levels before.
_EASY_END = 22
# Children that cannot reach a forecast of the worst score kept are not looked up. If it lets
# through less than this share of a level, the level is done again.
_MARGIN, _GOOD_FORECAST, _NO_LIMIT = 16, 0.7, 1 << 30
# Scores count from the root's, which leaves room in 16 bits for them to go either way.
_ROOT_WORTH = 1 << 15
_BEST_BAND = 1000  # where the last level's best score would fall
_NO_LOAD = int.from_bytes(bytes([128] * 8), signed=True)


class _Share:
    """One thread's part of a level."""

    def __init__(self, tables: Tables, scores: NDArray[np.int16]) -> None:
        self.tables, self.kernel, self.scores = tables, tables.kernel, scores
        room = 3 * self.kernel.BEAM_BLOCK + 8
        self.drafts = np.empty((room, self.kernel.DRAFT_WORDS), np.int64)
        self.todo = np.empty(room, np.int64)
        self.bands = np.zeros(self.kernel.BANDS, np.int32)
        self.alive = 0

    def branch(
        self, nodes: NDArray[np.int64], rows: range, links: NDArray[np.uint32],
        children: NDArray[np.int64], limits: tuple[int, int, int],
    ) -> None:  # fmt: skip
        self.bands.fill(0)
        self.nodes, self.children = (nodes, nodes.view(np.uint8)), children[3 * rows.start :]
        self.count = self.kernel.branch(
            *self.tables.arrays, self.scores, *self.nodes, rows.start, rows.stop, links,
            self.drafts, self.todo, self.children, self.bands, *limits,
        )  # fmt: skip

    def select(self, cut: int, ties: int, kept: NDArray[np.int64], seen: NDArray[np.int32]) -> None:
        self.alive = self.kernel.select(
            self.tables.guide, beam_scores.loads(), *self.nodes, self.children, self.count, cut,
            ties, kept, kept.view(np.uint8), seen, len(seen).bit_length() - 1, self.todo,
        )  # fmt: skip


class PatternBeam:
    """Holds the memory that one search's runs share."""

    def __init__(self, tables: Tables, budget: Budget) -> None:
        self.tables, self.kernel, self.budget = tables, tables.kernel, budget
        self.scores = beam_scores.scores(self.kernel)
        self.expanded = 0
        self._links = np.empty(_LINKS, np.uint32)
        self._levels = np.empty((2, _WIDEST, self.kernel.BEAM_WORDS), np.int64)
        self._children = np.empty((3 * _WIDEST + 2, 3), np.int64)

    def shorten(self, position: Position, moves: int, seconds: float) -> list[str] | None:
        """Look for about so many seconds for a solution of fewer `moves`."""
        expected = min(moves, self.tables.root(position)[1] * 3 // 2)
        # A beam that is late still ends well: a level this wide takes a 2,000th of its time.
        narrowest = max(_NARROWEST, int(3_000 * seconds))
        pace = Pace(seconds, max(expected - _EASY_END, 10), narrowest)
        return self.run(position, pace, moves - 2)

    def run(self, position: Position, pace: Pace, most_moves: int) -> list[str] | None:
        """None if the budget is spent, or nothing in the beam can arrive in `most_moves`."""
        nodes, kept = self._levels
        if not (estimate := self._write_root(nodes[0], position)):
            return []
        both, higher = self.scores[[self.kernel.BOTH, self.kernel.HIGHER]].tolist()
        floor = _ROOT_WORTH + (2 * both + higher) * estimate - _BEST_BAND
        widest = min(_WIDEST, pace.widest())
        seen = np.zeros(1 << min(20, (4 * widest).bit_length()), np.int32)
        everyone = [_Share(self.tables, self.scores) for _ in range(usable(self.budget))]
        starts, held = [0], 1
        cuts: list[int] = []  # the worst score kept, for each level since one that dropped nothing
        while starts[-1] + held <= _LINKS and not self.budget.spent():
            shares = everyone[: max(1, held // _NODES_A_THREAD)]
            for limit in (_likely_cut(cuts) - floor, _NO_LIMIT):
                limits = floor, limit, most_moves - len(starts)
                totals = self._branch(shares, nodes, held, starts[-1], limits)
                if self.budget.spent():
                    return None
                if limit >= len(totals) or totals[max(limit, 0)] >= _GOOD_FORECAST * held:
                    break
            if arrived := next((share for share in shares if share.bands[0]), None):
                links = arrived.children[: arrived.count, 0]
                return position.spell(self._ways(int(links.min()), starts))
            if not totals[-1]:
                break
            starts.append(starts[-1] + held)
            room = 1 + (_LINKS - starts[-1]) // (pace.moves_left + 10)
            held = min(widest, room, pace.width(held), int(totals[-1]))
            cut = self._select(shares, totals, held, kept, seen)
            cuts = [*cuts, floor + cut] if held < totals[-1] else []
            floor += int(np.searchsorted(totals, 1)) - _BEST_BAND
            self.expanded += sum(share.alive for share in shares)
            nodes, kept = kept, nodes
        return None

    def _write_root(self, node: NDArray[np.int64], position: Position) -> int:
        wide, loads = self.kernel, beam_scores.loads().reshape(position.cells, -1)
        node[: wide.NODE_WORDS], estimate = self.tables.root(position)
        node[wide.LINK] |= _ROOT_WORTH << wide.WORTH_SHIFT
        node[wide.LOAD] = np.append(loads[position.homes, range(position.cells)], _NO_LOAD).sum()
        tiles = [*position.homes, beam_scores.WALL]
        node.view(np.uint8)[wide.FIRST_BYTE :][: len(tiles)] = tiles
        return estimate

    def _branch(
        self, shares: list[_Share], nodes: NDArray[np.int64], held: int, start: int,
        limits: tuple[int, int, int],
    ) -> NDArray[np.int64]:  # fmt: skip
        """Returns how many children there are up to each priority."""
        jobs, links = [], self._links[start:]
        for number, share in enumerate(shares):
            rows = range(held * number // len(shares), held * (number + 1) // len(shares))
            jobs.append(partial(share.branch, nodes, rows, links, self._children, limits))
        together(jobs)
        return np.cumsum(np.sum([share.bands for share in shares], axis=0))

    def _select(
        self, shares: list[_Share], totals: NDArray[np.int64], width: int,
        kept: NDArray[np.int64], seen: NDArray[np.int32],
    ) -> int:  # fmt: skip
        """Keep the `width` best children, and return the worst priority among them."""
        cut = int(np.searchsorted(totals, width))
        jobs, held, room = [], 0, width - int(totals[cut - 1])
        for share in shares:
            ties = min(room, int(share.bands[cut]))
            jobs.append(partial(share.select, cut, ties, kept[held:], seen))
            held, room = held + int(share.bands[:cut].sum()) + ties, room - ties
        together(jobs)
        return cut

    def _ways(self, link: int, starts: list[int]) -> list[int]:
        ways = []
        for start in reversed(starts):
            ways.append(link & 3)
            link = int(self._links[start + (link >> 8 & 0xFFFFFF)])
        return ways[::-1]


def _likely_cut(cuts: list[int]) -> int:
    """Odd and even levels differ, so the next fall is like the last but one."""
    return cuts[-1] + cuts[-2] - cuts[-3] + _MARGIN if len(cuts) > 2 else _NO_LIMIT
