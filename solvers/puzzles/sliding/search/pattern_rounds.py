"""One round of IDA* with pattern tables, on one thread or shared between several."""

from collections import deque
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.sliding.search.threads import together
from solvers.puzzles.sliding.tables.patterns import Tables

Words = NDArray[np.int64]

_PARTS_A_THREAD = 48
# A level may have three times as many, and a shared table of visits has ten bits for their ranks.
_MOST_PARTS = 256


class Round:
    """The search below one node, for ways to the goal of exactly `bound` moves."""

    def __init__(self, tables: Tables, visits: Words, bound: int, block: int) -> None:
        self.tables, self.visits, self.block = tables, visits, block
        self.kernel = kernel = tables.kernel
        self.spare = (len(visits) // kernel.VISIT_WORDS).bit_length() - 1
        self.nodes = np.empty(((3 * block + 1) * (bound + 1) + 1, kernel.NODE_WORDS), np.int64)
        self.levels = np.empty((bound + 2, 2), np.int64)
        self.drafts = np.zeros((3 * block + 4, kernel.DRAFT_WORDS), np.int64)
        self.todo = np.empty(3 * block + 8, np.int64)
        self.status = np.zeros(2, np.int64)
        self.bound, self.rank = bound, 0

    def begin(self, node: Words, bound: int, rank: int = 0) -> None:
        self.nodes[0], self.levels[0], self.bound, self.rank = node, (0, 1), bound, rank
        self.status[self.kernel.HEIGHT] = 1

    @property
    def expanded(self) -> int:
        return int(self.status[self.kernel.EXPANDED])

    @property
    def is_over(self) -> bool:
        return not self.status[self.kernel.HEIGHT]

    def advance(self, expansions: int) -> list[int] | None:
        """Returns the ways of the first solution in move order, once it is found."""
        row = self.kernel.search(
            *self.tables.arrays, self.nodes, self.levels, self.status, self.drafts, self.todo,
            self.visits, self.spare, self.bound, self.rank, self.block, expansions,
        )  # fmt: skip
        if row < 0:
            return None
        self.status[self.kernel.HEIGHT] = 0
        return self.ways_to(row)

    def ways_to(self, row: int) -> list[int]:
        ways, links = [], self.nodes[:, self.kernel.LINK]
        while row:
            link = links.item(row)
            ways.append(link & 3)
            row = link >> 8 & 0xFFFFFF
        return ways[::-1]


class SharedRound:
    """Threads take the nodes of one level in turn. The answer is the same as a `Round`'s.

    An earlier node has a higher rank, so its search never gives way to a later one's visits.
    """

    def __init__(
        self, tables: Tables, visits: Words, bound: int, block: int, root: Words, threads: int
    ) -> None:
        parts = min(_PARTS_A_THREAD * threads, _MOST_PARTS)
        self._top = top = Round(tables, visits, bound, parts)
        top.begin(root, bound)
        self._depth, self._rows = 0, range(1)
        while 0 < len(self._rows) < parts and self._depth < bound:
            # The smallest quota stops after one level, unless that held only repeats.
            top.advance(1)
            self._depth += 1
            self._rows = range(0) if top.is_over else range(*top.levels[self._depth])
        self._waiting = deque(enumerate(reversed(self._rows)))
        # A visit of several words could be torn between two threads, so then each has its own.
        share = tables.kernel.VISIT_WORDS == 1
        self._workers = [
            Round(tables, visits if share else np.zeros_like(visits), bound, block)
            for _ in range(threads)
        ]
        self._found: dict[int, list[int]] = {}

    @property
    def expanded(self) -> int:
        return self._top.expanded + sum(worker.expanded for worker in self._workers)

    @property
    def is_over(self) -> bool:
        return not any(map(self._has_work, self._workers))

    def advance(self, expansions: int) -> list[int] | None:
        """Each thread does so many expansions."""
        if busy := list(filter(self._has_work, self._workers)):
            together([partial(self._work, worker, expansions) for worker in busy])
        if not (self._found and self.is_over):
            return None
        rank = max(self._found)
        return self._top.ways_to(self._rows[-1 - rank]) + self._found[rank]

    def _has_work(self, worker: Round) -> bool:
        if self._found:  # only an earlier solution matters now
            return not worker.is_over and worker.rank > max(self._found.copy())
        return not worker.is_over or bool(self._waiting)

    def _work(self, worker: Round, expansions: int) -> None:
        until = worker.expanded + expansions
        while worker.expanded < until and self._has_work(worker):
            if worker.is_over:
                try:
                    rank, row = self._waiting.pop()
                except IndexError:  # another thread took the last
                    return
                worker.begin(self._top.nodes[row], self._top.bound - self._depth, rank)
            if (ways := worker.advance(until - worker.expanded)) is not None:
                self._found[worker.rank] = ways
