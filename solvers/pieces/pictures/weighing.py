"""The ways to read a board's cells as pieces, and how well each fits what is seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from solvers.building.editing import Cell
from solvers.pictures.boards import network
from solvers.pictures.boards.finding import Sight, Window
from solvers.pictures.ruling import Size
from solvers.pieces.pictures.tiling import best_tiling
from solvers.pieces.reading import EMPTY, WALL
from solvers.pieces.tracks import Piece, Shape

_HOPELESS = -14  # the worth of a piece that is not tried
_ONE = ((0, 0),)


@dataclass(frozen=True)
class Style:
    """What a kind's boards are like. How unusual something is counts in log odds."""

    sizes: tuple[Size, ...]  # the usual ones
    largest_side: int
    shapes: Mapping[Shape, float]  # and how unusual each is
    oddity: Callable[["Layout"], float]  # of a whole board


@dataclass(frozen=True)
class Layout:
    sight: Sight
    window: Window
    style: Style
    worths: Mapping[Piece, float]  # the logarithm of each patch's chance
    patches: list[Piece]  # the pieces, which have no names, the walls and the empty cells

    @property
    def size(self) -> Size:
        return self.window.rows, self.window.columns

    @property
    def pieces(self) -> list[Piece]:
        return [patch for patch in self.patches if not patch.name]

    def cells_of(self, name: str) -> list[Cell]:
        return [patch.corner for patch in self.patches if patch.name == name]

    @cached_property
    def misfit(self) -> float:
        return -sum(self.worths[patch] for patch in self.patches)

    @cached_property
    def oddity(self) -> float:
        return self.style.oddity(self)

    @cached_property
    def fit(self) -> float:
        evidence = float(self.sight.odds[self.window.cells].sum())
        return evidence / 2 - self.misfit - self.oddity - self._patchiness

    @cached_property
    def _patchiness(self) -> float:
        """A floor is of one colour."""
        if not (empty := self.cells_of(EMPTY)):
            return 0
        colours = np.median(self._faces, axis=2)
        away = np.linalg.norm(colours - np.median([colours[one] for one in empty], axis=0), axis=2)
        return float(sum(np.interp(away[one], (2, 8), (0, 1.5)) for one in empty))

    @cached_property
    def soundness(self) -> float:
        """From 0 to 1: how plainly each cell is on a board, and holds what it is said to."""
        odds = self.sight.odds[self.window.cells]
        return float(np.mean(1 / (1 + np.exp(-odds))) * np.exp(-self.misfit / odds.size))

    def colour(self, piece: Piece) -> np.ndarray:
        return np.asarray(np.median(np.vstack([self._faces[one] for one in piece.cells]), axis=0))

    @cached_property
    def _faces(self) -> np.ndarray:
        return network.colours(self.sight.seen)[self.window.cells]

    def without(self, patch: Piece) -> Self | None:
        """The next best reading of the same cells."""
        others = ((one, worth) for one, worth in self.worths.items() if one != patch)
        patches = best_tiling(*self.size, others)
        return replace(self, patches=patches) if patches else None


def layout_in(sight: Sight, window: Window, style: Style) -> Layout:
    worths = _worths(sight.said[window.cells], style)
    return Layout(sight, window, style, worths, best_tiling(*window[2:], worths.items()))


def _worths(said: np.ndarray, style: Style) -> dict[Piece, float]:
    rows, columns = said.shape[:2]
    holds = said[..., network.HOLDS]
    floor, full, wall = np.moveaxis(holds - np.logaddexp.reduce(holds, 2, keepdims=True), 2, 0)
    # Each border counts half for the cell on either side.
    across, down = said[:, :-1, network.JOINS][..., 0], said[:-1, :, network.JOINS][..., 1]
    apart = np.zeros((rows, columns))
    for cells, joins in ((apart, across), (apart.T, down.T)):
        cells[:, 1:] -= np.logaddexp(0, joins) / 2
        cells[:, :-1] -= np.logaddexp(0, joins) / 2
    worths = {
        Piece(name, _ONE, (row, column)): float((chances + apart)[row, column])
        for name, chances in ((EMPTY, floor), (WALL, wall))
        for row, column in np.ndindex(rows, columns)
    }
    for shape, oddness in style.shapes.items():
        piece = Piece("", shape, (0, 0))
        tall, wide = rows - piece.height + 1, columns - piece.width + 1
        totals = np.full((max(tall, 0), max(wide, 0)), -float(oddness))
        for r, c in shape if totals.size else ():
            at = np.s_[r : r + tall, c : c + wide]
            totals += (full + apart)[at]
            totals += across[at] if (r, c + 1) in shape else 0
            totals += down[at] if (r + 1, c) in shape else 0
        for row, column in np.argwhere(totals > _HOPELESS).tolist():
            worths[Piece("", shape, (row, column))] = float(totals[row, column])
    return worths
