"""The ways to read a board's cells as pieces, and how well each fits what is seen."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np

from solvers.pictures.ruling import Ruling, Size
from solvers.pieces.pictures.looks import INNER, Borders, Looks
from solvers.pieces.pictures.tiling import best_tiling
from solvers.pieces.reading import EMPTY
from solvers.pieces.tracks import Piece, Shape

_FLOORS, _FLOOR_SLACK = 4, 5
_HOPELESS, _EMPTIEST = -3, 0.85
_WEAK_CUT = 0.5
_PLAIN = 0.6  # what a border is worth that rightly shows nothing


@dataclass(frozen=True)
class Layout:
    ruling: Ruling
    looks: Looks
    cuts: Borders
    emptiness: np.ndarray
    worths: Mapping[Piece, float]
    patches: list[Piece]  # the pieces, which have no names, and the empty cells
    fit: float  # at most about 1 for each border

    @property
    def borders(self) -> int:
        return sum(cuts.size for cuts in self.cuts)

    @property
    def pieces(self) -> list[Piece]:
        return [patch for patch in self.patches if patch.name != EMPTY]

    @property
    def soundness(self) -> float:
        """The share of the pieces' cells that lie in sound ones, with too few counted as four."""
        sound = [len(piece.shape) for piece in self.pieces if self.is_sound(piece)]
        share = sum(sound) / max(1, sum(len(piece.shape) for piece in self.pieces))
        return share * min(1, sum(cells > 1 for cells in sound) / 4)

    def is_sound(self, piece: Piece) -> bool:
        """It is unlike the floor, and there are cuts round it and none through it."""
        (beside, above), cells = self.cuts, piece.cells
        inside: list[float] = [0]
        outside: list[float] = []
        for r, c in cells:
            sides = {(r, c - 1): beside[r, c], (r, c + 1): beside[r, c + 1]}
            sides |= {(r - 1, c): above[r, c], (r + 1, c): above[r + 1, c]}
            for other, cut in sides.items():
                (inside if other in cells else outside).append(cut)
        is_full = all(self.emptiness[cell] < 0 for cell in cells)
        # One end may be round, or lie against a frame of its own colour.
        return (
            is_full
            and max(inside) < 0.2
            and sorted(outside)[1] > 0
            and sum(outside) > 0.4 * len(outside)
        )

    def colour(self, piece: Piece) -> np.ndarray:
        faces = np.vstack([self.looks.faces[cell] for cell in piece.cells])
        return np.asarray(np.median(faces, axis=0))

    def margin(self, patch: Piece) -> float:
        """By how much the board fits worse without it."""
        others = ((one, worth) for one, worth in self.worths.items() if one != patch)
        total = sum(self.worths[one] for one in self.patches)
        return total - best_tiling(*self.ruling.size, others)[0]


@dataclass(frozen=True)
class Style:
    """What a kind's boards are like."""

    sizes: tuple[Size, ...]  # the usual ones
    largest_side: int
    shapes: Mapping[Shape, float]  # and how unusual each is
    oddity: Callable[[Layout], float]  # how unusual a whole board is


def layouts(ruling: Ruling, looks: Looks, style: Style) -> Iterator[Layout]:
    """One for each colour that the floor may have."""
    ways = [(looks.cuts, 0)]
    if np.mean([(line > 0).mean() for line in looks.lines]) > 0.9:
        ways.append((_by_colour(looks), 4))
    for (emptiness, likelihood), (cuts, cost) in product(_floors(looks), ways):
        if (emptiness > 0).mean() > _EMPTIEST:
            continue
        worths, fixed = _worths(cuts, looks.lines, emptiness, style)
        total, patches = best_tiling(*ruling.size, worths.items())
        yield Layout(
            ruling, looks, cuts, emptiness, worths, patches, total + fixed + likelihood - cost
        )


def _by_colour(looks: Looks) -> Borders:
    """Where the ruling is drawn over the pieces, only their colours part them."""
    cuts = looks.cuts[0].copy(), looks.cuts[1].copy()
    for cut, inner, axis in zip(cuts, INNER, (1, 0), strict=True):
        unlike = np.linalg.norm(np.diff(looks.colours, axis=axis), axis=2)
        cut[inner] = np.log((unlike + 1) / 7).clip(-1, 1)
    return cuts


def _floors(looks: Looks) -> Iterator[tuple[np.ndarray, float]]:
    """How empty each cell looks, from -1 to 1; and how like a floor that colour is.

    A floor is plain and dull, and shows between the pieces' corners.
    """
    colours = looks.colours
    roughness = _distance(looks.faces, colours[:, :, None])
    chroma = np.linalg.norm(colours[..., 1:] - 128, axis=2)
    shows = (np.linalg.norm(colours[:, :, None] - looks.joints, axis=3) < 15).mean(axis=2)
    odds = 2 * np.sqrt(shows) - 2.5 * np.log1p(roughness / 4) - chroma / 20
    left = odds > odds.max() - _FLOOR_SLACK
    for _ in range(_FLOORS):
        cell = np.unravel_index(np.where(left, odds, -np.inf).argmax(), left.shape)
        away = _distance(looks.faces, colours[cell])
        bar = 13 + 1.2 * min(roughness[cell], 15)
        left &= away > 0.5 * bar
        # Where no cut parts it from the floor, a cell of nearly its colour is shaded or painted.
        shift = np.linalg.norm(colours - colours[cell], axis=2)
        is_like = (shift < 0.5 * bar) | ((shift < 3 * bar) & (roughness < bar))
        for row, column in np.argwhere(
            _open_to(away < bar, looks.cuts) & is_like & (away > 0.7 * bar)
        ):
            away = np.minimum(away, _distance(looks.faces, colours[row, column]) + 0.3 * bar)
            away[row, column] = min(away[row, column], 0.6 * bar)
        yield (1.5 * np.log(bar / (away + 1))).clip(-1, 1), float(odds[cell])
        left[cell] = False
        if not left.any():
            return


def _open_to(cells: np.ndarray, cuts: Borders) -> np.ndarray:
    reached = np.zeros_like(cells)
    for after, before, cut in ((reached, cells, cuts[0]), (reached.T, cells.T, cuts[1].T)):
        after[:, 1:] |= before[:, :-1] & (cut[:, 1:-1] < _WEAK_CUT)
        after[:, :-1] |= before[:, 1:] & (cut[:, 1:-1] < _WEAK_CUT)
    return reached


def _distance(faces: np.ndarray, colour: np.ndarray) -> np.ndarray:
    """Lightness counts for less, as shadows change it."""
    away = np.linalg.norm((faces - colour) * (0.6, 1.2, 1.2), axis=3)
    return np.asarray(np.sort(away, axis=2)[..., away.shape[2] * 4 // 5])


def _worths(
    cuts: Borders, lines: Borders, emptiness: np.ndarray, style: Style
) -> tuple[dict[Piece, float], float]:
    """What each patch adds to the fit, and the fit if every cell were apart from the next."""
    rows, columns = emptiness.shape
    bare = emptiness > 0
    beside, above = cuts[0].copy(), cuts[1].copy()
    # A floor may be ruled or not, and framed or not.
    for cut, line, floor in ((beside, lines[0], bare), (above.T, lines[1].T, bare.T)):
        np.copyto(cut[:, 1:-1], line[:, 1:-1].clip(_PLAIN, 0.9), where=floor[:, 1:] & floor[:, :-1])
        for end in (0, -1):
            np.copyto(cut[:, end], line[:, end].clip(-0.3), where=floor[:, end])
    joins = [np.where(cut > 0, -2 * cut, -(1 + _PLAIN) * cut) for cut in (beside, above)]
    worths = {
        Piece(EMPTY, ((0, 0),), cell): 2.8 * min(0.0, float(emptiness[cell]))
        for cell in product(range(rows), range(columns))
    }
    filled = -2 * emptiness.clip(0)
    for shape, oddness in style.shapes.items():
        piece = Piece("", shape, (0, 0))
        down, across = rows - piece.height + 1, columns - piece.width + 1
        totals = np.full((max(down, 0), max(across, 0)), -float(oddness))
        for r, c in shape if totals.size else ():
            at = np.s_[r : r + down, c : c + across]
            totals += filled[at]
            totals += joins[0][at] * ((r, c - 1) in shape) + joins[1][at] * ((r - 1, c) in shape)
        for row, column in np.argwhere(totals > _HOPELESS).tolist():
            worths[Piece("", shape, (row, column))] = float(totals[row, column])
    return worths, float(beside.sum() + above.sum())
