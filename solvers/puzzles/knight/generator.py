"""Fields with exactly one shortest way, and as many false trails as that allows.

The way is laid first, through solid rock. Then each rock in turn is taken away, unless that
would open another way as short.
"""

from collections import deque
from random import Random

import numpy as np

from solvers.building.generating import Generator, square_sizes
from solvers.puzzles.knight.jumps import landings
from solvers.puzzles.knight.rules import Knight
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.text.options import Options

SMALLEST, LARGEST = 4, 50
# A field with a smaller share of rocks than this looks unfinished.
_LEAST_ROCK = 0.14
# Small fields are made several times over, up to this many squares, and the most open is kept.
_SQUARES_TRIED = 400
_FAR = 10**6

Links = dict[Cell, list[Cell]]


class KnightGenerator(Generator[Knight]):
    settings = (square_sizes((5, 6, 7, 8, 9, 12, 16), 8),)
    level_options = {"easy": {"size": "6x6"}, "medium": {"size": "8x8"}, "hard": {"size": "9x9"}}

    def pars(self, options: Options, budget: Budget) -> range:
        rows, columns = options.size(SMALLEST, LARGEST)
        return range(1, min(rows * columns // 4, rows + columns + 4) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        most = self.pars(options, budget)[-1]
        low, high = {"easy": (0.4, 0.55), "medium": (0.5, 0.65), "hard": (0.7, 0.9)}[level]
        return range(max(2, round(low * most)), round(high * most) + 1)

    def options_like(self, puzzle: Knight) -> dict[str, str]:
        return {"size": "x".join(str(min(max(side, SMALLEST), LARGEST)) for side in puzzle.shape)}

    def random(self, rng: Random, options: Options, budget: Budget) -> Knight:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Knight:
        shape = options.size(SMALLEST, LARGEST)
        links: Links = {
            (row, column): landings((row, column), *shape) for row, column in np.ndindex(shape)
        }
        fields = []
        for _ in range(max(1, _SQUARES_TRIED // len(links))):
            way = _lay_way(rng, links, par, budget)
            rocks = np.ones(shape, np.bool_)
            rocks[tuple(np.transpose(_open_squares(rng, links, way, budget)))] = False
            fields.append(Knight(rocks, way[0], way[-1]))
        return max(fields, key=lambda knight: np.count_nonzero(knight.reachable(budget)))


def _lay_way(rng: Random, links: Links, par: int, budget: Budget) -> list[Cell]:
    """`par` jumps with no short cut: each square is a jump from its two neighbours only."""
    while True:
        budget.check()
        way = [rng.choice(list(links))]
        barred = set(way)
        while onward := [cell for cell in links[way[-1]] if cell not in barred]:
            barred.update(onward)
            way.append(rng.choice(onward))
            if len(way) > par:
                return way


def _open_squares(rng: Random, links: Links, way: list[Cell], budget: Budget) -> list[Cell]:
    par = len(way) - 1
    # The jumps to each open square from the start, and from the goal.
    sides = [{cell: jumps for jumps, cell in enumerate(line)} for line in (way, way[::-1])]
    rocks = [cell for cell in links if cell not in sides[0]]
    rng.shuffle(rocks)
    for cell in rocks:
        budget.check()
        if len(sides[0]) >= (1 - _LEAST_ROCK) * len(links):
            break
        nearest = [min(side.get(other, _FAR) for other in links[cell]) + 1 for side in sides]
        if sum(nearest) > par:
            for side, jumps in zip(sides, nearest, strict=True):
                side[cell] = jumps
                _spread_gain(links, side, cell)
    return list(sides[0])


def _spread_gain(links: Links, jumps: dict[Cell, int], opened: Cell) -> None:
    """Lower the counts of the open squares that `opened` has brought nearer."""
    queue = deque([opened])
    while queue:
        cell = queue.popleft()
        for other in links[cell]:
            if jumps.get(other, 0) > jumps[cell] + 1:
                jumps[other] = jumps[cell] + 1
                queue.append(other)
