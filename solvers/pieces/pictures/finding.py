"""Where in a picture a board of pieces lies, and how many cells it has."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from solvers.pictures.decoding import Pixels
from solvers.pictures.ruling import Ruling, refined, rulings
from solvers.pieces.pictures.looks import looks_of
from solvers.pieces.pictures.weighing import Layout, Style, layouts

_FIRST_TRIED, _TRIED = 4, 10
_HOPELESS = 0.3  # of soundness
_BLUR = 0.045
_LEAST_STRENGTH = 0.12
_SMALLEST = 3  # cells a side
_AS_WELL = 0.85


def found_in(pixels: Pixels, style: Style) -> list[Layout]:
    """The best first."""
    return _rivals(_anywhere(pixels, style), style)


def _anywhere(pixels: Pixels, style: Style) -> list[Layout]:
    places = rulings(pixels, style.sizes, _TRIED, least=0.22, stretch=(0.8, 1.25))
    bar = max(_LEAST_STRENGTH, 0.65 * places[0].strength) if places else 0
    found: list[Layout] = []
    for tried, place in enumerate(places[:_TRIED]):
        soundest = max((layout.soundness for layout in found[:3]), default=0)
        if place.strength < bar or (tried >= _FIRST_TRIED and soundest <= _HOPELESS):
            break
        found = _best_first(found + _weighed(pixels, [place], style))
    if found and found[0].soundness > _HOPELESS:
        found = _best_first(found + _weighed(pixels, list(_shifted(pixels, found)), style))
        found += _weighed(pixels, list(_resized(pixels, found[0].ruling, style)), style)
    return found


def filling(pixels: Pixels, box: tuple[float, ...], style: Style) -> list[Layout]:
    """Of a board that a person has marked, with its frame or without."""
    width, height = box[2] - box[0], box[3] - box[1]
    sides = range(_SMALLEST, style.largest_side + 1)
    sizes = {(rows, round(rows * width / height)) for rows in sides} | {*style.sizes}
    places = [Ruling(size, box, 0) for size in sorted(sizes) if size[1] in sides]
    found = _weighed(pixels, places, style) + _anywhere(pixels, style)
    return _rivals(found, style)


def _best_first(found: list[Layout]) -> list[Layout]:
    return sorted(found, key=lambda layout: -layout.fit)


def _rivals(found: list[Layout], style: Style) -> list[Layout]:
    """More cells always explain more, so those that are added must fit as well as the rest."""
    usual = max([0.6, *(one.fit / one.borders for one in found if one.ruling.size in style.sizes)])
    return _best_first(
        [replace(one, fit=one.fit - _AS_WELL * usual * one.borders) for one in found]
    )


def _weighed(pixels: Pixels, places: list[Ruling], style: Style) -> list[Layout]:
    return [
        replace(
            layout, fit=layout.fit - style.oddity(layout) - _misplacement(layout, pixels, style)
        )
        for ruling in (refined(pixels, place, _BLUR) for place in places)
        for layout in layouts(ruling, looks_of(pixels, ruling), style)
    ]


def _misplacement(layout: Layout, pixels: Pixels, style: Style) -> float:
    """What speaks against the board's being here, in units of fit."""
    (rows, columns), (left, _, right, _) = layout.ruling.size, layout.ruling.box
    cost = 0.15 * layout.borders * (1 - layout.soundness)
    if (rows, columns) not in style.sizes:
        cost += 5 if rows == columns else 8
    # The bands and panels of large pieces can pass for a small board.
    cost += 3 * np.log(max(pixels.shape) * columns / (right - left) / 8)
    # Of two windows on one board, the right one has no pieces outside it and no margin inside.
    is_full = layout.emptiness < 0
    margins = sum(not side.any() for side in (*is_full[[0, -1]], *is_full.T[[0, -1]]))
    return float(cost + 2 * margins - 0.15 * layout.soundness * is_full.sum())


def _shifted(pixels: Pixels, found: list[Layout]) -> Iterator[Ruling]:
    """The best by a cell each way, as buttons may have stronger edges than an empty row."""
    best = found[0].ruling
    pitch = (best.corners[2] - best.corners[0]) / best.size[::-1]
    for step in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        box = np.reshape(best.box, (2, 2)) + pitch * step
        moved = replace(best, box=tuple(box.ravel().tolist()))
        is_within = (box[0] > -pitch / 3).all() and (box[1] < pixels.shape[1::-1] + pitch / 3).all()
        if is_within and not any(moved.is_near(layout.ruling) for layout in found):
            yield moved


def _resized(pixels: Pixels, ruling: Ruling, style: Style) -> Iterator[Ruling]:
    """A board of an unusual size is the best framed part of its lattice."""
    low, high = np.reshape(ruling.box, (2, 2))
    counts = np.array(ruling.size[::-1])
    pitch, most = (high - low) / counts, style.largest_side - counts
    before = np.clip(low / pitch + 0.3, 0, most).astype(int)
    after = np.clip((pixels.shape[1::-1] - high) / pitch + 0.3, 0, most).astype(int)
    low, (columns, rows) = low - before * pitch, (before + counts + after).tolist()
    whole = Ruling((rows, columns), (*low, *(high + after * pitch)), 0)
    beside, above = looks_of(pixels, whole).lines
    down, across = (_spans(count, style.largest_side) for count in (rows, columns))
    totals = _framed(beside, down, across) + _framed(above.T, across, down).T
    # A title or a row of buttons may be framed with it, and most boards are square.
    squares = np.where(np.diff(down.T) == np.diff(across.T).T, totals, -np.inf)
    for best in sorted({int(totals.argmax()), int(squares.argmax())}):
        row, column = np.unravel_index(best, totals.shape)
        (top, bottom), (left, right) = down[:, row].tolist(), across[:, column].tolist()
        if (size := (bottom - top, right - left)) != ruling.size:
            box = low + pitch * [(left, top), (right, bottom)]
            yield Ruling(size, tuple(box.ravel().tolist()), ruling.strength)


def _spans(count: int, most: int) -> np.ndarray:
    pairs = combinations(range(count + 1), 2)
    return np.array([(first, end) for first, end in pairs if _SMALLEST <= end - first <= most]).T


def _framed(cuts: np.ndarray, down: np.ndarray, across: np.ndarray) -> np.ndarray:
    """For each span of rows and of columns: the upright edges at its two sides, and within it."""
    sides = np.pad(cuts, ((1, 0), (0, 0))).cumsum(axis=0)
    inner = np.pad(cuts.clip(0) - 0.2, ((1, 0), (0, 0))).cumsum(axis=0).cumsum(axis=1)
    sides, inner = sides[down[1]] - sides[down[0]], inner[down[1]] - inner[down[0]]
    return sides[:, across].sum(axis=1) + inner[:, across[1] - 1] - inner[:, across[0]]
