"""Ways to find a shorter solution than the one in hand, with no proof that it is the shortest."""

from random import Random

from solvers.puzzles.sliding.board import steps_between, undoing, without_backtracks
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search import by_hand
from solvers.puzzles.sliding.search.beam import Beam, Taste
from solvers.puzzles.sliding.search.beam_width import Pace
from solvers.search.budget import Budget

_WHOLE_BOARD = Taste(step=4, square=4, pair=24)
_TOP_ROW_FIRST = Taste(step=8, square=3, pair=64, top_step=12, pull=12)
_PLAIN_ATTEMPTS = 3
_LONG = 600
_STRETCH_MOVES = (30, 120)
_SECONDS_A_STRETCH_MOVE = 2e-4


class Shortener:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.position = position
        self.beam = Beam(budget)
        self._rng = Random(0)
        self._attempts = 0

    def afresh(self, moves: list[str], seconds: float) -> list[str]:
        """Solve the board again. Attempts differ in taste, and in which end they leave from."""
        self._attempts += 1
        taste = _WHOLE_BOARD if self._attempts <= _PLAIN_ATTEMPTS else self._random_taste()
        backwards = self._attempts % 2 == 0
        start = self.position.after(moves).towards(self.position) if backwards else self.position
        route, kept = undoing(moves) if backwards else moves, 0
        if self._attempts > _PLAIN_ATTEMPTS and len(moves) > _LONG:
            # On a long route luck matters more than width, so try more often, and keep a beginning.
            kept, seconds = self._rng.randrange(len(moves) * 2 // 3), seconds / 5
        rest, to_beat = start.after(route[:kept]).upright(), len(moves) - kept
        # The first moves in hand may be several times too many to plan by.
        pace = Pace(seconds, to_beat if kept else min(to_beat, 2 * _steps(rest) + 20))
        if (found := self._by_lines(rest, taste, pace, to_beat - 2)) is None:
            return moves
        route = without_backtracks(route[:kept] + found)
        return undoing(route) if backwards else route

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
        while position.rows > 2:
            whole = [taste] if _suits_one_beam(position) else []
            for aim in (*whole, _TOP_ROW_FIRST):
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


def _suits_one_beam(position: Position) -> bool:
    """On a wide board a beam leaves tangles behind, and then cannot find its way back to them."""
    return position.cells <= 56 or _steps(position) <= 120


def _steps(position: Position) -> int:
    """The Manhattan distance."""
    steps = steps_between(position.rows, position.columns)
    tiles = enumerate(position.homes)
    return sum(steps[cell][home] for cell, home in tiles if home != position.gap_home)
