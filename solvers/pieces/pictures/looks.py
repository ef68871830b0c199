"""What a picture shows at each cell of a board, and between cells."""

from dataclasses import dataclass

import cv2
import numpy as np

from solvers.pictures import framing
from solvers.pictures.decoding import Pixels
from solvers.pictures.ruling import Ruling, Size, steps

CELL = 30  # pixels
_HALF = CELL // 2


@dataclass(frozen=True)
class Looks:
    # Evidence of an edge, positive or negative, left of each cell and above each, and past the last
    cuts: tuple[np.ndarray, np.ndarray]
    faces: np.ndarray  # for each cell, a sample of its Lab colours
    joints: np.ndarray  # the colours where four cells meet

    @property
    def colours(self) -> np.ndarray:
        return np.asarray(np.median(self.faces, axis=2))


def looks_of(pixels: Pixels, ruling: Ruling) -> Looks:
    rows, columns = ruling.size
    flat = framing.cut_out(pixels, ruling.box, (columns * CELL, rows * CELL), _HALF)
    upright, level = steps(flat)
    strengths = _lines(upright, ruling.size), _lines(level.T, (columns, rows)).T
    between = np.concatenate([strengths[0][:, 1:-1].ravel(), strengths[1][1:-1].ravel()])
    bar = np.clip(0.33 * np.percentile(between, 75), 2.5, 14)
    lab = cv2.cvtColor(flat, cv2.COLOR_RGB2Lab).astype(np.float32)
    cells = lab[_HALF:-_HALF, _HALF:-_HALF].reshape(rows, CELL, columns, CELL, 3).swapaxes(1, 2)
    inner = slice(CELL // 5, -CELL // 5, 2)
    beside, above = (np.log((one + 1) / (bar + 1)).clip(-1, 1) for one in strengths)
    return Looks(
        (beside, above),
        cells[:, :, inner, inner].reshape(rows, columns, -1, 3),
        lab[_HALF + CELL : -CELL : CELL, _HALF + CELL : -CELL : CELL].reshape(-1, 3),
    )


def _lines(upright: np.ndarray, size: Size) -> np.ndarray:
    """The strongest line near each border that runs along most of it."""
    rows, columns = size
    cells = upright[_HALF:-_HALF].reshape(rows, CELL, columns + 1, CELL)[:, 4:-4]
    bent = cv2.dilate(upright, np.ones((1, 3)))[_HALF:-_HALF].reshape(rows, CELL, -1, CELL)[:, 5:-5]
    straight, curved = (np.sort(one, axis=1)[:, 2:7].mean(axis=1) for one in (cells, bent))
    lines = (straight + curved)[..., _HALF - 6 : _HALF + 6].max(axis=2) / 2
    # A portrait is full of edges, some of which fall in line by chance.
    clutter = np.percentile(cells, 60, axis=1)
    sides = [np.median(clutter[..., side], axis=2) for side in (np.s_[: _HALF - 3], np.s_[_HALF + 3 :])]
    return np.asarray((lines - 1.5 * np.minimum(*sides)).clip(0))
