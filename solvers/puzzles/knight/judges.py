"""AcWing 188."""

from dataclasses import replace
from random import Random

from solvers.exercises import grids
from solvers.exercises.exercise import Exercise, Inputs, Statement, spaced
from solvers.exercises.grids import Grid, drawn
from solvers.exercises.outputs import Number
from solvers.exercises.paths import numbers_in
from solvers.kind import Judge, par_or
from solvers.words import phrase

# The goal is one jump away, in each of the eight directions.
_ONE_JUMP = ["K** **H", "**K H**", "H** **K", "**H K**", "K* ** *H", "*K ** H*", "H* ** *K"]
_ONE_JUMP.append("*H ** K*")


def _random(rng: Random, size: int) -> Grid:
    field = grids.random_grid(rng, size + 2, ".*", rng.choice([0.05, 0.3]))
    for mark in "KH":
        rng.choice(field)[rng.randrange(len(field[0]))] = mark
    return field


def _largest(rng: Random) -> Grid:
    field = grids.scattered(rng, 150, 150, ".*", 0.15)
    field[2][2], field[-3][-3] = "K", "H"
    return field


def _thin(rows: int, columns: int) -> Grid:
    field = [["."] * columns for _ in range(rows)]
    field[0][0], field[-1][-1] = "K", "H"
    return field


_EXERCISE = Exercise(
    statement=Statement(
        phrase("The knight in the field"),
        phrase(
            "A knight jumps as in chess, and may pass over rocks but not land on one. Find the "
            "fewest jumps that take it to its goal. There is always a way."
        ),
        phrase(
            "The number of columns and then of rows, each up to 150; then the rows, with . for "
            "open ground, * for a rock, K for the knight and H for the goal."
        ),
        phrase("The number of jumps."),
    ),
    techniques=("bfs",),
    inputs=Inputs(
        sample=drawn("K..... ..*... .*..*. ...*.. *....H"),
        edges=[*map(drawn, _ONE_JUMP), drawn("KH. ... ..."), drawn("K...H ..*.. ..... .....")],
        random=_random,
        largest=_largest,
        extremes=lambda _rng: [_thin(3, 150), _thin(150, 3), _thin(2, 147), _thin(150, 150)],
        smaller=grids.smaller_grids("."),
        write=lambda field: f"{len(field[0])} {len(field)}\n{spaced(field, '')}",
        allows=lambda field: grids.count(field, "K") == grids.count(field, "H") == 1,
        is_always_solvable=True,
    ),
    output=Number(),
    paths=(
        replace(
            grids.CHOSEN_CELLS, names_start=lambda field, step: field.start == numbers_in(step)
        ),
    ),
)

JUDGES = {"acwing-188": Judge(par_or("-1"), exercise=_EXERCISE)}
