"""Mazes from pictures. A clean drawing on a grid is read exactly, and anything else as a photo."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from solvers.errors import InputError
from solvers.kind import Picture
from solvers.pictures import framing
from solvers.pictures.decoding import Pixels, decoded
from solvers.puzzles.maze.pictures import ends, grids, ink, photos
from solvers.puzzles.maze.pictures.attempts import Attempt, Read, attempt, best
from solvers.puzzles.maze.pictures.lattice import usual_run
from solvers.puzzles.maze.pictures.marks import coloured_marks
from solvers.puzzles.maze.pictures.mending import NO_WAY
from solvers.puzzles.maze.reading.sketch import require_side
from solvers.puzzles.maze.rules import Maze
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.words import phrase

_SMOOTHED_PIXELS = 4_000_000
_LEAST_SHOWN = 175  # pixels a side
_DRAWN_EXACTLY = 0.2  # the sureness above which a drawing is not read as a photo too
_ODD = 0.45  # the sureness below which a reading is doubted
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
    found = best(_attempts(pixels, grey, shades, shape, options))
    is_told = any(name in options for name in ("wall", "shape", "corners"))
    if found is None or (found.is_hopeless and not is_told):
        _offer_other_ways(asked, shape, options)
        raise InputError(_NO_MAZE)
    options.notes.guesses += found.guesses
    if found.picture.uri and options.notes.photo is None:
        options.notes.photo = framing.photo_of(pixels, None)
    if found.picture.uri and found.picture.sureness < _ODD:
        options.notes.doubt(
            phrase("This does not look much like a maze. Compare it with the picture.")
        )
    if not found.has_way and all(guess.said != NO_WAY for guess in found.guesses):
        options.notes.doubt(NO_WAY)
    if not asked:
        (other,) = set(_SHADES) - {found.shade}
        options.notes.guess(_SHADES[found.shade][0], Choice(_SHADES[other][1], {"wall": other}))
    return found.picture


def _attempts(
    pixels: Pixels, grey: Pixels, shades: list[str], shape: str, options: Options
) -> Iterator[Attempt]:
    # Smoothing can hide a drawing's flat shades, but a large picture without them is a photo.
    is_flat = ink.is_flat(grey)
    if "corners" not in options and shape != "any" and (is_flat or grey.size <= _SMOOTHED_PIXELS):
        reader = partial(_as_drawing, pixels, grey, shades if is_flat else shades[:1])
        for drawn in attempt(reader, options):
            tiled = photos.tiled(pixels, shades, options) if _is_fine(drawn.picture.puzzle) else ()
            yield (drawn := next(iter(tiled), drawn))
            if drawn.picture.sureness > _DRAWN_EXACTLY or not drawn.picture.uri:
                return
    yield from photos.readings(pixels, shades, shape, options)


def _is_fine(maze: Maze) -> bool:
    """Whether its walls are several blocks thick, as they are where ruled lines set the scale."""
    return usual_run(maze.blocks) >= 3


def _offer_other_ways(shade: str, shape: str, options: Options) -> None:
    choices = [Choice(_SHADES[one][1], {"wall": one}) for one in _SHADES if one != shade]
    shapes = [photos.AS_CORRIDORS if shape == "grid" else photos.AS_GRID]
    options.notes.guess(phrase("It may help to say what the picture shows."), *shapes, *choices)


def _with_dark_walls(grey: Pixels, shade: str) -> Pixels:
    return grey if shade == "dark" else 255 - grey


def _as_drawing(pixels: Pixels, grey: Pixels, shades: list[str], options: Options) -> Read:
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
