"""A maze in a screenshot: cut out from what surrounds it, and redrawn as ink on paper."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from solvers.pictures.decoding import Pixels
from solvers.puzzles.maze.pictures.ink import DARK, FAINT, Ink
from solvers.puzzles.maze.pictures.lattice import usual_run
from solvers.puzzles.maze.pictures.palette import SMOOTHING, border_of, inks_of
from solvers.puzzles.maze.walls import Mask

_MOST_ROUNDS = 30
_THIN = 0.25  # a colour that covers less of a maze than this is not its floor


@dataclass(frozen=True)
class Panel:
    """The whole picture, with ink only for the maze's walls."""

    pixels: Pixels
    ink: Ink
    shade: str


def panels_in(pixels: Pixels, shades: list[str]) -> Iterator[Panel]:
    """One for each of its two colours as the walls, the scarcer first."""
    if not (inks := inks_of(pixels)) or not (box := _winding_part(border_of(inks))):
        return
    for shade in sorted(shades, key=lambda one: inks[one][box].mean()):
        (other,) = set(inks) - {shade}
        if (panel := _cut_out(inks[shade], inks[other] > DARK, box)) is not None:
            yield Panel(pixels, panel, shade)
        if inks[shade][box].mean() < _THIN * 255:
            return


def _winding_part(border: Mask) -> tuple[slice, slice] | None:
    """Round the longest stretch that is no frame, and the other stretches that reach into it."""
    stats = cv2.connectedComponentsWithStats(border.view(np.uint8))[2][1:]
    lows, sides = stats[:, :2], stats[:, 2:4]
    winding = stats[:, cv2.CC_STAT_AREA] - 12 * sides.sum(axis=1)
    if not len(stats):
        return None
    joined = np.arange(len(stats)) == winding.argmax()
    for _ in range(_MOST_ROUNDS):
        low, high = lows[joined].min(axis=0), (lows + sides)[joined].max(axis=0)
        overlaps = ((lows < high - SMOOTHING) & (lows + sides > low + SMOOTHING)).all(axis=1)
        is_frame = (winding < 0) & (sides > high - low).all(axis=1)
        if not (more := overlaps & ~is_frame & ~joined).any():
            break
        joined |= more
    return slice(low[1], high[1]), slice(low[0], high[0])


def _cut_out(ink: Ink, floor: Mask, box: tuple[slice, slice]) -> Ink | None:
    """With an outer wall as thick as the others, though it merge with the page or be left out."""
    walls = ink[box] > DARK
    inner = walls[SMOOTHING:-SMOOTHING, SMOOTHING:-SMOOTHING]
    if not inner.size:
        return None
    high, wide = (max(1, round(usual_run(one))) for one in (inner.T, inner))
    top, bottom = box[0].start + _within_rim(walls.mean(axis=1), high)
    left, right = box[1].start + _within_rim(walls.mean(axis=0), wide)
    if min(bottom - top, right - left) < 2 * max(high, wide):
        return None
    kept = np.zeros_like(ink)
    kept[top:bottom, left:right] = ink[top:bottom, left:right]
    rows = _with_rim(ink[:, left:right], top, bottom, high)
    columns = _with_rim(ink[top:bottom].T, left, right, wide)
    for side in (
        np.s_[rows.start : top, columns],
        np.s_[bottom : rows.stop, columns],
        np.s_[rows, columns.start : left],
        np.s_[rows, right : columns.stop],
    ):
        is_drawn = 2 * np.count_nonzero(ink[side] > FAINT) > ink[side].size
        kept[side] = ink[side] if is_drawn else np.maximum(ink[side], 255 * ~floor[side])
    return kept


def _with_rim(ink: Ink, first: int, end: int, thickness: int) -> slice:
    """These lines and the outer walls, which smoothing may have made a little thicker."""
    depths = []
    for beyond in (ink[:first][::-1], ink[end:]):
        is_wall = (beyond[: thickness + SMOOTHING] > FAINT).mean(axis=1) > 0.5
        depths.append(thickness if is_wall.all() else max(thickness, int(is_wall.argmin())))
    return slice(max(0, first - depths[0]), end + depths[1])


def _within_rim(walled: np.ndarray, thickness: int) -> np.ndarray:
    """Where the rooms begin and end, given the share of each line of pixels that is wall."""
    depths = []
    for shares in (walled, walled[::-1]):
        rim = shares[: round(1.2 * thickness) + 2 * SMOOTHING]
        most = rim[: 2 * SMOOTHING].max()
        peak = int((rim >= 0.9 * most).argmax())
        is_past = rim[peak:] < (most + rim[peak:].min()) / 2
        depths.append(peak + int(is_past.argmax()) if most > 0.7 else 0)
    return np.array([depths[0], len(walled) - depths[1]])
