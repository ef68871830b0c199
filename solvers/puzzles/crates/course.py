"""The pack. Each chapter brings in one idea, and its levels need none from a later chapter."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from solvers.building.climbing import Measure
from solvers.building.games import Lesson
from solvers.puzzles.crates.climbing import Ideas, RoomClimber
from solvers.puzzles.crates.generator import CratesGenerator, cropped
from solvers.puzzles.crates.rules import Crates
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase

_EDITS = 250
_CLIMBS = {1: 3, 2: 3, 3: 3, 4: 1}  # by the number of crates, since more are slow to measure


class Chapter(NamedTuple):
    lesson: Lesson
    idea: str  # one of `Ideas`
    pars: Mapping[int, Sequence[int]]  # by the number of crates


CHAPTERS = (
    Chapter(
        Lesson(
            phrase("Walk into a crate to push it. Bring it to the star."),
            "#######\n#@ $ .#\n#######",
        ),
        "turns",
        {},
    ),
    Chapter(
        Lesson(
            phrase("You cannot pull. To turn a crate, walk round to its other side."),
            " #####\n##  .#\n# $ ##\n#@  #\n#####",
        ),
        "turns",
        {1: (11, 15)},
    ),
    Chapter(
        Lesson(
            phrase("A crate in a corner never comes out. Choose each crate's star with care."),
            "######\n#.  .#\n##@$$#\n #   #\n #####",
        ),
        "turns",
        {2: (14, 17, 20), 3: (23, 26)},
    ),
    Chapter(
        Lesson(
            phrase("Fill the far star first, before another crate bars the way."),
            "######\n#  ..#\n#  $##\n#@$ #\n#  ##\n####",
        ),
        "passes",
        {2: (17, 21), 3: (25, 29), 4: (33,)},
    ),
    Chapter(
        Lesson(
            phrase("Leave a crate halfway, and come back to it later."),
            "#####\n# @ #\n# $$##\n## ..#\n #####",
        ),
        "resumes",
        {2: (19, 23), 3: (27, 31), 4: (36,)},
    ),
    Chapter(
        Lesson(
            phrase("To make room, you may have to push a crate away from the stars."),
            " ####\n## @##\n#  $ #\n#.$  #\n####.#\n   ###",
        ),
        "retreats",
        {2: (21, 26, 31), 3: (35, 40), 4: (44,)},
    ),
    Chapter(
        Lesson(
            phrase("A crate on a star may have to give up its place."),
            "#####\n#.  ###\n##. $@#\n # $ ##\n ##  #\n  ####",
        ),
        "lifts",
        {2: (24, 30), 3: (34, 39, 45)},
    ),
    Chapter(
        Lesson(
            phrase("Push a crate out, get behind it, and push it back the way it came."),
            "######\n#..  #\n#   @#\n# $$##\n#   #\n##  #\n ####",
        ),
        "returns",
        {2: (29, 36, 43), 3: (48, 54, 60)},
    ),
    Chapter(
        Lesson(
            phrase("In a crowded room, plan backwards: which star must be filled last?"),
            " ######\n##  . #\n#.  $ #\n##.$. #\n #$$###\n # @#\n ####",
        ),
        "returns",
        {4: (45, 54, 63, 72, 86, 100), 3: (78, 92)},
    ),
)


@dataclass(frozen=True)
class ChapterClimber(RoomClimber):
    idea: str = "turns"

    def surprises(self, ideas: Ideas) -> int:
        """Negative while the solution lacks this idea, or needs a later one."""
        index = Ideas._fields.index(self.idea)
        misfit = (not ideas[index]) + sum(ideas[index + 1 :])
        return -4 * misfit if misfit else super().surprises(ideas)


def climbed_course(budget: Budget) -> Iterator[Crates | Lesson]:
    for lesson, idea, pars in CHAPTERS:
        yield lesson
        wanted = [(count, par) for count in pars for par in pars[count]]
        levels = [best_level(idea, *one, Random(f"{idea} {one}"), budget) for one in wanted]
        yield from (puzzle for _, puzzle in sorted(levels, key=lambda level: level[0].par))


def best_level(
    idea: str, count: int, par: int, rng: Random, budget: Budget
) -> tuple[Measure, Crates]:
    generator, options = CratesGenerator(), Options({"size": "8x8", "crates": count})
    climber, first = (
        ChapterClimber(idea=idea, par=par),
        min(par, generator.pars(options, budget)[-1]),
    )
    climbed: list[tuple[Measure, Crates]] = []
    while len(climbed) < _CLIMBS[count]:
        start = generator.with_par(rng, options, first, budget)
        if climber.measure(start, budget):
            puzzle = climber.climb(start, par, _EDITS, rng, budget)
            measure = climber.measure(puzzle, budget)
            if measure and measure.surprises >= 0 and puzzle.plan.crates.bit_count() == count:
                climbed.append((measure, cropped(puzzle)))
    return max(climbed, key=lambda level: climber.merit(level[0], par))
