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
from solvers.pieces.pictures.weighing import Layout, Style
from solvers.pieces.reading import EMPTY
from solvers.pieces.rules import Tray
from solvers.pieces.tracks import Piece
from solvers.reading import Picture
from solvers.text.notes import Notes
from solvers.text.options import Options
from solvers.words import phrase

T = TypeVar("T", bound=Tray)

_SIDE = 1000
_MARGIN = 0.05  # kept round the corners that a person marked, in case they cut the board
_LEAST_SURENESS, _PLAINLY_SOUND, _PLAINLY_EMPTY = 0.06, 0.75, 0.15
_SECOND_THOUGHTS = 3
_PLAIN_MARGIN = 1.3  # of fit, for a rival reading to be passed over in silence


@dataclass(frozen=True)
class Sighting:
    layout: Layout
    doubtful: list[Piece]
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
    sureness = _sureness(found[0], style) if found else 0
    if not found or (corners is None and sureness < _LEAST_SURENESS):
        raise InputError(phrase("no board of sliding pieces was found in the picture."))
    found = _reconsidered(found, style)
    best = found[0]
    if corners is None:
        outline = cv2.perspectiveTransform(best.ruling.corners[None], np.linalg.inv(matrix))[0]
        notes.photo = framing.photo_of(pixels, outline)
    return Sighting(best, _doubtful(found), _sureness(best, style))


def picture_of(tray: T, sighting: Sighting, names: Sequence[str], notes: Notes) -> Picture[T]:
    """`names` are those of the doubtful pieces."""
    if sighting.layout.soundness < _PLAINLY_SOUND:
        notes.doubt(
            phrase("The board was hard to make out. If it is not yours, mark its corners."),
            picks=names,
        )
    elif sighting.doubtful:
        notes.doubt(
            phrase("Some pieces were hard to make out. Compare the board with your picture."),
            picks=names,
        )
    return Picture(tray, (0, 0, tray.columns * CELL, tray.rows * CELL), sureness=sighting.sureness)


def _sureness(layout: Layout, style: Style) -> float:
    is_usual = layout.ruling.size in style.sizes
    soundness = np.interp(layout.soundness, (0.3, 0.75, 0.95), (0, 0.4, 0.95))
    return float(soundness * np.exp(-style.oddity(layout) / 5) * (1 if is_usual else 0.7))


def _reconsidered(found: list[Layout], style: Style) -> list[Layout]:
    """With the best's nearest rivals, one of which may be better for being a more usual board."""
    for _ in range(_SECOND_THOUGHTS):
        best = found[0]
        rivals = [best.without(patch, style) for patch in best.patches]
        found = sorted(found + rivals, key=lambda layout: -layout.fit)
        if found[0] is best:
            break
    return found


def _doubtful(found: list[Layout]) -> list[Piece]:
    best = found[0]
    rivals = [one.patches for one in found[1:] if one.fit > best.fit - _PLAIN_MARGIN]

    def is_plain(patch: Piece) -> bool:
        if patch.name == EMPTY:
            return bool(best.emptiness[patch.corner] > _PLAINLY_EMPTY)
        return best.is_sound(patch) and best.worths[patch] > -_PLAIN_MARGIN

    return [
        patch
        for patch in best.patches
        if not is_plain(patch) or any(patch not in rival for rival in rivals)
    ]
