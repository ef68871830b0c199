"""How good a puzzle is as a game: how often thoughtless play makes par, and how many ways do."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import fsum, inf
from typing import Any

MANY_ROUTES = 1000
# Counting gives up, and says many, when a level has more positions than this.
_WIDEST = 250

Instinct = Callable[[Any], float]


@dataclass(frozen=True)
class Landscape:
    """A puzzle as a player meets it. Its nodes need not be the puzzle's states."""

    start: Any
    neighbors: Callable[[Any], Iterable[Any]]
    is_goal: Callable[[Any], bool]
    # How far the goal looks, by each rule of thumb. Whole numbers, so that all machines agree.
    instincts: Sequence[Instinct]
    at_least: Callable[[Any], float]  # the moves that are certainly still needed


class Grade:
    """A player takes the move that looks best, never straight back, and tosses a coin for ties."""

    def __init__(self, landscape: Landscape, par: int) -> None:
        self.landscape, self.par = landscape, par
        self._neighbors = cache(lambda node: list(landscape.neighbors(node)))
        self._at_least = cache(landscape.at_least)

    @cached_property
    def careless(self) -> float:
        """The chance of par for one who sees only the next position, by their luckiest instinct."""
        return max(self._chance(self._seeing(one, 1)) for one in self.landscape.instincts)

    @cached_property
    def one_ahead(self) -> float:
        """The same for one who also sees the position after that."""
        return max(self._chance(self._seeing(one, 2)) for one in self.landscape.instincts)

    @cached_property
    def routes(self) -> int:
        """The number of shortest solutions, up to `MANY_ROUTES`."""
        ways = {self.landscape.start: 1}
        for left in reversed(range(self.par)):
            following: dict[Any, int] = defaultdict(int)
            for node, count in ways.items():
                for other in self._neighbors(node):
                    if self._at_least(other) <= left:
                        following[other] += count
            if len(ways := following) > _WIDEST:
                return MANY_ROUTES
        return min(MANY_ROUTES, sum(ways[node] for node in ways if self.landscape.is_goal(node)))

    def _seeing(self, instinct: Instinct, moves: int) -> Callable[[Any, Any], tuple[float, float]]:
        looks = cache(lambda node: -inf if self.landscape.is_goal(node) else instinct(node))

        def judge(before: Any, node: Any) -> tuple[float, float]:
            if moves == 1 or looks(node) == -inf:
                return looks(node), looks(node)
            beyond = (looks(other) for other in self._neighbors(node) if other != before)
            return min(beyond, default=inf), looks(node)

        return judge

    def _chance(self, judge: Callable[[Any, Any], tuple[float, float]]) -> float:
        chances: dict[tuple[Any, Any], float] = {(None, self.landscape.start): 1}
        for left in reversed(range(self.par)):
            following: dict[tuple[Any, Any], float] = defaultdict(float)
            for (before, node), chance in chances.items():
                offered = {one: judge(node, one) for one in self._neighbors(node) if one != before}
                best = min(offered.values(), default=None)
                chosen = [one for one in offered if offered[one] == best]
                for one in chosen:
                    if self._at_least(one) <= left:
                        following[node, one] += chance / len(chosen)
            chances = following
        won = (chance for (_, node), chance in chances.items() if self.landscape.is_goal(node))
        return round(fsum(won), 6)
