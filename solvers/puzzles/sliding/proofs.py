"""Compiled IDA*, run in slices. Each finished round raises a lower bound that is proved."""

from abc import ABC, abstractmethod

import numpy as np

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.board import ways_out
from solvers.puzzles.sliding.patterns import Tables
from solvers.puzzles.sliding.position import Position
from solvers.search.budget import Budget

_NO_WAY = 8


class Proof(ABC):
    """It finds the first shortest solution in the order up, left, down, right.

    So its answer does not depend on which tables guide it.
    """

    algorithm: str
    bound: int

    def __init__(self, position: Position) -> None:
        self.position = position
        self.status = np.zeros(2, np.int64)  # the stack's height, and the expansions so far

    @property
    def expanded(self) -> int:
        return int(self.status[1])

    def advance(self, expansions: int) -> list[str] | None:
        """Search for so many expansions, or to the end of a round. Returns a shortest solution."""
        if not self.status[0]:
            self._begin_round()
            self.status[0] = 1
        if (length := self._search(expansions)) >= 0:
            return self.position.spell(self.path[1 : length + 1].tolist())
        if not self.status[0]:
            self.bound += 2  # every solution has the same parity
        return None

    def _begin_round(self) -> None:
        self.path = np.zeros(self.bound + 2, np.uint8)

    @abstractmethod
    def _search(self, expansions: int) -> int: ...


class PatternProof(Proof):
    algorithm = "idastar-patterns"

    def __init__(self, position: Position, tables: Tables, budget: Budget) -> None:
        super().__init__(position)
        self.ida = kernels.load("pattern_ida", budget)
        self.tables = (tables.guide, tables.zones, tables.bits)
        self.visits = np.zeros(1 << 16, np.int64)
        self.root = np.zeros(self.ida.NODE_WORDS, np.int64)
        self.root[-1] = position.gap << 4 | _NO_WAY
        homes, gap, width = np.array(position.homes, np.int64), position.gap, position.columns
        self.bound = self.ida.measure(*self.tables, homes, gap, width, self.root[:4])
        if (mirror := tables.guide[self.ida.MIRROR, : position.cells])[0] >= 0:
            image = mirror[homes[mirror]]
            mirrored = self.ida.measure(*self.tables, image, mirror[gap], width, self.root[4:8])
            self.bound = max(self.bound, mirrored)

    def _begin_round(self) -> None:
        super()._begin_round()
        self.stack = np.empty((2 * self.bound + 8, len(self.root)), np.int64)
        self.stack[0] = self.root

    def _search(self, expansions: int) -> int:
        state = (self.stack, self.visits, self.path, self.status)
        return self.ida.search(*self.tables, *state, self.bound, expansions)


class ConflictProof(Proof):
    """For any size. `estimate` is the position's Manhattan distance with linear conflicts."""

    algorithm = "idastar-conflict"

    def __init__(self, position: Position, estimate: int, budget: Budget) -> None:
        super().__init__(position)
        self.ida = kernels.load("conflict_ida", budget)
        self.bound = self.estimate = estimate
        self.homes = np.array(position.homes, np.int64)
        self.leaving = np.array(ways_out(position.rows, position.columns), np.int64)
        self.lines = np.array(np.divmod(np.arange(position.cells), position.columns), np.int64)

    def _begin_round(self) -> None:
        super()._begin_round()
        self.path[0] = _NO_WAY
        self.stack = np.zeros((self.bound + 2, 3), np.int64)
        self.stack[0] = self.position.gap, self.estimate, 0

    def _search(self, expansions: int) -> int:
        board = (self.leaving, self.lines, self.homes, self.position.gap_home)
        return self.ida.search(*board, self.stack, self.path, self.status, self.bound, expansions)
