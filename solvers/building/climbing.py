"""Making a good puzzle by search: small edits, each kept if the puzzle is no worse for it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from math import exp, log2
from random import Random
from typing import Generic, NamedTuple

from solvers.building.generating import P
from solvers.search.budget import Budget

# How much worse an edit may be and still be kept one time in three, as a climb begins.
_LENIENCE = 1.5


class Measure(NamedTuple):
    par: int
    pieces: int
    routes: int  # shortest solutions, where the order of unrelated moves need not count
    surprises: int  # moves that look wrong, but that a shortest solution needs


class Climber(ABC, Generic[P]):
    """A kind supplies its small edits, and a measure. Neither may depend on timing."""

    @abstractmethod
    def edited(self, puzzle: P, rng: Random) -> P | None:
        """After one small edit at random. None if the edit does not fit."""

    @abstractmethod
    def reduced(self, puzzle: P) -> Iterable[P]:
        """The puzzle without each of its pieces in turn."""

    @abstractmethod
    def measure(self, puzzle: P, budget: Budget) -> Measure | None:
        """None if it has no solution, or is not of the sort wanted."""

    def aimed(self, puzzle: P, par: int, rng: Random, budget: Budget) -> P | None:
        """Begun from another of its positions, if the kind can find one that is nearer to `par`."""
        return puzzle

    def merit(self, measure: Measure, par: int) -> float:
        """A par near the one wanted, few pieces, few shortest solutions, and surprises."""
        elegance = min(measure.surprises, 6) - 0.5 * measure.pieces - 0.5 * log2(measure.routes)
        return round(elegance - abs(measure.par - par), 6)

    def climb(self, start: P, par: int, steps: int, rng: Random, budget: Budget) -> P:
        """The best that `steps` edits find, tidied. `start` must have a measure."""
        measure = self.measure(start, budget)
        assert measure
        best = here = self.merit(measure, par), start
        for step in range(steps):
            budget.check()
            puzzle = self.edited(here[1], rng)
            puzzle = None if puzzle is None else self.aimed(puzzle, par, rng, budget)
            if puzzle is None or not (measure := self.measure(puzzle, budget)):
                continue
            merit, lenience = self.merit(measure, par), _LENIENCE * (1 - step / steps)
            if merit >= here[0] or rng.random() < exp((merit - here[0]) / lenience):
                here = merit, puzzle
            if merit > best[0]:
                best = here
        return self.tidy(best[1], budget)

    def tidy(self, puzzle: P, budget: Budget) -> P:
        """Without every piece that makes no difference to par."""
        whole = self.measure(puzzle, budget)
        for fewer in self.reduced(puzzle):
            if whole and (measure := self.measure(fewer, budget)) and measure.par == whole.par:
                return self.tidy(fewer, budget)
        return puzzle
