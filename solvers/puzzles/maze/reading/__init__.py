"""The forms of text that hold a maze, and telling them apart."""

import math

from solvers.errors import InputError, TooLarge, UnknownSymbol
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.reading import drawn, moving_ai, symbols, thin
from solvers.puzzles.maze.reading.around import with_ends_from_around
from solvers.puzzles.maze.reading.sketch import (
    GOALS,
    MARKERS,
    Corners,
    Sketch,
    corners,
    goal_cells,
    legend_of,
    only_start,
    with_ends_for_digits,
)
from solvers.puzzles.maze.walls import Blocks
from solvers.search.grid import UNREACHED
from solvers.search.remembering import borrowed_budget
from solvers.text.grid import read_characters
from solvers.text.options import Options
from solvers.text.symbols import NoGrid
from solvers.text.tidy import Text
from solvers.words import phrase

_SAMPLE = 20_000


def read_sketch(text: Text, options: Options) -> Sketch:
    sketch = _read(text, options)
    return with_ends_from_around(sketch, text, options) if text.is_found else sketch


def _read(text: Text, options: Options) -> Sketch:
    if header := moving_ai.find_header(text):
        return moving_ai.read(text, header)
    if not text.is_found:
        text = text.without_title(MARKERS + "O")
    if drawing := thin.recognised(text):
        return thin.read(thin.with_usual_ends(drawing, options.notes) if text.is_found else drawing)
    fault = InputError(phrase("the rows are not all of one length."), text.first_line)
    if not symbols.are_named(options):
        try:
            return _read_usual_symbols(text, options)
        except TooLarge:
            raise
        except InputError as error:
            fault = error
    if "ends" in options:
        raise fault  # a judge has no other symbols
    try:
        return symbols.read(text, options, isinstance(fault, UnknownSymbol))
    except NoGrid:
        raise fault from None
    except InputError as error:
        raise (error if symbols.are_named(options) else fault) from None


def _read_usual_symbols(text: Text, options: Options) -> Sketch:
    # The first line may be a size, whose digits say nothing about the form.
    first, _, rest = text.body[:_SAMPLE].partition("\n")
    sample = rest or first
    if sum(map(sample.count, "0123456789")) > sum(map(sample.count, "#%█.")):
        return _read_digits(text, options)
    return drawn.read(text, options)


def _read_digits(text: Text, options: Options) -> Sketch:
    cells = text.body[text.body.find("=", 0, 100) + 1 :]
    letters = "".join(letter for letter in MARKERS if letter in cells or letter.lower() in cells)
    grid = read_characters(text, "01" + letters, GRID_SIDE)
    walls, legend = Blocks(grid.cells == ord("1")), legend_of(grid, "1")
    if letters:
        goals = goal_cells(grid.holds(GOALS))
        sketch = Sketch(walls, corners(walls), only_start(grid), goals, legend)
    else:
        sketch = Corners(walls, corners(walls), legend=legend)
    if not letters and (turned := _with_ones_open(sketch, options)):
        return turned
    sketch = with_ends_for_digits(sketch, options)
    if "1" in legend:
        said, other = phrase("Each 1 was taken for a wall."), symbols.swapping(legend)
        is_shut = isinstance(sketch, Corners) and walls.cells[0, 0] and walls.cells[-1, -1]
        is_shut |= bool(letters) and not (
            walls.cells[[0, -1]].any() or walls.cells[:, [0, -1]].any()
        )
        is_shut |= "ends" not in options and walls.cells.size <= _SAMPLE and not sketch.is_joined()
        (options.notes.doubt if is_shut else options.notes.guess)(said, other)
    return sketch


def _with_ones_open(sketch: Sketch, options: Options) -> Sketch | None:
    """Where the 1s lead from corner to corner, or are one winding corridor, they are no wall."""
    assert isinstance(sketch.walls, Blocks)
    ones = sketch.walls.cells
    is_said = any(name in options for name in ("ends", "start", "goal"))
    if is_said or min(ones.shape) < 3 or ones.all():
        return None
    legend, ground = {"1": "open", "0": "wall"}, Blocks(~ones)
    if ones[[0, -1], [0, -1]].all():
        turned: Sketch = Corners(ground, corners(ground), legend=legend)
        if _has_way_through(sketch.walls) or not turned.is_joined():
            return None
        said = phrase("Each 0 was taken for a wall, since the 1s lead from corner to corner.")
    elif ones.size <= _SAMPLE and _is_one_corridor(ground) and not sketch.is_joined():
        turned = Sketch(ground, ground.openings(), legend=legend)
        said = phrase("Each 0 was taken for a wall, since the 1s make one winding corridor.")
    else:
        return None
    options.notes.doubt(said, symbols.swapping(legend))
    return turned


def _is_one_corridor(walls: Blocks) -> bool:
    """Longer than a wall across the maze need be, and with only a few openings."""
    ground, openings = ~walls.cells, walls.openings()
    if (
        min(ground.shape) < 5
        or not 2 <= len(openings) <= 3
        or ground.sum() < 1.5 * max(ground.shape)
    ):
        return False
    distances = walls.graph(False).field(openings[:1], borrowed_budget()).distances
    return bool((distances[ground] != UNREACHED).all())


def _has_way_through(walls: Blocks) -> bool:
    """Or a wall all round, with nothing to say where the ends are."""
    openings = walls.openings()
    is_nearly_shut = 8 * len(openings) <= walls.cells.size - walls.cells[1:-1, 1:-1].size
    return is_nearly_shut or (
        len(openings) > 1
        and math.dist(openings[0], openings[-1]) > 1
        and Sketch(walls, openings).is_joined()
    )
