"""A picture file as an array of red, green and blue, the right way up."""

import io
import warnings

import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps

from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.words import phrase

Pixels = NDArray[np.uint8]

pi_heif.register_heif_opener(thumbnails=False)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
_TOO_MANY_PIXELS = phrase(
    "the picture is over the limit of {most:,} pixels, or {side:,} a side.",
    most=limits.PICTURE_PIXELS,
    side=limits.PICTURE_SIDE,
)


def decoded(data: bytes) -> Pixels:
    """Transparency is white paper."""
    image = _opened(data)
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _opened(data: bytes) -> Image.Image:
    if len(data) > limits.PICTURE_BYTES:
        megabytes = limits.PICTURE_BYTES // limits.MEGABYTE
        raise TooLarge(phrase("the picture is over the limit of {most} MB.", most=megabytes))
    try:
        with warnings.catch_warnings(action="ignore"):  # of size, and of odd details in the header
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            is_small = image.width * image.height <= limits.PICTURE_PIXELS
            if is_small and max(image.size) <= limits.PICTURE_SIDE:
                image.load()
                ImageOps.exif_transpose(image, in_place=True)
                return image
    except Image.DecompressionBombError:
        pass
    except Image.UnidentifiedImageError:
        cause = phrase("the file is not a PNG, JPEG, GIF, WebP, BMP, TIFF, AVIF or HEIC picture.")
        raise InputError(cause) from None
    except Exception:  # the decoders raise many kinds
        raise InputError(phrase("the picture is damaged, or was cut short.")) from None
    raise TooLarge(_TOO_MANY_PIXELS)
