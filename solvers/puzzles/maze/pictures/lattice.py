"""Finding the evenly spaced lines on which a picture's edges lie, one axis at a time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.grids.limits import GRID_SIDE
from solvers.pictures.decoding import Pixels
from solvers.puzzles.maze.pictures.ink import Ink
from solvers.puzzles.maze.walls import Mask

Spans = NDArray[np.intp]  # (n, 2): the first pixel of each, and one past its last

_SMALLEST_PITCH = 2
_ROWS_SAMPLED = 300
_EDGES_SAMPLED = 256


@dataclass(frozen=True)
class Lattice:
    """`count` cells of `pitch` pixels from `origin`. Each line between them is `thickness` wide."""

    origin: float
    pitch: float
    count: int
    thickness: float = 0.0

    def interiors(self, share: float = 1.0) -> Spans:
        """The middle `share` of each cell's pixels that are clear of its lines; at least one."""
        middles = self.origin + self.pitch * (np.arange(self.count) + 0.5)
        clear = (self.pitch - self.thickness) / 2 - float(_slack(self.pitch))
        return _around(middles, share * clear)

    @property
    def span(self) -> slice:
        """Its pixels, those of its outer lines among them."""
        first, length = self.origin - self.thickness / 2, self.count * self.pitch + self.thickness
        return slice(max(0, round(first) - 1), round(first + length) + 1)

    def room(self, cell: int) -> slice:
        """All the pixels between its two lines."""
        first = self.origin + cell * self.pitch + self.thickness / 2
        return slice(max(0, round(first)), round(first + self.pitch - self.thickness))

    def part(self, cells: slice) -> "Lattice":
        origin = self.origin + cells.start * self.pitch
        return Lattice(origin, self.pitch, cells.stop - cells.start, self.thickness)

    def place_of(self, pixel: float) -> float:
        """In cells, with a fraction."""
        return (pixel - self.origin) / self.pitch

    def lines(self) -> Spans:
        middles = self.origin + self.pitch * np.arange(self.count + 1)
        spare = min(float(_slack(self.pitch)), (self.pitch - self.thickness) / 3)
        return _around(middles, self.thickness / 2 + spare)


def fit(
    dark: Mask,
    ends: tuple[float, float],
    strays: float,
    thickness: float = 0.0,
    inside: tuple[int, int] | None = None,
) -> Lattice | None:
    """The coarsest lattice across `dark` with its outer lines at `ends`.

    At most the share `strays` of the edges between light and dark may lie off its lines.
    Only edges `inside` count.
    """
    first, length = ends[0], ends[1] - ends[0]
    # Smoothing rounds corners, so only edges that run straight for a while are counted.
    edges, straight = dark[:, 1:] != dark[:, :-1], max(1, round(usual_run(dark) / 3))
    weights = np.count_nonzero(edges[straight:] & edges[:-straight], axis=0)
    positions = np.flatnonzero(weights) + 1
    if inside:
        positions = positions[(positions > inside[0]) & (positions < inside[1])]
    most = min(int(length / max(_SMALLEST_PITCH, 1.25 * thickness)), GRID_SIDE)
    if not len(positions) or most < 2:
        return None
    weights, offsets = weights[positions - 1], positions - first
    counts = np.arange(2, most + 1)
    # A sample of the edges rules out nearly every count at once.
    marks = (np.arange(_EDGES_SAMPLED) + 0.5) * weights.sum() / _EDGES_SAMPLED
    sample = offsets[np.searchsorted(weights.cumsum(), marks)]
    rough = _stray(sample, length / counts[:, None], thickness).mean(axis=1)
    for count in counts[rough <= 2 * strays + 0.01][:50].tolist():
        if np.average(_stray(offsets, length / count, thickness), weights=weights) <= strays:
            return Lattice(first, length / count, count, thickness)
    return None


def runs(mask: Mask) -> NDArray[np.intp]:
    """The lengths of the horizontal runs of True, in rows spread over the picture."""
    rows = np.unique(np.linspace(0, len(mask) - 1, _ROWS_SAMPLED).astype(np.intp))
    ends = np.flatnonzero(np.diff(mask[rows], axis=1, prepend=False, append=False))
    return ends[1::2] - ends[::2]


def usual_run(mask: Mask) -> float:
    """How wide most upright strokes are, to a fraction of a pixel."""
    lengths = runs(mask)
    if not len(lengths):
        return 0.0
    usual = np.bincount(lengths).argmax()
    return float(lengths[np.abs(lengths - usual) <= (usual > 1)].mean())


def coverage(dark: Mask | Ink, rows: Spans, columns: Spans) -> NDArray[np.float32]:
    """For each pair of spans, the mean of its pixels. Off the picture is light."""
    shares = np.empty((len(rows), len(columns)), np.float32)
    left, right = np.clip(columns, 0, dark.shape[1]).T
    sums, widths = np.zeros(dark.shape[1] + 1, np.int64), columns[:, 1] - columns[:, 0]
    for index, (top, bottom) in enumerate(rows.tolist()):
        np.cumsum(dark[max(top, 0) : max(bottom, 0)].sum(axis=0, dtype=np.int32), out=sums[1:])
        shares[index] = (sums[right] - sums[left]) / (widths * (bottom - top))
    return shares


def colours_in(pixels: Pixels, rows: Spans, columns: Spans) -> NDArray[np.float32]:
    """For each pair of spans, the mean colour of what is in the picture."""
    top, bottom = np.clip(rows, (0, 1), (len(pixels) - 1, len(pixels))).T
    left, right = np.clip(columns, (0, 1), (pixels.shape[1] - 1, pixels.shape[1])).T
    spans = np.column_stack([top, bottom]), np.column_stack([left, right])
    return np.dstack([coverage(pixels[..., one], *spans) for one in range(3)])


def _slack(pitch: float | NDArray[np.floating]) -> NDArray[np.floating]:
    """How far rounding and smoothing may move an edge, in pixels."""
    return np.minimum(0.3 * pitch, 0.6 + 0.1 * pitch)


def _stray(
    offsets: NDArray[np.floating], pitch: float | NDArray[np.floating], thickness: float
) -> Mask:
    return np.abs(offsets - pitch * np.round(offsets / pitch)) > thickness / 2 + _slack(pitch)


def _around(middles: NDArray[np.floating], reach: float) -> Spans:
    reach = max(reach, 0.55)  # a middle that lies between two pixels takes both
    return np.rint(np.stack([middles - reach, middles + reach], axis=1)).astype(np.intp)
