"""Reading whole tiles, whose numbers may be too shaded, dim or ornate to cut from their ground."""

import numpy as np

from solvers.pictures import framing
from solvers.pictures.decoding import Pixels
from solvers.pictures.layers import layers

SIDE = 40  # pixels
BLANK = 25  # the answer after the numbers from 0 to 24
LAYERS = (4, 2), (3, 2), (3, 1), (3, 2), (3, 1)  # sides and strides
_RIMS = 0, 0.08  # of a cell, that are left out of each look at it


def chances(pixels: Pixels, corners: framing.Quad, rows: int, columns: int) -> list[np.ndarray]:
    """For each cell of the board between these corners, the chance of each tile."""
    flat, count = framing.straightened(pixels, corners)[0], rows * columns
    pitch, found = framing.size_of(flat) / (columns, rows), []
    for row, column in np.ndindex(rows, columns):
        boxes = (
            np.array([[rim, rim], [1 - rim, 1 - rim]]) + np.array([column, row]) for rim in _RIMS
        )
        views = (
            framing.cut_out(flat, (box * pitch).ravel().tolist(), (SIDE, SIDE)) for box in boxes
        )
        said = np.mean([outputs(inputs(view)) for view in views], axis=0)
        odds = np.exp(said - said.max()) + 1e-6
        # The gap may be blank, or show the number that is too high.
        odds[0] += odds[BLANK] + odds[count:BLANK][:1].sum()
        found.append(odds[:count] / odds[:count].sum())
    return found


def inputs(face: Pixels) -> np.ndarray:
    colours = face.astype(np.float32)
    colours -= colours[4:-4, 4:-4].mean(axis=(0, 1))
    return np.asarray((colours / (colours[6:-6, 6:-6].std() + 3)).clip(-4, 4))


def outputs(layer: np.ndarray) -> np.ndarray:
    convolved = layers("faces")
    for side, stride in LAYERS:
        layer = convolved(layer, side, stride).clip(0)
    return convolved(layer.max(axis=(0, 1), keepdims=True), 1).ravel()
