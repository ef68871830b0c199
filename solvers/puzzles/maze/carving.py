"""Growing a tree of corridors over a grid, by three methods that each have their own look."""

from random import Random

import numpy as np

from solvers.puzzles.maze.walls import Lines, Mask
from solvers.search import grid
from solvers.search.budget import Budget
from solvers.search.compiling import PLAIN_CELLS, Array, Kernel, slice_size

# A cell in the tree is marked with the step to its parent, 0 to 3, or as a ROOT.
ROOT, FREE, FRONTIER, OUTSIDE = 4, 5, 6, 7
WALKED = 8  # plus the step by which Wilson's walk last left the cell
# Lehmer's generator, which gives the same numbers compiled and plain.
_MULTIPLIER, _MODULUS = 48271, 2**31 - 1

# Each kernel does `turns` steps of work and leaves its place in `saved`: the random number,
# how much of `cells` is in use, and a cell of its own. It is done when none is in use.


@Kernel
def _backtracker(marks: Array, offsets: Array, cells: Array, saved: Array, turns: int) -> None:
    number, used = saved[0], saved[1]
    while used and turns:
        turns -= 1
        cell, free = cells[used - 1], 0
        for step in range(4):
            free += marks[cell + offsets[step]] == FREE
        if free == 0:
            used -= 1
            continue
        number = number * _MULTIPLIER % _MODULUS
        skip = number * free >> 31
        for step in range(4):
            if marks[cell + offsets[step]] == FREE:
                if skip == 0:
                    cells[used] = cell + offsets[step]
                    marks[cells[used]] = step ^ 1
                    used += 1
                    break
                skip -= 1
    saved[0], saved[1] = number, used


@Kernel
def _prim(marks: Array, offsets: Array, cells: Array, saved: Array, turns: int) -> None:
    number, used = saved[0], saved[1]
    while used and turns:
        turns -= 1
        number = number * _MULTIPLIER % _MODULUS
        chosen = number * used >> 31
        cell = cells[chosen]
        used -= 1
        cells[chosen] = cells[used]
        while marks[cell] == FRONTIER:
            number = number * _MULTIPLIER % _MODULUS
            if marks[cell + offsets[number >> 29]] <= ROOT:
                marks[cell] = number >> 29
        for step in range(4):
            if marks[cell + offsets[step]] == FREE:
                cells[used] = cell + offsets[step]
                marks[cells[used]] = FRONTIER
                used += 1
    saved[0], saved[1] = number, used


@Kernel
def _wilson(marks: Array, offsets: Array, cells: Array, saved: Array, turns: int) -> None:
    """Walks from each cell in turn, counting `used` down. Overwritten steps erase the loops."""
    number, used, cell = saved[0], saved[1], saved[2]
    while used and turns:
        turns -= 1
        if marks[cell] <= ROOT or marks[cell] == OUTSIDE:
            cell = used
            while marks[cell] >= WALKED:
                marks[cell] -= WALKED
                cell += offsets[marks[cell]]
            used -= 1
            cell = used
            continue
        number = number * _MULTIPLIER % _MODULUS
        step = number >> 29
        if marks[cell + offsets[step]] != OUTSIDE:
            marks[cell] = WALKED + step
            cell += offsets[step]
    saved[0], saved[1], saved[2] = number, used, cell


METHODS = {"backtracker": _backtracker, "prim": _prim, "wilson": _wilson}


def carve(roots: Mask, method: str, rng: Random, budget: Budget) -> Lines:
    """Join every cell to one of the `roots` by exactly one way. The roots stay walled apart."""
    rows, columns = roots.shape
    marks = np.full((rows + 2, columns + 2), OUTSIDE, np.uint8)
    inner = marks[1:-1, 1:-1]
    inner[:] = FREE
    inner[roots] = ROOT
    offsets = np.array([-(columns + 2), columns + 2, -1, 1], np.int64)
    cells, seeds = np.empty(marks.size, np.int32), np.flatnonzero(marks == ROOT)
    cells[: len(seeds)] = seeds
    used = marks.size - 1 if method == "wilson" else len(seeds)
    saved = np.array([rng.randrange(1, _MODULUS), used, used], np.int64)
    # Wilson's walks take many steps for each cell that they add.
    work = roots.size * (4 if method == "wilson" else 1)
    while saved[1]:
        budget.check()
        turns = slice_size(work) // 2
        METHODS[method](work, budget, marks.ravel(), offsets, cells, saved, turns)
    up, down, left, right = range(4)
    return Lines(
        (marks[1:, 1:-1] != up) & (marks[:-1, 1:-1] != down),
        (marks[1:-1, 1:] != left) & (marks[1:-1, :-1] != right),
    )


def warm_up(budget: Budget) -> None:
    """Compile the carving kernels and the grid search, or load them from Numba's cache."""
    grid.warm_up(budget)
    roots = np.zeros((2, PLAIN_CELLS), np.bool_)
    roots[0] = True
    for method in METHODS:
        carve(roots, method, Random(0), budget)
