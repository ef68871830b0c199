"""Chases that are won by doubling, and where possible by a step that seems to go the wrong way."""

from random import Random

from solvers.building.generating import Generator, Setting
from solvers.puzzles.cow.halving import Approaches
from solvers.puzzles.cow.rules import END, Cow
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import as_written, phrase

_SIZES = (50, 200, 1000, 10_000, END)
_SIZE_LABELS = {str(size): as_written(f"{size:,}") for size in _SIZES}
_LONGEST_OPENING_WALK = 2
_TRIES = 60


class CowGenerator(Generator[Cow]):
    settings = (Setting("size", phrase("Cow up to"), _SIZE_LABELS, "200"),)
    level_options = {"easy": {"size": "50"}, "medium": {"size": "200"}, "hard": {"size": "1000"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, Approaches(_awkward_target(_size(options))).distance(0) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        most = self.pars(options, budget)[-1]
        low, high = {"easy": (35, 50), "medium": (50, 70), "hard": (70, 90)}[level]
        return range(max(2, round(most * low / 100)), round(most * high / 100) + 1)

    def options_like(self, puzzle: Cow) -> dict[str, str]:
        return {"size": str(next(size for size in _SIZES if size >= puzzle.target))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Cow:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Cow:
        size = _size(options)
        for _ in range(_TRIES):
            target = rng.randint(size // 3, size)
            ways = Approaches(target)
            if starts := [start for start in _starts(ways, par) if _has_twist(ways.moves(start))]:
                return Cow(rng.choice(starts), target)
        # The way from 0 to this target passes through every par.
        chase = Cow(0, _awkward_target(size))
        return Cow(chase.replay(Approaches(chase.target).moves(0))[-par - 1], chase.target)


def _size(options: Options) -> int:
    return options.integer("size", None, 10, END)


def _awkward_target(size: int) -> int:
    """The largest of 3, 5, 11, 21, 43, …, whose alternating bits call for the most steps."""
    targets = (2**power // 3 | 1 for power in range(size.bit_length() + 3))
    return max(target for target in targets if target <= size)


def _starts(ways: Approaches, par: int) -> list[int]:
    walks = range(-_LONGEST_OPENING_WALK, _LONGEST_OPENING_WALK + 1)
    near = {
        number + walk
        for number, ending in ways.endings.items()
        for walk in walks
        if len(ending) + abs(walk) == par
    }
    return [start for start in sorted(near) if 0 <= start <= END and ways.distance(start) == par]


def _has_twist(moves: tuple[str, ...]) -> bool:
    return "*2" in moves and ("-1" in moves or len(moves) < 3)
