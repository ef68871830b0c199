"""Taking the tilt and the perspective out of a picture of something with square corners."""

import cv2
import numpy as np

from solvers.pictures import framing
from solvers.pictures.decoding import Pixels

_SIDE = 480
_MOST_LINES, _PAIRED = 300, 40
_SLACK = 0.025  # radians
_SQUARE_ENOUGH = 0.75  # of the best agreement, for the picture's own axes to be kept


def squared(pixels: Pixels) -> tuple[Pixels, np.ndarray]:
    """The picture with its straight edges level and upright, and the matrix that does that."""
    size = framing.size_of(pixels)
    grey = cv2.cvtColor(framing.shrunk(pixels, _SIDE), cv2.COLOR_RGB2GRAY)
    found = cv2.createLineSegmentDetector().detect(grey)[0]
    if found is None:
        return pixels, np.eye(3)
    # From here on, the origin is the picture's middle and the unit is its longer side.
    ends = (found.reshape(-1, 2, 2) - framing.size_of(grey) / 2) / max(grey.shape)
    ends = ends[np.argsort(-np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1))[:_MOST_LINES]]
    is_level = np.greater(*abs(ends[:, 0] - ends[:, 1]).T)
    axes = np.eye(3)
    for axis, group in enumerate((ends[is_level], ends[~is_level])):
        axes[:, axis] = _vanishing_point(group, axis)
    if np.array_equal(axes, np.eye(3)) or np.linalg.det(axes) < 0.5:
        return pixels, np.eye(3)
    to_unit = np.array([[1, 0, -size[0] / 2], [0, 1, -size[1] / 2], [0, 0, size.max()]])
    matrix = np.linalg.inv(axes) @ to_unit
    outline = cv2.perspectiveTransform((framing.WHOLE * size)[None], matrix)[0].clip(-0.6, 0.6)
    low, high = outline.min(axis=0), outline.max(axis=0)
    matrix = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1 / size.max()]]) @ matrix
    whole = np.ceil((high - low) * size.max()).astype(int).clip(1).tolist()
    flat = cv2.warpPerspective(pixels, matrix, whole, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(flat), matrix


def _vanishing_point(ends: np.ndarray, axis: int) -> np.ndarray:
    """Where the most length of these lines meets, in homogeneous coordinates."""
    own = np.eye(3)[axis]
    if len(ends) < 4:
        return own
    along, middles = ends[:, 1] - ends[:, 0], ends.mean(axis=1)
    lengths = np.linalg.norm(along, axis=1)
    points = np.pad(ends, ((0, 0), (0, 0), (0, 1)), constant_values=1)
    lines = np.cross(points[:, 0], points[:, 1]) / lengths[:, None]
    one, other = np.triu_indices(min(len(lines), _PAIRED), 1)
    meetings = np.cross(lines[one], lines[other])
    is_far = abs(meetings[:, axis]) > np.maximum(abs(meetings[:, 2]), abs(meetings[:, 1 - axis]))
    meetings = np.vstack([own, meetings[is_far]])
    away = np.linalg.norm(meetings[:, None, :2] - middles * meetings[:, None, 2:], axis=2)
    agreement = (1 - (meetings @ lines.T / away / _SLACK) ** 2).clip(0) * lengths
    totals = agreement.sum(axis=1)
    if totals[0] >= _SQUARE_ENOUGH * totals.max():
        return own
    point = np.linalg.svd(lines * agreement[totals.argmax()][:, None], full_matrices=False)[2][-1]
    return np.asarray(point * np.sign(point[axis]) / np.linalg.norm(point[:2]))
