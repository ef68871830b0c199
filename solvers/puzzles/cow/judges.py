"""AcWing 1100."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solvers.exercises.exercise import Exercise, Inputs, Statement, spaced
from solvers.exercises.outputs import Number
from solvers.exercises.paths import as_moves, as_positions
from solvers.exercises.shrinking import each_part, lower
from solvers.kind import Judge, par_or
from solvers.words import phrase

Case = tuple[int, int]

_MOST = 100_000


def _random(rng: Random, size: int) -> Case:
    cow = rng.randint(0, 3**size)
    return rng.randint(0, rng.choice([3, cow // 2, cow + 5])), cow


def _smaller(case: Case) -> Iterator[Case]:
    farmer, cow = case
    yield from ((farmer // 2, cow // 2), (farmer // 2, (cow - 1) // 2))
    yield from each_part(lower, lower)(case)


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Catch that cow"),
        phrase(
            "A farmer stands at N on the number line, and his cow stays at K. A move takes him "
            "from x to x − 1, x + 1 or 2x. Find the fewest moves that take him to the cow."
        ),
        phrase("N and K, each from 0 to 100,000."),
        phrase("The number of moves."),
    ),
    techniques=("bfs", "states"),
    inputs=Inputs(
        sample=(3, 23),
        edges=[
            (0, 0),
            (3, 3),
            (0, 1),
            (1, 0),
            (9, 2),
            (4, 7),
            (6, 10),
            (_MOST, 0),
            (50_000, 99_999),
        ],
        random=_random,
        largest=lambda _rng: (0, _MOST),
        extremes=lambda _rng: [(1, 87_381), (_MOST, _MOST), (75_000, _MOST), (3, 98_303)],
        every=lambda: product(range(24), repeat=2),
        smaller=_smaller,
        write=lambda case: spaced([case]),
        allows=lambda case: min(case) >= 0,
        rounds=60,
    ),
    output=Number(),
    paths=(
        as_moves(phrase("moves, each +1, -1 or *2"), r"[+-]1|\*2"),
        as_positions(
            phrase("the numbers that the farmer lands on"),
            "(?:(?<![0-9])-)?[0-9]++",
            lambda number, step: str(number) == step,
        ),
    ),
)

JUDGES = {"acwing-1100": Judge(par_or("-1"), exercise=_EXERCISE)}
