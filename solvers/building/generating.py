"""Making puzzles: at random, at a level, at an exact par, or the hardest there is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, TypeVar

from solvers.errors import InputError
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import Phrase, as_written, phrase

P = TypeVar("P", bound=AnyPuzzle)

LEVEL_TITLES = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard")}
LEVELS = tuple(LEVEL_TITLES)


@dataclass(frozen=True)
class Setting:
    """An option of a generator, with the values that the builder offers and their labels."""

    name: str
    label: Phrase
    choices: Mapping[str, Phrase]
    default: str


def square_sizes(sides: Iterable[int], default: int) -> Setting:
    """The setting `size`, with values such as `7x7`."""
    choices = {f"{side}x{side}": as_written(f"{side}×{side}") for side in sides}
    return Setting("size", phrase("Size"), choices, f"{default}x{default}")


class Generator(ABC, Generic[P]):
    """Its puzzles are solvable, and depend on `rng` and the options alone, never on timing."""

    settings: ClassVar[Sequence[Setting]] = ()
    # The options that each level starts from, such as its size.
    level_options: ClassVar[Mapping[str, Mapping[str, str]]] = {}

    @abstractmethod
    def random(self, rng: Random, options: Options, budget: Budget) -> P: ...

    @abstractmethod
    def pars(self, options: Options, budget: Budget) -> range:
        """Every par that `with_par` can make with these options."""

    @abstractmethod
    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> P: ...

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        """The pars that feel like this level. By default, a third of the range each."""
        pars, third = self.pars(options, budget), LEVELS.index(level)
        first = len(pars) * (2 * third + 1) // 7
        return pars[first : max(first + 1, len(pars) * (2 * third + 3) // 7)]

    def options_like(self, puzzle: P) -> Mapping[str, str]:
        """Options that make another puzzle of about this one's size."""
        return {}

    def hardest(self, rng: Random, options: Options, budget: Budget) -> P:
        """Override where the whole space can be searched."""
        raise InputError(phrase("there are too many of these puzzles to find the hardest one."))

    @property
    def knows_hardest(self) -> bool:
        return type(self).hardest is not Generator.hardest

    def make(
        self,
        seed: str,
        given: Mapping[str, object],
        budget: Budget,
        level: str | None = None,
        par: int | None = None,
    ) -> P:
        """`level` is one of `LEVELS`, or `hardest`. A `par` overrides it."""
        defaults = {setting.name: setting.default for setting in self.settings}
        Options(given).allow_only(list(defaults))
        level = Options({"level": level}).choice("level", ("", *LEVELS, "hardest"), "")
        options = Options({**defaults, **self.level_options.get(level, {}), **Options(given).given})
        rng = Random(seed)
        if par is None and level == "hardest":
            return self.hardest(rng, options, budget)
        if par is None and level:
            par = rng.choice(self.level_pars(options, level, budget))
        if par is None:
            return self.random(rng, options, budget)
        pars = self.pars(options, budget)
        if par not in pars:
            raise InputError(
                phrase(
                    "par {par:,} cannot be made with these settings; "
                    "choose from {low:,} to {high:,}.",
                    par=par,
                    low=pars[0],
                    high=pars[-1],
                )
            )
        return self.with_par(rng, options, par, budget)
