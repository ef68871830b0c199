"""Compiled IDA*, run in slices. Each finished round raises a lower bound that is proved."""

from abc import ABC, abstractmethod

import numpy as np

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search.pattern_rounds import Round, SharedRound
from solvers.puzzles.sliding.search.threads import usable
from solvers.puzzles.sliding.tables.patterns import Tables
from solvers.search.budget import Budget

_NO_WAY = 8
# Expansions after which a round, about six times the last, repays threads and more visits.
_LONG = 30_000
_BLOCKS, _EXPANSIONS_A_BLOCK = (64, 128), 100
_FEW_VISITS, _MANY_VISITS = 1 << 14, 1 << 18


class Proof(ABC):
    """It finds the first shortest solution in the order up, left, down, right.

    So its answer does not depend on which tables guide it, or on how many threads it has.
    """

    algorithm: str
    bound: int
    expanded: int
    slice: int  # expansions that take a few milliseconds

    @abstractmethod
    def advance(self, expansions: int) -> list[str] | None:
        """Search for so many expansions, or to the end of a round. Returns a shortest solution."""


class PatternProof(Proof):
    algorithm = "idastar-patterns"
    slice = 100_000

    def __init__(self, position: Position, tables: Tables, budget: Budget) -> None:
        self.position, self.tables, self.budget = position, tables, budget
        self.root, self.bound = tables.root(position)
        self.expanded = 0
        self._visits = np.zeros(_FEW_VISITS * tables.kernel.VISIT_WORDS, np.int64)
        self._round: Round | SharedRound | None = None

    def advance(self, expansions: int) -> list[str] | None:
        before = self._round.expanded if self._round else 0
        self._round = self._round or self._begin_round()
        ways = self._round.advance(expansions)
        self.expanded += self._round.expanded - before
        if ways is not None:
            return self.position.spell(ways)
        if self._round.is_over:
            self._round = None
            self.bound += 2  # every solution has the same parity
        return None

    def _begin_round(self) -> Round | SharedRound:
        # A wide block overlaps more look-ups, but does more in vain before it meets the goal.
        block = min(max(self.expanded // _EXPANSIONS_A_BLOCK, _BLOCKS[0]), _BLOCKS[1])
        if self.expanded >= _LONG:
            if len(self._visits) < (words := _MANY_VISITS * self.tables.kernel.VISIT_WORDS):
                self._visits = np.zeros(words, np.int64)
            if (threads := usable(self.budget)) > 1:
                return SharedRound(self.tables, self._visits, self.bound, block, self.root, threads)
        alone = Round(self.tables, self._visits, self.bound, block)
        alone.begin(self.root, self.bound)
        return alone


class ConflictProof(Proof):
    """For any size. `estimate` is the position's Manhattan distance with linear conflicts."""

    algorithm = "idastar-conflict"
    slice = 25_000

    def __init__(self, position: Position, estimate: int, budget: Budget) -> None:
        self.position = position
        self.ida = kernels.load("conflict_ida", budget)
        self.bound = self.estimate = estimate
        self.expanded = 0
        self.status = np.zeros(2, np.int64)
        self.homes = np.array(position.homes, np.int64)
        self.leaving = np.array(ways_out(position.rows, position.columns), np.int64)
        self.lines = np.array(np.divmod(np.arange(position.cells), position.columns), np.int64)

    def advance(self, expansions: int) -> list[str] | None:
        if not self.status[self.ida.HEIGHT]:
            self._begin_round()
        board = (self.leaving, self.lines, self.homes, self.position.gap_home)
        length = self.ida.search(*board, self.stack, self.path, self.status, self.bound, expansions)
        self.expanded = int(self.status[self.ida.EXPANDED])
        if length >= 0:
            return self.position.spell(self.path[1 : length + 1].tolist())
        if not self.status[self.ida.HEIGHT]:
            self.bound += 2
        return None

    def _begin_round(self) -> None:
        self.path = np.zeros(self.bound + 2, np.uint8)
        self.path[0] = _NO_WAY
        self.stack = np.zeros((self.bound + 2, 3), np.int64)
        self.stack[0] = self.position.gap, self.estimate, 0
        self.status[self.ida.HEIGHT] = 1
