"""Maps where one source is nearest to the walker, and the others only look as near."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from solvers.building.generating import Generator
from solvers.grids import bitmaps
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.text.options import Options

# As fractions of the longest par. Past a half there is room for one source only, so no choice.
_LEVEL_SHARES = {"easy": (0.17, 0.34), "medium": (0.26, 0.44), "hard": (0.32, 0.51)}
_SOURCES_APART, _TRIES = 4, 30


class DistanceGenerator(Generator[DistanceMap]):
    settings = (bitmaps.SIZE,)
    level_options = bitmaps.LEVEL_SIZES

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, sum(bitmaps.generated_shape(options)) - 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        return bitmaps.share_of(self.pars(options, budget), *_LEVEL_SHARES[level])

    def options_like(self, puzzle: DistanceMap) -> dict[str, str]:
        return bitmaps.size_like(puzzle.sources)

    def random(self, rng: Random, options: Options, budget: Budget) -> DistanceMap:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> DistanceMap:
        rows, columns = shape = bitmaps.generated_shape(options)
        apart = min(par, _SOURCES_APART)
        for _ in range(_TRIES):
            start = rng.randrange(rows), rng.randrange(columns)
            if (sources := _sources_around(rng, shape, start, par, apart, budget)) is not None:
                return DistanceMap(sources)
        # The top left corner wins every tie, and any cell can be covered from beyond it.
        sources = _sources_around(rng, shape, (0, 0), par, 0, budget)
        assert sources is not None
        return DistanceMap(sources[:: rng.choice((1, -1)), :: rng.choice((1, -1))].copy())


def _sources_around(
    rng: Random, shape: Cell, start: Cell, par: int, apart: int, budget: Budget
) -> bitmaps.Mask | None:
    """Add sources, none nearer to `start` than `par`, until no cell is farther than it."""
    from_start = _steps_from(start, shape)
    sources, distances = np.zeros(shape, np.bool_), np.full(shape, sum(shape))
    choices = from_start == par
    while choices.any():
        budget.check()
        source = rng.choice(bitmaps.MarkedCells(choices))
        sources[source] = True
        distances = np.minimum(distances, _steps_from(source, shape))
        farthest = divmod(int(distances.argmax()), shape[1])
        if farthest == start:
            return sources
        helps = _steps_from(farthest, shape) <= min(par, distances[farthest] - 1)
        helps &= distances >= apart
        decoys = helps & (from_start > par)
        choices = decoys if decoys.any() else helps & (from_start == par)
    return sources if distances.max() == par else None


def _steps_from(cell: Cell, shape: Cell) -> NDArray[np.int_]:
    return np.add.outer(abs(np.arange(shape[0]) - cell[0]), abs(np.arange(shape[1]) - cell[1]))
