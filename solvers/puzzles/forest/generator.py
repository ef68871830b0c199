"""Forests whose next tree lies across the water, with more than one way round to weigh up."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from solvers.building.generating import Generator, Setting, square_sizes
from solvers.grids.walking import STRAIGHT, WITH_DIAGONALS
from solvers.puzzles.forest.rules import CORNER, GRASS, LOWEST, WATER, Forest
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell, GridGraph
from solvers.text.options import Options
from solvers.words import as_written, phrase

SMALLEST, LARGEST = 4, 30
MOST_TREES = 30
_TREES = {str(trees): as_written(str(trees)) for trees in (3, 4, 6, 8, 10, 15, 20)}
_WATER_SHARE = 0.3
_LONGEST_BROOK = 10
_CELLS_A_TREE = 3
# Small forests are made several times over, up to this many cells, and the trickiest is kept.
_CELLS_TRIED = 500


class ForestGenerator(Generator[Forest]):
    settings = (
        square_sizes((5, 6, 7, 9, 12, 16), 7),
        Setting("trees", phrase("Trees"), _TREES, "6"),
    )
    level_options = {
        "easy": {"size": "5x5", "trees": "3"},
        "medium": {"size": "7x7", "trees": "6"},
        "hard": {"size": "9x9", "trees": "10"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        shape, trees = _plan(options)
        return range(trees, trees * _longest_mean_leg(shape) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        most = self.pars(options, budget)[-1]
        low, high = {"easy": (0.7, 0.9), "medium": (0.75, 0.95), "hard": (0.8, 1)}[level]
        return range(round(low * most), round(high * most) + 1)

    def options_like(self, puzzle: Forest) -> dict[str, str]:
        sides = (min(max(side, SMALLEST), LARGEST) for side in puzzle.shape)
        trees = min(max(len(puzzle.trees), 1), MOST_TREES)
        return {"size": "x".join(map(str, sides)), "trees": str(trees)}

    def random(self, rng: Random, options: Options, budget: Budget) -> Forest:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Forest:
        shape, trees = _plan(options)
        made: list[tuple[int, Forest]] = []
        while len(made) < max(1, _CELLS_TRIED // (shape[0] * shape[1])):
            budget.check()
            land = land_with_brooks(rng, shape, budget)
            if planted := _plant(rng, land, trees, par, budget):
                cells, detours = planted
                heights = np.where(land, GRASS, WATER).astype(np.int64)
                chosen = rng.sample(range(LOWEST, LOWEST + 2 * trees), trees)
                heights[tuple(np.transpose(cells))] = sorted(chosen)
                made.append((detours, Forest(heights)))
        return max(made, key=lambda entry: entry[0])[1]


def _plan(options: Options) -> tuple[tuple[int, int], int]:
    """The shape, and as many of the trees as it has room for."""
    rows, columns = options.size(SMALLEST, LARGEST)
    trees = options.integer("trees", None, 1, MOST_TREES)
    return (rows, columns), min(trees, rows * columns // _CELLS_A_TREE)


def _longest_mean_leg(shape: tuple[int, ...]) -> int:
    """Some cell is about this far from any other, even from the middle."""
    return sum(shape) // 2 + 1


def land_with_brooks(rng: Random, shape: tuple[int, int], budget: Budget) -> NDArray[np.bool_]:
    """Brooks that neither touch each other nor reach across, so there is a way round each."""
    water: set[Cell] = set()
    banks = {CORNER}
    sources = [(row, column) for row, column in np.ndindex(shape)]
    rng.shuffle(sources)
    for source in sources:
        if len(water) >= _WATER_SHARE * len(sources):
            break
        if source not in banks and len(brook := _brook(rng, shape, source, banks)) > 1:
            water.update(brook)
            banks.update((r + down, c + right) for r, c in brook for down, right in WITH_DIAGONALS)
    land = np.ones(shape, np.bool_)
    for cell in water:
        land[cell] = False
    return GridGraph.over(land, STRAIGHT).field([CORNER], budget).distances != UNREACHED


def _brook(rng: Random, shape: tuple[int, int], source: Cell, banks: set[Cell]) -> list[Cell]:
    """It tends to run straight, never bends back on itself, and meets the edge at most once."""

    def inland(cell: Cell) -> bool:
        return 0 < cell[0] < shape[0] - 1 and 0 < cell[1] < shape[1] - 1

    def can_flow(cell: Cell) -> bool:
        inside = 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]
        apart = all(abs(cell[0] - row) + abs(cell[1] - column) > 1 for row, column in brook[:-1])
        return inside and apart and cell not in banks and (inland(cell) or inland(source))

    brook, heading = [source], rng.choice(STRAIGHT)
    for _ in range(rng.randint(2, min(sum(shape) // 2, _LONGEST_BROOK))):
        row, column = brook[-1]
        ways = [way for way in STRAIGHT if can_flow((row + way[0], column + way[1]))]
        if not ways:
            break
        (heading,) = rng.choices(ways, [3 if way == heading else 1 for way in ways])
        brook.append((row + heading[0], column + heading[1]))
        if not inland(brook[-1]):
            break
    return brook


def _plant(
    rng: Random, land: NDArray[np.bool_], trees: int, par: int, budget: Budget
) -> tuple[list[Cell], int] | None:
    """Cells whose legs add up to `par`, and how many of those steps go round water."""
    graph, free = GridGraph.over(land, STRAIGHT), land.copy()
    rows, columns = np.indices(land.shape)
    stops: list[Cell] = [CORNER]
    left, detours = par, 0
    for to_plant in range(trees, 0, -1):
        here = stops[-1]
        free[here] = False
        steps = graph.field([here], budget).distances
        # Each leg is about its share of what is left, and the last is all of it.
        share, slack = left / to_plant, 0 if to_plant == 1 else max(1, left / to_plant / 3)
        later, rest = to_plant - 1, left - steps
        fitting = free & (abs(steps - share) <= slack)
        fitting &= (later <= rest) & (rest <= later * _longest_mean_leg(land.shape))
        if not fitting.any():
            return None
        extra = steps - abs(rows - here[0]) - abs(columns - here[1])
        cells = [(row, column) for row, column in np.argwhere(fitting).tolist()]
        stops += rng.choices(cells, ((1 + extra[fitting]) ** 3).tolist())
        left -= int(steps[stops[-1]])
        detours += int(extra[stops[-1]])
    return stops[1:], detours
