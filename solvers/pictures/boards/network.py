"""A small network that looks at a picture through a lattice. scripts/networks trains it."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from solvers.pictures.decoding import Pixels
from solvers.pictures.layers import layers
from solvers.pictures.ruling import steps

CELL = 32  # pixels
AROUND = 7  # cells a side, whose mean tells each cell what its board is like

# What it says of each cell of the lattice. Pairs are across and down.
IS_BOARD = 0  # the log odds that a board of about this pitch is there
COSINES, SINES = np.s_[1:3], np.s_[3:5]  # of the way to its nearest cell's middle: a turn a cell
PITCHES = np.s_[5:7]  # the logarithms of the lattice's pitch over the board's
HOLDS = np.s_[7:10]  # the log odds of floor, of a piece and of a wall
JOINS = np.s_[10:12]  # the log odds that the same piece is in the next cell
OUTPUTS = 12

_BEYOND = (253, 3, 251)  # where the picture ends. It is then doubled, past any real colour.
_NEAR, _ALIKE = 4, (0.08, 0.3)  # cells, and distances in colour


def inputs(pixels: Pixels, matrix: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """`matrix` takes (column, row) to (x, y). Edges are found before the picture is halved, so
    that thin lines still show."""
    to_cells = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, CELL]])
    to_pixels = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
    flat = cv2.warpPerspective(
        pixels,
        to_pixels @ matrix @ to_cells,
        (columns * CELL, rows * CELL),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderValue=_BEYOND,
    )
    edges = [cv2.dilate(one, np.ones((2, 2)))[1::2, 1::2] for one in steps(flat)]
    small = cv2.resize(flat, None, None, 0.5, 0.5, cv2.INTER_AREA)
    scales = 1 + cv2.inRange(small, _BEYOND, _BEYOND)[..., None] / np.float32(255)
    shades = (small.astype(np.float32) / 64 - 2) * scales
    return np.dstack([shades, *(4 * one / (one + 20) - 0.5 for one in edges)])


def likenesses(seen: np.ndarray) -> np.ndarray:
    """How each cell's colour compares with others, which convolutions are slow to learn: with the
    next cells, with all that are near, and with the joints at which the floor shows."""
    half = CELL // 2
    rows, columns = len(seen) // half, seen.shape[1] // half
    cells = seen[..., :3].reshape(rows, half, columns, half, 3).transpose(4, 0, 2, 1, 3)
    samples = np.sort(cells[..., 3:-3:3, 3:-3:3].reshape(3, rows, columns, -1))
    middles = samples[..., 7:9].mean(axis=3)
    joints = (cells[..., 0, 0] + np.roll(cells[..., -1, -1], 1, (1, 2))) / 2

    def distances(others: np.ndarray) -> np.ndarray:
        padded = np.full((3, rows + 2 * _NEAR, columns + 2 * _NEAR), 9, np.float32)
        padded[:, _NEAR:-_NEAR, _NEAR:-_NEAR] = others
        near = sliding_window_view(padded, (rows, columns), (1, 2))
        return np.asarray(abs(near - middles[:, None, None]).max(axis=0))

    away = distances(middles)
    nexts = away[_NEAR, _NEAR + 1], away[_NEAR + 1, _NEAR]
    counts = ((one < bar).sum(axis=(0, 1)) for one in (away, distances(joints)) for bar in _ALIKE)
    return np.dstack(
        [
            *(1 / (0.4 + 6 * one) - 0.5 for one in nexts),
            *(np.log1p(count, dtype=np.float32) - 1.5 for count in counts),
            1 / (0.5 + 5 * (samples[..., 13] - samples[..., 2]).max(axis=0)) - 1,
            1 / (0.5 + 2 * np.ptp(middles, axis=0)) - 1,
        ]
    )


def outputs(seen: np.ndarray) -> np.ndarray:
    layer, convolved = seen, layers("boards")

    def summed(layer: np.ndarray) -> np.ndarray:
        return cv2.blur(layer, (AROUND, AROUND), borderType=cv2.BORDER_CONSTANT)

    for side in (4, 3, 3):
        layer = convolved(layer, side, 2).clip(0)
    layer = convolved(layer + convolved(layer, 3).clip(0), 4, 2) + convolved(likenesses(seen), 3)
    counts = summed(np.ones(layer.shape[:2], np.float32))[..., None]
    for _ in range(3):
        mixed = convolved(layer, 3) + convolved(summed(layer.clip(0)) / counts, 1)
        layer = layer + convolved(mixed.clip(0), 1)
    return convolved(layer, 1)


def from_every_side(seen: np.ndarray) -> np.ndarray:
    """The mean of the outputs for the picture turned and mirrored. Its ways mean nothing."""

    def both_ways_up(seen: np.ndarray) -> np.ndarray:
        said = outputs(seen[::-1, ::-1])[::-1, ::-1]
        across, down = np.moveaxis(said[..., JOINS], 2, 0)
        across[:, :-1], down[:-1] = across[:, 1:], down[1:]
        return np.asarray(said + outputs(seen))

    mirrored = both_ways_up(seen.swapaxes(0, 1)[..., [0, 1, 2, 4, 3]]).swapaxes(0, 1)
    mirrored[..., JOINS] = mirrored[..., JOINS][..., ::-1]
    return np.asarray((mirrored + both_ways_up(seen)) / 4)


def colours(seen: np.ndarray) -> np.ndarray:
    """For each cell, a sample of its Lab colours."""
    lab = cv2.cvtColor(((seen[..., :3] + 2) * 64).clip(0, 255).astype(np.uint8), cv2.COLOR_RGB2Lab)
    rows, columns = (2 * side // CELL for side in seen.shape[:2])
    cells = lab.reshape(rows, CELL // 2, columns, CELL // 2, 3).swapaxes(1, 2)
    return cells[:, :, 3:-3, 3:-3].reshape(rows, columns, -1, 3)
