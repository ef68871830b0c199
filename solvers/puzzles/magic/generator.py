"""Targets drawn evenly from all those at a given distance."""

from functools import cache
from random import Random

from solvers.building.generating import Generator
from solvers.puzzles.magic.rules import Magic
from solvers.puzzles.magic.table import HOME, Places, every_way, rearranged
from solvers.search.budget import Budget
from solvers.text.options import Options

# Nothing on the board says how near the target is, so even a dozen moves are hard to find.
_LEVEL_PARS = {"easy": range(3, 5), "medium": range(5, 8), "hard": range(8, 13)}


class MagicGenerator(Generator[Magic]):
    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, max(_by_par()) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        return _LEVEL_PARS[level]

    def random(self, rng: Random, options: Options, budget: Budget) -> Magic:
        return self.with_par(rng, options, rng.choice(_LEVEL_PARS["medium"]), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Magic:
        return Magic(rearranged(HOME, rng.choice(_by_par()[par])))

    def hardest(self, rng: Random, options: Options, budget: Budget) -> Magic:
        return self.with_par(rng, options, max(_by_par()), budget)


@cache
def _by_par() -> dict[int, list[Places]]:
    shuffles: dict[int, list[Places]] = {}
    for shuffle, way in every_way().items():
        shuffles.setdefault(len(way), []).append(shuffle)
    return shuffles
