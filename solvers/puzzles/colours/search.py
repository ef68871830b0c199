"""A narrow beam for a first answer, A* for the proof, and wider beams if that is out of reach."""

from collections.abc import Sequence
from heapq import nsmallest

from solvers.puzzles.colours.proofs import CompiledProof, Proof
from solvers.puzzles.colours.regions import Front, Regions
from solvers.search.budget import Budget
from solvers.search.compiling import can_compile
from solvers.search.solution import Solution, solved

# With this many regions left to flood, plain Python is quick; with that many, a proof is likely.
PLAIN_REGIONS, PROVABLE_REGIONS = 90, 190
_FIRST_WIDTH = 3
# The share of the time that is kept for beams, by whether a proof is likely.
_BEAM_SHARES = {True: 0.1, False: 0.75}


class Search:
    def __init__(self, regions: Regions, start: Front, budget: Budget) -> None:
        self.regions, self.start, self.budget = regions, start, budget
        self.bound, self.expanded, self.algorithm = regions.least_pours(start), 0, "beam"
        self.best = self._greedily()

    def run(self, known: Sequence[str] | None) -> Solution:
        if known is not None and len(known) < len(self.best):
            self.best = "".join(known)
        self._beam(width := _FIRST_WIDTH)
        if self._is_open():
            self._prove()
        while self._is_open():
            self._beam(width := 3 * width)
        return self._report()

    def _is_open(self) -> bool:
        return self.bound < len(self.best) and not self.budget.spent()

    def _report(self) -> Solution:
        self.budget.report(solution := solved(self.best, self.bound, self.algorithm, self.expanded))
        return solution

    def _greedily(self) -> str:
        front, moves = self.start, ""
        while front.border:
            move, front = max(self.regions.pours(front), key=lambda pour: pour[1].reach)
            moves += move
        return moves

    def _beam(self, width: int) -> None:
        level = {self.start: ""}
        while level:
            children: dict[Front, tuple[int, int, str]] = {}
            for front, moves in level.items():
                if not self._is_open():
                    return
                self.expanded += 1
                for move, child in self.regions.best_pours(front):
                    cost = len(moves) + 1 + self.regions.least_pours(child)
                    if cost < len(self.best):
                        children[child] = cost, -child.reach, moves + move
            kept = nsmallest(width, children, key=children.__getitem__)
            level = {front: children[front][2] for front in kept}
            for front, moves in level.items():
                if not front.border:
                    self.best = moves
                    self._report()
                    return

    def _prove(self) -> None:
        budget, to_flood = self.budget, (self.regions.all & ~self.start.flooded).bit_count()
        kind = CompiledProof if to_flood > PLAIN_REGIONS and can_compile(budget) else Proof
        proof = kind(self.regions, self.start, self.best, budget)
        spared = budget.left * _BEAM_SHARES[to_flood <= PROVABLE_REGIONS]
        while self._is_open() and budget.left > spared and not proof.is_full:
            proof.advance()
            self.best, self.bound = proof.best, min(proof.bound, len(proof.best))
        self.expanded += proof.expanded
        if self.bound == len(self.best):
            self.algorithm = "astar"
