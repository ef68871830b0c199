"""Mazes of square tiles in two colours, with or without lines ruled between them."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from solvers.pictures.decoding import Pixels
from solvers.puzzles.maze.pictures.grids import Grid
from solvers.puzzles.maze.pictures.ink import LEAST_CONTRAST, brightest
from solvers.puzzles.maze.pictures.lattice import Lattice, coverage
from solvers.puzzles.maze.pictures.marks import Mark
from solvers.puzzles.maze.pictures.rough_grids import in_step
from solvers.puzzles.maze.pictures.tracing import Tracing
from solvers.puzzles.maze.walls import Blocks, Mask

_EDGE = 20  # the least change of shade that is an edge
_IN_STEP = 0.45
_LEAST_SIDE = 7  # tiles; a smaller board is some other puzzle
_AGREEING = 0.9


def tiled_grid(
    pixels: Pixels, marks: list[Mark], shades: list[str]
) -> tuple[Grid, str, np.ndarray] | None:
    """The grid, the shade of its walls, and the tiles that lie between its two colours."""
    upright, level = _edges(pixels, 1), _edges(pixels, 0)
    across, down = in_step(upright, _IN_STEP), in_step(level.T, _IN_STEP)
    if not across or not down or not 0.7 < across.pitch / down.pitch < 1.4:
        return None
    down, across = _with_edges(upright, level, down, across)
    middles = down.interiors(0.5), across.interiors(0.5)
    if (
        min(across.count, down.count) < _LEAST_SIDE
        or coverage(upright | level, *middles).mean() > 0.1
    ):
        return None
    colours = np.dstack([coverage(pixels[..., one], *middles) for one in range(3)])
    if (tones := _two_tones(colours)) is None:
        return None
    along, aside = _against(colours, *tones)
    is_plain = aside < 0.3
    for row, column in (
        np.floor([(down.place_of(mark.y), across.place_of(mark.x)) for mark in marks])
        .astype(int)
        .tolist()
    ):
        if 0 <= row < down.count and 0 <= column < across.count:
            is_plain[row, column] = False
    cells = {"dark": is_plain & (along < 0.5), "light": is_plain & (along >= 0.5)}
    drawn = _sides(upright, down, across)[:, 1:-1], _sides(level.T, across, down)[:, 1:-1]
    if min(map(np.mean, cells.values())) < 0.08 or not _explains(drawn, *cells.values()):
        return None
    ink, found = brightest(pixels), []
    for shade in shades:
        rows, columns = _walled_part(cells[shade]) or np.s_[0 : down.count, 0 : across.count]
        walls = cells[shade][rows, columns].copy()
        grid = Grid(Tracing(Blocks(walls), down.part(rows), across.part(columns)), ink)
        # Walls go round a maze, or else are fewer than its open tiles. They are usually dark.
        likely = 1.0 * _is_walled(walls) + 0.5 * (walls.mean() < 0.4) + 0.4 * (shade == "dark")
        unclear = np.argwhere((is_plain & (np.abs(along - 0.5) < 0.17))[rows, columns])
        found.append((grid.joined_share + likely, (grid, shade, unclear)))
    return max(found, key=lambda one: one[0])[1]


def _is_walled(walls: Mask) -> bool:
    return bool(np.concatenate([walls[0], walls[-1], walls[:, 0], walls[:, -1]]).mean() > 0.8)


def _walled_part(walls: Mask) -> tuple[slice, slice] | None:
    """Without the paper round an outer wall."""
    solid = (np.flatnonzero(walls.mean(axis=axis) > 0.6).tolist() or [0] for axis in (1, 0))
    rows, columns = (slice(lines[0], lines[-1] + 1) for lines in solid)
    is_most = walls[rows, columns].sum() > 0.85 * walls.sum()
    return (rows, columns) if is_most and _is_walled(walls[rows, columns]) else None


def _explains(drawn: tuple[Mask, Mask], dark: Mask, light: Mask) -> bool:
    """Whether the edges lie just where the colour changes, or are ruled between all tiles."""

    def share(test: Callable[[Mask, Mask], Mask], tone: Mask, among: bool) -> float:
        ways = zip(drawn, (tone, tone.T), strict=True)
        seen = np.concatenate(
            [edges[test(one[:, 1:], one[:, :-1]) == among] for edges, one in ways]
        )
        return float(seen.sum() / max(1, len(seen)))

    is_ruled = any(share(np.logical_and, tone, True) > _AGREEING for tone in (dark, light))
    is_bare = share(np.not_equal, dark, True) > 0.8 and share(np.not_equal, dark, False) < 0.1
    return is_ruled or is_bare


def _edges(pixels: Pixels, axis: int) -> Mask:
    """Where the colour changes along an axis."""
    change = cv2.convertScaleAbs(cv2.Sobel(pixels, cv2.CV_16S, axis, 1 - axis), alpha=0.25)
    return brightest(np.asarray(change, np.uint8)) > _EDGE


def _sides(upright: Mask, down: Lattice, across: Lattice) -> Mask:
    """Whether an edge runs down the left of each tile, and the right of the last."""
    reach = max(1, round(0.17 * across.pitch))
    wide = cv2.dilate(
        np.ascontiguousarray(upright).view(np.uint8), np.ones((1, 2 * reach + 1), np.uint8)
    )
    lines = np.rint(across.origin + across.pitch * np.arange(across.count + 1)).astype(np.intp)
    spans = lines.clip(0, upright.shape[1] - 1)[:, None] + (0, 1)
    return coverage(wide > 0, down.interiors(0.7), spans) > 0.8


def _with_edges(upright: Mask, level: Mask, down: Lattice, across: Lattice) -> list[Lattice]:
    """Cut down to where the tiles' edges hang together. Captions and title bars have none."""
    edges = np.zeros((2 * down.count + 1, 2 * across.count + 1), np.uint8)
    edges[1::2, ::2], edges[::2, 1::2] = (
        _sides(upright, down, across),
        _sides(level.T, across, down).T,
    )
    _, labels = cv2.connectedComponents(cv2.dilate(edges, np.ones((5, 5), np.uint8)))
    edges &= labels == np.bincount(labels[edges > 0], minlength=1).argmax()
    lattices = []
    ways = zip((down, across), (edges[1::2], edges.T[1::2]), upright.shape, strict=True)
    for lattice, crossing, side in ways:
        starts = lattice.origin + lattice.pitch * np.arange(lattice.count)
        is_whole = (starts > -0.2 * lattice.pitch) & (starts + 0.8 * lattice.pitch < side)
        used = np.flatnonzero(crossing.any(axis=1) & is_whole).tolist() or [0]
        lattices.append(replace(lattice.part(slice(used[0], used[-1] + 1)), thickness=0))
    return lattices


def _two_tones(colours: np.ndarray) -> list[np.ndarray] | None:
    """The two commonest colours, the darker first."""
    flat = colours.reshape(-1, 3)
    sample, tones = flat[:: len(flat) // 400 | 1], list[np.ndarray]()
    while len(sample) and len(tones) < 2:
        gaps = np.linalg.norm(sample[:, None] - sample, axis=2)
        commonest = (gaps < LEAST_CONTRAST / 2).sum(axis=1).argmax()
        tones.append(np.median(sample[gaps[commonest] < LEAST_CONTRAST], axis=0))
        sample = sample[gaps[commonest] > 2 * LEAST_CONTRAST]
    return sorted(tones, key=np.sum) if len(tones) == 2 else None


def _against(colours: np.ndarray, dark: np.ndarray, light: np.ndarray) -> tuple[np.ndarray, ...]:
    """How far each colour is along the way from dark to light, and how far off it, as paint is."""
    way = light - dark
    along = (colours - dark) @ way / (way @ way)
    aside = np.linalg.norm(colours - dark - along[..., None] * way, axis=2)
    return along, aside / np.linalg.norm(way)
