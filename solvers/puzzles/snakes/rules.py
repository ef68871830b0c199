"""Snakes and ladders in which the player chooses each roll. A state is a square's number."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers.abilities import (
    Compact,
    Gestures,
    KnownDistances,
    KnownGoals,
    OwnSearches,
    OwnSolver,
)
from solvers.errors import IllegalMove, quote
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.snakes import reading, track
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, as_written, phrase, plural

# A larger board is drawn as a window round the player.
WHOLE_SIDE = 20

_ROLLS = {str(face): face for face in track.FACES}


@dataclass(frozen=True, eq=False)
class Snakes(Puzzle[int], Compact, Gestures, OwnSolver, KnownDistances, OwnSearches, KnownGoals):
    side: int
    jumps: track.Jumps

    start = 1

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(*reading.read(text))

    def text(self) -> str:
        return reading.write(self.side, self.jumps)

    def pack(self) -> bytes:
        return reading.pack(self.side, self.jumps)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls(*reading.unpack(data))

    def summary(self) -> Phrase:
        return as_written(f"{self.side}×{self.side}")

    @property
    def last(self) -> int:
        return self.side * self.side

    def neighbors(self, state: int) -> Iterator[tuple[str, int]]:
        """High rolls first, so that of two equally short ways the brisker one is found."""
        for landing in reversed(track.ahead(state, self.last)):
            yield str(landing - state), self.jumps.get(landing, landing)

    def predecessors(self, state: int) -> Iterator[tuple[str, int]]:
        plain = [] if state in self.jumps else [state]
        for landing in plain + self._entrances.get(state, []):
            yield from ((move, landing - face) for move, face in _ROLLS.items() if face < landing)

    def moves(self, state: int) -> list[str]:
        return [str(landing - state) for landing in track.ahead(state, self.last)]

    def apply(self, state: int, move: str) -> int:
        if move not in _ROLLS:
            raise IllegalMove(phrase("{move} is not a roll; use 1 to 6.", move=quote(move)))
        landing = state + _ROLLS[move]
        if landing > self.last:
            raise IllegalMove(
                phrase("A {roll} would pass the last square, {last}.", roll=move, last=self.last)
            )
        return self.jumps.get(landing, landing)

    def is_goal(self, state: int) -> bool:
        return state == self.last

    def goals(self) -> list[int]:
        return [self.last]

    def describe(self, state: int, move: str) -> Phrase:
        landing, end = state + _ROLLS[move], self.apply(state, move)
        slots = {"roll": move, "square": landing, "end": end}
        if end > landing:
            return phrase("Roll {roll} to square {square}, and climb the ladder to {end}", **slots)
        if end < landing:
            return phrase(
                "Roll {roll} to square {square}, and slide down the snake to {end}", **slots
            )
        return phrase("Roll {roll} to square {square}", **slots)

    def nudge(self, state: int, move: str) -> Phrase:
        return phrase("Square {square} is the one to land on.", square=state + _ROLLS[move])

    def interpret(self, state: int, gesture: str, detail: str) -> list[str]:
        if gesture != "at" or (cell := walking.cell_at(detail, self.side, self.side)) is None:
            return []
        square, near = track.square_at(*cell, self.side), track.ahead(state, self.last)
        if square == state:
            return []
        if square not in near:
            raise IllegalMove(
                phrase(
                    "Square {square} is out of reach: a roll goes forward from {here}, "
                    "as far as {furthest}.",
                    square=square,
                    here=state,
                    furthest=near[-1],
                )
            )
        return [str(square - state)]

    def algorithms(self) -> list[catalogue.Algorithm]:
        estimate = catalogue.Estimate(
            "hopeful",
            phrase("hopeful rolls"),
            phrase("the rolls left if snakes did not bite and walking back were free"),
            lambda square: self._hopeful_rolls[square],
        )
        return catalogue.usual(estimate)

    def node_spot(self, node: int) -> tuple[float, float] | None:
        cell = track.cell_of(node, self.side)
        return walking.node_spot(cell) if self.side <= WHOLE_SIDE else None

    def distances(self, states: Sequence[int], budget: Budget) -> list[int | None]:
        left = self._rolls_left(budget)
        return [left.get(square) for square in states]

    def solve(self, state: int, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        left = self._rolls_left(budget)
        if state not in left:
            return unsolvable(self._why_barred(state), "table", len(left))
        moves = []
        while state != self.last:
            move, state = min(self.neighbors(state), key=lambda roll: left.get(roll[1], math.inf))
            moves.append(move)
        return solved(moves, algorithm="table", expanded=len(left))

    def barrier(self, state: int) -> range:
        """On a board with no way through: the snakes' heads after the furthest square reached."""
        return track.ahead(max(track.reachable(self.jumps, self.last, state)), self.last)

    def _why_barred(self, state: int) -> Phrase:
        heads = self.barrier(state)
        if len(heads) == 1:
            return phrase(
                "No turn can end beyond square {square}: the last square, {last}, is a snake's "
                "head, and no ladder within reach climbs any higher.",
                square=heads[0] - 1,
                last=heads[0],
            )
        return plural(
            "No turn can end beyond square {square}: the {n:,} square after it is a snake's "
            "head, and no ladder within reach climbs any higher.",
            "No turn can end beyond square {square}: the {n:,} squares after it are all snakes' "
            "heads, and no ladder within reach climbs any higher.",
            len(heads),
            square=heads[0] - 1,
        )

    @remembered
    def _rolls_left(self, _budget: Budget) -> dict[int, int]:
        return track.rolls_left(self.jumps, self.last)

    @cached_property
    def _hopeful_rolls(self) -> list[int]:
        return track.hopeful_rolls(self.jumps, self.last)

    @cached_property
    def _entrances(self) -> dict[int, list[int]]:
        return track.entrances(self.jumps)
