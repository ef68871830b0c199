"""Finding a board of so many rows and columns, by the straight edges between its cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from solvers.pictures import framing
from solvers.pictures.decoding import Pixels

Size = tuple[int, int]  # rows, columns

_LEAST_PITCH, _PITCHES = 12, 7  # in each copy of the picture, which is smaller by a root of two
_GROWTH = 2 ** (0.5 / _PITCHES)
_UNIT = 100  # of edge, so that sums are of small integers
_PEAKS = 3
# Half a gutter's width, in blurs, and its worth: its two edges must outdo either taken twice.
_GUTTERS = {0: 1, 1.3: 1.25, 2.6: 1.25}
_FAINT = 10  # the step in colour that counts as half an edge


@dataclass(frozen=True)
class Ruling:
    size: Size
    box: tuple[float, ...]  # left, top, right, bottom
    strength: float  # of the edges on its lines, less those through its cells: at most 1

    @property
    def corners(self) -> framing.Quad:
        low, high = np.reshape(self.box, (2, 2))
        return np.asarray(low + framing.WHOLE * (high - low), np.float32)

    def is_near(self, other: Self) -> bool:
        slack = 0.3 * (self.box[2] - self.box[0]) / self.size[1]
        return self.size == other.size and all(
            abs(a - b) < slack for a, b in zip(self.box, other.box, strict=True)
        )


def steps(pixels: np.ndarray) -> np.ndarray:
    """At each pixel, the step in colour over an upright edge, and over a level one."""
    slopes = (cv2.Sobel(pixels, cv2.CV_16S, dx, 1 - dx) for dx in (1, 0))
    across, down = (
        np.maximum.reduce(cv2.split(cv2.convertScaleAbs(slope, alpha=0.25))).astype(np.float32)
        for slope in slopes
    )
    return np.stack([across - 0.5 * down, down - 0.5 * across]).clip(0)


def rulings(
    pixels: Pixels, sizes: Sequence[Size], most: int, least: float, stretch: tuple[float, float]
) -> list[Ruling]:
    """The `most` likeliest places for each size, the best first.

    A board spans at `least` that share of the picture's shorter side, and a cell's width over its
    height is within `stretch`.
    """
    low, high = (round(np.log(limit) / np.log(_GROWTH) / 2) for limit in stretch)
    stretches = [_GROWTH ** (2 * step) for step in range(low, high + 1)]
    found: list[Ruling] = []
    height, width = pixels.shape[:2]
    pitch = max(least * min(height, width) / max(map(max, sizes)), max(height, width) / 34, 10)
    while any(
        pitch * rows <= height and pitch * columns * stretch[0] <= width for rows, columns in sizes
    ):
        scale = _LEAST_PITCH / pitch
        fine = cv2.resize(pixels, None, None, 2 * scale, 2 * scale, cv2.INTER_AREA)
        found += _near_pitch(fine, scale, sizes, stretches)
        pitch *= 2**0.5
    kept: list[Ruling] = []
    # A few strong edges can make a small board of anything.
    for one in sorted(found, key=lambda one: -one.strength * (one.box[2] - one.box[0]) ** 0.2):
        peers = [other for other in kept if other.size == one.size]
        if len(peers) < most and not any(map(one.is_near, peers)):
            kept.append(one)
        if len(kept) == most * len(sizes):
            break
    return kept


def _near_pitch(
    fine: np.ndarray, scale: float, sizes: Sequence[Size], stretches: Sequence[float]
) -> Iterator[Ruling]:
    """`fine` is the picture at twice `scale`."""
    rim = 4
    # The picture may be cropped to its board, so its own border is an edge.
    fine = cv2.copyMakeBorder(fine, 2 * rim, 2 * rim, 2 * rim, 2 * rim, cv2.BORDER_REPLICATE)
    upright, level = (one / (one + _FAINT) for one in steps(fine))
    upright[:, [2 * rim, -2 * rim]] = level[[2 * rim, -2 * rim]] = 0.4
    upright, level = _lines(upright), _lines(level.T).T
    for rows, columns in sizes:
        for step in range(_PITCHES):
            down = _LEAST_PITCH * _GROWTH**step
            if (tall := len(upright) - round(rows * down)) < 1:
                break
            on_rows = [_comb(one, down, rows, tall) for one in (upright, level)]
            sides = np.ascontiguousarray(on_rows[0][1].T)
            floors = np.ascontiguousarray((on_rows[1][0] - on_rows[1][1]).T)
            for stretch in stretches:
                across = down * stretch
                if (wide := len(sides) - round(columns * across)) < 1:
                    continue
                on, between = _comb(sides, across, columns, wide)
                scores = on - between + _comb(floors, across, columns, wide)[1]
                weight = (
                    max(0.92, 1 - 0.4 * abs(stretch - 1))
                    / _UNIT
                    / (2 * rows * columns + rows + columns)
                )
                for best, x, y in _peaks(scores):
                    left, top = (x - rim + 0.5) / scale, (y - rim + 0.5) / scale
                    box = left, top, left + columns * across / scale, top + rows * down / scale
                    yield Ruling((rows, columns), box, best * weight)


def _peaks(scores: np.ndarray) -> Iterator[tuple[float, int, int]]:
    reach = _LEAST_PITCH // 2
    for _ in range(_PEAKS):
        _, best, _, (y, x) = cv2.minMaxLoc(scores)
        yield best, x, y
        scores[max(0, x - reach) : x + reach, max(0, y - reach) : y + reach] = 0


def _lines(upright: np.ndarray) -> np.ndarray:
    """At half the size: how near a long edge is. Pieces seldom fill their cells."""
    long = cv2.erode(cv2.dilate(upright, np.ones((3, 2))), np.ones((13, 1)))
    near = cv2.blur(cv2.dilate(long, np.ones((1, 7))), (5, 7))
    return (near[::2, ::2] * _UNIT).astype(np.int16)


def _comb(lines: np.ndarray, pitch: float, count: int, starts: int) -> list[np.ndarray]:
    """For each first row, the sums over the cells' borders and over their middles."""
    teeth = [lines[(at := round(half * pitch / 2)) : at + starts] for half in range(2 * count + 1)]
    return [sum(teeth[first + 2 :: 2], teeth[first]) for first in (0, 1)]


def refined(pixels: Pixels, ruling: Ruling, blur: float, outer: float = 1) -> Ruling:
    """Moved by a few times `blur`, which is in cells, so that its lines lie on edges or midway
    between two. A frame may stand off from its board, so its weight, `outer`, can be less."""
    rows, columns = ruling.size
    cell = int(np.clip((ruling.box[2] - ruling.box[0]) / columns, 24, 1.5 / blur))
    rim, box = cell // 2, list(ruling.box)
    flat = framing.cut_out(pixels, box, (columns * cell, rows * cell), rim)
    upright, level = steps(flat)
    shifts = np.linspace(-5, 5, 41) * blur * cell
    for axis, (seen, count) in enumerate(((upright, columns), (level.T, rows))):
        lengths = seen[rim:-rim].reshape(-1, cell, seen.shape[1])
        lines = np.sort(lengths, axis=1)[:, cell // 3]
        profile = cv2.GaussianBlur(lines / (lines + _FAINT), (0, 0), blur * cell).mean(axis=0)
        share = np.linspace(0, 1, count + 1)
        at = share * count * cell + shifts[:, None, None] * (1 - share) + shifts[:, None] * share
        at += rim - 0.5
        weights, places = [outer, *[1] * (count - 1), outer], np.arange(len(profile))
        offers = (
            worth
            * sum(np.interp(at + side * blur * cell, places, profile) for side in (-half, half))
            for half, worth in _GUTTERS.items()
        )
        totals = np.max([np.dot(offer, weights) for offer in offers], axis=0)
        scale = (box[axis + 2] - box[axis]) / (count * cell)
        for end, shift in enumerate(np.unravel_index(totals.argmax(), totals.shape)):
            box[axis + 2 * end] += float(shifts[shift] * scale)
    return replace(ruling, box=tuple(box))
