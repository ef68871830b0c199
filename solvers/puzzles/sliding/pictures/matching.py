"""Each tile is on a board once, which settles most of what the eye alone could not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solvers.puzzles.sliding.board import Tiles

# The chance that a cell with no number holds some tile, and that one with a number is the gap.
_UNSEEN, _IMAGINED = 0.01, 0.002
_SURE = 0.7
# A swap is a rival reading if it is at least this likely, against the best.
_RIVAL = 0.005


@dataclass(frozen=True)
class Match:
    tiles: Tiles
    clear: int  # the cells that read plainly as their tiles
    likeness: float  # the mean chance of a cell's tile
    doubtful: list[int]  # tiles
    rival: tuple[int, int] | None  # the two tiles that are likeliest to be mixed up


def matched(cells: Sequence[np.ndarray | None]) -> Match:
    """Each cell has the chance of each tile, or None if no number is seen there."""
    count = len(cells)
    chances = np.full((count, count), _UNSEEN)
    for row, number in zip(chances, cells, strict=True):
        if number is None:
            row[0] = 1
        else:
            row[:] = number[:count]
            row[0] = max(row[0], _IMAGINED)
    scores, tiles = np.log(chances), np.full(count, -1)
    open_scores = scores.copy()
    for _ in range(count):
        cell, tile = divmod(int(open_scores.argmax()), count)
        tiles[cell], open_scores[cell], open_scores[:, tile] = tile, -np.inf, -np.inf
    while True:
        held = scores[:, tiles]
        gains = held + held.T - held.diagonal() - held.diagonal()[:, None]
        np.fill_diagonal(gains, -np.inf)
        pair = list(np.unravel_index(gains.argmax(), gains.shape))
        if gains.max() <= 1e-9:
            break
        tiles[pair] = tiles[pair[::-1]]
    is_clear = chances[range(count), tiles] >= _SURE
    has_rival = gains.max(axis=1) > np.log(_RIVAL)
    # One unclear cell alone can only be the tile that is left.
    doubtful = has_rival | (~is_clear & (np.count_nonzero(~is_clear) > 1))
    one, other = sorted(tiles[pair].tolist())
    return Match(
        tuple(tiles.tolist()),
        int(is_clear.sum()),
        float(chances[range(count), tiles].mean()),
        sorted(tiles[doubtful].tolist()),
        (one, other) if doubtful.any() else None,
    )
