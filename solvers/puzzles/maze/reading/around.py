"""The ends of a maze that was found in a longer text, where its drawing does not give them."""

import re
from dataclasses import replace

import numpy as np

from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.reading.sketch import MOVE_THE_ENDS, Sketch, outermost
from solvers.puzzles.maze.reading.symbols import swapping
from solvers.puzzles.maze.walls import Blocks
from solvers.search.grid import Cell
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import phrase, place


def with_ends_from_around(sketch: Sketch, text: Text, options: Options) -> Sketch:
    if sketch.start and len(sketch.goals):
        return sketch
    sketch = _with_ends_on_ground(sketch, text, options)
    ground = (
        ~sketch.walls.cells
        if isinstance(sketch.walls, Blocks)
        else np.ones(sketch.walls.shape, bool)
    )
    if not (sketch.start or len(sketch.goals)) and (ends := _numbered_ends(text.around, ground)):
        said = phrase(
            "The numbers beside the maze were taken for its ends: {start} and {goal}.",
            start=place(*ends[0]),
            goal=place(*ends[1]),
        )
        options.notes.doubt(said, *MOVE_THE_ENDS)
        return replace(sketch, start=ends[0], goals=one_goal(ends[1]))
    marked = {sketch.start, *map(tuple, sketch.goals.tolist())} - {None}
    is_given = "start" in options and "goal" in options
    is_tiny = isinstance(sketch.walls, Blocks) and min(ground.shape) < 4
    if is_given or len({*sketch.ends, *marked}) > 1 or is_tiny or ground.sum() < 2:
        return sketch
    options.notes.doubt(phrase("The maze has no opening for each end."), *MOVE_THE_ENDS)
    return replace(sketch, ends=outermost(ground))


def _with_ends_on_ground(sketch: Sketch, text: Text, options: Options) -> Sketch:
    """Programs differ on which digit is the wall, but their ends are never in one."""
    if not isinstance(sketch.walls, Blocks) or sketch.legend != {"0": "open", "1": "wall"}:
        return sketch
    ones = sketch.walls.cells
    if options.is_pair("start") and options.is_pair("goal"):
        ends = [options.cell(name, *ones.shape) for name in ("start", "goal")]
    else:
        ends = list(_numbered_ends(text.around, np.ones_like(ones)) or ())
    if "wall" in options or not ends or not all(ones[end] for end in ends):
        return sketch
    legend = {"0": "wall", "1": "open"}
    options.notes.guesses.clear()
    said = phrase("Each 0 was taken for a wall, since both ends are on a 1.")
    options.notes.doubt(said, swapping(legend))
    return replace(sketch, walls=Blocks(~ones), legend=legend)


def _numbered_ends(around: str, ground: np.ndarray) -> tuple[Cell, Cell] | None:
    """Two pairs, after any size. They may be column first, or count from 1."""
    numbers = [int(one) for one in re.findall(r"\d{1,9}", around)[:9]]
    for size in (list(ground.shape), list(ground.shape[::-1]), [len(ground)]):
        if len(numbers) > 4 and numbers[: len(size)] == size:
            numbers = numbers[len(size) :]
    if len(numbers) != 4:
        return None
    for first, order in ((0, 1), (0, -1), (1, 1), (1, -1)):
        ends = (np.reshape(numbers, (2, 2)) - first)[:, ::order]
        if (ends >= 0).all() and (ends < ground.shape).all() and ground[tuple(ends.T)].all():
            (a, b), (c, d) = ends.tolist()
            return (a, b), (c, d)
    return None
