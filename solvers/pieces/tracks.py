"""Pieces, and where each can slide.

A set of cells is an integer with a bit for each. A piece's spot is the bit of the top left corner
of the box round it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from solvers.building.editing import Cell

Shape = tuple[Cell, ...]  # from the corner of its box, in reading order
State = tuple[int, ...]  # each piece's spot


class Piece(NamedTuple):
    name: str
    shape: Shape
    corner: Cell

    @classmethod
    def over(cls, name: str, cells: Iterable[Cell]) -> Self:
        ordered = sorted(cells)
        top, left = ordered[0][0], min(column for _, column in ordered)
        return cls(name, tuple((row - top, column - left) for row, column in ordered), (top, left))

    @property
    def cells(self) -> list[Cell]:
        return [(self.corner[0] + row, self.corner[1] + column) for row, column in self.shape]

    @property
    def height(self) -> int:
        return self.shape[-1][0] + 1

    @property
    def width(self) -> int:
        return max(column for _, column in self.shape) + 1

    def at(self, corner: Cell) -> Self:
        return self._replace(corner=corner)


def rectangle(height: int, width: int) -> Shape:
    return tuple((row, column) for row in range(height) for column in range(width))


def patches(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Those that are joined by their sides, in reading order."""
    left = set(cells)
    while left:
        left.remove((patch := [min(left)])[0])
        for row, column in patch:
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            patch += beside & left
            left -= beside
        yield patch


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def stride_for(rows: int, columns: int) -> int:
    """The bits in a row, such that no row straddles two machine words."""
    return 8 if max(rows, columns) <= 8 else 16


class Track:
    """The spots that a shape can take in an empty tray. With a `lane`, only those along it."""

    def __init__(self, rows: int, columns: int, shape: Shape, lane: int | None) -> None:
        self.rows, self.columns, self.shape, self.lane = rows, columns, shape, lane
        self.stride = stride = stride_for(rows, columns)
        piece = Piece("", shape, (0, 0))
        self.is_upright = piece.height > piece.width
        self.last_column = columns - piece.width
        self.offsets = [row * stride + column for row, column in shape]
        self.body = sum(1 << offset for offset in self.offsets)
        corners = rectangle(rows - piece.height + 1, self.last_column + 1)
        self.spots = [
            corner[0] * stride + corner[1]
            for corner in corners
            if lane is None or corner[self.is_upright] == lane
        ]
        self.allowed = sum(1 << spot for spot in self.spots)
        self.swept = self.cover(self.spots)
        self._inner = sum(1 << spot for spot in self.spots if spot % stride)
        self.is_symmetric = {(r, piece.width - 1 - c) for r, c in shape} == set(shape)

    def cover(self, spots: Iterable[int]) -> int:
        covered = 0
        for spot in spots:
            covered |= self.body << spot
        return covered

    def mirrored(self, spot: int) -> int:
        return spot + self.last_column - 2 * (spot % self.stride)

    def reach(self, spot: int, blocked: int) -> int:
        """Every spot that it can slide to, its own among them."""
        fits, reached = self._fitting(blocked), 1 << spot
        while more := self._beside(reached) & fits & ~reached:
            reached |= more
        return reached

    def route(self, spot: int, end: int, blocked: int) -> list[int]:
        """A shortest way, with both its ends, that goes straight on where it can. Empty: none."""
        fits, rings, reached = self._fitting(blocked), [1 << end], 1 << end
        while not reached >> spot & 1:
            if not (ring := self._beside(rings[-1]) & fits & ~reached):
                return []
            rings.append(ring)
            reached |= ring
        way = [spot]
        for ring in reversed(rings[:-1]):
            options = list(bits(self._beside(1 << way[-1]) & ring))
            ahead = 2 * way[-1] - way[-2] if len(way) > 1 else None
            way.append(ahead if ahead in options else options[0])
        return way if fits >> end & 1 else []

    def _fitting(self, blocked: int) -> int:
        fits = self.allowed
        for offset in self.offsets:
            fits &= ~blocked >> offset
        return fits

    def _beside(self, spots: int) -> int:
        inner, stride = self._inner, self.stride
        return (spots << 1) & inner | (spots & inner) >> 1 | spots << stride | spots >> stride


track_for = lru_cache(1024)(Track)
