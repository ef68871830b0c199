"""Mazes from pictures. A clean drawing on a grid is read exactly, and anything else as a photo."""

from dataclasses import replace
from typing import Any

from solvers.errors import InputError
from solvers.kind import Picture
from solvers.pictures import framing
from solvers.pictures.decoding import Pixels, decoded
from solvers.puzzles.maze.pictures import ends, grids, ink, photos
from solvers.puzzles.maze.pictures.marks import coloured_marks
from solvers.puzzles.maze.pictures.sureness import sureness
from solvers.puzzles.maze.reading.sketch import require_side
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.words import phrase

_SMOOTHED_PIXELS = 4_000_000
_LEAST_SHOWN = 175  # pixels a side
_CONVINCING = 0.9  # of the ground is in one piece
_SHADES = {
    "dark": (phrase("The dark parts were taken for the walls."), phrase("The walls are dark")),
    "light": (phrase("The light parts were taken for the walls."), phrase("The walls are light")),
}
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
    found = found or photos.read(pixels, shades, shape, options)
    if found is None:
        _offer_other_ways(asked, shape, options)
        raise InputError(_NO_MAZE)
    picture, shade = found
    if not asked:
        (other,) = set(_SHADES) - {shade}
        options.notes.guess(_SHADES[shade][0], Choice(_SHADES[other][1], {"wall": other}))
    return replace(picture, sureness=sureness(picture.puzzle))


def _offer_other_ways(shade: str, shape: str, options: Options) -> None:
    choices = [Choice(_SHADES[one][1], {"wall": one}) for one in _SHADES if one != shade]
    shapes = [photos.AS_CORRIDORS if shape == "grid" else photos.AS_GRID]
    options.notes.guess(phrase("It may help to say what the picture shows."), *shapes, *choices)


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
    return framing.jpeg_uri(pixels) if max(pixels.shape) >= _LEAST_SHOWN else ""
