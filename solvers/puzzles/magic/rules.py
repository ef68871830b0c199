"""Eight squares in two rows, and three moves that shuffle them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from solvers.abilities import (
    Gestures,
    KnownDistances,
    KnownGoals,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.building.editing import read_point
from solvers.errors import IllegalMove, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.magic import table
from solvers.puzzles.magic.reading import read_target
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase

MOVES = tuple(table.SHUFFLES)

_INSTRUCTIONS = {
    "A": phrase("Swap the rows (A)"),
    "B": phrase("Move the right column to the left (B)"),
    "C": phrase("Turn the middle four clockwise (C)"),
}
_NUDGES = {
    "A": phrase("Use both rows."),
    "B": phrase("Use the right column."),
    "C": phrase("Use the middle four."),
}
_DIRECTIONS = {"up": "A", "down": "A", "right": "B", "left": "C"}
_WATCHED = "1234"  # the squares that the estimate looks at


def rows(board: str) -> tuple[str, str]:
    """Each from left to right."""
    return board[:4], board[:3:-1]


def one_over_other(top: str, bottom: str) -> Phrase:
    return phrase("{top} over {bottom}", top=top, bottom=bottom)


@dataclass(frozen=True)
class Magic(
    Puzzle[str],
    Reversible,
    Gestures,
    OwnSolver,
    KnownDistances,
    OwnSearches,
    KnownGoals,
):
    target: str
    start = table.HOME

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(read_target(text))

    def text(self) -> str:
        return " ".join(self.target)

    def summary(self) -> Phrase:
        return one_over_other(*rows(self.target))

    def moves(self, state: str) -> list[str]:
        return list(MOVES)

    def apply(self, state: str, move: str) -> str:
        if move not in MOVES:
            raise IllegalMove(phrase("{move} is not a move; use A, B or C.", move=quote(move)))
        return table.rearranged(state, table.SHUFFLES[move])

    def is_goal(self, state: str) -> bool:
        return state == self.target

    def goals(self) -> list[str]:
        return [self.target]

    def reverse(self, state: str, move: str) -> str | None:
        return move if move == "A" else None

    def predecessors(self, state: str) -> Iterator[tuple[str, str]]:
        return ((move, table.rearranged(state, back)) for move, back in table.UNDOINGS.items())

    def describe(self, state: str, move: str) -> Phrase:
        return _INSTRUCTIONS[move]

    def nudge(self, state: str, move: str) -> Phrase:
        return _NUDGES[move]

    def interpret(self, state: str, gesture: str, detail: str) -> list[str]:
        if gesture == "at":
            row, column = read_point(detail)
            return ["C"] if 0 <= row < 2 and 1 <= column < 3 else []
        if (gesture, detail) == ("swipe", "left"):
            raise IllegalMove(phrase("The columns only move to the right."))
        move = _DIRECTIONS.get(detail) if gesture in ("key", "swipe") else None
        return [move] if move else []

    def solve(self, state: str, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        way = table.way_between(state, self.target)
        return solved(way, algorithm="table", expanded=len(table.every_way()))

    def distances(self, states: Sequence[str], budget: Budget) -> list[int | None]:
        return [len(table.way_between(state, self.target)) for state in states]

    def algorithms(self) -> list[catalogue.Algorithm]:
        estimate = catalogue.Estimate(
            "four-squares",
            phrase("four squares"),
            phrase("the moves needed to put squares 1 to 4 in their places, ignoring the rest"),
            self.least_moves,
        )
        return catalogue.usual(estimate)

    def least_moves(self, board: str) -> int:
        return len(self._watched_ways()[table.places(_WATCHED, board)])

    @remembered
    def _watched_ways(self, _budget: Budget) -> dict[table.Places, str]:
        return table.spread(table.places(_WATCHED, self.target), table.UNDOINGS)

    def node_state(self, node: str) -> str:
        return node

    def node_label(self, node: str) -> str:
        return "/".join(rows(node))
