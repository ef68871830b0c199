"""A picture file as ink on paper: 0 for the paper's shade, 255 for the walls'."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageOps

from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.words import phrase

Ink = NDArray[np.uint8]

DARK = 127

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_LEAST_CONTRAST = 48
_TOO_MANY_PIXELS = phrase(
    "the picture is over the limit of {most:,} pixels.", most=limits.PICTURE_PIXELS
)


def read_ink(data: bytes) -> Ink:
    grey = _grey(_decoded(data))
    paper, wall = _shades(grey)
    if paper - wall < _LEAST_CONTRAST:
        raise InputError(
            phrase("the picture is blank. A maze needs dark walls on a light background.")
        )
    ink = np.clip((paper - np.arange(256)) * 255 // (paper - wall), 0, 255)
    return np.asarray(grey.point(ink.tolist()))


def _decoded(data: bytes) -> Image.Image:
    if len(data) > limits.PICTURE_BYTES:
        megabytes = limits.PICTURE_BYTES // limits.MEGABYTE
        raise TooLarge(phrase("the picture is over the limit of {most} MB.", most=megabytes))
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height <= limits.PICTURE_PIXELS:
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return image
    except Image.DecompressionBombError:
        pass
    except Image.UnidentifiedImageError:
        raise InputError(phrase("the file is not a PNG, JPEG, GIF or WebP picture.")) from None
    except Exception:  # Pillow's decoders raise many kinds
        raise InputError(phrase("the picture is damaged, or was cut short.")) from None
    raise TooLarge(_TOO_MANY_PIXELS)


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    if image.mode in ("1", "L"):
        return image.convert("L")
    image = image if image.mode == "RGB" else image.convert("RGB")
    grey = image.convert("L")
    red, green, blue = image.split()
    brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    # Where the walls are black, a bright colour is a marker or a drawn solution, not a wall.
    black, dark = sum(brightest.histogram()[:80]), sum(grey.histogram()[:128])
    return brightest if 3 * black > dark else grey


def _shades(grey: Image.Image) -> tuple[int, int]:
    """The paper's and the walls', on either side of Otsu's threshold."""
    counts = np.array(grey.histogram(), np.float64)
    below, mass = counts.cumsum(), (counts * np.arange(256)).cumsum()
    total = below[-1]
    spread = (mass[-1] * below - mass * total) ** 2 / np.maximum(below * (total - below), 1)
    dark = below[spread.argmax()]
    if not spread.any():
        return 0, 0
    # Smoothing greys the edges of both, so each shade is taken from the far end of its side.
    paper, wall = np.searchsorted(below, [dark + 0.8 * (total - dark), 0.1 * dark])
    return int(paper), int(wall)
