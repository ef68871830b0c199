"""A picture file as an array of red, green and blue, the right way up."""

import io
import warnings
from contextlib import suppress
from weakref import WeakValueDictionary

import cv2
import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, TiffImagePlugin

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
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_LIGHT = 190

_in_use: WeakValueDictionary[bytes, Pixels] = WeakValueDictionary()


def decoded(data: bytes) -> Pixels:
    """They cannot be written to, since whoever asks for the same file meanwhile shares them."""
    if (pixels := _in_use.get(data)) is None:
        image = _opened(data)
        if image.has_transparency_data:
            image = _on_paper(image.convert("RGBA"))
        pixels = _in_use[data] = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    return pixels


def _opened(data: bytes) -> Image.Image:
    if len(data) > limits.PICTURE_BYTES:
        megabytes = limits.PICTURE_BYTES // limits.MEGABYTE
        raise TooLarge(phrase("the picture is over the limit of {most} MB.", most=megabytes))
    try:
        with warnings.catch_warnings(action="ignore"):  # of size, and of odd details in the header
            return _deep_tiff(data) or _upright(Image.open(io.BytesIO(data), formats=_FORMATS))
    except (Image.DecompressionBombError, TooLarge):
        raise TooLarge(_TOO_MANY_PIXELS) from None
    except Image.UnidentifiedImageError:
        cause = phrase("the file is not a PNG, JPEG, GIF, WebP, BMP, TIFF, AVIF or HEIC picture.")
        raise InputError(cause) from None
    except Exception:  # the decoders raise many kinds
        raise InputError(phrase("the picture is damaged, or was cut short.")) from None


def _require_small(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS or max(width, height) > limits.PICTURE_SIDE:
        raise TooLarge(_TOO_MANY_PIXELS)


def _upright(image: Image.Image) -> Image.Image:
    _require_small(*image.size)
    image.load()
    # Pillow's own way writes the tags out again, and fails on any odd one.
    with suppress(Exception):
        image = image.transpose(_TURNS[image.getexif()[ExifTags.Base.Orientation]])
    return _stretched(np.asarray(image)) if image.mode[0] in "IF" else image


def _deep_tiff(data: bytes) -> Image.Image | None:
    """Pillow keeps only the high byte of deep colours, and cannot open those that are floats."""
    if not data.startswith((b"II*\0", b"MM\0*")):
        return None
    tags, file = TiffImagePlugin.ImageFileDirectory_v2(data[:8]), io.BytesIO(data)
    file.seek(tags.next)
    tags.load(file)
    bits = tags.get(TiffImagePlugin.BITSPERSAMPLE, (1,))
    if sum(bits) <= 32 and (len(bits) == 1 or max(bits) <= 8):
        return None
    _require_small(tags[TiffImagePlugin.IMAGEWIDTH], tags[TiffImagePlugin.IMAGELENGTH])
    samples = np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED))
    if samples.ndim == 2:
        return _stretched(samples)
    image = _stretched(samples[..., 2::-1])
    if samples.shape[2] == 4 and np.ptp(samples[..., 3]):
        image.putalpha(_stretched(samples[..., 3]))
    return image


def _stretched(samples: np.ndarray) -> Image.Image:
    """Deep samples may use any part of their range: 12 bits of 16, or 0 to 1."""
    values = np.nan_to_num(samples.astype(np.float32), copy=False, posinf=0, neginf=0)
    values -= values.min()
    values /= values.max() or 1
    values *= 255
    return Image.fromarray(values.astype(np.uint8))


def _on_paper(layer: Image.Image) -> Image.Image:
    """The paper is white, unless nearly all that is drawn would be lost on it."""
    alpha = layer.getchannel("A")
    clear = sum(alpha.histogram()[:128])
    shades = layer.convert("L").histogram(alpha.point(lambda value: 255 * (value >= 128)))
    dark, light = sum(shades[:_LIGHT]), sum(shades[_LIGHT:])
    paper = Image.new("RGB", layer.size, "black" if min(clear, light) > 8 * dark else "white")
    paper.paste(layer, mask=alpha)
    return paper
