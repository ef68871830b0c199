"""The forms of text that hold a maze, and telling them apart."""

from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.reading import drawn, moving_ai, thin
from solvers.puzzles.maze.reading.sketch import (
    GOALS,
    MARKERS,
    Corners,
    Sketch,
    corners,
    goal_cells,
    only_start,
)
from solvers.puzzles.maze.walls import Blocks
from solvers.text.grid import read_characters
from solvers.text.tidy import Text

_SAMPLE = 20_000


def read_sketch(text: Text) -> Sketch:
    if header := moving_ai.find_header(text):
        return moving_ai.read(text, header)
    text = text.without_title(MARKERS + "O")
    text.require_readable()
    if thin.matches(text):
        return thin.read(text)
    # The first line may be a size, whose digits say nothing about the form.
    first, _, rest = text.body[:_SAMPLE].partition("\n")
    sample = rest or first
    if sum(map(sample.count, "0123456789")) > sum(map(sample.count, "#%█.")):
        return _read_digits(text)
    return drawn.read(text)


def _read_digits(text: Text) -> Sketch:
    cells = text.body[text.body.find("=", 0, 100) + 1 :]
    letters = "".join(letter for letter in MARKERS if letter in cells or letter.lower() in cells)
    grid = read_characters(text, "01" + letters, GRID_SIDE)
    walls = Blocks(grid.cells == ord("1"))
    if not letters:
        return Corners(walls, corners(walls))
    return Sketch(walls, corners(walls), only_start(grid), goal_cells(grid.holds(GOALS)))
