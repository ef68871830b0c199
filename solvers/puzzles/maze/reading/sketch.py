"""What the readers share: the walls and markers found, before options settle the two ends."""

from collections.abc import Callable, Sequence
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
from solvers.words import Phrase, phrase

STARTS, GOALS = "SAP", "EGB"
MARKERS = STARTS + GOALS

_NO_START = phrase(
    "the maze has no start. Mark it with S, leave an opening in the border "
    "for it, or add a line such as “start = 1,1”."
)
_NO_GOAL = phrase(
    "the maze has no goal. Mark it with G, leave an opening in the border "
    "for it, or add a line such as “goal = 1,1”."
)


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
            start = self._free_end(self.ends, taken, _NO_START)
        if not len(goals):
            goals = one_goal(self._free_end(self.ends[::-1], {start}, _NO_GOAL))
        return Layout(self.walls, start, goals, options.flag("diagonal"))

    def _free_end(self, ends: Sequence[Cell], taken: set[Cell], if_none: Phrase) -> Cell:
        for cell in ends:
            if cell not in taken:
                return cell
        if self.walls.shape == (1, 1):
            return 0, 0
        raise InputError(if_none)


@dataclass(frozen=True)
class Corners(Sketch):
    """A sketch whose usual ends hold even when the other end is on the same cell."""

    def _free_end(self, ends: Sequence[Cell], taken: set[Cell], if_none: Phrase) -> Cell:
        return ends[0]


def corners(walls: Walls) -> list[Cell]:
    rows, columns = walls.shape
    return [(0, 0), (rows - 1, columns - 1)]


def dedented(rows: Sequence[Row]) -> list[Row]:
    """Without the indentation that all the rows share, or any trailing space."""
    margin = min((len(row.text) - len(row.text.lstrip()) for row in rows if row.text), default=0)
    return [Row(row.line, row.text[margin:].rstrip()) for row in rows]


def padded(rows: Sequence[Row], alphabet: str, why_not: Callable[[int, str], Phrase]) -> Grid:
    """Rows of characters as capitals, the short ones filled out with spaces.

    `why_not(column, found)` explains a character that is not in the alphabet.
    """
    width = max(len(row.text) for row in rows)
    if width * len(rows) > limits.GRID_TEXT:
        raise TooLarge(phrase("the drawing is too large."), rows[0].line)
    cells, allowed = np.full((len(rows), width), ord(" "), np.uint8), alphabet.encode()
    for index, row in enumerate(rows):
        data = row.text.encode("ascii", "replace").upper()
        if strays := data.translate(None, allowed):
            column = data.index(strays[:1])
            raise InputError(why_not(column + 1, quote(row.text[column])), row.line)
        cells[index, : len(data)] = np.frombuffer(data, np.uint8)
    return Grid(cells, [row.line for row in rows])


def only_start(grid: Grid) -> Cell | None:
    marked = grid.holds(STARTS)
    if start := first_cell(marked):
        marked[start] = False
        if second := first_cell(marked):
            cause = phrase(
                "there is a second start here; the first is on line {line}.",
                line=grid.lines[start[0]],
            )
            raise InputError(cause, grid.lines[second[0]])
    return start


def goal_cells(marked: Mask) -> NDArray[np.intp]:
    if np.count_nonzero(marked) > MAZE_GOALS:
        raise TooLarge(phrase("the maze is over the limit of {most:,} goals.", most=MAZE_GOALS))
    return np.column_stack(np.divmod(np.flatnonzero(marked), marked.shape[1]))


def require_side(rows: int, columns: int, line: int | None = None) -> None:
    if max(rows, columns) > GRID_SIDE:
        cause = phrase("the maze is over the limit of {most:,} cells a side.", most=GRID_SIDE)
        raise TooLarge(cause, line)
