"""The ways to read a board's cells as pieces, and how well each fits what is seen."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np

from solvers.pictures.ruling import Ruling, Size
from solvers.pieces.pictures.floors import floors
from solvers.pieces.pictures.looks import INNER, Borders, Looks
from solvers.pieces.pictures.tiling import best_tiling
from solvers.pieces.reading import EMPTY
from solvers.pieces.tracks import Piece, Shape

_HOPELESS, _EMPTIEST = -3, 0.85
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

    @cached_property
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

    def without(self, patch: Piece, style: "Style") -> Self:
        """The next best reading of the same cells."""
        others = ((one, worth) for one, worth in self.worths.items() if one != patch)
        total, patches = best_tiling(*self.ruling.size, others)
        if not patches:
            return replace(self, fit=total)
        rival = replace(self, patches=patches)
        total -= sum(self.worths[one] for one in self.patches)
        return replace(rival, fit=self.fit + total + style.oddity(self) - style.oddity(rival))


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
    for (emptiness, likelihood), (cuts, cost) in product(floors(looks), ways):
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


def _worths(
    cuts: Borders, lines: Borders, emptiness: np.ndarray, style: Style
) -> tuple[dict[Piece, float], float]:
    """What each patch adds to the fit, and the fit if every cell were apart from the next."""
    rows, columns = emptiness.shape
    bare = emptiness > 0
    beside, above = cuts[0].copy(), cuts[1].copy()
    # A floor may be framed or not, and it is ruled either everywhere or nowhere.
    ways = (beside, lines[0], bare), (above.T, lines[1].T, bare.T)
    ruled = np.hstack([line[:, 1:-1][floor[:, 1:] & floor[:, :-1]] for _, line, floor in ways])
    for cut, line, floor in ways:
        fitting = line.clip(0.2, 0.9) if ruled.sum() > 0 else (_PLAIN - 0.5 * line.clip(0))
        np.copyto(cut[:, 1:-1], fitting[:, 1:-1], where=floor[:, 1:] & floor[:, :-1])
        for end in (0, -1):
            np.copyto(cut[:, end], line[:, end].clip(-0.3), where=floor[:, end])
    joins = [np.where(cut > 0, -2 * cut, -(1 + _PLAIN) * cut) for cut in (beside, above)]
    worths = {
        Piece(EMPTY, ((0, 0),), cell): 2.8 * min(0.0, float(emptiness[cell]))
        for cell in product(range(rows), range(columns))
    }
    filled = -3 * emptiness.clip(0)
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
