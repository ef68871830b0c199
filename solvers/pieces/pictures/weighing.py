"""The ways to read a board's cells as pieces, and how well each fits what is seen."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np

from solvers.pictures.ruling import Ruling, Size
from solvers.pieces.pictures.looks import Looks
from solvers.pieces.pictures.tiling import Patch, best_tiling

_FLOORS = 5
_HOPELESS = -5


@dataclass(frozen=True)
class Layout:
    ruling: Ruling
    looks: Looks
    worths: Mapping[Patch, float]
    patches: list[Patch]
    fit: float
    quality: float  # the fit for each border of a cell, at most about 1

    @property
    def borders(self) -> int:
        return sum(cuts.size for cuts in self.looks.cuts)

    @property
    def pieces(self) -> list[Patch]:
        return [patch for patch in self.patches if not patch.is_empty]

    def colour(self, patch: Patch) -> np.ndarray:
        faces = _under(self.looks.faces, patch)
        return np.asarray(np.median(faces.reshape(-1, 3), axis=0))

    def margin(self, patch: Patch) -> float:
        """By how much the board fits worse without this patch."""
        others = ((one, worth) for one, worth in self.worths.items() if one != patch)
        return sum(map(self.worths.__getitem__, self.patches)) - best_tiling(*self.ruling.size, others)[0]


@dataclass(frozen=True)
class Style:
    """What a kind's boards are like."""

    sizes: tuple[Size, ...]  # the usual ones
    largest_side: int
    shapes: Mapping[Size, float]  # each piece's height and width, and how unusual it is
    oddity: Callable[[Layout], float]  # how unusual a whole board is


def layouts(ruling: Ruling, looks: Looks, style: Style) -> Iterator[Layout]:
    """For each colour that the floor may have, with pieces told apart by edges or by colour."""
    colours = looks.colours
    unlike = [np.linalg.norm(np.diff(colours, axis=axis), axis=2) for axis in (1, 0)]
    by_edge, by_colour = [cut.copy() for cut in looks.cuts], [cut.copy() for cut in looks.cuts]
    for axis, inner in enumerate((np.s_[:, 1:-1], np.s_[1:-1])):
        by_edge[axis][inner] += 0.3 * (unlike[axis] / 20 - 1).clip(0, 1)
        by_colour[axis][inner] = np.log((unlike[axis] + 1) / 7).clip(-1, 1)
    is_ruled = np.mean([(cut > 0).mean() for cut in looks.cuts]) > 0.9
    for emptiness, likelihood in _floors(looks):
        for cuts, cost in [(by_edge, 0), (by_colour, 3)][: 1 + is_ruled]:
            worths, fixed = _worths(cuts, looks, emptiness, style)
            total, patches = best_tiling(*ruling.size, worths.items())
            fit = total + fixed + likelihood - cost
            yield Layout(ruling, looks, worths, patches, fit, fit / sum(cut.size for cut in cuts))


def _floors(looks: Looks) -> Iterator[tuple[np.ndarray, float]]:
    """How empty each cell looks, from -1 to 1; and how like a floor that colour is."""
    colours = looks.colours
    roughness = _distance(looks.faces, colours[:, :, None])
    taken = np.zeros(roughness.shape, bool)
    chroma = np.linalg.norm(colours[..., 1:] - 128, axis=2)
    shows = (np.linalg.norm(colours[:, :, None] - looks.joints, axis=3) < 15).mean(axis=2)
    likelihood = 2 * np.sqrt(shows) - np.log1p(roughness / 4) - chroma / 50
    for _ in range(_FLOORS):
        cell = np.unravel_index(np.where(taken, -np.inf, likelihood).argmax(), taken.shape)
        away = _distance(looks.faces, colours[cell])
        bar = 12 + 1.2 * min(roughness[cell], 15)
        yield (1.5 * np.log(bar / (away + 1))).clip(-1, 1), float(likelihood[cell])
        taken |= away < 0.7 * bar
        taken[cell] = True
        if taken.all():
            return


def _distance(faces: np.ndarray, colour: np.ndarray) -> np.ndarray:
    """Lightness counts for less, as shadows change it."""
    away = np.linalg.norm((faces - colour) * (0.7, 1.2, 1.2), axis=3)
    return np.asarray(np.sort(away, axis=2)[..., away.shape[2] * 4 // 5])


def _worths(
    cuts: list[np.ndarray], looks: Looks, emptiness: np.ndarray, style: Style
) -> tuple[dict[Patch, float], float]:
    """What each patch adds to the fit, and the fit if every cell were apart from the next."""
    rows, columns = emptiness.shape
    bare = np.pad(emptiness > 0, 1, mode="edge")
    # A floor may be ruled or not, so the want of an edge between its cells says nothing.
    beside, above = (
        np.where(on_floor, seen.clip(0) * 0.7, cut)
        for cut, seen, on_floor in zip(
            cuts, looks.cuts, (bare[1:-1, 1:] & bare[1:-1, :-1], bare[1:, 1:-1] & bare[:-1, 1:-1]), strict=True
        )
    )
    worths = {
        Patch(row, column, 1, 1, True): 2.5 * min(0.0, float(emptiness[row, column]))
        for row, column in product(range(rows), range(columns))
    }
    filled = -2.0 * emptiness.clip(0)
    for (height, width), oddness in style.shapes.items():
        if height > rows or width > columns:
            continue
        totals = _sums(filled, height, width) - oddness
        totals -= _sums(_joining(beside[:, 1:-1]), height, width - 1)
        totals -= _sums(_joining(above[1:-1]), height - 1, width)
        for row, column in np.argwhere(totals > _HOPELESS).tolist():
            worths[Patch(row, column, height, width)] = float(totals[row, column])
    return worths, float(beside.sum() + above.sum())


def _joining(cuts: np.ndarray) -> np.ndarray:
    """What it costs for a border to be inside a piece. A plain stretch proves less than an edge."""
    return np.where(cuts > 0, 2 * cuts, 1.7 * cuts)


def _sums(values: np.ndarray, height: int, width: int) -> np.ndarray:
    windows = np.lib.stride_tricks.sliding_window_view(values, (height, width))
    return np.asarray(windows.sum(axis=(2, 3)))


def _under(cells: np.ndarray, patch: Patch) -> np.ndarray:
    return cells[patch.row : patch.row + patch.height, patch.column : patch.column + patch.width]
