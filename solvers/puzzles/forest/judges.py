"""LeetCode 675."""

from collections.abc import Iterator
from operator import itemgetter
from random import Random

from solvers.exercises import grids
from solvers.exercises.exercise import Exercise, Inputs, Method, Statement, one_a_line
from solvers.exercises.grids import Grid, drawn
from solvers.exercises.outputs import Number
from solvers.kind import Judge, par_or
from solvers.puzzles.forest.rules import FreeForest
from solvers.words import phrase

_WATER, _GRASS = 0, 1


def _planted(rng: Random, ground: Grid, share: float, tallest: int) -> Grid:
    heights = iter(rng.sample(range(2, tallest), len(ground) * len(ground[0])))
    return [
        [next(heights) if cell and rng.random() < share else cell for cell in row] for row in ground
    ]


def _random(rng: Random, size: int) -> Grid:
    ground = grids.random_grid(rng, 2 + size // 2, (_GRASS, _WATER), 0.2)
    return _planted(rng, ground, rng.uniform(0.2, 1), 99)


def _largest(rng: Random) -> Grid:
    """Water only where both row and column are odd, so that nothing is cut off."""
    ground = [[int(not row & column & 1) for column in range(50)] for row in range(50)]
    return _planted(rng, ground, 0.4, 10**9)


def _smaller(forest: Grid) -> Iterator[Grid]:
    yield from grids.smaller_grids(_GRASS)(forest)
    heights = sorted({_WATER, _GRASS}.union(*forest))
    yield [list(map(heights.index, row)) for row in forest]


def _allows(forest: Grid) -> bool:
    """Accepted programs disagree about a start in the water."""
    tallest = max((cell for row in forest for cell in row), default=_WATER)
    return tallest > _GRASS and forest[0][0] != _WATER


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Cut the trees in order"),
        phrase(
            "Start at the top left of a forest and visit every tree, from the lowest to the "
            "highest. A step goes up, down, left or right, and may pass through a standing tree. "
            "Find the fewest steps."
        ),
        phrase(
            "forest, up to 50 by 50. A 0 cannot be entered, a 1 is grass, and a larger number is "
            "a tree's height. There is at least one tree, and no two are equally high."
        ),
        phrase("The number of steps, or -1 if some tree cannot be reached."),
    ),
    techniques=("bfs", "a-star"),
    method=Method("cutOffTree", {"forest": "List[List[int]]"}),
    inputs=Inputs(
        sample=drawn("1141 1001 2153", int),
        edges=[
            drawn(rows, int)
            for rows in ("2", "12", "1 2", "32", "102", "132", "1213", "20 03", "102 111")
        ],
        random=_random,
        largest=_largest,
        extremes=lambda rng: [
            _planted(rng, grids.winding(49, 50, (_GRASS, _WATER)), 0.1, 10**9),
            _planted(rng, [[_GRASS] * 50], 1, 10**9),
            _planted(rng, [[_GRASS]] * 50, 1, 10**9),
        ],
        smaller=_smaller,
        write=lambda forest: one_a_line([forest]),
        allows=_allows,
    ),
    output=Number(),
    paths=(grids.walked_cells(itemgetter(0)), grids.LETTERS),
    seconds=5,
    fits=lambda forest: not isinstance(forest, FreeForest),
)

JUDGES = {"leetcode-675": Judge(par_or("-1"), exercise=_EXERCISE)}
