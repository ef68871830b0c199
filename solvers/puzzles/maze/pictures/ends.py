"""Choosing a pictured maze's start and goal, and saying how."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import cv2
import numpy as np

from solvers.puzzles.maze.corridors.rules import Corridors
from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.pictures.any_shape import Traced
from solvers.puzzles.maze.pictures.attempts import NO_ORDER
from solvers.puzzles.maze.pictures.grids import Grid
from solvers.puzzles.maze.pictures.ground import Ground
from solvers.puzzles.maze.pictures.ink import DARK, FAINT
from solvers.puzzles.maze.pictures.lattice import coverage
from solvers.puzzles.maze.pictures.marks import (
    MOST_MARKS,
    NEITHER,
    STARTING,
    Mark,
    loose_marks,
    role_of,
    word_by,
)
from solvers.puzzles.maze.pictures.mending import picks
from solvers.puzzles.maze.pictures.shaped import fenced
from solvers.puzzles.maze.reading.sketch import MOVE_THE_ENDS, Sketch
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Blocks, Lines, Mask, Walls, first_and_last
from solvers.search.grid import Cell
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.words import phrase, plural

Place = TypeVar("Place")

_BESIDE = 2.5  # cells, within which a mark outside a maze points at an opening
_ARROW = 2  # cells, the longest that such a mark is
_MANY_MARKS = phrase("There are several marks, so the two openings were taken for the ends.")
_TO_THE_HALL = phrase("The goal was taken to be the wide room.")
_NO_ENDS = phrase("The picture does not show where both ends are.")


def on_grid(grid: Grid, marks: Sequence[Mark], options: Options) -> Maze:
    (walls, gaps, outside), lattice = fenced(grid.tracing.walls), grid.tracing.across
    openings = list(dict.fromkeys(gaps))
    marked = [(cell, one.role) for one in marks if (cell := _cell(grid, one, openings, outside))]
    if len(marked) < 2 and isinstance(walls, Lines):
        if len(openings) > 2:
            loose, _ = loose_marks(grid.ink > DARK, _ARROW * lattice.pitch, lattice.thickness)
            beside = (_cell(grid, one, openings, outside) for one in loose if not grid.holds(one))
            marked += [(cell, NEITHER) for cell in beside if cell]
        marked += [one for one in _written_in_rooms(grid) if not outside[one[0]]]
    if len(openings) == 2 and len(dict(marked)) > 2:
        marked = [one for one in marked if one[0] in openings]
        options.notes.doubt(_MANY_MARKS, *MOVE_THE_ENDS)
    start, goal = _by_marks(marked, options)
    if len({*openings, start, goal} - {None}) == 1 and not goal and (goal := _hall(walls)):
        options.notes.guess(_TO_THE_HALL, *MOVE_THE_ENDS)
    given = sum(name in options for name in ("start", "goal"))
    by_openings = None in (start, goal) and not given and (start or goal) in [None, *openings]
    if len({*openings, start, goal} - {None}) + given < 2 or (by_openings and _gaps(openings) != 2):
        options.notes.doubt(_NO_ENDS)
    elif None in (start, goal) and len(openings) > 1 and (start or goal) not in [None, *openings]:
        options.notes.doubt(phrase("There is a mark as well as two openings: check the ends."))
    usual = _usual_ends(walls, gaps, outside, start or goal)
    if (
        isinstance(walls, Lines)
        and len(openings) == 2
        and _word_at(grid, usual[-1]) == STARTING != _word_at(grid, usual[0])
    ):
        usual.reverse()
    sketch = Sketch(walls, usual, start)
    return Maze.of((replace(sketch, goals=one_goal(goal)) if goal else sketch).settle(options))


def in_corridors(found: Traced, word_at: Callable[[int], int], options: Options) -> Corridors:
    """`word_at` gives the role of the word that is printed by a spot."""
    maze, notes = found.maze, options.notes
    marked = found.marked
    if len(found.openings) == 2 and len(dict(marked)) > 2:
        marked = []
        notes.doubt(_MANY_MARKS, *MOVE_THE_ENDS)
    start, goal = _by_marks(marked, options)
    if start is not None and goal is not None:
        return replace(maze, start=start, goal=goal)
    # An opening into a closed pocket is the least likely.
    pieces = found.barriers.pieces
    sizes = np.bincount(pieces)[pieces]
    inner = [one for one in found.openings if sizes[one] > 0.1 * sizes.max()]
    known = next(one for one in (start, goal, *inner, int(sizes.argmax())) if one is not None)
    steps = maze.steps_from(known)
    others = [one for one in found.openings if steps.get(one, 0) > 3] or [
        one
        for one in found.openings
        if one not in steps and (one in inner or found.barriers.could_join(known, one))
    ]
    if len(others) > 1:
        other = others[-1]
        said = phrase("{n} openings were seen, so a wall may have been missed.", n=len(others) + 1)
        notes.doubt(said, *MOVE_THE_ENDS, picks=picks(map(maze.node_spot, [known, *others])))
    elif others and (known in inner or marked):
        other = others[0]
        notes.guess(phrase("The maze was taken to run between its openings."), *MOVE_THE_ENDS)
    elif inner and found.hall is not None and found.barriers.could_join(known, found.hall):
        other = found.hall
        notes.guess(_TO_THE_HALL, *MOVE_THE_ENDS)
    else:
        other = max(steps, key=lambda one: math.dist(maze.spots[one], maze.spots[known]))
        notes.doubt(_NO_ENDS, *MOVE_THE_ENDS)
    is_reversed = known == goal if marked else word_at(other) == STARTING != word_at(known)
    first, last = (other, known) if is_reversed else (known, other)
    return replace(maze, start=first, goal=last)


def in_pixels(ground: Ground, marks: Sequence[Mark], options: Options) -> Maze:
    """For corridors too many to trace: each pixel of the ground is a cell."""
    cells = np.argwhere(ground.mask)

    def nearest(mark: Mark) -> Cell:
        x, y = ground.place_of(mark.x, mark.y)
        return tuple(cells[np.hypot(*(cells - (y, x)).T).argmin()].tolist())

    start, goal = _by_marks([(nearest(one), one.role) for one in marks], options)
    usual = sorted(ground.mouths)
    known = len({*usual, start, goal} - {None})
    if known == 1 and (hall := ground.hall):
        usual.append(hall)
        options.notes.guess(_TO_THE_HALL)
    elif known != 2 and None in (start, goal):
        usual = usual if known > 2 else [*usual, *first_and_last(ground.mask)]
        options.notes.doubt(_NO_ENDS)
    sketch = Sketch(Blocks(~ground.mask), usual, start)
    return Maze.of((replace(sketch, goals=one_goal(goal)) if goal else sketch).settle(options))


def _by_marks(
    marked: Sequence[tuple[Place, int]], options: Options
) -> tuple[Place | None, Place | None]:
    """Of several marks at one place, as the letters of a word are, the first counts."""
    roles = dict(reversed(marked))
    if not roles:
        return None, None
    in_order = sorted(roles, key=lambda place: (roles[place], place))
    ends: list[Place | None] = [in_order[0], in_order[-1]]
    if len(roles) == 1:
        ends[roles[in_order[0]] <= NEITHER] = None
    is_swapped = options.flag("swap")
    swap = Choice(phrase("Swap start and goal"), {"swap": str(not is_swapped).lower()})
    if len(roles) > 2:
        said = phrase("There are {n} marks, and two were taken for the ends.", n=len(roles))
        options.notes.doubt(said, swap, *MOVE_THE_ENDS)
    elif len(roles) == 2 and len(set(roles.values())) == 1:
        options.notes.doubt(NO_ORDER, swap)
    else:
        said = plural(
            "A mark was taken for an end.", "The marks were taken for the ends.", len(roles)
        )
        options.notes.guess(said, swap)
    return (ends[1], ends[0]) if is_swapped else (ends[0], ends[1])


def _written_in_rooms(grid: Grid) -> Iterator[tuple[Cell, int]]:
    """A letter's strokes are often fainter than the walls. Ink in many rooms is no mark."""
    down, across = grid.tracing.down, grid.tracing.across
    written = grid.ink > FAINT
    cells = np.argwhere(coverage(written, down.interiors(0.7), across.interiors(0.7)) > 0.08)
    for row, column in cells.tolist() if len(cells) <= MOST_MARKS else []:
        (top, bottom), (left, right) = down.interiors()[row], across.interiors()[column]
        room = grid.ink[max(top, 0) : bottom, max(left, 0) : right]
        yield (row, column), role_of(room > 0.55 * room.max())


def _gaps(openings: Sequence[Cell]) -> int:
    """How many there are, when those side by side count as one."""
    cells = set(openings)
    return sum(cells.isdisjoint([(row - 1, column), (row, column - 1)]) for row, column in cells)


def _hall(walls: Walls) -> Cell | None:
    """The middle of the one place where rooms run together, with no wall between."""
    if not isinstance(walls, Lines):
        return None
    bare = ~walls.as_blocks().cells[2:-2:2, 2:-2:2]
    if not bare.any():
        return None
    count, _, _, centres = cv2.connectedComponentsWithStats(bare.view(np.uint8))
    return (round(centres[1, 1] + 0.4), round(centres[1, 0] + 0.4)) if count == 2 else None


def _word_at(grid: Grid, cell: Cell) -> int:
    down, across = grid.tracing.down, grid.tracing.across
    y, x = (
        one.origin + (at + 0.5) * one.pitch for one, at in zip((down, across), cell, strict=True)
    )
    outside = grid.ink.copy()
    outside[down.span, across.span] = 0
    return word_by(outside, x, y, across.pitch)


def _cell(grid: Grid, mark: Mark, openings: Sequence[Cell], outside: Mask) -> Cell | None:
    """The cell that a mark is in or, for one outside, the opening that it stands by."""
    walls, point = grid.tracing.walls, grid.place_of(mark)
    cell = math.floor(point[0]), math.floor(point[1])
    if grid.holds(mark) and not outside[cell]:
        return cell if isinstance(walls, Lines) or not walls.cells[cell] else None
    gaps = [
        (math.dist(point, (row + 0.5, column + 0.5)), (row, column)) for row, column in openings
    ]
    return min(gaps)[1] if gaps and (min(gaps)[0] < _BESIDE or grid.holds(mark)) else None


def _usual_ends(
    walls: Walls, openings: list[Cell], outside: Mask, marked: Cell | None
) -> list[Cell]:
    """The openings in the border, made up to two with far corners, which the builder can move."""
    known = list(dict.fromkeys([*openings, *filter(None, [marked])]))
    if len(known) > 1:
        return [one for one in openings if one != marked]
    ground = ~outside if isinstance(walls, Lines) else ~walls.cells
    corners = first_and_last(ground)
    if not known:
        return corners
    row, column = known[0]
    far = max(corners, key=lambda at: abs(at[0] - row) + abs(at[1] - column))
    return [far] if marked else [(row, column), far]
