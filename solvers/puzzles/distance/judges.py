"""LeetCode 542 and AcWing 173."""

from collections.abc import Callable
from random import Random

from solvers.exercises import grids
from solvers.exercises.exercise import (
    Exercise,
    Inputs,
    Method,
    Statement,
    as_json,
    one_a_line,
    spaced,
)
from solvers.exercises.grids import Grid
from solvers.exercises.outputs import Table
from solvers.grids.limits import GRID_SIDE
from solvers.kind import Judge
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.words import phrase


def _as_json(puzzle: DistanceMap, solution: Solution, budget: Budget) -> str:
    return as_json(puzzle.table(budget))


def _as_rows(puzzle: DistanceMap, solution: Solution, budget: Budget) -> str:
    return spaced(puzzle.table(budget))


def _inputs(source: int, side: int, longest: int, write: Callable[[Grid], str]) -> Inputs:
    values = (1 - source, source)

    def drawn(rows: str) -> Grid:
        return grids.drawn(rows, lambda cell: values[cell == "*"])

    def largest(_rng: Random) -> Grid:
        """Many sources, and many cells far from them: too slow to search from each of either."""
        return [[values[row < side // 4]] * side for row in range(side)]

    def extremes(_rng: Random) -> list[Grid]:
        """One source, as far as can be from some cell."""
        line = [source, *[values[0]] * (longest - 1)]
        cornered = [line[:100], *([values[0]] * 100 for _ in range(99))]
        return [[line], [line[::-1]], grids.transposed([line]), cornered, cornered[::-1]]

    return Inputs(
        sample=drawn("*.... ..... ...*. ....."),
        edges=list(map(drawn, ["*", "*.", ".*", "* .", ". *", "*..", ".. .*", ".* ..", "*...*"])),
        random=lambda rng, size: grids.random_grid(rng, size + 1, values, rng.uniform(0.05, 0.4)),
        largest=largest,
        extremes=extremes,
        every=lambda: grids.every_small(values),
        smaller=grids.smaller_grids(values[0]),
        write=write,
        allows=lambda grid: grids.count(grid, source) > 0,
    )


_PATHS = (grids.walked_cells(), grids.LETTERS)

_TO_ZEROS = Exercise(
    statement=Statement(
        phrase("Distance to the nearest 0"),
        phrase(
            "For every cell of a grid, count the steps to the nearest 0. "
            "A step goes up, down, left or right."
        ),
        phrase("mat, a grid of 0 and 1 with at most 10,000 cells. At least one is 0."),
        phrase("The distances, as a list of rows."),
    ),
    techniques=("multi-source",),
    method=Method("updateMatrix", {"mat": "List[List[int]]"}, "List[List[int]]"),
    inputs=_inputs(0, 100, GRID_SIDE, lambda grid: one_a_line([grid])),
    output=Table(is_json=True),
    paths=_PATHS,
    fits=lambda puzzle: puzzle.digit == 0,
)
_TO_ONES = Exercise(
    statement=Statement(
        phrase("Distance to the nearest 1"),
        phrase(
            "For every cell of a grid, count the steps to the nearest 1. "
            "A step goes up, down, left or right."
        ),
        phrase(
            "N and M, each from 1 to 1,000; then N rows of M digits, 0 or 1, with no spaces. "
            "At least one is 1."
        ),
        phrase("N lines of M distances, between spaces."),
    ),
    techniques=("multi-source",),
    inputs=_inputs(1, 1000, 1000, grids.under_its_size),
    output=Table(is_json=False),
    paths=_PATHS,
    seconds=5,
    fits=lambda puzzle: puzzle.digit == 1,
)

JUDGES = {
    "leetcode-542": Judge(_as_json, {"source": 0}, exercise=_TO_ZEROS),
    "acwing-173": Judge(_as_rows, exercise=_TO_ONES),
}
