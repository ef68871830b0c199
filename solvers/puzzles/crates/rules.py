"""Pushing every crate onto a target, in the fewest steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, Self

from solvers.abilities import (
    AnswerField,
    ExtraFields,
    Gestures,
    KnownDistances,
    LongHints,
    OwnGraph,
    OwnSearches,
    OwnSolver,
    PlainDeadEnds,
    Reversible,
)
from solvers.errors import IllegalMove, quote
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.crates import gestures, search
from solvers.puzzles.crates.reading import Plan, read_plan
from solvers.puzzles.crates.room import Position, Room, shifted
from solvers.puzzles.crates.stuck import Stuck, find_stuck
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.compiling import is_making_do
from solvers.search.problem import Problem
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, listing, phrase, place, plural

# One search for a whole review is worth this many times the largest for a plain solve.
_REVIEW_SHARE = 10


@dataclass(frozen=True)
class Crates(
    Puzzle[Position],
    Gestures,
    Reversible,
    PlainDeadEnds,
    LongHints,
    OwnSolver,
    KnownDistances,
    ExtraFields,
    OwnSearches,
    OwnGraph,
):
    """Crates that are walled off from the walker are scenery, and no part of a position."""

    plan: Plan

    notation_owner = phrase("Sokoban programs")
    answer_fields = (
        AnswerField("pushes", int, "how many of this solution's moves push a crate."),
        AnswerField("lurd", str, "the moves as one string, with capitals for pushes."),
    )

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(read_plan(text, options))

    def text(self) -> str:
        return self.plan.text()

    @property
    def shape(self) -> tuple[int, int]:
        return self.plan.rows, self.plan.columns

    def summary(self) -> Phrase:
        return plural(
            "{rows}×{columns}, {n} crate",
            "{rows}×{columns}, {n} crates",
            self.plan.crates.bit_count(),
            rows=self.plan.rows,
            columns=self.plan.columns,
        )

    @cached_property
    def room(self) -> Room:
        floor = self.plan.floor
        return Room(self.plan.columns + 1, floor, self.plan.targets & floor)

    @cached_property
    def start(self) -> Position:  # type: ignore[override]
        return Position(self.plan.walker, self.plan.crates & self.room.floor)

    @cached_property
    def flaw(self) -> Stuck | None:
        """What no push could put right."""
        if shortage := self.plan.shortage():
            return Stuck(0, shortage)
        if lost := self.plan.crates & ~self.room.floor & ~self.plan.targets:
            there = place(*self.room.cell(lost & -lost))
            return Stuck(lost, phrase("The crate at {place} is walled off from you.", place=there))
        return None

    def moves(self, state: Position) -> list[str]:
        return [move for move in self.room.shifts if self.room.step(state, move)]

    def apply(self, state: Position, move: str) -> Position:
        if move not in self.room.shifts:
            steps = listing(list(self.room.shifts), "or")
            raise IllegalMove(
                phrase("{move} is not a step here; use {steps}.", move=quote(move), steps=steps)
            )
        if after := self.room.step(state, move):
            return after
        if not self.pushed(state, move):
            raise IllegalMove(walking.WALL_IN_THE_WAY)
        if shifted(state.walker, 2 * self.room.shifts[move]) & state.crates:
            raise IllegalMove(phrase("You can push only one crate at a time."))
        raise IllegalMove(phrase("That crate is against a wall."))

    def pushed(self, state: Position, move: str) -> int:
        """The crate that this move would push, if any."""
        return shifted(state.walker, self.room.shifts[move]) & state.crates

    def is_goal(self, state: Position) -> bool:
        return not state.crates & ~self.room.targets and not self.flaw

    def reverse(self, state: Position, move: str) -> str | None:
        return None if self.pushed(state, move) else walking.OPPOSITE[move]

    def describe(self, state: Position, move: str) -> Phrase:
        if not (crate := self.pushed(state, move)):
            return walking.describe(self.room.cell(state.walker), move)
        direction = walking.direction_words(move)
        if shifted(crate, self.room.shifts[move]) & self.room.targets:
            return phrase("Push the crate {direction}, onto a target", direction=direction)
        return phrase("Push the crate {direction}", direction=direction)

    def nudge(self, state: Position, move: str) -> Phrase:
        if not (crate := self.pushed(state, move)):
            return walking.nudge(move)
        there, direction = place(*self.room.cell(crate)), walking.direction_words(move)
        return phrase("Push the crate at {place} {direction}.", place=there, direction=direction)

    def course(self, states: Sequence[Position], move: str) -> list[tuple[float, float]]:
        return [walking.node_spot(self.room.cell(states[at].walker)) for at in (0, -1)]

    def begun_at(self, state: Position) -> Self:
        scenery = self.plan.crates & ~self.room.floor
        return type(self)(self.plan._replace(walker=state.walker, crates=state.crates | scenery))

    def describe_briefly(self, state: Position, move: str) -> Phrase:
        if self.pushed(state, move):
            return phrase("Push {direction}", direction=walking.direction_words(move))
        return walking.describe_briefly(move)

    def in_notation(self, moves: Sequence[str]) -> str:
        return self.lurd(self.start, moves)

    def lurd(self, state: Position, moves: Sequence[str]) -> str:
        letters = []
        for move in moves:
            letters.append(move.upper() if self.pushed(state, move) else move)
            state = self.apply(state, move)
        return "".join(letters)

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        if solution.status != "solved":
            return {"pushes": None, "lurd": None}
        lurd = self.lurd(solution.origin or self.start, solution.moves)
        return {"pushes": sum(map(str.isupper, lurd)), "lurd": lurd}

    def interpret(self, state: Position, gesture: str, detail: str) -> list[str]:
        return gestures.interpret(self.room, self.shape, state, gesture, detail)

    def stretch(self, state: Position, moves: Sequence[str]) -> int:
        """The walk to the next push, and the push."""
        for count, move in enumerate(moves, 1):
            if self.pushed(state, move):
                return count
            state = self.apply(state, move)
        return len(moves)

    def stuck(self, state: Position) -> Stuck | None:
        return self.flaw or find_stuck(self.room, state)

    def dead_end(self, state: Position) -> Phrase | None:
        return stuck.why if (stuck := self.stuck(state)) else None

    def solve(
        self, state: Position, budget: Budget, known: Sequence[str] | None = None
    ) -> Solution:
        if self.is_goal(state):
            return solved([])
        if why := self.dead_end(state):
            return unsolvable(why)
        for states, moves in self._last_proof:
            if state in states:
                return solved(moves[states.index(state) :], None, "remembered")
        solution = search.search(self.room, state, budget, known)
        if solution.optimal and solution.algorithm == "astar":
            states = list(accumulate(solution.moves, self.apply, initial=state))
            self._last_proof[:] = [(states, solution.moves)]
        return solution

    @cached_property
    def _last_proof(self) -> list[tuple[list[Position], Sequence[str]]]:
        """The last long search, if any, so that a player who follows its hints never waits."""
        return []

    @property
    def provable(self) -> bool:
        most = search.PLAIN_POSITIONS if is_making_do() else search.PROVABLE_POSITIONS
        return search.conceivable(self.room, self.start) <= most

    def distances(self, states: Sequence[Position], budget: Budget) -> list[int | None] | None:
        size = search.conceivable(self.room, self.start)
        if self.flaw or size > _REVIEW_SHARE * search.PLAIN_POSITIONS:
            return None
        retreat = search.retreat_to(self.room, self.start, budget)
        return [retreat.distance(state) for state in states]

    def problem(self, state: Position) -> Problem:
        return Problem(state, search.steps_graph(self.room, state).neighbors, self.is_goal)

    def algorithms(self) -> list[catalogue.Algorithm]:
        pushes = catalogue.Estimate(
            "pushes",
            phrase("pushes"),
            phrase("the walk to the nearest crate, plus each crate's pushes to its nearest target"),
            self.room.least_steps,
        )
        return [catalogue.astar(pushes), catalogue.BFS, catalogue.greedy(pushes), catalogue.DFS]

    def node_label(self, node: Position) -> str:
        return walking.node_label(self.room.cell(node.walker))

    def node_state(self, node: Position) -> Position:
        return node
