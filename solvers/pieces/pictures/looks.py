"""What a picture shows at each cell of a board, and at the borders between cells."""

from dataclasses import dataclass

import cv2
import numpy as np

from solvers.pictures import framing
from solvers.pictures.decoding import Pixels
from solvers.pictures.ruling import Ruling, steps

# From -1 to 1, for the border left of each cell and past the last; and for those above and below.
Borders = tuple[np.ndarray, np.ndarray]

_CELL, _HALF = 30, 15  # pixels
INNER = np.s_[:, 1:-1], np.s_[1:-1, :]


@dataclass(frozen=True)
class Looks:
    lines: Borders  # whether a line runs along it
    cuts: Borders  # whether it parts two pieces, as a windscreen or a portrait's collar does not
    faces: np.ndarray  # for each cell, a sample of its Lab colours
    colours: np.ndarray  # the middle one of each sample
    joints: np.ndarray  # the colours where four cells meet


def looks_of(pixels: Pixels, ruling: Ruling) -> Looks:
    rows, columns = ruling.size
    flat = framing.cut_out(pixels, ruling.box, (columns * _CELL, rows * _CELL), _HALF)
    lab = cv2.cvtColor(flat, cv2.COLOR_RGB2Lab).astype(np.float32)
    upright, level = steps(flat)
    signs = _signs(upright, level, lab), _signs(level.T, upright.T, lab.swapaxes(0, 1)).mT
    inner = np.hstack([one[:, *at].reshape(4, -1) for one, at in zip(signs, INNER, strict=True)])
    # Most borders part pieces, so they show what a cut looks like in this picture.
    _, whole, sides, gutter = np.percentile(inner, [35, 65, 90], axis=1).T
    usual_whole, strong = max(whole[1], whole[2] - 1), max(whole[1], whole[2] - 0.5)
    lines = [(one[0] - np.clip(strong - 0.8, 1.6, 2.7)).clip(-1, 1) for one in signs]
    cuts = [line.copy() for line in lines]
    for cut, one, at in zip(cuts, signs, INNER, strict=True):
        odds = 1.6 * (one[0] + one[1] - usual_whole)
        odds -= 2.2 * (one[2] - sides[1]) + 1.9 * (one[3] - gutter[0])
        cut[at] = (odds[at] / 4).clip(-1, 1)
    cells = lab[_HALF:-_HALF, _HALF:-_HALF].reshape(rows, _CELL, columns, _CELL, 3).swapaxes(1, 2)
    faces = cells[:, :, 6:-6:2, 6:-6:2].reshape(rows, columns, -1, 3)
    joints = lab[_HALF + _CELL : -_CELL : _CELL, _HALF + _CELL : -_CELL : _CELL].reshape(-1, 3)
    return Looks((lines[0], lines[1]), (cuts[0], cuts[1]), faces, np.median(faces, axis=2), joints)


def _signs(upright: np.ndarray, level: np.ndarray, lab: np.ndarray) -> np.ndarray:
    """For each upright border, the logarithms of how plainly: a line runs along most of it; one
    runs along all of it; a piece's sides run on through it; it differs from the usual border."""

    def near(image: np.ndarray, reach: int) -> np.ndarray:
        rows, borders = len(image) // _CELL - 1, image.shape[1] // _CELL
        cells = image[_HALF:-_HALF].reshape(rows, _CELL, borders, _CELL, *image.shape[2:])
        return cells[:, :, :, _HALF - reach : _HALF + reach]

    def line(reach: int, ends: int) -> np.ndarray:
        along = np.sort(near(upright, reach)[:, ends:-ends], axis=1)
        return np.asarray(along[:, 2 : along.shape[1] // 3].mean(axis=1).max(axis=2))

    through = near(level, 3).min(axis=3)
    sides = np.minimum(through[:, 1:7].max(axis=1), through[:, -7:-1].max(axis=1))
    colours = near(lab, 6)[:, 5:-5:2]
    usual = np.median(colours[:, :, 1:-1], axis=(0, 1, 2))
    gutter = np.linalg.norm(colours - usual, axis=4).mean(axis=1).min(axis=2)
    return np.asarray(np.log(np.array([line(6, 4), line(4, 2), sides, gutter]) + 3))
