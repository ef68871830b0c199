"""Chooses the searches for a solvable board, and shares the budget between them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf

from solvers.errors import OutOfBudget
from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.board import Tiles, without_backtracks
from solvers.puzzles.sliding.estimates import Estimates
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search import by_hand
from solvers.puzzles.sliding.search.pattern_beam import PatternBeam
from solvers.puzzles.sliding.search.plain_beam import plain_beam
from solvers.puzzles.sliding.search.proofs import ConflictProof, PatternProof, Proof
from solvers.puzzles.sliding.search.shallow import ShallowSearch
from solvers.puzzles.sliding.search.shortening import Shortener
from solvers.puzzles.sliding.tables import complete_table, patterns
from solvers.search import compiling
from solvers.search.budget import LIGHT_SECONDS, Budget
from solvers.search.solution import Solution, solved

# Expansions that a large board's proof gets before any beam. The generator stays within them.
FIRST_PROOF = 1_000_000

_SHALLOW_EXPANSIONS = 20_000
# With a higher estimate, those expansions hardly ever finish.
_SHALLOW_ESTIMATE = 26
# A proof is worth as much time as the beams once the bounds are this close.
_WITHIN_REACH = 10
# With tables: the seconds that the widest beam takes, and its most of the time that is left.
_LONGEST_BEAM, _BEAM_SHARE = 4.0, 0.75


def solve(
    state: Tiles, estimates: Estimates, budget: Budget, known: Sequence[str] | None
) -> Solution:
    """Always a solution, whatever the budget."""
    position = Position.between(state, estimates.goal, estimates.columns).upright()
    if position.cells <= complete_table.MOST_CELLS:
        moves = complete_table.table_for(position, budget).solve(position)
        return solved(moves, algorithm="table", expanded=len(moves))
    search = _Search(position, estimates.linear_conflict(state), budget)
    if known is not None:
        search.offer(without_backtracks(known), "known")
    if not compiling.HAS_COMPILER:
        return search.in_plain_python(state, estimates)
    small = position.cells <= patterns.MOST_CELLS
    if not (patterns.are_at_hand(position) if small else kernels.is_loaded("conflict_ida")):
        search.make_sure()
        search.try_shallow(state, estimates)
    if not search.is_over():
        with suppress(OutOfBudget):  # stopped while waiting for a table or the compiler
            if small:
                search.prove_with_patterns()
            elif tables := patterns.large_for(position, budget):
                search.shorten_with_patterns(tables)
            else:
                search.shorten_and_bound()
    return search.make_sure()


class _Search:
    """The shortest solution so far, and the lower bound that rises to meet it."""

    def __init__(self, position: Position, estimate: int, budget: Budget) -> None:
        self.position, self.estimate, self.budget = position, estimate, budget
        self.moves: list[str] | None = None
        self.lower_bound = estimate
        self.algorithm = ""
        self.expanded = 0

    def try_shallow(
        self, state: Tiles, estimates: Estimates, most: int = _SHALLOW_EXPANSIONS
    ) -> None:
        if self.is_proved():
            return
        shallow = ShallowSearch(estimates, most, self.budget.spent)
        moves = shallow.run(state)
        self.expanded += shallow.expanded
        self.lower_bound = max(self.lower_bound, shallow.lower_bound)
        self._report()
        self.offer(moves, ConflictProof.algorithm)

    def in_plain_python(self, state: Tiles, estimates: Estimates) -> Solution:
        """An easy board is proved. For a hard one, beams and a bound take turns, ever longer."""
        self.make_sure()
        if self.estimate <= _SHALLOW_ESTIMATE:
            self.try_shallow(state, estimates)
        width = 10
        while not self.is_over() and not compiling.can_compile(self.budget):
            longest = len(self.make_sure().moves) - 1
            self.offer(plain_beam(state, estimates, width, longest, self.budget.spent), "beam")
            self.try_shallow(state, estimates, 30 * width)
            width *= 3
        return self.make_sure()

    def prove_with_patterns(self) -> None:
        """Nearly all the time goes to the proof; beams only see that there is a good answer."""
        proof = PatternProof(
            self.position, patterns.tables_for(self.position, self.budget), self.budget
        )
        shortener = None
        for seconds in self._rounds(0.06):
            self._prove(proof, seconds)
            if not self.is_over():
                self.make_sure()
                shortener = shortener or Shortener(self.position, self.budget)
                # With many turns left the proof will probably end, and the beam be for nothing.
                share = 1 / 6 if self.budget.left < 20 * seconds else 1 / 40
                self._shorten(shortener, min(share * seconds, self.budget.left / 4, 0.5))

    def shorten_with_patterns(self, tables: patterns.Tables) -> None:
        """A narrow beam, then one as wide as time allows. The proof has what they leave."""
        # The generator's boards are proved by this round, whatever the tables think of them.
        self._first_proof(self.estimate)
        proof = PatternProof(self.position, tables, self.budget)
        self._prove(proof, min(0.005, self.budget.left / 10))
        if self.is_over():
            return
        if self.budget.left > 2 * LIGHT_SECONDS:
            self.budget.heavy()
        beam = PatternBeam(tables, self.budget)
        for longest, share in ((0.01, 0.6), (_LONGEST_BEAM, _BEAM_SHARE)):
            if not self.is_over():
                to_beat, before = len(self.make_sure().moves), beam.expanded
                seconds = min(longest, share * self.budget.left)
                moves = beam.shorten(self.position, to_beat, seconds)
                self.expanded += beam.expanded - before
                self.offer(moves, "beam")
                self._prove(proof, seconds / 2)
        del beam  # its memory is not needed for the rest, which may be long
        self._prove(proof, self.budget.left)

    def _first_proof(self, highest_bound: float = inf) -> ConflictProof:
        proof = ConflictProof(self.position, self.estimate, self.budget)
        while proof.expanded < FIRST_PROOF and proof.bound <= highest_bound and not self.is_over():
            self._advance(proof)
            if proof.expanded >= proof.slice:
                self.make_sure()
        return proof

    def shorten_and_bound(self) -> None:
        proof = self._first_proof()
        if self.is_over():
            return
        if self.budget.left > 2 * LIGHT_SECONDS:
            self.budget.heavy()
        shortener = Shortener(self.position, self.budget)
        for seconds in self._rounds(0.03):
            self._shorten(shortener, 0.8 * seconds)
            near = len(self.make_sure().moves) - self.lower_bound <= _WITHIN_REACH
            self._prove(proof, seconds if near else 0.08 * seconds)
            until = time.monotonic() + 0.12 * seconds
            while time.monotonic() < until and not self.is_over():
                self._shorten(shortener, None)

    def _rounds(self, seconds: float) -> Iterator[float]:
        """Ever longer turns, as one wide beam beats many narrow ones. The last takes the rest."""
        while not self.is_over():
            left = self.budget.left
            yield left if left < 3 * seconds and seconds < 3 else min(seconds, left)
            seconds = min(6 * seconds, 6)

    def _prove(self, proof: Proof, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until and not self.is_over():
            self._advance(proof)

    def _advance(self, proof: Proof) -> None:
        before, proof.bound = proof.expanded, max(proof.bound, self.lower_bound)
        is_open = self.moves is None or len(self.moves) > proof.bound
        moves = proof.advance(proof.slice) if is_open else None
        self.expanded += proof.expanded - before
        if proof.bound > self.lower_bound:
            self.lower_bound = proof.bound
            self._report()
        self.offer(moves, proof.algorithm)

    def _shorten(self, shortener: Shortener, seconds: float | None) -> None:
        """Solve afresh in about so many seconds; with None, rework one stretch."""
        moves, before = list(self.make_sure().moves), shortener.beam.expanded
        moves = shortener.in_part(moves) if seconds is None else shortener.afresh(moves, seconds)
        self.expanded += shortener.beam.expanded - before
        self.offer(moves, "beam")

    def offer(self, moves: list[str] | None, algorithm: str) -> None:
        if moves is not None and (self.moves is None or len(moves) < len(self.moves)):
            self.moves, self.algorithm = moves, algorithm
            self._report()

    def make_sure(self) -> Solution:
        """The best solution so far, found by hand if there is none yet."""
        if self.moves is None:
            self.offer(by_hand.solve(self.position), "line-by-line")
        assert self.moves is not None
        return solved(self.moves, self.lower_bound, self.algorithm, self.expanded)

    def _report(self) -> None:
        if self.moves is not None:
            self.budget.report(self.make_sure())

    def is_proved(self) -> bool:
        return self.moves is not None and len(self.moves) == self.lower_bound

    def is_over(self) -> bool:
        return self.is_proved() or self.budget.spent()
