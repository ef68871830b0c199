"""Ladders between everyday words, with a shortest way that needs no rare word."""

from random import Random

from solvers.building.generating import Generator, Setting
from solvers.puzzles.ladder.ends import Ends, ends_of
from solvers.puzzles.ladder.letters import differences
from solvers.puzzles.ladder.rules import Ladder
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase, plural

SHORTEST, LONGEST = 3, 6
_LEVEL_PARS = {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 10)}
_GOALS_TRIED = 60
_SIZES = {str(n): plural("{n} letter", "{n} letters", n) for n in range(SHORTEST, LONGEST + 1)}


class LadderGenerator(Generator[Ladder]):
    settings = (Setting("size", phrase("Word length"), _SIZES, "4"),)
    level_options = {"easy": {"size": "3"}, "medium": {"size": "4"}, "hard": {"size": "5"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, len(_ends(options).longest_ladder(budget)))

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        wanted = _LEVEL_PARS[level]
        return wanted[: len(self.pars(options, budget)) + 1 - wanted.start]

    def options_like(self, puzzle: Ladder) -> dict[str, str]:
        return {"size": str(min(max(len(puzzle.start), SHORTEST), LONGEST))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Ladder:
        return self.with_par(rng, options, _ends(options).words.length + rng.randint(0, 2), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Ladder:
        ends = _ends(options)
        for goal in rng.sample(ends.possible(budget), _GOALS_TRIED):
            if starts := list(ends.fair_starts(goal, par, budget)):
                # The fewer letters are already in place, the more there is to find.
                most = max(len(differences(start, goal)) for start in starts)
                starts = [start for start in starts if len(differences(start, goal)) == most]
                return Ladder(rng.choice(starts), goal, ends.words)
        # Any stretch of a shortest ladder is shortest too.
        longest = ends.longest_ladder(budget)
        pairs = list(zip(longest, longest[par:], strict=False))
        rng.shuffle(pairs)
        start, goal = min(pairs, key=lambda pair: max(map(ends.words.tier, pair)))
        return Ladder(start, goal, ends.words)

    def hardest(self, rng: Random, options: Options, budget: Budget) -> Ladder:
        ends = _ends(options)
        longest = ends.longest_ladder(budget)
        return Ladder(longest[0], longest[-1], ends.words)


def warm_up(budget: Budget) -> None:
    for size in range(SHORTEST, LONGEST + 1):
        ends_of(size).longest_ladder(budget)


def _ends(options: Options) -> Ends:
    return ends_of(options.integer("size", None, SHORTEST, LONGEST))
