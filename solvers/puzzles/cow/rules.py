"""A farmer who steps or doubles his way along the number line to a cow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from solvers.abilities import (
    Gestures,
    KnownDistances,
    OwnGraph,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.errors import IllegalMove, InputError, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.cow.halving import Approaches
from solvers.puzzles.cow.limits import COW_POSITION
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.problem import Problem
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved
from solvers.text.numbers import integer
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.text.values import Value, read_values
from solvers.words import Phrase, phrase

# No shortest way passes an even target, or an odd one by more than 1, so this end changes no par.
END = COW_POSITION

_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3},0[0-9]{2}(?![0-9])")
_BRACKETS = str.maketrans("[]()", "    ")
_DIRECTIONS = {"left": "-1", "right": "+1", "up": "*2"}
_NUDGES = {"-1": phrase("Step back."), "+1": phrase("Step forward."), "*2": phrase("Double.")}


def landings(position: int) -> dict[str, int]:
    """Where each move lands, on the line or off it."""
    return {"-1": position - 1, "+1": position + 1, "*2": 2 * position}


@dataclass(frozen=True)
class Cow(Puzzle[int], Reversible, Gestures, OwnSolver, KnownDistances, OwnSearches, OwnGraph):
    start: int
    target: int

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        text = text.without_title()
        if grouped := _THOUSANDS.search(text.body):
            cause = phrase(
                "{text} could be one number or two; leave the comma out of one.",
                text=quote(grouped[0]),
            )
            raise InputError(cause, text.line_at(grouped.start()))
        values = read_values(Text(text.body.translate(_BRACKETS), text.first_line), ["N", "K"])
        return cls(_position(values["N"]), _position(values["K"]))

    def text(self) -> str:
        return f"{self.start} {self.target}"

    def begun_at(self, state: int) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return phrase("{start:,} to {target:,}", start=self.start, target=self.target)

    def moves(self, state: int) -> list[str]:
        return [move for move, number in landings(state).items() if 0 <= number <= END]

    def apply(self, state: int, move: str) -> int:
        number = landings(state).get(move)
        if number is None:
            raise IllegalMove(phrase("{move} is not a move; use +1, -1 or *2.", move=quote(move)))
        if number < 0:
            raise IllegalMove(phrase("The line does not go below 0."))
        if number > END:
            raise IllegalMove(phrase("The line ends at {end:,}.", end=END))
        return number

    def is_goal(self, state: int) -> bool:
        return state == self.target

    def reverse(self, state: int, move: str) -> str | None:
        return {1: "-1", -1: "+1"}.get(self.apply(state, move) - state)

    def describe(self, state: int, move: str) -> Phrase:
        landing = self.apply(state, move)
        if move == "-1":
            return phrase("Step back to {landing:,}", landing=landing)
        if move == "+1":
            return phrase("Step forward to {landing:,}", landing=landing)
        return phrase("Double {number:,} to {landing:,}", number=state, landing=landing)

    def nudge(self, state: int, move: str) -> Phrase:
        if state > self.target:
            return phrase("Step back: you are past the cow.")
        return _NUDGES[move]

    def interpret(self, state: int, gesture: str, detail: str) -> list[str]:
        move = _DIRECTIONS.get(detail) if gesture in ("key", "swipe") else None
        return [move] if move else []

    @remembered
    def _approaches(self, _budget: Budget) -> Approaches:
        return Approaches(self.target)

    def solve(self, state: int, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        ways = self._approaches(budget)
        return solved(ways.moves(state), algorithm="halving-bfs", expanded=len(ways.endings))

    def distances(self, states: Sequence[int], budget: Budget) -> list[int | None]:
        target, distance = self.target, self._approaches(budget).distance
        return [state - target if state >= target else distance(state) for state in states]

    def algorithms(self) -> list[catalogue.Algorithm]:
        meaning = phrase(
            "the doublings needed to get as far as the cow or, past it, the steps back"
        )
        return catalogue.usual(
            catalogue.Estimate("doublings", phrase("doublings left"), meaning, self.least_moves)
        )

    def least_moves(self, position: int) -> int:
        if position >= self.target:
            return position - self.target
        return (position == 0) + ((self.target - 1) // max(position, 1)).bit_length()

    def problem(self, state: int) -> Problem:
        """The line is cut off where no shortest way goes."""
        last = min(max(state, self.target + 1), END)

        def onward(position: int) -> Iterator[tuple[str, int]]:
            return (edge for edge in landings(position).items() if 0 <= edge[1] <= last)

        def backward(position: int) -> Iterator[tuple[str, int]]:
            edges = [("+1", position - 1), ("-1", position + 1)]
            if position % 2 == 0:
                edges.append(("*2", position // 2))
            return (edge for edge in edges if 0 <= edge[1] <= last)

        return Problem(state, onward, self.is_goal, [self.target], backward)

    def node_label(self, node: int) -> str:
        return f"{node:,}"


def _position(value: Value) -> int:
    what = (
        phrase("the farmer's number, N,") if value.name == "N" else phrase("the cow's number, K,")
    )
    return integer(value.word(), what, value.line, 0, END)
