"""Finding a maze in a photo, among the rest of its page, and reading one with four corners."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from solvers.pictures import framing
from solvers.puzzles.maze.pictures.ink import DARK, Ink
from solvers.puzzles.maze.pictures.lattice import Lattice, runs
from solvers.puzzles.maze.pictures.tracing import Tracing
from solvers.puzzles.maze.walls import Lines, Mask

_LEAST_AREA = 0.02  # of the picture
_PIECES_TRIED = 60
_LEAST_PITCH = 5
_FITTING = 0.8  # of the upright ink must lie on the lattice


@dataclass(frozen=True)
class Outline:
    hull: NDArray[np.int32]
    inside: Mask

    @property
    def corners(self) -> framing.Quad | None:
        """If it has four straight sides. An opening may have cut a corner off."""
        if len(self.hull) < 4:
            return None
        quad = np.asarray(cv2.approxPolyN(self.hull.astype(np.float32), 4)).reshape(-1, 2)
        is_quad = len(quad) == 4 and cv2.contourArea(self.hull) > 0.94 * cv2.contourArea(quad)
        return framing.in_order(quad + 0.5) if is_quad else None


def outline_in(dark: Mask) -> Outline | None:
    """Round the most winding piece of ink, and the other large pieces that it grows to meet."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    edge = dark & ~cv2.erode(dark.view(np.uint8), np.ones((3, 3), np.uint8)).view(np.bool_)
    lengths = np.bincount(labels[edge], minlength=len(stats))
    pieces = {
        label: _hull(labels, stats, label)
        for label in np.argsort(-lengths)[:_PIECES_TRIED].tolist()
        if lengths[label]
    }
    # A page's edge or a frame is long too, but it is no longer than its own hull.
    winding = {one: lengths[one] - 1.6 * cv2.arcLength(pieces[one], True) for one in pieces}
    if not pieces:
        return None
    first = max(winding, key=winding.__getitem__)
    hull = pieces.pop(first)
    thickness = stats[:, cv2.CC_STAT_AREA] / np.maximum(lengths, 1)
    pieces = {one: pieces[one] for one in pieces if thickness[one] < 1.6 * thickness[first]}
    while joining := [
        one for one in pieces if _belongs(pieces[one], hull, lengths[one], lengths[first])
    ]:
        hull = np.asarray(cv2.convexHull(np.concatenate([hull, *map(pieces.pop, joining)])))
    if cv2.contourArea(hull) < _LEAST_AREA * dark.size:
        return None
    inside = cv2.fillConvexPoly(np.zeros(dark.shape, np.uint8), hull, (1,))
    return Outline(hull, np.asarray(inside).view(np.bool_))


def around(corners: framing.Quad, shape: tuple[int, ...]) -> Mask:
    """What lies between corners that a finger set, with room for its slips."""
    wider = corners + 0.05 * (corners - corners.mean(axis=0))
    inside = cv2.fillConvexPoly(np.zeros(shape, np.uint8), np.rint(wider).astype(np.int32), (1,))
    return np.asarray(inside).view(np.bool_)


def _hull(labels: np.ndarray, stats: np.ndarray, label: int) -> NDArray[np.int32]:
    left, top, width, height, _ = stats[label].tolist()
    points = cv2.findNonZero(
        (labels[top : top + height, left : left + width] == label).view(np.uint8)
    )
    return np.asarray(cv2.convexHull(points) + np.array([left, top]), np.int32)


def _belongs(piece: np.ndarray, hull: np.ndarray, length: int, longest: int) -> bool:
    """The walls on the two sides of a maze's way never touch, but they lie side by side."""
    area, joint = cv2.contourArea(piece), cv2.convexHull(np.concatenate([hull, piece]))
    own = cv2.contourArea(hull)
    grown, span = cv2.contourArea(joint) - own, cv2.arcLength(hull, True)
    if area > 1.3 * own and length < 3 * cv2.arcLength(piece, True):
        return False  # a frame round it
    depth = max(
        cv2.pointPolygonTest(hull, point.tolist(), True) for point in piece[:, 0].astype(float)
    )
    is_large = cv2.arcLength(piece, True) > 0.12 * span
    is_beside = depth > -0.05 * span and grown < 2 * area + 0.25 * own
    is_straight = depth < 0 and area < 0.01 * own  # as a page's edge is
    return bool(
        (is_large and is_beside and not is_straight) or (depth > 0 and length > 0.01 * longest)
    )


def has_right_angles(ink: Ink, corners: framing.Quad) -> bool:
    """Whether its walls run along its sides. Those of hexagons fit a fine lattice too."""
    flat = cv2.GaussianBlur(framing.straightened(ink, corners)[0], (0, 0), 1.5)
    slopes = cv2.Sobel(flat, cv2.CV_32F, 1, 0), cv2.Sobel(flat, cv2.CV_32F, 0, 1)
    strength, angle = map(np.asarray, cv2.cartToPolar(*slopes))
    return bool((strength * np.cos(4 * angle)).sum() > 0.25 * strength.sum())


def photographed_lines(ink: Ink, margin: float) -> Tracing | None:
    """In a straightened photo. The page need not be quite flat."""
    across, down = _lattice(ink > DARK, margin), _lattice(ink.T > DARK, margin)
    # With no inner walls one way, the rooms are taken to be square.
    across = across or _like(down, ink.shape[1], margin)
    down = down or _like(across, ink.shape[0], margin)
    if across is None or down is None or not 0.5 < across.pitch / down.pitch < 2:
        return None
    above, left = _strengths(ink, down, across), _strengths(ink.T, across, down).T
    usual = float(np.median(np.concatenate([one[one > DARK] for one in (above, left)])))
    above, left = _as_shares(above, usual), _as_shares(left.T, usual).T
    unclear = [
        (min(row, down.count - 1), min(column, across.count - 1))
        for one in (above, left)
        for row, column in np.argwhere((one > 0.2) & (one < 0.5)).tolist()
    ]
    if len(unclear) > 2 + 0.04 * down.count * across.count:
        return None
    return Tracing(Lines(above > 0.33, left > 0.33), down, across, unclear)


def _as_shares(strengths: np.ndarray, usual: float) -> np.ndarray:
    """Of the strongest wall nearby: the far side of a photo is often out of focus."""
    nearby = cv2.dilate(strengths.astype(np.float32), np.ones((3, 5), np.uint8))
    return np.asarray(strengths / np.clip(nearby, 0.4 * usual, usual))


def _lattice(dark: Mask, margin: float) -> Lattice | None:
    """Of the upright lines: the coarsest that nearly all upright ink lies on."""
    length = dark.shape[1] - 2 * margin
    first, last = round(margin), round(margin + length)
    stroke = _stroke(dark)
    upright = cv2.erode(dark.view(np.uint8), np.ones((round(1.6 * stroke) + 2, 1), np.uint8))
    profile = np.asarray(upright)[first : len(dark) - first, first:last].sum(
        axis=0, dtype=np.float64
    )
    offsets, span = np.arange(len(profile)) + 0.5 - stroke / 2, length - stroke
    # The border would fit any lattice.
    profile[(offsets < 1.5 * stroke) | (offsets > span - 1.5 * stroke)] = 0
    counts = np.arange(2, int(span / max(_LEAST_PITCH, 1.6 * stroke)) + 1)
    if not len(counts) or not profile.any():
        return None
    pitches = span / counts[:, None]
    misses = np.abs(offsets - pitches * np.round(offsets / pitches))
    is_near = misses <= np.minimum(stroke / 2 + 0.13 * pitches, 0.36 * pitches)
    shares = is_near @ profile / profile.sum()
    # A finer lattice catches more by chance.
    merits = np.where(shares >= _FITTING, shares - is_near.mean(axis=1), 0)
    if merits.max() <= 0:
        return None
    count = int(counts[(merits >= merits.max() - 0.06).argmax()])
    return Lattice(margin + stroke / 2, span / count, count, stroke)


def _like(other: Lattice | None, side: int, margin: float) -> Lattice | None:
    if other is None:
        return None
    span = side - 2 * margin - other.thickness
    count = max(2, round(span / other.pitch))
    return Lattice(other.origin, span / count, count, other.thickness)


def _stroke(dark: Mask) -> float:
    lengths = runs(dark)
    return float(np.median(lengths)) if len(lengths) else 1.0


def _strengths(ink: Ink, lines: Lattice, rooms: Lattice) -> np.ndarray:
    """For each level wall, the ink that crosses the middle of it, wherever it quite lies."""
    reach = min(0.33 * lines.pitch, lines.thickness / 2 + 0.16 * lines.pitch)
    spans = rooms.interiors(0.55).clip(0, ink.shape[1] - 1)
    found = []
    for line in range(lines.count + 1):
        middle = lines.origin + line * lines.pitch
        band = ink[max(0, round(middle - reach)) : max(1, round(middle + reach))].max(axis=0)
        found.append(
            [np.median(band[first : max(end, first + 1)]) for first, end in spans.tolist()]
        )
    return np.array(found)
