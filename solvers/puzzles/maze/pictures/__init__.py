"""Mazes from pictures: a pixel for each cell, scaled up, or drawn with lines."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL
from solvers.errors import InputError
from solvers.kind import Picture
from solvers.puzzles.maze.pictures.ink import DARK, Ink, read_ink
from solvers.puzzles.maze.pictures.lattice import runs, usual_run
from solvers.puzzles.maze.pictures.tracing import (
    Tracing,
    as_blocks,
    as_lines,
    as_pixels,
    lines_as_blocks,
)
from solvers.puzzles.maze.reading.sketch import Sketch, require_side
from solvers.puzzles.maze.rules import OPTIONS, Maze
from solvers.puzzles.maze.walls import Blocks, Lines, Mask, Walls, first_and_last
from solvers.search.grid import Cell
from solvers.text.options import Options
from solvers.words import phrase

Crop = tuple[slice, slice]

_FAINT = 76  # a smoothed hairline is shared between two pixels, and neither is dark
_HAIRLINE = 2.5
_SMALL_SIDE = 128  # a crisp picture this small can only be a pixel for each cell
_WALLED = 0.7  # the share of its border that a maze must have
_NO_MAZE = phrase(
    "no maze was found in the picture. It needs dark walls on a light background, on a "
    "straight rectangular grid with a wall round it. Photos and round mazes cannot be read."
)


def read_picture(data: bytes, options: Options) -> Picture[Maze]:
    options.allow_only(OPTIONS)
    ink = read_ink(data)
    for rows, columns in _crops(ink > DARK):
        for tracing in _tracings(ink[rows, columns]):
            if tracing and _looks_like_a_maze(tracing.walls):
                require_side(*tracing.walls.shape)
                maze = Maze.of(Sketch(tracing.walls, _ends(tracing.walls)).settle(options))
                wide, high = CELL / tracing.across.pitch, CELL / tracing.down.pitch
                left, top = columns.start + tracing.across.origin, rows.start + tracing.down.origin
                box = -left * wide, -top * high, ink.shape[1] * wide, ink.shape[0] * high
                return Picture(maze, box)
    raise InputError(_NO_MAZE)


def _crops(dark: Mask) -> list[Crop]:
    """All that is drawn; the frame without captions and arrows outside it; the whole picture."""
    profiles = np.count_nonzero(dark, axis=1), np.count_nonzero(dark, axis=0)
    drawn, frame = ([_extent(profile, share) for profile in profiles] for share in (0, _WALLED))
    beside_frame = (
        profile[[index for index in (first - 2, end + 1) if 0 <= index < len(profile)]]
        for profile, (first, end) in zip(profiles, frame, strict=True)
    )
    stands_clear = all(
        (beside < 0.1 * profile.max()).all()
        for beside, profile in zip(beside_frame, profiles, strict=True)
    )
    whole = [(0, side) for side in dark.shape]
    crops = dict.fromkeys(map(tuple, (drawn, frame if stands_clear else drawn, whole)))
    return [
        (slice(top, bottom), slice(left, right))
        for (top, bottom), (left, right) in crops
        if min(bottom - top, right - left) >= 3
    ]


def _extent(profile: NDArray[np.intp], share: float) -> tuple[int, int]:
    found = np.flatnonzero(profile > share * profile.max())
    return int(found[0]), int(found[-1]) + 1


def _tracings(ink: Ink) -> Iterator[Tracing | None]:
    """The likeliest reading first."""
    dark = ink > DARK
    corridors = np.concatenate([runs(~dark), runs(~dark.T)])
    if not len(corridors):
        return
    crisp = np.count_nonzero((ink > 64) & (ink < 192)) <= 0.02 * ink.size
    if crisp and (corridors == 1).mean() > 0.2:
        yield as_pixels(dark)
        return
    wall = usual_run(dark)
    lines = as_lines(ink > _FAINT if wall < _HAIRLINE else dark)
    if lines and isinstance(lines.walls, Lines):
        # Walls as wide as the corridors are blocks, scaled up.
        pitch = lines.across.pitch
        if -0.085 * pitch < wall - pitch / 2 < max(0.6, 0.07 * pitch):
            lines = lines_as_blocks(lines.walls, dark)
    yield lines
    yield as_blocks(ink)
    if crisp and max(ink.shape) <= _SMALL_SIDE:
        yield as_pixels(dark)


def _looks_like_a_maze(walls: Walls) -> bool:
    """Walled round, with walls inside too, and corridors rather than specks."""
    if isinstance(walls, Lines):
        sides = walls.above[0], walls.above[-1], walls.left[:, 0], walls.left[:, -1]
        inner = bool(walls.above[1:-1].any() or walls.left[:, 1:-1].any())
        ground = np.ones(walls.shape, np.bool_)
    else:
        cells, ground = walls.cells, ~walls.cells
        sides = cells[0], cells[-1], cells[:, 0], cells[:, -1]
        inner = bool(cells[1:-1, 1:-1].any()) or walls.shape == (3, 3)
        if min(walls.shape) >= 5 and Blocks(np.pad(cells, 1, constant_values=True)).as_lines():
            return True  # plainly a maze, drawn without its border
    if not inner or np.concatenate(sides).mean() < _WALLED or min(map(np.mean, sides)) < 0.3:
        return False
    joined = np.count_nonzero(walls.graph(False).exits)
    return bool(joined >= max(0.85 * np.count_nonzero(ground), 0.1 * ground.size))


def _ends(walls: Walls) -> list[Cell]:
    """The openings in the border, made up to two with far corners, which the builder can move."""
    openings = list(dict.fromkeys(walls.openings()))
    if len(openings) > 1:
        return walls.openings()
    ground = np.ones(walls.shape, np.bool_) if isinstance(walls, Lines) else ~walls.cells
    corners = first_and_last(ground)
    if not openings:
        return corners
    row, column = openings[0]
    return [(row, column), max(corners, key=lambda at: abs(at[0] - row) + abs(at[1] - column))]
