"""Bus routes: reach the target on the fewest buses. Pages call route 0 "line 1"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Self

from solvers import limits
from solvers.errors import IllegalMove, quote
from solvers.graphs.adjacency import Adjacency
from solvers.graphs.layout import beside
from solvers.puzzle import Puzzle
from solvers.puzzles.bus.mapping import TransitMap, transit_map
from solvers.puzzles.bus.network import Network, Reach
from solvers.puzzles.bus.reading import read_routes
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.problem import Problem, Watch
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text, plain
from solvers.text.values import read_values
from solvers.words import count, listing

SEARCH = "bfs-over-routes"

_NUMBER = rf"(0|[1-9][0-9]{{0,{limits.DIGITS - 1}}})"
_MOVE = re.compile(f"{_NUMBER}:{_NUMBER}")
_STOP = re.compile(_NUMBER)


def read_move(move: str) -> tuple[int, int]:
    """The line, counting from 0, and the stop."""
    if not (match := _MOVE.fullmatch(move)):
        raise IllegalMove(f"{quote(move)} is not a ride; use route:stop, such as 0:7.")
    return int(match[1]), int(match[2])


def name_lines(lines: Sequence[int]) -> str:
    return f"line{'s' * (len(lines) > 1)} {listing([line + 1 for line in lines])}"


@dataclass(frozen=True, eq=False)
class Bus(Puzzle[int]):
    routes: Adjacency  # each line's stops, in order
    start: int
    target: int
    _searched: dict[int, Reach] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        values = read_values(text, ["routes", "source", "target"])
        routes = read_routes(values["routes"], text)
        return cls(routes, values["source"].integer(0), values["target"].integer(0))

    def lists(self) -> list[list[int]]:
        stops = self.routes.items.tolist()
        return [stops[begin:end] for begin, end in pairwise(self.routes.first.tolist())]

    def text(self) -> str:
        routes = str(self.lists()).replace(" ", "")
        return f"routes = {routes},\nsource = {self.start}, target = {self.target}"

    def summary(self) -> str:
        return f"stop {self.start} to {self.target}"

    @cached_property
    def network(self) -> Network:
        return Network(self.routes)

    @cached_property
    def map(self) -> TransitMap | None:
        """None when there is too much to draw."""
        return transit_map(self.routes, self.start, self.target)

    def rides(self, stop: int, boarded: set[int]) -> Iterator[tuple[int, int]]:
        """Each line and stop one ride away, by lines not yet in `boarded`, which it adds to."""
        for line in self.network.lines(stop):
            if line not in boarded:
                boarded.add(line)
                others = dict.fromkeys(self.routes[line].tolist())
                yield from ((line, other) for other in others if other != stop)

    def moves(self, state: int) -> list[str]:
        return [f"{line}:{stop}" for line, stop in self.rides(state, set())]

    def apply(self, state: int, move: str) -> int:
        line, stop = read_move(move)
        if line >= len(self.routes):
            raise IllegalMove(f"There is no line {line + 1} (route {line}, counting from 0).")
        for end in (state, stop):
            if not self.network.serves(line, end):
                raise IllegalMove(f"Line {line + 1} does not call at stop {end}.")
        if stop == state:
            raise IllegalMove(f"You are at stop {stop} already.")
        return stop

    def is_goal(self, state: int) -> bool:
        return state == self.target

    def goals(self) -> list[int]:
        return [self.target]

    def reverse(self, state: int, move: str) -> str:
        return f"{read_move(move)[0]}:{state}"

    def describe(self, state: int, move: str) -> str:
        line, stop = read_move(move)
        return f"Take line {line + 1} from stop {state} to stop {stop}"

    def nudge(self, state: int, move: str) -> str:
        return f"Line {read_move(move)[0] + 1} is the one to take."

    def interpret(self, state: int, gesture: str, detail: str) -> list[str]:
        if gesture not in ("stop", "text"):
            return []
        if not _STOP.fullmatch(number := plain(detail).strip()):
            raise IllegalMove(f"{quote(detail)} is not the number of a stop.")
        stop = int(number)
        if stop == state:
            raise IllegalMove(f"You are at stop {stop} already.")
        here, there = self.network.lines(state), self.network.lines(stop)
        if shared := set(here).intersection(there):
            return [f"{min(shared)}:{stop}"]
        if not (here and there):
            raise IllegalMove(f"No line calls at stop {stop if here else state}.")
        raise IllegalMove(f"No bus from here goes to stop {stop}. It is on {name_lines(there)}.")

    def reach(self, stop: int, budget: Budget) -> Reach:
        """Kept for the start and the target, from which every page searches."""
        found = self._searched.get(stop) or self.network.spread(stop, budget)
        if stop in (self.start, self.target):
            self._searched[stop] = found
        return found

    def distances(self, states: Sequence[int], budget: Budget) -> list[int | None]:
        reach = self.reach(self.target, budget)
        return [0 if state == self.target else reach.rides_from(state) for state in states]

    def solve(self, state: int, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if state == self.target:
            return solved([], algorithm=SEARCH)
        reach = self.reach(self.target, budget)
        boarded = len(reach.lines)
        if reach.rides_from(state) is None:
            return unsolvable(self._why_cut_off(state, budget), SEARCH, boarded)
        moves = [f"{line}:{stop}" for line, stop in reach.trip_from(state)]
        return solved(moves, algorithm=SEARCH, expanded=boarded)

    def _why_cut_off(self, state: int, budget: Budget) -> str:
        for stop in (state, self.target):
            if self.network.index(stop) is None:
                return f"No line calls at stop {stop}."
        reach = self.reach(state, budget)
        stops, lines = reach.stops.tolist(), reach.lines.tolist()
        return (
            f"From stop {state} you can ride only {name_lines(lines)}, and reach only "
            f"{count(len(stops), 'stop')} ({listing(stops)}). No other line calls at any of them, "
            f"and stop {self.target} is not among them."
        )

    def algorithms(self) -> list[catalogue.Algorithm]:
        return [
            replace(
                plain_search,
                why=f"{plain_search.why} Each line is boarded once, as that reaches all its stops.",
                search=partial(self._boarding_once, plain_search),
            )
            for plain_search in (catalogue.BFS, catalogue.BIDIRECTIONAL, catalogue.DFS)
        ]

    def _boarding_once(
        self, algorithm: catalogue.Algorithm, problem: Problem, watch: Watch
    ) -> Solution:
        """Without this, a line of n stops would be n² edges."""
        outward: set[int] = set()
        homeward: set[int] = set()

        def neighbors(stop: int) -> Iterator[tuple[str, int]]:
            return ((f"{line}:{other}", other) for line, other in self.rides(stop, outward))

        def predecessors(stop: int) -> Iterator[tuple[str, int]]:
            return ((f"{line}:{stop}", other) for line, other in self.rides(stop, homeward))

        once = replace(problem, neighbors=neighbors, predecessors=predecessors)
        return algorithm.search(once, watch)

    def node_spot(self, node: int) -> tuple[float, float] | None:
        if self.map is None:
            return None
        return beside(self.map.spots[node])

    def node_state(self, node: int) -> None:
        return None
