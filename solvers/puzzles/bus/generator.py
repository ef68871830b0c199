"""Towns on a street plan: a chain of lines as long as par, hidden among lines that don't help."""

from collections.abc import Collection
from itertools import pairwise
from random import Random

from solvers.building.generating import LEVELS, Generator, Setting
from solvers.puzzles.bus.reading import routes_of
from solvers.puzzles.bus.rules import Bus
from solvers.puzzles.bus.tracks import HEADINGS
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase

# By the side of the plan: how many lines it holds, and the greatest par.
_LINES = {4: 5, 5: 8, 6: 12}
_MOST_RIDES = {4: 4, 5: 6, 6: 8}
# Beyond six rides the chain fills the town, and leaves little room for wrong turnings.
_LEVEL_PARS = dict(zip(LEVELS, ((2, 3), (4, 4), (5, 6)), strict=True))
_TOWNS_COMPARED, _TRIES_A_TOWN = 6, 90
_SIZES = {f"{side}x{side}": phrase("{side}×{side} stops", side=side) for side in _LINES}


class BusGenerator(Generator[Bus]):
    settings = (Setting("size", phrase("Town"), _SIZES, "5x5"),)
    level_options = {"easy": {"size": "4x4"}, "medium": {"size": "5x5"}, "hard": {"size": "6x6"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, _MOST_RIDES[_side(options)] + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        low, high = (min(par, _MOST_RIDES[_side(options)]) for par in _LEVEL_PARS[level])
        return range(low, high + 1)

    def options_like(self, puzzle: Bus) -> dict[str, str]:
        side = next((side for side in _LINES if len(puzzle.network.numbers) <= side * side), 6)
        return {"size": f"{side}x{side}"}

    def random(self, rng: Random, options: Options, budget: Budget) -> Bus:
        side = _side(options)
        return self.with_par(rng, options, rng.randint(side - 2, side), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Bus:
        towns: list[_Town] = []
        while len(towns) < _TOWNS_COMPARED:
            budget.check()
            town = _Town(rng, _side(options))
            if town.lay_chain(par):
                town.add_decoys(par)
                towns.append(town)
        town = max(towns, key=_Town.interest)
        rng.shuffle(town.lines)
        return Bus(routes_of(town.lines), town.source, town.target)


def _side(options: Options) -> int:
    return min(options.size(min(_LINES), max(_LINES)))


class _Town:
    """Stop 34 is in row 3 and column 4, which is where the map will draw it."""

    def __init__(self, rng: Random, side: int) -> None:
        self.rng, self.side = rng, side
        digits = range(1, side + 1)
        self.plan = [10 * row + column for row in digits for column in digits]
        self.source = self.target = rng.choice([stop for stop in self.plan if stop % 10 == 1])
        self.lines: list[list[int]] = []
        # No two hops share a midpoint, so none overlap or cross.
        self.midpoints: set[tuple[int, int]] = set()

    def lay_chain(self, par: int) -> bool:
        """Each line meets the one before it, and no other."""
        longest = max(3, min(5, len(self.plan) * 3 // (4 * par) + 1))
        served: set[int] = set()
        fresh = [self.source]
        for _ in range(par):
            tries = (
                self._line_through(self.rng.choice(fresh), self.rng.randint(3, longest), served)
                for _ in range(6)
            )
            if not (line := next(filter(None, tries), None)):
                return False
            fresh = [stop for stop in line if stop not in served and stop != self.source]
            served.update(line)
            self._add(line)
        self.target = max(fresh, key=self._blocks_from_source)
        return True

    def add_decoys(self, par: int) -> None:
        """First lines that close a loop, and so offer another way; then any that fill the map."""
        for attempt in range(_TRIES_A_TOWN):
            if len(self.lines) >= _LINES[self.side]:
                return
            line = self._line_through(self.rng.choice(self.plan), self.rng.randint(3, 5), ())
            met = len({stop for other in self.lines for stop in other}.intersection(line))
            wanted = 2 if attempt < _TRIES_A_TOWN * 2 // 3 else 1
            if met >= wanted and _rides([*self.lines, line], self.source)[self.target] == par:
                self._add(line)

    def interest(self) -> int:
        """Ways that are only just too long, a well-filled map, and ends that lie apart."""
        out, home = _rides(self.lines, self.source), _rides(self.lines, self.target)
        tempting = sum(out[stop] + home[stop] == out[self.target] + 1 for stop in out)
        loops = sum(map(len, self.lines)) - len(out) - len(self.lines)
        return len(out) + tempting + 2 * loops + 2 * self._blocks_from_source(self.target)

    def _blocks_from_source(self, stop: int) -> int:
        return abs(stop // 10 - self.source // 10) + abs(stop % 10 - self.source % 10)

    def _add(self, line: list[int]) -> None:
        self.lines.append(line)
        self.midpoints.update(_midpoint(*hop) for hop in pairwise(line))

    def _line_through(self, anchor: int, length: int, avoid: Collection[int]) -> list[int]:
        """It bends gently, and grows from its other end when it is stuck. Empty if too short."""
        line, first_heading = [anchor], self.rng.randrange(8)
        for heading in (first_heading, first_heading + 4):
            while len(line) < length:
                gentle = self.rng.sample((0, 1, -1), 3)
                for turn in (*gentle, *self.rng.sample((2, -2), 2)):
                    across, down = HEADINGS[(heading + turn) % 8]
                    stop = line[-1] + 10 * down + across
                    if stop not in avoid and self._is_free(line, stop):
                        line.append(stop)
                        heading += turn
                        break
                else:
                    break
            line.reverse()
        return line if len(line) >= 3 else []

    def _is_free(self, line: list[int], stop: int) -> bool:
        if stop not in self.plan or stop in line:
            return False
        midpoint = _midpoint(line[-1], stop)
        own = (_midpoint(*hop) for hop in pairwise(line))
        return midpoint not in self.midpoints and midpoint not in own


def _rides(lines: list[list[int]], origin: int) -> dict[int, int]:
    rides, level = {origin: 0}, {origin}
    for taken in range(1, len(lines) + 1):
        level = {stop for line in lines if not level.isdisjoint(line) for stop in line} - set(rides)
        rides.update(dict.fromkeys(level, taken))
    return rides


def _midpoint(one: int, other: int) -> tuple[int, int]:
    return one // 10 + other // 10, one % 10 + other % 10
