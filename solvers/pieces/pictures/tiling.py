"""Covering a board with the pieces that are worth the most together."""

from collections.abc import Iterable
from functools import cache
from heapq import nlargest

from solvers.pieces.tracks import Piece, Shape

_BEAM = 24


def best_tiling(rows: int, columns: int, worths: Iterable[tuple[Piece, float]]) -> list[Piece]:
    """Cell by cell, keeping the best way to each outline of what is covered."""
    starting: list[list[tuple[int, float, tuple[Piece]]]] = [[] for _ in range(rows * columns)]
    for piece, worth in worths:
        first = piece.corner[0] * columns + piece.corner[1] + piece.shape[0][1]
        starting[first].append((_mask(piece.shape, columns), worth, (piece,)))
    ways: dict[int, tuple[float, tuple[Piece, ...]]] = {0: (0.0, ())}
    for offers in starting:
        after: dict[int, tuple[float, tuple[Piece, ...]]] = {}
        for covered, (total, pieces) in ways.items():
            for mask, worth, more in [(0, 0.0, ())] if covered & 1 else offers:
                ahead = (covered | mask) >> 1
                if not covered & mask and (ahead not in after or after[ahead][0] < total + worth):
                    after[ahead] = total + worth, pieces + more
        ways = dict(nlargest(_BEAM, after.items(), key=lambda way: way[1][0]))
    return list(ways[0][1]) if 0 in ways else []


@cache
def _mask(shape: Shape, columns: int) -> int:
    """Its first cell is the lowest bit."""
    return sum(1 << row * columns + column for row, column in shape) >> shape[0][1]
