"""Boards whose regions grow from seeds and wind round each other, but never join."""

from collections.abc import Sequence
from itertools import product
from random import Random

import numpy as np

from solvers.building.generating import Generator, Setting
from solvers.grids import bitmaps, walking
from solvers.puzzles.flood.rules import Flood
from solvers.search.budget import Budget
from solvers.search.grid import Cell, Step
from solvers.text.options import Options
from solvers.words import phrase

# As fractions of the most regions that fit. Near that most, every region is a single cell.
_LEVEL_SHARES = {"easy": (0.09, 0.21), "medium": (0.15, 0.25), "hard": (0.18, 0.27)}
_DIAGONAL_SHARES = {"easy": (0.13, 0.26), "medium": (0.2, 0.33), "hard": (0.25, 0.37)}
_CORNERS = {"false": phrase("Hold water"), "true": phrase("Leak")}
_HOLLOW_SHARE = 0.6
_THICKENING = 0.15  # the chance that a cell may join its region in more than one place


class FloodGenerator(Generator[Flood]):
    settings = (
        bitmaps.SIZE,
        Setting("diagonal", phrase("Corners"), _CORNERS, "false"),
    )
    level_options = bitmaps.LEVEL_SIZES

    def pars(self, options: Options, budget: Budget) -> range:
        packed = _most_apart(bitmaps.generated_shape(options), options.flag("diagonal"))
        return range(1, len(packed) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        shares = _DIAGONAL_SHARES if options.flag("diagonal") else _LEVEL_SHARES
        return bitmaps.share_of(self.pars(options, budget), *shares[level])

    def options_like(self, puzzle: Flood) -> dict[str, str]:
        return {**bitmaps.size_like(puzzle.hollows), "diagonal": str(puzzle.diagonal).lower()}

    def random(self, rng: Random, options: Options, budget: Budget) -> Flood:
        par = rng.choice(self.level_pars(options, "hard", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Flood:
        shape, diagonal = bitmaps.generated_shape(options), options.flag("diagonal")
        steps = walking.WITH_DIAGONALS if diagonal else walking.STRAIGHT
        # Seeds that do not even touch at a corner have more room to grow.
        seeds = _scattered(rng, shape, walking.WITH_DIAGONALS)
        if len(seeds) < par:
            seeds = _scattered(rng, shape, steps)
        if len(seeds) < par:
            seeds = _most_apart(shape, diagonal)
        hollows = np.zeros(shape, np.bool_)
        for cell in _grown(rng, shape, rng.sample(seeds, par), steps, budget):
            hollows[cell] = True
        return Flood(hollows, diagonal)


def _around(cell: Cell, steps: Sequence[Step]) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in steps]


def _most_apart(shape: Cell, diagonal: bool) -> list[Cell]:
    """As many cells as fit with no two joined."""
    stride = 2 if diagonal else 1
    cells = product(range(0, shape[0], stride), range(0, shape[1], stride))
    return [cell for cell in cells if sum(cell) % 2 == 0]


def _scattered(rng: Random, shape: Cell, steps: Sequence[Step]) -> list[Cell]:
    """Cells at random with no two a step apart, until no more fit."""
    cells = list(product(range(shape[0]), range(shape[1])))
    rng.shuffle(cells)
    taken: dict[Cell, None] = {}
    for cell in cells:
        if not any(other in taken for other in _around(cell, steps)):
            taken[cell] = None
    return list(taken)


def _grown(
    rng: Random, shape: Cell, seeds: list[Cell], steps: Sequence[Step], budget: Budget
) -> list[Cell]:
    """The regions take turns to add a cell, mostly near their newest, so that they grow arms."""
    owners = {seed: region for region, seed in enumerate(seeds)}
    edges = {region: _around(seed, steps) for region, seed in enumerate(seeds)}
    while edges and len(owners) < _HOLLOW_SHARE * shape[0] * shape[1]:
        budget.check()
        for region, edge in list(edges.items()):
            while edge:
                cell = edge.pop(-1 - rng.randrange(min(len(edge), len(steps))))
                free = 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1] and cell not in owners
                touched = [owners[one] for one in _around(cell, steps) if one in owners]
                slim = len(touched) == 1 or rng.random() < _THICKENING
                if free and slim and set(touched) == {region}:
                    owners[cell] = region
                    edge += _around(cell, steps)
                    break
            else:
                del edges[region]
    return list(owners)
