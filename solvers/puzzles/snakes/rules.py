"""Snakes and ladders in which the player chooses each roll. A state is a square's number."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers.building.editing import read_point
from solvers.errors import IllegalMove, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.snakes import reading, track
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import count

# A larger board is drawn as a window round the player.
WHOLE_SIDE = 20

_ROLLS = {str(face): face for face in track.FACES}


@dataclass(frozen=True, eq=False)
class Snakes(Puzzle[int]):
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

    def summary(self) -> str:
        return f"{self.side}×{self.side}"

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
            raise IllegalMove(f"{quote(move)} is not a roll; use 1 to 6.")
        landing = state + _ROLLS[move]
        if landing > self.last:
            raise IllegalMove(f"A {move} would pass the last square, {self.last}.")
        return self.jumps.get(landing, landing)

    def is_goal(self, state: int) -> bool:
        return state == self.last

    def goals(self) -> list[int]:
        return [self.last]

    def describe(self, state: int, move: str) -> str:
        landing, end = state + _ROLLS[move], self.apply(state, move)
        if end == landing:
            return f"Roll {move} to square {landing}"
        ride = "climb the ladder" if end > landing else "slide down the snake"
        return f"Roll {move} to square {landing}, and {ride} to {end}"

    def nudge(self, state: int, move: str) -> str:
        return f"Square {state + _ROLLS[move]} is the one to land on."

    def interpret(self, state: int, gesture: str, detail: str) -> list[str]:
        if gesture != "at":
            return []
        row, column = map(math.floor, read_point(detail))
        if not (0 <= row < self.side and 0 <= column < self.side):
            return []
        square, near = track.square_at(row, column, self.side), track.ahead(state, self.last)
        if square == state:
            return []
        if square not in near:
            raise IllegalMove(
                f"Square {square} is out of reach: a roll goes forward from {state}, "
                f"as far as {near[-1]}."
            )
        return [str(square - state)]

    def algorithms(self) -> list[catalogue.Algorithm]:
        estimate = catalogue.Estimate(
            "hopeful",
            "hopeful rolls",
            "the rolls left if snakes did not bite and walking back were free",
            lambda square: self._hopeful_rolls[square],
        )
        return [
            catalogue.BFS,
            catalogue.BIDIRECTIONAL,
            catalogue.astar(estimate),
            catalogue.greedy(estimate),
            catalogue.DFS,
        ]

    def node_spot(self, node: int) -> tuple[float, float] | None:
        row, column = track.cell_of(node, self.side)
        return (row + 0.5, column + 0.5) if self.side <= WHOLE_SIDE else None

    def node_state(self, node: int) -> None:
        return None  # a square's number reads better than a tiny board

    def distances(self, states: Sequence[int], budget: Budget) -> list[int | None]:
        return [self._rolls_left.get(square) for square in states]

    def solve(self, state: int, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        left = self._rolls_left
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

    def _why_barred(self, state: int) -> str:
        heads = self.barrier(state)
        if len(heads) == 1:
            cause = f"the last square, {heads[0]}, is a snake's head"
        else:
            cause = f"the {count(len(heads), 'square')} after it are all snakes' heads"
        return (
            f"No turn can end beyond square {heads[0] - 1}: {cause}, "
            "and no ladder within reach climbs any higher."
        )

    @cached_property
    def _rolls_left(self) -> dict[int, int]:
        return track.rolls_left(self.jumps, self.last)

    @cached_property
    def _hopeful_rolls(self) -> list[int]:
        return track.hopeful_rolls(self.jumps, self.last)

    @cached_property
    def _entrances(self) -> dict[int, list[int]]:
        return track.entrances(self.jumps)
