"""Thin-walled mazes: corner to corner at random, or with the goal an exact distance away."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from solvers.building.generating import Generator, Setting, square_sizes
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.carving import carve
from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Lines
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell
from solvers.text.options import Options
from solvers.words import phrase

_SIDES = (6, 9, 12, 16, 20, 30, 50, 100, 300, 1000)
_METHODS = {
    "backtracker": phrase("Backtracker: long, winding corridors"),
    "prim": phrase("Prim: many short dead ends"),
    "wilson": phrase("Wilson: every maze equally likely"),
}
# The share of the inner walls that is knocked through.
_LOOPS = {"none": 0.0, "few": 0.04, "many": 0.15}
_LOOP_LABELS = {"none": phrase("None"), "few": phrase("Few"), "many": phrase("Many")}
# A level's pars, in crossings from corner to corner of an empty grid.
_CROSSINGS = {"easy": (1.2, 1.8), "medium": (2.0, 3.0), "hard": (3.0, 4.2)}
# Mazes are tried for a par until they add up to this many cells.
_CELLS_TRIED, _MOST_TRIES = 20_000, 40
_START = (0, 0)


class MazeGenerator(Generator[Maze]):
    settings = (
        square_sizes(_SIDES, 12),
        Setting("method", phrase("Method"), _METHODS, "backtracker"),
        Setting("loops", phrase("Loops"), _LOOP_LABELS, "none"),
    )
    level_options = {
        "easy": {"size": "9x9"},
        "medium": {"size": "16x16", "loops": "few"},
        "hard": {"size": "20x20", "loops": "few"},
    }

    def options_like(self, puzzle: Maze) -> dict[str, str]:
        if not isinstance(puzzle, Maze):
            return {}  # it has no rows and columns
        # A wall that is a cell takes as much room as a corridor.
        rooms = (side if puzzle.thin else side // 2 for side in (puzzle.rows, puzzle.columns))
        return {"size": "x".join(str(min(max(side, _SIDES[0]), _SIDES[-1])) for side in rooms)}

    def random(self, rng: Random, options: Options, budget: Budget) -> Maze:
        rows, columns = _size(options)
        walls = _carved(rows, columns, _method(options), rng, budget)
        _knock_through(walls, options, rng)
        return Maze(walls, _START, one_goal((rows - 1, columns - 1)))

    def pars(self, options: Options, budget: Budget) -> range:
        """Up to three quarters of the cells that `_winding_way` covers."""
        rows, columns = _size(options)
        return range(1, 3 * (rows // 2) * (columns // 2) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        crossing, most = sum(_size(options)) - 2, self.pars(options, budget)[-1]
        low, high = (min(most, round(times * crossing)) for times in _CROSSINGS[level])
        return range(low, high + 1)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Maze:
        rows, columns = _size(options)
        tries = max(1, min(_MOST_TRIES, _CELLS_TRIED // (rows * columns)))
        found = []
        for _ in range(tries):
            walls = self.random(rng, options, budget).walls
            at_par = np.argwhere(walls.graph(False).field([_START], budget).distances == par)
            if len(at_par):
                found.append(Maze(walls, _START, one_goal(at_par[at_par.sum(axis=1).argmax()])))
        if found:
            # The goal nearest the far corner leaves the most of the maze in play.
            return max(found, key=lambda maze: int(maze.goal_cells.sum()))
        return _built_round_a_way(rng, options, par, budget)


def _size(options: Options) -> tuple[int, int]:
    return options.size(2, GRID_SIDE)


def _method(options: Options) -> str:
    return options.choice("method", list(_METHODS), "backtracker")


def _carved(rows: int, columns: int, method: str, rng: Random, budget: Budget) -> Lines:
    roots = np.zeros((rows, columns), np.bool_)
    roots[rng.randrange(rows), rng.randrange(columns)] = True
    return carve(roots, method, rng, budget)


def _knock_through(
    walls: Lines, options: Options, rng: Random, progress: NDArray[np.int32] | None = None
) -> None:
    """Open some inner walls, but none across which `progress` would leap."""
    share = _LOOPS[options.choice("loops", list(_LOOPS), "none")]
    if not share:
        return
    for axis, inner in enumerate((walls.above[1:-1], walls.left[:, 1:-1])):
        dice = np.frombuffer(rng.randbytes(inner.size), np.uint8).reshape(inner.shape)
        chosen = inner & (dice < round(256 * share))
        if progress is not None:
            chosen &= np.abs(np.diff(progress, axis=axis)) <= 1
        inner &= ~chosen


def _built_round_a_way(rng: Random, options: Options, par: int, budget: Budget) -> Maze:
    """For a par longer than chance gives: lay the solution first, then grow the rest from it."""
    order = _winding_way(*_size(options), rng, budget)
    on_way = (order != UNREACHED) & (order <= par)
    walls = carve(on_way, _method(options), rng, budget)
    walls.above[1:-1] &= ~(on_way[1:] & on_way[:-1] & (np.abs(np.diff(order, axis=0)) == 1))
    walls.left[:, 1:-1] &= ~(on_way[:, 1:] & on_way[:, :-1] & (np.abs(np.diff(order)) == 1))
    goal: Cell = divmod(int((order == par).argmax()), order.shape[1])
    graph = walls.graph(False)
    from_start, from_goal = (graph.field([end], budget).distances for end in (_START, goal))
    # Where each cell's branch leaves the way. While no step gains more than one, par stands.
    _knock_through(walls, options, rng, (from_start - from_goal + par) // 2)
    return Maze(walls, _START, one_goal(goal))


def _winding_way(rows: int, columns: int, rng: Random, budget: Budget) -> NDArray[np.int32]:
    """Each cell's place on a way that follows the walls of a maze of half the size."""
    half = _carved(rows // 2, columns // 2, "wilson", rng, budget)
    walls = Lines(np.ones((rows + 1, columns), np.bool_), np.ones((rows, columns + 1), np.bool_))
    above = walls.above[: rows // 2 * 2 + 1, : columns // 2 * 2]
    left = walls.left[: rows // 2 * 2, : columns // 2 * 2 + 1]
    # Each corridor becomes two lanes, with a wall down its middle.
    above[::2], left[:, ::2] = half.above.repeat(2, axis=1), half.left.repeat(2, axis=0)
    above[1::2, ::2], above[1::2, 1::2] = ~half.left[:, :-1], ~half.left[:, 1:]
    left[::2, 1::2], left[1::2, 1::2] = ~half.above[:-1], ~half.above[1:]
    # The lanes form one ring. Cut it on either side of the start.
    cut = above[1:, :] if rng.random() < 0.5 else left[:, 1:]
    cut[_START] = True
    return walls.graph(False).field([_START], budget).distances
