"""Ways to find a shorter solution than the one in hand, with no proof that it is the shortest."""

from dataclasses import replace
from random import Random

from solvers.budget import Budget
from solvers.puzzles.sliding import by_hand
from solvers.puzzles.sliding.beam import Beam, Taste
from solvers.puzzles.sliding.board import steps_between, undoing, without_backtracks
from solvers.puzzles.sliding.pace import Pace
from solvers.puzzles.sliding.position import Position

# A beam seldom finishes a whole board that is further than this from its goal.
_WHOLE_BOARD_STEPS = 280
_STRETCH_MOVES = (30, 120)
_SECONDS_A_STRETCH_MOVE = 2e-4


class Shortener:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.position = position
        self.beam = Beam(budget)
        self._rng = Random(0)
        self._attempts = 0

    def afresh(self, moves: list[str], seconds: float) -> list[str]:
        """Solve the whole board again. Attempts differ in taste, and in which end they leave."""
        self._attempts += 1
        taste = Taste(4, 4, 24) if self._attempts <= 3 else self._random_taste()
        # The first moves in hand may be several times too many to plan by.
        pace = Pace(seconds, min(len(moves), 2 * _steps(self.position) + 20))
        if self._attempts % 2:
            found = self._by_lines(self.position, taste, pace, len(moves) - 2)
            return moves if found is None else found
        backwards = self.position.after(moves).towards(self.position).upright()
        found = self._by_lines(backwards, taste, pace, len(moves) - 2)
        return moves if found is None else undoing(found)

    def in_part(self, moves: list[str]) -> list[str]:
        """Look for a shorter way between two positions that `moves` pass through."""
        length = min(len(moves), self._rng.randint(*_STRETCH_MOVES))
        first = self._rng.randint(0, len(moves) - length)
        start = self.position.after(moves[:first])
        stretch = start.towards(start.after(moves[first : first + length]))
        pace = Pace(length * _SECONDS_A_STRETCH_MOVE, length)
        reach = self.beam.run(stretch, self._random_taste(), pace, length - 2)
        if reach.outcome != "arrived":
            return moves
        return without_backtracks(moves[:first] + reach.moves + moves[first + length :])

    def _random_taste(self) -> Taste:
        return Taste(self._rng.randint(2, 8), self._rng.randint(3, 5), self._rng.randint(18, 32))

    def _by_lines(
        self, position: Position, taste: Taste, pace: Pace, most: int
    ) -> list[str] | None:
        """Peel off top rows until a beam can finish the rest. None if that is over `most`."""
        moves: list[str] = []
        top_row_first = replace(taste, top_step=12, pull=2)
        while position.rows > 2:
            whole = [taste] if _steps(position) <= _WHOLE_BOARD_STEPS else []
            for aim in (*whole, top_row_first):
                reach = self.beam.run(position, aim, pace, most - len(moves))
                if reach.outcome == "abandoned":
                    return None
                moves += reach.moves
                if reach.outcome == "arrived" and aim is taste:
                    return without_backtracks(moves)
                position = position.after(reach.moves)
            rest_of_row = by_hand.top_row(position)
            moves += rest_of_row
            position = position.after(rest_of_row).without_top_row()
        moves = without_backtracks(moves + by_hand.solve(position))
        return moves if len(moves) <= most else None


def _steps(position: Position) -> int:
    """The Manhattan distance."""
    steps = steps_between(position.rows, position.columns)
    tiles = enumerate(position.homes)
    return sum(steps[cell][home] for cell, home in tiles if home != position.gap_home)
