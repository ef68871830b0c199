"""A*, plain and compiled. Each looks, a little at a time, for a game shorter than one in hand."""

from collections.abc import Iterable
from heapq import heappop, heappush
from importlib import import_module
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.colours.regions import Front, Regions
from solvers.search.budget import Budget
from solvers.words import phrase

_COMPILED_BYTES = 200_000_000


class Proof:
    """No game is shorter than `bound`. When that meets `best`, the proof is complete."""

    def __init__(self, regions: Regions, start: Front, best: str, budget: Budget) -> None:
        self.regions, self.best, self.budget = regions, best, budget
        self.bound, self.expanded, self.is_full = regions.least_pours(start), 0, False
        self._begin(start)

    def _begin(self, start: Front) -> None:
        self._heap, self._depths = [(self.bound, 0, "", start)], {start.flooded: 0}

    def advance(self) -> None:
        if not self._heap:
            self.bound = len(self.best)
            return
        cost, _, moves, front = heappop(self._heap)
        self.bound, depth = max(self.bound, cost), len(moves) + 1
        if not front.border:
            self.best = moves
        if not front.border or self._depths[front.flooded] < len(moves):
            return
        self.expanded += 1
        for move, child in self.regions.best_pours(front):
            if depth < self._depths.get(child.flooded, depth + 1):
                self._depths[child.flooded] = depth
                if (cost := depth + self.regions.least_pours(child)) < len(self.best):
                    heappush(self._heap, (cost, -child.reach, moves + move, child))
        self.is_full = len(self._depths) > self.budget.states


class CompiledProof(Proof):
    def _begin(self, start: Front) -> None:
        self._kernel = kernel = load_kernel(self.budget)
        regions, words = self.regions, len(self.regions.sizes) // 64 + 1

        def as_words(sets: Iterable[int]) -> NDArray[np.uint64]:
            data = bytearray().join(one.to_bytes(8 * words, "little") for one in sets)
            return np.frombuffer(data, np.uint64).reshape(-1, words)

        room = _COMPILED_BYTES // (16 * words + 24)
        flooded, border = np.empty((2, room, words), np.uint64)
        flooded[0], border[0] = as_words(start)
        self._links, self._counts = np.empty((room, 4), np.int32), np.zeros(3, np.int32)
        self._links[0, [kernel.DEPTH, kernel.NEXT]] = 0, -1
        self._counts[[kernel.NODES, kernel.COST]] = 1, self.bound
        stacks = np.full(len(self.best), -1, np.int32)
        stacks[self.bound] = 0
        self._arrays = (
            *(as_words(regions.by_colour.values()), as_words(regions.touching)),
            *(flooded, border, np.empty((3, words), np.uint64), self._links),
            *(np.zeros(2 * room, np.int32), stacks, self._counts),
        )

    def advance(self) -> None:
        kernel = self._kernel
        node = kernel.advance(*self._arrays, 1000)
        self.bound, self.expanded = self._counts[[kernel.COST, kernel.EXPANDED]].tolist()
        self.is_full = node == kernel.FULL
        if node > 0:
            self.best, colours = "", list(self.regions.by_colour)
            while node:
                node, colour = self._links[node, [kernel.PARENT, kernel.COLOUR]].tolist()
                self.best = f"{colours[colour]}{self.best}"


def load_kernel(budget: Budget) -> ModuleType:
    with budget.preparing(phrase("Getting the fast search ready")):
        return import_module("solvers.puzzles.colours.kernel")


def warm_up(budget: Budget) -> None:
    load_kernel(budget)
