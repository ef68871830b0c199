"""Reducing corridors of any shape to their middle lines, and those to spots and links."""

import math
from collections import deque
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from solvers.puzzles.maze.corridors.rules import MOST_WAYS
from solvers.puzzles.maze.pictures.ground import Pixel
from solvers.puzzles.maze.walls import Mask

# Clockwise from the north. Neighbour `n` is bit `n` of a pixel's surroundings.
_AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


def _surroundings(mask: Mask) -> NDArray[np.uint8]:
    bits = np.zeros((3, 3), np.float32)
    for bit, (down, across) in enumerate(_AROUND):
        bits[1 + down, 1 + across] = 1 << bit
    return np.asarray(cv2.filter2D(mask.view(np.uint8), -1, bits, borderType=cv2.BORDER_CONSTANT))


@cache
def _removable(is_second_pass: bool) -> NDArray[np.bool_]:
    """For each of the 256 surroundings, by Guo and Hall's rule."""
    n, ne, e, se, s, sw, w, nw = (np.arange(256) >> bit & 1 == 1 for bit in range(8))
    pieces = np.sum([~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n)], axis=0)
    sides = np.minimum(
        np.sum([nw | n, ne | e, se | s, sw | w], axis=0),
        np.sum([n | ne, e | se, s | sw, w | nw], axis=0),
    )
    spared = (n | ne | ~se) & e if is_second_pass else (s | sw | ~nw) & w
    return np.asarray((pieces == 1) & (sides >= 2) & (sides <= 3) & ~spared)


@cache
def _steps(surroundings: int) -> list[tuple[int, int, float]]:
    """Down, across and the length, to each neighbour."""
    present = (one for bit, one in enumerate(_AROUND) if surroundings >> bit & 1)
    return [(down, across, 1.4 if down and across else 1.0) for down, across in present]


def middle_lines(ground: Mask, anchors: Sequence[Pixel]) -> Mask:
    """They reach each anchor."""
    lines, before, loose = ground.copy(), -1, np.ones_like(ground)
    for anchor in anchors:
        loose[anchor] = False
    while before != (before := int(np.count_nonzero(lines))):
        for is_second_pass in (False, True):
            removable = cv2.LUT(_surroundings(lines), _removable(is_second_pass).view(np.uint8))
            lines &= ~(removable.view(np.bool_) & loose)
    return lines


class Spots:
    """Pixels of the middle lines, at least `spacing` apart along them: anchors, then junctions."""

    def __init__(self, lines: Mask, anchors: Sequence[Pixel], spacing: float) -> None:
        self._spacing = spacing
        ring = _surroundings(lines)
        self._beside = {
            (y, x): [((y + down, x + across), step) for down, across, step in _steps(bits)]
            for (y, x), bits in zip(np.argwhere(lines).tolist(), ring[lines].tolist(), strict=True)
        }
        self._nearest: dict[Pixel, tuple[float, int]] = {}
        self.pixels: list[Pixel] = []
        branches = np.bitwise_count(ring & ~(ring >> 1 | ring << 7))
        for y, x in [*anchors, *np.argwhere(lines & (branches > 2)).tolist()]:
            self._spread_from((y, x), only_this=True)
        beyond = [pixel for pixel, (away, _) in self._nearest.items() if away >= spacing]
        for pixel in [*beyond, *self._beside]:
            self._spread_from(pixel)

    def _spread_from(self, first: Pixel, only_this: bool = False) -> None:
        """Each new spot claims the pixels near it, and those just beyond may be the next."""
        waiting = deque([first])
        while waiting:
            pixel = waiting.popleft()
            if self._nearest.get(pixel, (self._spacing,))[0] >= self._spacing:
                self.pixels.append(pixel)
                beyond = self._claim(pixel, len(self.pixels) - 1)
                waiting += [] if only_this else beyond

    def _claim(self, centre: Pixel, spot: int) -> list[Pixel]:
        self._nearest[centre], reached = (0, spot), [centre]
        beyond: list[tuple[int, int]] = []
        for pixel in reached:
            for other, step in self._beside[pixel]:
                away = self._nearest[pixel][0] + step
                if away < self._nearest.get(other, (np.inf,))[0]:
                    self._nearest[other] = away, spot
                    (reached if away < self._spacing else beyond).append(other)
        return beyond

    def links(self) -> list[tuple[int, int]]:
        """Between spots whose pixels touch. Of three that all touch, the farthest two are left."""
        beside: list[set[int]] = [set() for _ in self.pixels]
        for pixel, (_, spot) in self._nearest.items():
            beside[spot].update(self._nearest[other][1] for other, _ in self._beside[pixel])
            beside[spot].discard(spot)
        pairs = [
            (one, other) for one, others in enumerate(beside) for other in others if one < other
        ]
        kept = []
        for one, other in sorted(pairs, key=lambda pair: -self._length(pair)):
            if beside[one] & beside[other] or max(len(beside[one]), len(beside[other])) > MOST_WAYS:
                beside[one].remove(other)
                beside[other].remove(one)
            else:
                kept.append((one, other))
        return sorted(kept)

    def _length(self, pair: Sequence[int]) -> float:
        return math.dist(self.pixels[pair[0]], self.pixels[pair[1]])
