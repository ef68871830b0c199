"""Mazes from pictures. A clean drawing on a grid is read exactly, and anything else as a photo."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import cv2
import numpy as np

from solvers.errors import InputError
from solvers.kind import Picture
from solvers.pictures import framing
from solvers.pictures.decoding import Pixels, decoded
from solvers.puzzles.maze.corridors.rules import Corridors
from solvers.puzzles.maze.pictures import any_shape, ends, grids, ink, photos
from solvers.puzzles.maze.pictures.marks import Mark, coloured_marks
from solvers.puzzles.maze.reading.sketch import require_side
from solvers.search.remembering import borrowed_budget
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.words import phrase, place, plural

_PHOTO_SIDE = 1400
# A smaller picture is enlarged, so that its walls can be turned without breaking up.
_LEAST_SIDE = 700
_SMOOTHED_PIXELS = 4_000_000
_MARGIN = 0.06
_CONVINCING = 0.9  # of the ground is in one piece
_SHADES = {
    "dark": (phrase("The dark parts were taken for the walls."), phrase("The walls are dark")),
    "light": (phrase("The light parts were taken for the walls."), phrase("The walls are light")),
}
_NO_GRID = phrase(
    "It has four sides, but no grid was found, so its moves measure length, not rooms."
)
_NO_MAZE = phrase(
    "no maze was found in the picture. Its walls must stand out from its corridors. "
    "If there is more in the picture, mark the maze's corners."
)


def read_picture(data: bytes, options: Options) -> Picture[Any]:
    asked = options.choice("wall", ("", *_SHADES), "")
    shades = [asked] if asked else list(_SHADES)
    pixels, shape = decoded(data), options.choice("shape", ("", "grid", "any"), "")
    grey = ink.grey_of(pixels)
    if int(grey.max()) - int(grey.min()) < ink.LEAST_CONTRAST:
        raise InputError(phrase("the picture is blank."))
    found = None
    if "corners" not in options and shape != "any":
        # Smoothing can hide a drawing's flat shades, but a large picture without them is a photo.
        if ink.is_flat(grey):
            found = _as_drawing(pixels, grey, shades, options)
        elif grey.size <= _SMOOTHED_PIXELS:
            found = _as_drawing(pixels, grey, shades[:1], options)
    if found and found[0].uri:
        options.notes.photo = framing.photo_of(pixels, None)
    picture, shade = found or _as_photo(_resized(pixels), shades, shape, options)
    if not asked:
        (other,) = set(_SHADES) - {shade}
        options.notes.guess(_SHADES[shade][0], Choice(_SHADES[other][1], {"wall": other}))
    return picture


def _with_dark_walls(grey: Pixels, shade: str) -> Pixels:
    return grey if shade == "dark" else 255 - grey


def _as_drawing(
    pixels: Pixels, grey: Pixels, shades: list[str], options: Options
) -> tuple[Picture[Any], str] | None:
    marks, marked = coloured_marks(pixels)
    found: list[tuple[grids.Grid, str]] = []
    for shade in shades:
        if grid := grids.drawn_grid(_with_dark_walls(grey, shade), marked, marks):
            require_side(*grid.tracing.walls.shape)
            found.append((grid, shade))
            if grid.joined_share >= _CONVINCING:
                break
    if not found:
        return None
    grid, shade = max(found, key=lambda one: one[0].joined_share)
    if shade == "light" and (grid.is_too_fine or grid.joined_share < 0.5):
        return None
    return Picture(ends.on_grid(grid, marks, options), grid.box, _uri_if_needed(pixels)), shade


def _uri_if_needed(pixels: Pixels) -> str:
    """For a browser that cannot show the file. A very small one would only blur."""
    return framing.jpeg_uri(pixels) if max(pixels.shape) >= _LEAST_SIDE // 4 else ""


def _resized(pixels: Pixels) -> Pixels:
    scale = _LEAST_SIDE / max(pixels.shape[:2])
    if scale <= 1:
        return framing.shrunk(pixels, _PHOTO_SIDE)
    return np.asarray(cv2.resize(pixels, None, None, scale, scale, cv2.INTER_CUBIC))


def _as_photo(
    pixels: Pixels, shades: list[str], shape: str, options: Options
) -> tuple[Picture[Any], str]:
    corners = framing.asked_corners(options, pixels)
    options.notes.photo = framing.photo_of(pixels, corners)
    for shade, walls, outline, marks in _outlines(pixels, shades, corners):
        quad, readings = outline.corners, []
        if quad is not None and corners is None:
            options.notes.photo = framing.photo_of(pixels, quad)
        if quad is not None and shape != "any" and photos.has_right_angles(walls, quad):
            readings.append(partial(_on_grid, pixels, walls, quad, marks))
        if shape != "grid":
            readings.append(partial(_in_corridors, pixels, walls, outline, marks))
        if picture := _first_with_a_way(readings, options):
            if len(readings) == 2 and isinstance(picture.puzzle, Corridors):
                options.notes.doubt(_NO_GRID)
            return picture, shade
    raise InputError(_NO_MAZE)


def _first_with_a_way(
    readings: Sequence[Callable[[Options], Picture[Any] | None]], options: Options
) -> Picture[Any] | None:
    """People print mazes that can be solved. If no reading can, the first stands."""
    found: list[tuple[Picture[Any], Notes]] = []
    for reading in readings:
        if picture := reading(Options(options.given, notes := Notes())):
            if picture.puzzle.distances([picture.puzzle.start], borrowed_budget()) != [None]:
                found.insert(0, (picture, notes))
                break
            notes.doubt(phrase("No way through was seen, so a wall may have been imagined."))
            found.append((picture, notes))
    options.notes.guesses += found[0][1].guesses if found else []
    return found[0][0] if found else None


def _in_corridors(
    pixels: Pixels, walls: ink.Ink, outline: photos.Outline, marks: list[Mark], options: Options
) -> Picture[Any] | None:
    found = any_shape.traced(ink.with_faint_walls(walls), outline.inside, marks)
    if found is None:
        return None
    return Picture(ends.in_corridors(found, options), found.box, framing.jpeg_uri(pixels))


def _outlines(
    pixels: Pixels, shades: list[str], corners: framing.Quad | None
) -> Iterator[tuple[str, ink.Ink, photos.Outline, list[Mark]]]:
    """The likelier shade first: walls cover less of a maze than its corridors do."""
    found = []
    for shade in shades:
        grey = ink.grey_of(pixels) if shade == "dark" else 255 - ink.brightest(pixels)
        walls = ink.ink_in_uneven_light(grey)
        if corners is not None:
            walls *= photos.around(corners, walls.shape)
        if outline := photos.outline_in(walls > ink.DARK):
            share = float((walls[outline.inside] > ink.DARK).mean())
            found.append((share > 0.55, shade, walls, outline))
            if share < 0.4:
                break
    for _, shade, walls, outline in sorted(found, key=lambda one: one[:2]):
        marks, marked = coloured_marks(pixels, outline.inside)
        walls[cv2.dilate(marked.view(np.uint8), np.ones((5, 5), np.uint8)) > 0] = 0
        yield shade, walls, outline, marks


def _on_grid(
    pixels: Pixels, walls: ink.Ink, corners: framing.Quad, marks: list[Mark], options: Options
) -> Picture[Any] | None:
    flat, matrix = framing.straightened(walls, corners, _MARGIN)
    margin = _MARGIN * max(flat.shape) / (1 + 2 * _MARGIN)
    tracing = photos.photographed_lines(flat, margin)
    if tracing is None or not grids.looks_like_a_maze(tracing.walls):
        return None
    grid = grids.Grid(tracing, flat)
    if grid.joined_share < 0.5:
        return None
    points = (cv2.perspectiveTransform(np.array([[one[:2]]]), matrix)[0, 0] for one in marks)
    moved = [Mark(x, y, one.role) for (x, y), one in zip(points, marks, strict=True)]
    _say_doubts(grid, options)
    picture = framing.straightened(pixels, corners, _MARGIN)[0]
    return Picture(ends.on_grid(grid, moved, options), grid.box, framing.jpeg_uri(picture))


def _say_doubts(grid: grids.Grid, options: Options) -> None:
    rows, columns = grid.tracing.walls.shape
    follow = Choice(phrase("It has no grid"), {"shape": "any"})
    said = phrase("The photo was taken for a grid of {rows}×{columns}.", rows=rows, columns=columns)
    options.notes.guess(said, follow)
    if unclear := grid.tracing.unclear:
        said = plural(
            "A wall was hard to see, at {place}.",
            "{n} walls were hard to see, the first at {place}. Compare them with the picture.",
            len(unclear),
            place=place(*min(unclear)),
        )
        options.notes.doubt(said)
    if grid.joined_share < 1:
        options.notes.doubt(phrase("Some rooms are walled off, so a wall may have been imagined."))
