"""What marks a maze's ends in a picture: a dab of colour, a letter, an arrow or a dot."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from solvers.pictures import glyphs
from solvers.pictures.decoding import Pixels
from solvers.puzzles.maze.pictures.ink import DARK, FAINT, Ink, brightest
from solvers.puzzles.maze.reading.sketch import STARTS
from solvers.puzzles.maze.walls import Mask

# How much like a goal a mark is.
STARTING, NEITHER, ENDING = 0, 2, 4
_BY_HUE = (ENDING, 3, STARTING, 1, 1, 3)  # red, yellow, green, cyan, blue, magenta
_VIVID, _MOST_VIVID = 70, 110
_SOLID = 0.45  # of its box is filled by a dot or an arrow, and less by a scrap of wall
_SPECK = 4e-5  # of a photo: coloured ink leaves such flecks where walls meet
_WORD_REACH = 4  # corridors
_LEAST_LETTER = 7  # pixels
_MOST_MARKS, _MOST_BLOBS = 4, 40


class Mark(NamedTuple):
    x: float
    y: float
    role: int


def coloured_marks(pixels: Pixels, within: Mask | None = None) -> tuple[list[Mark], Mask]:
    """Small solid patches in a colour that no wall, floor or drawn route has; and their pixels."""
    chroma = brightest(pixels) - (255 - brightest(255 - pixels))
    vivid = chroma > _VIVID
    if within is not None:  # in a photo, tinted paper and ink flicker about that threshold
        vivid &= within & (chroma > min(_MOST_VIVID, np.percentile(chroma[within][::7], 95) + 25))
    none = np.zeros_like(vivid)
    if not 0 < np.count_nonzero(vivid) < 0.35 * vivid.size:
        return [], none
    _, labels, stats, centres = cv2.connectedComponentsWithStats(
        vivid.view(np.uint8), connectivity=4
    )
    solid, spread = {}, set()
    for label in (1 + np.argsort(-stats[1:, cv2.CC_STAT_AREA])[:_MOST_BLOBS]).tolist():
        left, top, width, height, area = stats[label].tolist()
        if within is not None and area < _SPECK * vivid.size:
            break
        box = np.s_[top : top + height, left : left + width]
        colour = pixels[box][labels[box] == label].mean(axis=0).astype(np.uint8)
        hue = (int(cv2.cvtColor(colour[None, None], cv2.COLOR_RGB2HSV)[0, 0, 0]) + 15) // 30 % 6
        is_small = width * height <= 0.12 * vivid.size
        if (
            is_small
            and area >= 0.28 * width * height
            and max(width, height) <= 4 * min(width, height)
        ):
            solid[label] = hue, area
        elif not solid:  # it is larger than any mark
            spread.add(hue)
    largest = max((area for hue, area in solid.values() if hue not in spread), default=0)
    kept = [one for one, (hue, area) in solid.items() if hue not in spread and 6 * area >= largest]
    if len(kept) > _MOST_MARKS:
        return [], none
    marks = [
        Mark(x, y, _BY_HUE[solid[label][0]])
        for label, (x, y) in zip(kept, (centres[kept] + 0.5).tolist(), strict=True)
    ]
    return marks, np.isin(labels, kept)


def loose_marks(dark: Mask, pitch: float, wall: float) -> tuple[list[Mark], Mask]:
    """Blobs of ink that are about a room's size, touch no wall and are no piece of one."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    sides = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]]
    fitting = (sides.max(axis=1) < 0.97 * pitch) & (sides.max(axis=1) > 0.25 * pitch)
    fitting &= sides.min(axis=1) > max(1.7 * wall, 0.15 * pitch)
    kept = (np.flatnonzero(fitting[1:]) + 1).tolist()[:_MOST_BLOBS]
    marks = {}
    for label in kept:
        left, top, width, height, area = stats[label].tolist()
        role = role_of(labels[top : top + height, left : left + width] == label)
        if role != NEITHER or area > _SOLID * width * height:
            marks[label] = Mark(left + width / 2, top + height / 2, role)
    return list(marks.values()), np.isin(labels, list(marks))


def word_by(ink: Ink, x: float, y: float, pitch: float) -> int:
    """The role of the nearest word by a place that begins as Start, Goal, End or Finish does."""
    reach = _WORD_REACH * pitch
    top, left = (max(0, round(at - reach)) for at in (y, x))
    near = ink[top : round(y + reach), left : round(x + reach)]
    found = [
        (math.dist(corner, (x - left, y - top)), role)
        for level in (FAINT, 100, DARK)
        for corner, letter in (_initials(near > level, 2 * pitch) if near.size else ())
        if (role := role_of(letter)) != NEITHER
    ]
    return min(found)[1] if found else NEITHER


def _initials(dark: Mask, tallest: float) -> Iterator[tuple[tuple[int, int], Mask]]:
    """What may be the first letter of each word, and where it is. Small letters run together."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    lefts, tops, widths, heights, _ = stats.T
    is_letter = (heights >= _LEAST_LETTER) & (heights < tallest)
    for label in (1 + np.flatnonzero(is_letter[1:])).tolist()[:_MOST_BLOBS]:
        left, top, width, height, _ = stats[label].tolist()
        in_line = is_letter & (np.abs(tops + heights - top - height) < 0.2 * height)
        before, after = (
            (in_line & (np.abs(gaps) < 0.35 * height)).sum() - (width < 0.35 * height)
            for gaps in (lefts + widths - left, lefts - left - width)
        )
        if not before and (after or width > height):
            letter = labels[top : top + height, left : left + width] == label
            yield (left, top), letter if width < height else letter[:, : round(0.7 * height)]


def role_of(ink: Mask) -> int:
    """By the letter that it is, if any."""
    left, top, width, height = cv2.boundingRect(ink.astype(np.uint8))
    (chances,) = glyphs.chances([ink[top : top + height, left : left + width]], glyphs.LETTERS)
    is_start = np.array([letter in STARTS for letter in glyphs.LETTERS])
    starting, ending = chances[is_start].sum(), chances[~is_start].sum()
    return STARTING if starting > 0.8 else ENDING if ending > 0.8 else NEITHER
