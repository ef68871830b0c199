"""Which lines call at which stops, and breadth-first search over the lines."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solvers.graphs.adjacency import Adjacency, Numbers, sorted_order
from solvers.search.budget import Budget
from solvers.search.compiling import PLAIN_CELLS, Array, Kernel

UNREACHED = -1
# Up to this many calls, plain Python finishes sooner than Numba can be imported.
_PLAIN_CALLS = 200_000


class Network:
    """A stop's number is its name in the puzzle; its index is its place among those numbers."""

    def __init__(self, routes: Adjacency) -> None:
        order = sorted_order(routes.items)
        ranked = routes.items[order]
        is_new = np.ones(len(ranked) + 1, np.bool_)
        np.not_equal(ranked[1:], ranked[:-1], out=is_new[1:-1])
        first = np.flatnonzero(is_new)
        indexes = np.empty_like(order)
        indexes[order] = np.cumsum(is_new[:-1]) - 1
        line_of_call = np.repeat(np.arange(len(routes)), np.diff(routes.first))
        self.numbers: Numbers = ranked[first[:-1]]
        self.stops_on = Adjacency(routes.first, indexes)
        self.lines_at = Adjacency(first, line_of_call[order])

    def index(self, stop: int) -> int | None:
        numbers = self.numbers.data
        found = bisect_left(numbers, stop)
        return found if found < len(numbers) and numbers[found] == stop else None

    def lines(self, stop: int) -> list[int]:
        index = self.index(stop)
        return [] if index is None else list(dict.fromkeys(self.lines_at[index].tolist()))

    def serves(self, line: int, stop: int) -> bool:
        if (index := self.index(stop)) is None:
            return False
        first, lines = self.lines_at.first.data, self.lines_at.items.data
        found = bisect_left(lines, line, first[index], first[index + 1])
        return found < first[index + 1] and lines[found] == line

    def spread(self, stop: int, budget: Budget, compiled: bool = False) -> "Reach":
        """The fewest rides between `stop` and every other."""
        rides = np.full(len(self.numbers), UNREACHED, np.int32)
        board = np.empty_like(rides)
        alight = np.full(len(self.stops_on), UNREACHED, np.int32)
        if (origin := self.index(stop)) is not None:
            large = compiled or len(self.stops_on.items) > _PLAIN_CALLS
            graph = (self.lines_at.first, self.lines_at.items)
            routes = (self.stops_on.first, self.stops_on.items)
            tables = (rides, board, alight, np.empty_like(rides))
            _spread(large * (PLAIN_CELLS + 1), budget, origin, *graph, *routes, *tables)
        return Reach(self, rides, board, alight)


@dataclass(frozen=True, eq=False)
class Reach:
    """What a search from one stop, its origin, found."""

    network: Network
    rides: Array  # by stop index
    board: Array  # by stop index: the line to take towards the origin
    alight: Array  # by line: the index of the stop at which to leave it

    def rides_from(self, stop: int) -> int | None:
        index = self.network.index(stop)
        return None if index is None or self.rides[index] == UNREACHED else int(self.rides[index])

    def trip_from(self, stop: int) -> Iterator[tuple[int, int]]:
        """Each line to take, and the stop to leave it at."""
        index, numbers = self.network.index(stop), self.network.numbers.data
        board, alight = self.board.data, self.alight.data
        for _ in range(self.rides_from(stop) or 0):
            line = board[index]
            index = alight[line]
            yield line, numbers[index]

    @property
    def lines(self) -> Numbers:
        return np.flatnonzero(self.alight != UNREACHED)

    @property
    def stops(self) -> Numbers:
        return self.network.numbers[self.rides != UNREACHED]


@Kernel
def _spread(
    origin: int,
    first_line: Array,
    lines: Array,
    first_stop: Array,
    stops: Array,
    rides: Array,
    board: Array,
    alight: Array,
    queue: Array,
) -> None:
    rides[origin] = 0
    queue[0] = origin
    head, tail = 0, 1
    while head < tail:
        stop = queue[head]
        head += 1
        for call in range(first_line[stop], first_line[stop + 1]):
            line = lines[call]
            if alight[line] != UNREACHED:
                continue
            alight[line] = stop
            for place in range(first_stop[line], first_stop[line + 1]):
                other = stops[place]
                if rides[other] == UNREACHED:
                    rides[other] = rides[stop] + 1
                    board[other] = line
                    queue[tail] = other
                    tail += 1
