"""Which digit or capital a blob of ink is. scripts/train_glyphs.py makes the small network."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

DIGITS, LETTERS, OTHER = "0123456789", "SAEFGB", "?"
CLASSES = DIGITS + LETTERS + OTHER
SIDE = 20
WEIGHTS = Path(__file__).with_name("weights") / "glyphs.npz"


def normalised(blob: NDArray[np.bool_]) -> NDArray[np.float32]:
    """A blob, cropped to its edges, in the middle of a square that it just fits."""
    height, width = (max(1, round(side * SIDE / max(blob.shape))) for side in blob.shape)
    square = np.zeros((SIDE, SIDE), np.float32)
    top, left = (SIDE - height) // 2, (SIDE - width) // 2
    square[top : top + height, left : left + width] = cv2.resize(
        blob.astype(np.float32), (width, height), interpolation=cv2.INTER_AREA
    )
    return square.ravel()


def chances(blobs: Sequence[NDArray[np.bool_]], wanted: str) -> NDArray[np.float32]:
    """For each blob, the chance of each of `wanted`. What is left is the chance of none."""
    layer = np.array(list(map(normalised, blobs)), np.float32).reshape(-1, SIDE * SIDE)
    for weights in _layers()[:-1]:
        layer = np.maximum(layer @ weights[:-1] + weights[-1], 0)
    last = _layers()[-1]
    scores = (layer @ last[:-1] + last[-1])[:, [CLASSES.index(one) for one in wanted + OTHER]]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (odds / odds.sum(axis=1, keepdims=True))[:, :-1]


@cache
def _layers() -> list[NDArray[np.float32]]:
    """Each has its biases as a last row."""
    with np.load(WEIGHTS) as saved:
        return [saved[name].astype(np.float32) for name in saved.files]
