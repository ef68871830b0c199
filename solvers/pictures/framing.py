"""Shrinking a picture, and straightening the part of it between four corners."""

import base64
import re
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from solvers.errors import InputError
from solvers.pictures.decoding import Pixels
from solvers.text.notes import Photo
from solvers.text.options import Options
from solvers.words import phrase

Quad = NDArray[np.float32]  # four (x, y), clockwise from the top left

WHOLE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
BOARD_SIDE = 1600  # pixels, which are enough for any board
_PREVIEW_SIDE, _SHOWN_SIDE = 700, 1200
_LEAST_SHARE = 0.005
_SHARE = re.compile(r"[01](?:\.[0-9]{1,20})?")


def shrunk(pixels: Pixels, side: int) -> Pixels:
    """At most `side` pixels each way."""
    scale = side / max(pixels.shape[:2])
    size = np.maximum(1, np.rint(size_of(pixels) * scale)).astype(int).tolist()
    return (
        pixels if scale >= 1 else np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
    )


def size_of(pixels: np.ndarray) -> NDArray[np.float32]:
    return np.array(pixels.shape[1::-1], np.float32)


def asked_corners(options: Options, pixels: Pixels) -> Quad | None:
    """The option `corners`: four `x,y` as shares of the picture's width and height."""
    if "corners" not in options:
        return None
    numbers = re.split(r"[\s,;\[\]]+", options.text("corners").strip("[] "))
    if len(numbers) == 8 and all(map(_SHARE.fullmatch, numbers)):
        shares = in_order(np.array(numbers, np.float32).reshape(4, 2).clip(0, 1))
        if cv2.isContourConvex(shares) and cv2.contourArea(shares) >= _LEAST_SHARE:
            return shares * size_of(pixels)
    raise InputError(
        phrase("corners must be four points x,y, each from 0 to 1, that surround the puzzle.")
    )


def in_order(points: np.ndarray) -> Quad:
    across, down = (points - points.mean(axis=0)).T
    clockwise = points[np.argsort(np.arctan2(down, across))]
    return np.roll(clockwise, -int(clockwise.sum(axis=1).argmin()), axis=0).astype(np.float32)


def straightened(pixels: Pixels, corners: Quad, margin: float = 0.0) -> tuple[Pixels, np.ndarray]:
    """As seen from straight above, with a share of margin; and the matrix that does that."""
    top, right, bottom, left = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    size = np.array([max(top, bottom, 4), max(left, right, 4)], np.float32)
    border = margin * size.max()
    matrix = cv2.getPerspectiveTransform(corners, (WHOLE * size + border).astype(np.float32))
    whole = np.ceil(size + 2 * border).astype(int).tolist()
    flat = cv2.warpPerspective(pixels, matrix, whole, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(flat), matrix


def cut_out(pixels: Pixels, box: Sequence[float], size: tuple[int, int], rim: int = 0) -> Pixels:
    """What is within left, top, right and bottom, at this width and height, with a black rim
    wherever the picture ends."""
    low, high = np.reshape(box, (2, 2))
    # Drawn large and then shrunk, so that no thin line falls between two samples.
    times = int(np.ceil(((high - low) / size).max()))
    scale = (high - low) / size / times
    matrix = np.column_stack([np.diag(scale), low + (0.5 - rim * times) * scale - 0.5])
    whole = [side + 2 * rim for side in size]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(pixels, matrix, [side * times for side in whole], flags=flags)
    return np.asarray(cv2.resize(large, whole, interpolation=cv2.INTER_AREA))


def jpeg_uri(pixels: Pixels, side: int = _SHOWN_SIDE) -> str:
    _, data = cv2.imencode(".jpg", shrunk(pixels, side)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 82])
    return f"data:image/jpeg;base64,{base64.b64encode(data.tobytes()).decode()}"


def photo_of(pixels: Pixels, corners: Quad | None) -> Photo:
    """For the page on which a person drags the corners."""
    shares = WHOLE if corners is None else (corners / size_of(pixels)).clip(0, 1)
    points = [(round(x, 4), round(y, 4)) for x, y in shares.tolist()]
    return Photo(jpeg_uri(pixels, _PREVIEW_SIDE), points)
