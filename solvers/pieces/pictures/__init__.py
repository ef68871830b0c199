"""Boards of pieces from screenshots and photos. It needs OpenCV, so it is imported late."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np

from solvers.drawing.scene import CELL
from solvers.errors import InputError
from solvers.pictures import framing
from solvers.pictures.decoding import decoded
from solvers.pictures.squaring import squared
from solvers.pieces.pictures.finding import filling, found_in
from solvers.pieces.pictures.tiling import Patch
from solvers.pieces.pictures.weighing import Layout, Style
from solvers.pieces.rules import Tray
from solvers.reading import Picture
from solvers.text.notes import Notes
from solvers.text.options import Options
from solvers.words import phrase

T = TypeVar("T", bound=Tray)

_SIDE = 1000
_MARGIN = 0.05  # kept round the corners that a person marked, in case they cut the board
_LEAST_FIT, _GOOD_FIT = 0.05, 0.45  # for each border of a cell
_PLAIN_MARGIN = 1.5  # of fit, for a rival reading to be passed over in silence


@dataclass(frozen=True)
class Sighting:
    layout: Layout
    doubtful: list[Patch]
    sureness: float


def sighted(data: bytes, options: Options, style: Style) -> Sighting:
    pixels, notes = framing.shrunk(decoded(data), _SIDE), options.notes
    corners = framing.asked_corners(options, pixels)
    notes.photo = framing.photo_of(pixels, corners)
    if corners is None:
        flat, matrix = squared(pixels)
        found = found_in(flat, style)
    else:
        flat, matrix = framing.straightened(pixels, corners, _MARGIN)
        box = cv2.perspectiveTransform(corners[None], matrix)[0, ::2]
        found = filling(flat, tuple(box.ravel().tolist()), style)
    found = [layout for layout in found if len(layout.pieces) > 1]
    if not found or (corners is None and found[0].quality < _LEAST_FIT):
        raise InputError(phrase("no board of sliding pieces was found in the picture."))
    best = found[0]
    if corners is None:
        outline = cv2.perspectiveTransform(best.ruling.corners[None], np.linalg.inv(matrix))[0]
        notes.photo = framing.photo_of(pixels, outline)
    sureness = np.interp(best.quality, (_LEAST_FIT, _GOOD_FIT), (0.1, 0.95))
    return Sighting(best, _doubtful(found), float(sureness))


def picture_of(tray: T, sighting: Sighting, names: Sequence[str], notes: Notes) -> Picture[T]:
    """`names` are those of the doubtful pieces."""
    if sighting.sureness < 0.6:
        notes.doubt(
            phrase("The board was hard to make out. If it is not yours, mark its corners."), picks=names
        )
    elif sighting.doubtful:
        notes.doubt(
            phrase("Some pieces were hard to make out. Compare the board with your picture."), picks=names
        )
    return Picture(tray, (0, 0, tray.columns * CELL, tray.rows * CELL), sureness=sighting.sureness)


def _doubtful(found: list[Layout]) -> list[Patch]:
    best = found[0]
    rivals = [one.pieces for one in found[1:] if one.fit > best.fit - _PLAIN_MARGIN]
    return [
        patch
        for patch in best.patches
        if any(patch not in rival for rival in rivals if not patch.is_empty)
        or best.worths[patch] < -1.5
        or best.margin(patch) < _PLAIN_MARGIN
    ]
