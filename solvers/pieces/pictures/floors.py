"""Which of a board's cells are empty."""

from collections.abc import Iterator

import numpy as np

from solvers.pieces.pictures.looks import Borders, Looks

_MOST, _SLACK = 4, 5  # colours to try, and by how much their odds may trail the best
_WEAK_CUT = 0.5
_SAME = 6  # the distance between two colours that only the light tells apart
_WEIGHTS = (0.6, 1.2, 1.2)  # lightness counts for less, as shadows change it


def floors(looks: Looks) -> Iterator[tuple[np.ndarray, float]]:
    """For each colour that the floor may have: how empty each cell looks, from -1 to 1, and that
    colour's odds. A floor is plain and dull, and shows between the pieces' corners."""
    colours = looks.colours
    roughness = _distance(looks.faces, colours[:, :, None])
    chroma = np.linalg.norm(colours[..., 1:] - 128, axis=2)
    shows = (np.linalg.norm(colours[:, :, None] - looks.joints, axis=3) < 15).mean(axis=2)
    odds = 2 * np.sqrt(shows) - 2.5 * np.log1p(roughness / 4) - chroma / 16
    left = odds > odds.max() - _SLACK
    for _ in range(_MOST):
        cell = np.unravel_index(np.where(left, odds, -np.inf).argmax(), left.shape)
        bar = 13 + 1.2 * min(roughness[cell], 15)
        away = _distance(looks.faces, colours[cell])
        shift = np.linalg.norm((colours - colours[cell]) * _WEIGHTS, axis=2)
        loose = _emptiness(_shaded(away, shift, roughness, bar, looks), bar)
        yield loose, float(odds[cell])
        # Wooden pieces on a wooden floor differ from it by less than a shadow would.
        tight = np.minimum(_emptiness(away, bar), _emptiness(shift, _SAME))
        if ((tight > 0) != (loose > 0)).any():
            yield tight, float(odds[cell]) - 1.5
        left &= (away > 0.7 * bar) | (shift > _SAME)
        left[cell] = False
        if not left.any():
            return


def _emptiness(away: np.ndarray, bar: float) -> np.ndarray:
    return np.asarray((1.5 * np.log(bar / (away + 1))).clip(-1, 1))


def _shaded(
    away: np.ndarray, shift: np.ndarray, roughness: np.ndarray, bar: float, looks: Looks
) -> np.ndarray:
    """`away`, less for the cells that no cut parts from the floor, and that a shadow or a mark
    could explain. Several marked cells are more likely a piece of the floor's colour."""
    is_open = _open_to(away < bar, looks.cuts) & (away > 0.7 * bar)
    is_marked = is_open & (shift < _SAME) & (roughness >= bar)
    is_shaded = is_open & (shift < 2 * bar) & (roughness < bar)
    for colour in looks.colours[is_shaded]:
        away = np.minimum(away, _distance(looks.faces, colour) + 0.3 * bar)
    return np.where(
        is_shaded | (is_marked & (is_marked.sum() == 1)), away.clip(max=0.6 * bar), away
    )


def _open_to(cells: np.ndarray, cuts: Borders) -> np.ndarray:
    reached = np.zeros_like(cells)
    for after, before, cut in ((reached, cells, cuts[0]), (reached.T, cells.T, cuts[1].T)):
        after[:, 1:] |= before[:, :-1] & (cut[:, 1:-1] < _WEAK_CUT)
        after[:, :-1] |= before[:, 1:] & (cut[:, 1:-1] < _WEAK_CUT)
    return reached


def _distance(faces: np.ndarray, colour: np.ndarray) -> np.ndarray:
    """Of each cell's face, all but its furthest fifth."""
    away = np.linalg.norm((faces - colour) * _WEIGHTS, axis=3)
    return np.asarray(np.sort(away, axis=2)[..., away.shape[2] * 4 // 5])
