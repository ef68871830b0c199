"""Putting a picture's tiles in order, by how well their edges meet."""

from dataclasses import dataclass

import cv2
import numpy as np

from solvers.pictures.decoding import Pixels

TILE = 64  # pixels a side
_RIM_STEP = 2  # of shade, which many tiles share, for a line of pixels to be their frame
_GAP_ELSEWHERE = 0.6  # what it costs for the gap's home not to be the last cell


@dataclass(frozen=True)
class Assembly:
    gap: int  # the cell that it lies in
    orders: np.ndarray  # for each home, the cell that its tile lies in; the best orders first
    costs: np.ndarray
    holds: np.ndarray  # for each cell, how plainly its tile belongs where the best order puts it
    fit: float  # how well a seam meets in that order, and how much better than as the tiles lie


def _tiles(pixels: Pixels, rows: int, columns: int) -> np.ndarray:
    """Row by row, in Lab colours."""
    lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2Lab).astype(np.float32)
    return lab.reshape(rows, TILE, columns, TILE, 3).swapaxes(1, 2).reshape(-1, TILE, TILE, 3)


def assembled(
    pixels: Pixels, rows: int, columns: int, beam: int, finished: Pixels | None = None
) -> Assembly:
    """`pixels` are the board alone, at `TILE` to a cell. So is the `finished` picture."""
    tiles = _tiles(pixels, rows, columns)
    misfits = [_misfits(tiles), _misfits(tiles.swapaxes(1, 2))]
    gap = _gap(tiles, misfits)
    beside, below = (_costs(misfit, gap) for misfit in misfits)
    at_home = np.zeros_like(beside)
    at_home[:-1, gap] = _GAP_ELSEWHERE
    if finished is not None:
        at_home += _unlikeness(_tiles(finished, rows, columns), tiles, gap)
    orders, costs = _best_orders(at_home, beside, below, columns, beam)

    def seams(order: np.ndarray) -> np.ndarray:
        """For each home, the costs of its four sides."""
        grid, sides = order.reshape(rows, columns), np.zeros((4, rows, columns))
        sides[0, :, 1:] = sides[1, :, :-1] = beside[grid[:, :-1], grid[:, 1:]]
        sides[2, 1:] = sides[3, :-1] = below[grid[:-1], grid[1:]]
        return sides.reshape(4, -1)

    best, as_they_lie = seams(orders[0]), seams(np.arange(len(tiles)))
    holds = -best.clip(max=0).sum(axis=0)[np.argsort(orders[0])] + np.sort(at_home, axis=0)[1]
    fit = (min(0, as_they_lie.sum()) - best.sum()) / (4 * len(tiles) - 2 * (rows + columns))
    return Assembly(gap, orders, costs, holds, float(fit))


def _unlikeness(homes: np.ndarray, tiles: np.ndarray, gap: int) -> np.ndarray:
    """For each home and tile, against the tile's likeliest home. The pictures' light may differ."""
    coarse = (
        one.reshape(-1, 8, TILE // 8, 8, TILE // 8, 3).mean(axis=(2, 4))[:, 1:-1, 1:-1]
        for one in (homes, tiles)
    )
    wanted, seen = (one - np.median(one, axis=(0, 1, 2)) for one in coarse)
    logs = np.log(np.linalg.norm(wanted[:, None] - seen, axis=4).mean(axis=(2, 3)) + 3)
    logs[:, gap] = 0
    return np.asarray(4 * (logs - logs.min(axis=0)))


def _misfits(tiles: np.ndarray) -> np.ndarray:
    """How badly the right side of each tile meets the left of each."""
    (ends, before), (starts, after) = _side(tiles[:, :, ::-1]), _side(tiles)
    steps = starts[None] - ends[:, None]
    expected = ((ends - before)[:, None] + (after - starts)[None]) / 2
    return np.sqrt(np.linalg.norm(steps - expected, axis=3)).mean(axis=2) ** 2


def _side(tiles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first two columns of each tile inside the frame, gutter or bevel that they all have."""
    steps = np.diff(tiles[:, TILE // 6 : -TILE // 6, : TILE // 6], axis=2)
    usual = np.percentile(np.linalg.norm(np.median(steps, axis=1), axis=2), 75, axis=0)
    rim = max(np.flatnonzero(usual > _RIM_STEP + 1.5 * usual[-3:].mean()), default=0)
    lines = tiles[:, TILE // 16 : -TILE // 16, rim + 1 : rim + 3]
    first, second = (cv2.blur(lines[:, :, at], (3, 1)) for at in (0, 1))
    return first, second


def _gap(tiles: np.ndarray, misfits: list[np.ndarray]) -> int:
    """It is plain, and unlike a plain piece of sky, it fits nothing."""
    spread = tiles[:, TILE // 6 : -TILE // 6, TILE // 6 : -TILE // 6].std(axis=(1, 2)).sum(axis=1)
    others = np.array(misfits) + 1e3 * np.eye(len(tiles))
    nearest = np.concatenate([others.min(axis=1), others.min(axis=2)]).mean(axis=0)
    return int(((spread + 3) / np.sqrt(nearest + 3)).argmin())


def _costs(misfit: np.ndarray, gap: int) -> np.ndarray:
    """Each seam against its sides' second best, since plain sides meet many and prove nothing."""
    logs = np.log(misfit + 1.5)
    np.fill_diagonal(logs, logs.max())
    logs[gap] = logs[:, gap] = logs.max()
    costs = logs - (np.sort(logs, axis=1)[:, 1:2] + np.sort(logs, axis=0)[1:2]) / 2
    costs[gap] = costs[:, gap] = 0
    return np.asarray(costs.clip(-1.5, 1.5))


def _best_orders(
    at_home: np.ndarray, beside: np.ndarray, below: np.ndarray, columns: int, beam: int
) -> tuple[np.ndarray, np.ndarray]:
    """A beam search that fills one home after another."""
    count = len(at_home)
    orders, costs = np.zeros((1, 0), int), np.zeros(1)
    for home in range(count):
        offers = costs[:, None] + at_home[home]
        if home % columns:
            offers += beside[orders[:, -1]]
        if home >= columns:
            offers += below[orders[:, -columns]]
        np.put_along_axis(offers, orders, np.inf, axis=1)
        kept = np.argsort(offers, axis=None)[: min(beam, len(orders) * (count - home))]
        orders, costs = np.column_stack([orders[kept // count], kept % count]), offers.flat[kept]
    return orders, costs
