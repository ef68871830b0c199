"""What the readers share: the walls and markers found, before options settle the two ends."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.errors import InputError, TooLarge, quote
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.layout import Layout, one_goal
from solvers.puzzles.maze.limits import MAZE_GOALS
from solvers.puzzles.maze.walls import Mask, Walls, first_cell
from solvers.search.grid import Cell
from solvers.text.grid import Grid
from solvers.text.options import Options
from solvers.text.rows import Row

STARTS, GOALS = "SAP", "EGB"
MARKERS = STARTS + GOALS


@dataclass(frozen=True)
class Sketch:
    walls: Walls
    ends: Sequence[Cell]  # with no markers, the maze runs from the first of these to the last
    start: Cell | None = None
    goals: NDArray[np.intp] = field(default_factory=lambda: np.empty((0, 2), np.intp))

    def settle(self, options: Options) -> Layout:
        """Options come first, then markers, then the form's usual ends."""
        start = options.cell("start", *self.walls.shape) or self.start
        goal = options.cell("goal", *self.walls.shape)
        goals = one_goal(goal) if goal else self.goals
        if start is None:
            taken = set(map(tuple, goals.tolist()))
            start = self._free_end(self.ends, taken, "start", "S")
        if not len(goals):
            goals = one_goal(self._free_end(self.ends[::-1], {start}, "goal", "G"))
        return Layout(self.walls, start, goals, options.flag("diagonal"))

    def _free_end(self, ends: Sequence[Cell], taken: set[Cell], name: str, letter: str) -> Cell:
        for cell in ends:
            if cell not in taken:
                return cell
        if self.walls.shape == (1, 1):
            return 0, 0
        raise InputError(
            f"the maze has no {name}. Mark it with {letter}, leave an opening in the border "
            f"for it, or add a line such as “{name} = 1,1”."
        )


@dataclass(frozen=True)
class Corners(Sketch):
    """A sketch whose usual ends hold even when the other end is on the same cell."""

    def _free_end(self, ends: Sequence[Cell], taken: set[Cell], name: str, letter: str) -> Cell:
        return ends[0]


def corners(walls: Walls) -> list[Cell]:
    rows, columns = walls.shape
    return [(0, 0), (rows - 1, columns - 1)]


def dedented(rows: Sequence[Row]) -> list[Row]:
    """Without the indentation that all the rows share, or any trailing space."""
    margin = min((len(row.text) - len(row.text.lstrip()) for row in rows if row.text), default=0)
    return [Row(row.line, row.text[margin:].rstrip()) for row in rows]


def padded(rows: Sequence[Row], alphabet: str, expected: str, unit: str = "cell") -> Grid:
    """Rows of characters as capitals, the short ones filled out with spaces."""
    width = max(len(row.text) for row in rows)
    if width * len(rows) > limits.GRID_TEXT:
        raise TooLarge("the drawing is too large.", rows[0].line)
    cells, allowed = np.full((len(rows), width), ord(" "), np.uint8), alphabet.encode()
    for index, row in enumerate(rows):
        data = row.text.encode("ascii", "replace").upper()
        if strays := data.translate(None, allowed):
            column = data.index(strays[:1])
            cause = f"{unit} {column + 1:,} is {quote(row.text[column])}; {expected}."
            raise InputError(cause, row.line)
        cells[index, : len(data)] = np.frombuffer(data, np.uint8)
    return Grid(cells, [row.line for row in rows])


def only_start(grid: Grid) -> Cell | None:
    marked = grid.holds(STARTS)
    if start := first_cell(marked):
        marked[start] = False
        if second := first_cell(marked):
            cause = f"there is a second start here; the first is on line {grid.lines[start[0]]}."
            raise InputError(cause, grid.lines[second[0]])
    return start


def goal_cells(marked: Mask) -> NDArray[np.intp]:
    if np.count_nonzero(marked) > MAZE_GOALS:
        raise TooLarge(f"the maze is over the limit of {MAZE_GOALS:,} goals.")
    return np.column_stack(np.divmod(np.flatnonzero(marked), marked.shape[1]))


def require_side(rows: int, columns: int, line: int | None = None) -> None:
    if max(rows, columns) > GRID_SIDE:
        raise TooLarge(f"the maze is over the limit of {GRID_SIDE:,} cells a side.", line)
