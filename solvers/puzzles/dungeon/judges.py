"""LeetCode 864."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from solvers.errors import IllegalMove, quote
from solvers.exercises import grids
from solvers.exercises.exercise import Exercise, Inputs, Method, Statement, one_a_line
from solvers.exercises.grids import Grid, drawn
from solvers.exercises.outputs import Number
from solvers.exercises.paths import CELL, PathForm, numbers_in
from solvers.kind import Judge, par_or
from solvers.puzzles.dungeon.layout import DOORS, FLOOR, KEYS, START, WALL, State
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.words import phrase

_SIDE = 30


def _furnished(rng: Random, grid: Grid, keys: int) -> Grid:
    cells = list(product(range(len(grid)), range(len(grid[0]))))
    keys = min(keys, (len(cells) - 1) // 2)
    marks = "@" + KEYS[:keys] + DOORS[:keys]
    for (row, column), mark in zip(rng.sample(cells, len(marks)), marks, strict=True):
        grid[row][column] = mark
    return grid


def _random(rng: Random, size: int) -> Grid:
    grid = grids.random_grid(rng, 3 + size // 2, (FLOOR, WALL), rng.uniform(0, 0.3))
    return _furnished(rng, grid, rng.randint(1, 1 + size // 2))


def _largest(rng: Random) -> Grid:
    """Five keys are near, and the last is locked away: every set of them visits every cell."""
    grid = [[FLOOR] * _SIDE for _ in range(_SIDE)]
    for row, column in product(range(1, _SIDE - 8, 2), repeat=2):
        grid[row][column] = rng.choice((FLOOR, WALL))
    marks = "@" + KEYS[:-1] + DOORS[:-2]
    for (row, column), mark in zip(
        rng.sample(list(product(range(0, 10, 2), repeat=2)), len(marks)), marks, strict=True
    ):
        grid[row][column] = mark
    grid[-2][-3:], grid[-1][-4:] = WALL * 3, DOORS[-2] + FLOOR + KEYS[-1] + DOORS[-1]
    return grid


def _winding(rng: Random) -> Grid:
    """One corridor, in which each key lies behind the last one's lock, on the other side."""
    grid = grids.winding(_SIDE - 1, _SIDE, (FLOOR, WALL))
    grid[14][15] = "@"
    for number, (key, door) in enumerate(zip(KEYS, DOORS, strict=True)):
        away = (-1) ** number * 2
        grid[14 + away * (number + 1)][rng.randrange(1, _SIDE - 1)] = key
        grid[14 - away * (number + 1)][rng.randrange(1, _SIDE - 1)] = door
    return grid


def _smaller(grid: Grid) -> Iterator[Grid]:
    keys = [key for key in KEYS if grids.count(grid, key)]
    for key in keys:
        # The last key takes the letter of the one that goes.
        names = {keys[-1]: key, keys[-1].upper(): key.upper(), key: FLOOR, key.upper(): FLOOR}
        yield [[names.get(mark, mark) for mark in row] for row in grid]
    yield from grids.smaller_grids(FLOOR)(grid)


def _is_leetcodes(grid: Grid) -> bool:
    things = sorted(mark for row in grid for mark in row if mark not in (FLOOR, WALL))
    keys = len(things) // 2
    is_small = grids.has_cells(grid) and max(len(grid), len(grid[0])) <= _SIDE
    return is_small and keys > 0 and things == ["@", *DOORS[:keys], *KEYS[:keys]]


def _fits(dungeon: Dungeon) -> bool:
    return _is_leetcodes([list(row.replace(START, "@")) for row in dungeon.rows])


def _is_start(dungeon: Dungeon, step: str) -> bool:
    return dungeon.cell(dungeon.start[0]) == numbers_in(step)


def _move_to(dungeon: Any, state: State, step: str) -> str:
    """A step even into a wall, so that the rules say why not."""
    ahead = {dungeon.cell(state[0] + offset): move for move, offset in dungeon.offsets.items()}
    ahead |= {dungeon.cell(after[0]): move for move, after in dungeon.neighbors(state)}
    if numbers_in(step) not in ahead:
        raise IllegalMove(phrase("No single move leads to {position}.", position=quote(step)))
    return ahead[numbers_in(step)]


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Collect every key"),
        phrase(
            "Walk through a grid, one step up, down, left or right at a time. A key is picked up "
            "by stepping on it, and a lock can be stepped on only with its key. Find the fewest "
            "steps that collect every key."
        ),
        phrase(
            "grid, up to 30 strings of up to 30 characters. @ is the start, . is empty and # is a "
            "wall. There are 1 to 6 keys, lettered from a, and each has one lock: its capital."
        ),
        phrase("The number of steps, or -1 if the keys cannot all be collected."),
    ),
    techniques=("bfs",),
    method=Method("shortestPathAllKeys", {"grid": "List[str]"}),
    inputs=Inputs(
        sample=drawn("b.A@. ##.#. B..#a"),
        edges=[
            drawn(rows)
            for rows in (
                "@aA",
                "@Aa",
                "@ a A",
                "a#@A",
                "bA@aB",
                "Bb.@a..A",
                "Aa...@.bB",
                "bBA@a",
                "a@bA #B.c C...",
                "@abcdefABCDEF",
                "fEdCbA@aBcDeF",
            )
        ],
        random=_random,
        largest=_largest,
        extremes=lambda rng: [_winding(rng), grids.transposed(_winding(rng))],
        smaller=_smaller,
        write=lambda grid: one_a_line([["".join(row) for row in grid]]),
        allows=_is_leetcodes,
    ),
    output=Number(),
    paths=(PathForm(grids.CHOSEN_CELLS.name, CELL, _move_to, _is_start), grids.LETTERS),
    fits=_fits,
)

JUDGES = {"leetcode-864": Judge(par_or("-1"), exercise=_EXERCISE)}
