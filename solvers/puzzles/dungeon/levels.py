"""The pack: a lesson for each idea, and the recipes for the levels that follow it."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from solvers.building.games import Lesson
from solvers.puzzles.dungeon.climbing import DungeonClimber
from solvers.puzzles.dungeon.layout import FLOOR, ICE
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.puzzles.dungeon.survey import Survey
from solvers.search.budget import Budget
from solvers.words import phrase

PACK_STEPS = 3000


class Recipe(NamedTuple):
    side: int
    ideas: str  # as `DungeonClimber` takes them
    par: int
    surprises: int = 1  # at least
    has_goal: bool = True

    def climbed(self, rng: Random, steps: int, budget: Budget) -> Dungeon:
        climber = DungeonClimber(self.ideas)
        start = climber.scattered((self.side, self.side), self.has_goal, rng, budget)
        return climber.climb(start, self.par, steps, rng, budget)

    def level(self, budget: Budget) -> Dungeon:
        """The first climb that ends near par, with every idea in play and few shortest ways."""
        for seed in count():
            climbed = self.climbed(Random(f"{self[:3]} {seed}"), PACK_STEPS, budget)
            level = DungeonClimber().tidy(_cropped(climbed, Survey(climbed).par), budget)
            if self._is_met_by(climbed) and self._is_met_by(level):
                break
        return level

    def _is_met_by(self, dungeon: Dungeon) -> bool:
        survey = Survey(dungeon)
        is_sharp = survey.routes() <= 2 and survey.surprises() >= self.surprises
        is_whole = not DungeonClimber(self.ideas).idle(survey)
        return is_sharp and is_whole and abs(survey.par - self.par) <= 2


def _cropped(dungeon: Dungeon, par: int) -> Dungeon:
    """Without the outer rows and columns that make no difference."""
    rows = dungeon.rows
    for kept, edge in [
        (rows[1:], rows[0]),
        (rows[:-1], rows[-1]),
        ([row[1:] for row in rows], "".join(row[0] for row in rows)),
        ([row[:-1] for row in rows], "".join(row[-1] for row in rows)),
    ]:
        smaller = Dungeon.of(kept)
        if min(smaller.shape) >= 5 and not edge.strip(FLOOR + ICE) and Survey(smaller).par == par:
            return _cropped(smaller, par)
    return dungeon


CHAPTERS = {
    Lesson(phrase("A key opens every door with its letter."), "S.#..\n..A..\n..#.G\na.#.."): [
        Recipe(5, "aB", 12),
        Recipe(6, "abC", 17),
        Recipe(6, "abc", 22, 2),
    ],
    Lesson(
        phrase("With no star, collect every key. The nearest is not always the one to begin with."),
        "..a.S..b\n.#######\n.c......",
    ): [
        Recipe(5, "abcd", 15, has_goal=False),
        Recipe(6, "abcd", 20, 2, has_goal=False),
        Recipe(6, "abcde", 24, 2, has_goal=False),
    ],
    Lesson(
        phrase("An arrow can be entered only the way it points, and left in any direction."),
        "S.<.G\n..#.#\n...>#",
    ): [
        Recipe(5, ">", 10),
        Recipe(5, ">a", 13, 2),
        Recipe(5, ">a", 16, 2),
        Recipe(5, ">ab", 18, 2),
        Recipe(6, ">abc", 21, 3, has_goal=False),
    ],
    Lesson(
        phrase("On ice you slide until something stops you. A whole slide is one move."),
        "S~~~#\n~~~~~\n#~~~~\n~~~#~\n~G~~~",
    ): [
        Recipe(5, "~", 6, 2),
        Recipe(6, "~", 9, 3),
        Recipe(7, "~", 13, 5),
        Recipe(7, "~", 11, 3),
        Recipe(6, "~>", 12, 4),
        Recipe(8, "~", 15, 4),
        Recipe(7, "~>", 17, 5),
    ],
    Lesson(
        phrase("A shut door stops a slide, and an open one does not. A key can come too soon."),
        "S~~A~\n~#~#~\na#G#~",
    ): [
        Recipe(5, "~a|", 9, 2),
        Recipe(6, "~a", 11, 3),
        Recipe(6, "~a|", 13, 3),
        Recipe(7, "~a|", 15, 4),
        Recipe(7, "~ab", 17, 4),
        Recipe(7, "~abc", 19, 4, has_goal=False),
        Recipe(8, "~ab|", 22, 5),
    ],
    Lesson(
        phrase("A portal takes you to its twin. Step off it and on again to come back."),
        "S.1#..\n...#1.\n.A##.a\n#G####",
    ): [
        Recipe(5, "1a", 11, 2),
        Recipe(6, "12", 13, 2),
        Recipe(6, "1>a", 17, 3),
        Recipe(6, "12a", 20, 4),
        Recipe(6, "12ab", 23, 5),
    ],
    Lesson(
        phrase("A slide into a portal ends at its twin, however fast you were going."),
        "S~~~#~\n~~~1#G\n~~~~#~\n~#~~#1",
    ): [
        Recipe(5, "~1", 7, 2),
        Recipe(6, "~1", 10, 3),
        Recipe(6, "~12", 13, 4),
        Recipe(7, "~1a", 16, 5),
        Recipe(7, "~1>a", 19, 5),
        Recipe(7, "~12a", 21, 6),
        Recipe(7, "~1>abc", 23, 6, has_goal=False),
        Recipe(8, "~1>ab", 25, 7),
        Recipe(8, "~12ab", 27, 7),
        Recipe(8, "~12>ab", 30, 8),
        Recipe(9, "~12ab", 33, 8),
    ],
}


def climbed_levels(budget: Budget) -> Iterator[Dungeon | Lesson]:
    for lesson, recipes in CHAPTERS.items():
        yield lesson
        levels = [recipe.level(budget) for recipe in recipes]
        yield from sorted(levels, key=lambda level: Survey(level).par)
