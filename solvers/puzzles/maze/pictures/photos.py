"""A maze that is no clean drawing: found on its page, then read as a grid or as corridors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import cv2
import numpy as np

from solvers.drawing.scene import CELL
from solvers.kind import Picture
from solvers.pictures import framing
from solvers.pictures.decoding import Pixels
from solvers.puzzles.maze.corridors.rules import Corridors
from solvers.puzzles.maze.pictures import any_shape, ends, grids, ink, mending, rough_grids
from solvers.puzzles.maze.pictures.ground import Widths, ground_in
from solvers.puzzles.maze.pictures.marks import Mark, coloured_marks, loose_marks, word_by
from solvers.puzzles.maze.pictures.outlines import Outline, around, outline_in
from solvers.search.remembering import borrowed_budget
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.words import phrase, plural

AS_GRID = Choice(phrase("Read it as a grid"), {"shape": "grid"})
AS_CORRIDORS = Choice(phrase("It has no grid"), {"shape": "any"})

_SIDE, _DENSE_SIDE = 1400, 2400
# A smaller picture is enlarged, so that its walls can be turned without breaking up.
_LEAST_SIDE = 700
_DENSE_PITCH = 8  # pixels; a maze with closer corridors is looked at again, larger
_MOST_TRACED = 75  # corridors across
_PIXEL_PITCH = 6
_MOST_OPENINGS = 8
_THICK_WALL = 6  # pixels, from which writing can be told from a wall
_MARGIN = 0.06
_NO_GRID = phrase(
    "It has four sides, but no grid was found, so its moves measure length, not rooms."
)

Reader = Callable[[Options], Picture[Any] | None]


@dataclass(frozen=True)
class _Found:
    """A maze on its page."""

    pixels: Pixels
    shade: str
    ink: ink.Ink
    outline: Outline
    marks: list[Mark]

    @cached_property
    def widths(self) -> Widths:
        return Widths.of(ink.with_faint_walls(self.ink), self.outline.inside)


def read(
    whole: Pixels, shades: list[str], shape: str, options: Options
) -> tuple[Picture[Any], str] | None:
    """The maze, and the shade of its walls."""
    pixels = _resized(whole, min(max(_LEAST_SIDE, *whole.shape), _SIDE))
    corners = framing.asked_corners(options, pixels)
    options.notes.photo = framing.photo_of(pixels, corners)
    for found in _on_the_page(pixels, shades, corners):
        if corners is None and found.outline.corners is not None:
            options.notes.photo = framing.photo_of(pixels, found.outline.corners)
        closer = _closer(whole, found, corners) if found.widths.pitch < _DENSE_PITCH else None
        if picture := _read(closer or found, shape, options):
            return picture, found.shade
    return None


def _resized(pixels: Pixels, side: int) -> Pixels:
    if (scale := side / max(pixels.shape[:2])) <= 1:
        return framing.shrunk(pixels, side)
    return np.asarray(cv2.resize(pixels, None, None, scale, scale, cv2.INTER_CUBIC))


def _on_the_page(
    pixels: Pixels, shades: list[str], corners: framing.Quad | None
) -> Iterator[_Found]:
    """The likelier shade first: walls cover less of a maze than its corridors do."""
    found = []
    for shade in shades:
        grey = ink.grey_of(pixels) if shade == "dark" else 255 - ink.brightest(pixels)
        walls = ink.ink_in_uneven_light(grey)
        if corners is not None:
            walls *= around(corners, walls.shape)
        if outline := outline_in(walls > ink.DARK):
            share = float((walls[outline.inside] > ink.DARK).mean())
            found.append((share > 0.55, shade, walls, outline))
            if share < 0.4:
                break
    for _, shade, walls, outline in sorted(found, key=lambda one: one[:2]):
        marks, marked = coloured_marks(pixels, outline.inside)
        walls[cv2.dilate(marked.view(np.uint8), np.ones((5, 5), np.uint8)) > 0] = 0
        yield _Found(pixels, shade, walls, outline, marks)


def _closer(whole: Pixels, found: _Found, corners: framing.Quad | None) -> _Found | None:
    """The maze alone, from the picture's own pixels."""
    points = found.outline.hull[:, 0]
    side, scale = np.ptp(points, axis=0).max(), whole.shape[1] / found.pixels.shape[1]
    left, top = corner = ((points.min(axis=0) - _MARGIN * side).clip(0) * scale).astype(int)
    right, bottom = ((points.max(axis=0) + _MARGIN * side) * scale).astype(int)
    cut = whole[top : bottom + 1, left : right + 1]
    pixels = _resized(cut, min(_DENSE_SIDE, round(side * 12 / found.widths.pitch)))
    if corners is not None:
        corners = (corners * scale - corner) * pixels.shape[1] / cut.shape[1]
    return next(_on_the_page(pixels, [found.shade], corners), None)


def _read(found: _Found, shape: str, options: Options) -> Picture[Any] | None:
    quad, readers = found.outline.corners, list[Reader]()
    is_square = quad is not None and rough_grids.has_right_angles(found.ink, quad)
    if shape != "any":
        if quad is not None and (is_square or shape == "grid"):
            readers.append(partial(_on_grid, found, quad, True, shape == "grid"))
        page = framing.WHOLE * framing.size_of(found.ink)
        if shape == "grid" or rough_grids.has_right_angles(found.ink, page):
            readers.append(partial(_on_grid, found, page, False, shape == "grid"))
    if shape != "grid":
        readers.append(partial(_in_corridors, found, False))
        if found.widths.wall >= _THICK_WALL:
            readers.append(partial(_in_corridors, found, True))
    picture = _likeliest(readers, options)
    if picture and isinstance(picture.puzzle, Corridors) and is_square and not shape:
        options.notes.doubt(_NO_GRID, AS_GRID)
    return picture


def _likeliest(readers: Sequence[Reader], options: Options) -> Picture[Any] | None:
    """The first that gives no trouble, or else the one that gives least."""
    found: list[tuple[int, Picture[Any], Notes]] = []
    for reader in readers:
        if picture := reader(Options(options.given, notes := Notes())):
            maze, trouble = picture.puzzle, 0
            if maze.distances([maze.start], borrowed_budget()) == [None]:
                trouble = 2
            elif isinstance(maze, Corridors):
                trouble = any(guess.is_doubt for guess in notes.guesses)
            found.append((trouble, picture, notes))
            if not trouble:
                break
    if not found:
        return None
    _, picture, notes = min(found, key=lambda one: one[0])
    options.notes.guesses += notes.guesses
    return picture


def _in_corridors(found: _Found, is_written_on: bool, options: Options) -> Picture[Any] | None:
    walls, inside, marks, widths = found.ink, found.outline.inside, found.marks, found.widths
    dark = ink.with_faint_walls(walls)
    if is_written_on:
        walls = ink.without_writing(walls, widths.wall)
        dark = walls > ink.DARK
        widths = Widths.of(dark, inside)
        options.notes.guess(phrase("Thin strokes were taken for writing, not for walls."))
    if widths.corridor < max(2.5, 0.7 * widths.wall):
        return None
    loose, ink_of_marks = loose_marks(dark, widths.pitch, widths.wall)
    if len(marks) < 2:
        marks = [*marks, *(one for one in loose if inside[int(one.y), int(one.x)])]
    is_dense = np.ptp(found.outline.hull, axis=0).max() > _MOST_TRACED * widths.pitch
    pitch = _PIXEL_PITCH if is_dense else any_shape.PITCH
    ground = ground_in(walls, dark & ~ink_of_marks, inside, widths, pitch)
    if ground is None or (len(ground.mouths) > _MOST_OPENINGS and len(found.marks) < 2):
        return None
    if is_dense:
        options.notes.guess(phrase("Its corridors are very fine, so each move is a dot of it."))
        uri = framing.jpeg_uri(found.pixels, _DENSE_SIDE)
        return Picture(ends.in_pixels(ground, marks, options), ground.box(CELL), uri)
    if (traced := any_shape.traced(ground, marks)) is None:
        return None

    def word_at(spot: int) -> int:
        x, y = (np.array(traced.maze.spots[spot]) / any_shape.UNIT + ground.origin) / ground.scale
        return word_by(found.ink, x, y, widths.pitch)

    maze = traced.barriers.mended(ends.in_corridors(traced, word_at, options), options.notes)
    return Picture(maze, ground.box(any_shape.UNIT), framing.jpeg_uri(found.pixels))


def _on_grid(
    found: _Found, corners: framing.Quad, is_framed: bool, insist: bool, options: Options
) -> Picture[Any] | None:
    """To `insist` is to take the best grid there is, however doubtful."""
    share = _MARGIN if is_framed else 0
    flat, matrix = framing.straightened(found.ink, corners, share)
    margin = share * max(flat.shape) / (1 + 2 * share)
    tracing = rough_grids.framed_lines(flat, margin) if is_framed else None
    if tracing is None and (insist or not is_framed):
        tracing = rough_grids.unframed_lines(flat, insist)
    if tracing is None:
        return None
    grid, (rows, columns) = grids.Grid(tracing, flat), tracing.walls.shape
    unclear = [mending.middle_of(*wall) for wall in rough_grids.unclear_walls(tracing)]
    is_maze = grids.looks_like_a_maze(tracing.walls) if is_framed else min(rows, columns) >= 6
    is_clear = len(unclear) <= 2 + 0.04 * rows * columns and grid.joined_share >= 0.5
    if not (insist or (is_maze and is_clear)):
        return None
    said = phrase("The photo was taken for a grid of {rows}×{columns}.", rows=rows, columns=columns)
    options.notes.guess(said, AS_CORRIDORS)
    if unclear:
        said = plural(
            "A wall was hard to see. It is ringed: compare it with the picture.",
            "{n} walls were hard to see. They are ringed: compare them with the picture.",
            len(unclear),
        )
        options.notes.doubt(said, picks=mending.picks(unclear))
    if grid.joined_share < 1:
        options.notes.doubt(phrase("Some rooms are walled off, so a wall may have been imagined."))
    points = (cv2.perspectiveTransform(np.array([[one[:2]]]), matrix)[0, 0] for one in found.marks)
    moved = [Mark(x, y, one.role) for (x, y), one in zip(points, found.marks, strict=True)]
    maze = mending.mended_grid(ends.on_grid(grid, moved, options), tracing.strengths, options.notes)
    picture = framing.straightened(found.pixels, corners, share)[0]
    side = _DENSE_SIDE if max(rows, columns) > _MOST_TRACED else _SIDE
    return Picture(maze, grid.box, framing.jpeg_uri(picture, side))
