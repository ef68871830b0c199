"""A short IDA* in plain Python, so that an easy board never waits for a compiler or a table."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.puzzles.sliding.board import MOVES, Tiles, ways_out
from solvers.puzzles.sliding.estimates import Estimates

_ASK_EVERY = 1024
# Far inside Python's limit on recursion.
_DEEPEST = 300


class _Stop(Exception):
    pass


@dataclass
class ShallowSearch:
    """It gives up after `most` expansions, or when `stop` says so."""

    estimates: Estimates
    most: int
    stop: Callable[[], bool]
    expanded: int = 0
    lower_bound: int = 0

    def run(self, start: Tiles) -> list[str] | None:
        estimate = self.lower_bound = self.estimates.linear_conflict(start)
        try:
            while self.lower_bound <= _DEEPEST:
                if (moves := self._round(start, estimate)) is not None:
                    return moves
                self.lower_bound += 2  # every solution has the same parity
        except _Stop:
            pass
        return None

    def _round(self, start: Tiles, first_estimate: int) -> list[str] | None:
        tiles, slide = list(start), self.estimates.slide
        leaving = ways_out(self.estimates.rows, self.estimates.columns)
        moves: list[str] = []

        def descend(gap: int, previous: int, estimate: int, left: int) -> bool:
            if estimate == 0:
                return True
            self.expanded += 1
            if self.expanded > self.most or (self.expanded % _ASK_EVERY == 0 and self.stop()):
                raise _Stop
            for way, cell in enumerate(leaving[gap]):
                if cell < 0 or cell == previous:
                    continue
                after = estimate + slide(tiles, cell, gap)
                if after < left and descend(cell, gap, after, left - 1):
                    moves.append(MOVES[way])
                    return True
                tiles[cell], tiles[gap] = tiles[gap], 0
            return False

        return (
            moves[::-1] if descend(start.index(0), -1, first_estimate, self.lower_bound) else None
        )
