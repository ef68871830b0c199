"""Knight jumps across a field of rocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from solvers.abilities import (
    Compact,
    Gestures,
    KnownDistances,
    KnownGoals,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.knight import reading
from solvers.puzzles.knight.jumps import JUMPS, estimates, jump_words
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell, Field, GridGraph, Steps
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import (
    Phrase,
    as_written,
    phrase,
    place,
)

_STAR = phrase("the star")


@dataclass(frozen=True, eq=False)
class Knight(
    walking.CellNodes,
    Puzzle[Cell],
    Compact,
    Reversible,
    Gestures,
    OwnSolver,
    KnownDistances,
    OwnSearches,
    KnownGoals,
):
    """The start and the goal are two different squares, and neither is a rock."""

    rocks: reading.Rocks
    start: Cell
    goal: Cell

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(*reading.read(text))

    def text(self) -> str:
        return reading.write(self.rocks, self.start, self.goal)

    def pack(self) -> bytes:
        return reading.pack(self.rocks, self.start, self.goal)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls(*reading.unpack(data))

    @property
    def shape(self) -> tuple[int, int]:
        return self.rocks.shape[0], self.rocks.shape[1]

    def course(self, states: Sequence[Cell], move: str) -> list[tuple[float, float]]:
        return [self.node_spot(states[0]), self.node_spot(states[-1])]

    def begun_at(self, state: Cell) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return as_written("{}×{}".format(*self.shape))

    @cached_property
    def graph(self) -> GridGraph:
        return GridGraph.around(self.rocks, JUMPS)

    def neighbors(self, state: Cell) -> Iterator[tuple[str, Cell]]:
        for step in self.graph.open_steps(state):
            landing = state[0] + JUMPS[step][0], state[1] + JUMPS[step][1]
            yield walking.cell_name(landing), landing

    def moves(self, state: Cell) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def landing(self, move: str) -> Cell:
        return walking.read_cell(move, *self.shape)

    def apply(self, state: Cell, move: str) -> Cell:
        landing = self.landing(move)
        if (landing[0] - state[0], landing[1] - state[1]) not in JUMPS:
            raise IllegalMove(phrase("A knight jumps two squares one way and one to the side."))
        if self.rocks[landing]:
            raise IllegalMove(phrase("The knight cannot land on a rock."))
        return landing

    def is_goal(self, state: Cell) -> bool:
        return state == self.goal

    def goals(self) -> list[Cell]:
        return [self.goal]

    def reverse(self, state: Cell, move: str) -> str:
        return walking.cell_name(state)

    def describe(self, state: Cell, move: str) -> Phrase:
        return phrase("Jump to {place}", place=place(*self.landing(move)))

    def shorthand(self, state: Cell, move: str) -> str:
        return walking.node_label(self.landing(move))

    def nudge(self, state: Cell, move: str) -> Phrase:
        return jump_words(state, self.landing(move))

    def interpret(self, state: Cell, gesture: str, detail: str) -> list[str]:
        if gesture == "swipe":
            raise IllegalMove(phrase("Tap a lit square to jump there."))
        cell = walking.cell_at(detail, *self.shape) if gesture == "at" else None
        return [walking.cell_name(cell)] if cell and cell != state else []

    def algorithms(self) -> list[catalogue.Algorithm]:
        return catalogue.usual(*estimates(self.goal))

    @remembered
    def reachable(self, budget: Budget) -> reading.Rocks:
        """The squares that the knight can get to."""
        return self.graph.field([self.start], budget).distances != UNREACHED

    @remembered
    def _jumps_left(self, budget: Budget) -> Field:
        return self.graph.field([self.goal], budget)

    def distances(self, states: Sequence[Cell], budget: Budget) -> list[int | None]:
        return list(map(self._jumps_left(budget).distance, states))

    def solve(self, state: Cell, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        for cell, what in ((state, reading.KNIGHT), (self.goal, _STAR)):
            if not self.graph.open_steps(cell):
                return unsolvable(
                    phrase(
                        "Every jump from {what}, at {place}, ends on a rock or off the field.",
                        what=what,
                        place=place(*cell),
                    )
                )
        if state != self.start:
            # Hints come in runs, and one search from the goal serves them all.
            to_goal = self._jumps_left(budget)
            if (steps := to_goal.downhill(state, budget)) is not None:
                return solved(_moves_of(state, steps), None, "grid", to_goal.expanded)
        route = self.graph.route([state], [self.goal], budget)
        if route.steps is not None:
            return solved(_moves_of(state, route.steps), None, "grid", route.expanded)
        reason = phrase(
            "The knight can get to only {reached:,} of the {free:,} open squares, "
            "and the star is not on one of them.",
            reached=route.reached,
            free=self.rocks.size - np.count_nonzero(self.rocks),
        )
        return unsolvable(reason, "grid", route.expanded)


def _moves_of(origin: Cell, steps: Steps) -> list[str]:
    cells = np.array(JUMPS)[steps].cumsum(axis=0) + origin
    return [walking.cell_name(cell) for cell in cells.tolist()]
