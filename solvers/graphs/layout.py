"""Seat a small graph's nodes on a lattice, so that its links are short and seldom cross.

The result depends on the arguments alone, so every server draws a link's puzzle alike.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from solvers.drawing.scene import CELL

Point = tuple[float, float]  # x and y
Link = tuple[int, int]

# Costs, where a link between neighbouring seats costs 10.
_NEIGHBOURS, _CROSSING, _GRAZING = 10, 22, 45
_CLEARANCE = 0.3  # of the distance between neighbouring seats
_TRIALS_A_NODE, _MOST_TRIALS, _FIRST_HEAT = 500, 12_000, 30


def written(points: Iterable[Point]) -> str:
    """As an SVG path or `data-via` takes them."""
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)


def bounds(points: Iterable[Point], margin: float) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def beside(node: Point) -> tuple[float, float]:
    """Row and column for a search's mark: on the node's rim, clear of its number."""
    return node[1] / CELL + 0.5, node[0] / CELL - 0.5


def arrange(nodes: int, links: Iterable[Link], seats: Sequence[Point]) -> list[Point]:
    """A seat for each node. Nodes keep the order of `seats` if that already draws cleanly."""
    pairs = sorted({(min(link), max(link)) for link in links if link[0] != link[1]})
    if not pairs:
        return list(seats[:nodes])
    seating = _Seating(_lattice(tuple(seats)), pairs)
    chosen = seating.seat_of if seating.is_clean() else seating.anneal(nodes)
    return [seats[seat] for seat in chosen[:nodes]]


class _Lattice:
    """Every straight span between two seats: its cost, and the spans it crosses as a bit set."""

    def __init__(self, seats: Sequence[Point]) -> None:
        points = np.array([complex(*seat) for seat in seats])
        ones, others = np.triu_indices(len(seats), 1)
        numbers = np.zeros((len(seats), len(seats)), np.int64)
        numbers[ones, others] = numbers[others, ones] = np.arange(len(ones))
        lengths = abs(points[others] - points[ones])
        # Each seat as each span sees it: the span runs from 0 to 1 along the real axis.
        seen = (points - points[ones, None]) / (points[others] - points[ones])[:, None]
        aside = seen.imag * (lengths / lengths.min())[:, None]
        grazed = ((abs(seen.real - 0.5) < 0.49) & (abs(aside) < _CLEARANCE)).sum(axis=1)
        side = np.sign(aside.round(6)).astype(np.int8)
        straddles = side[:, ones] * side[:, others] < 0
        crossings = np.packbits(straddles & straddles.T, axis=1, bitorder="little")
        costs = _NEIGHBOURS * (lengths / lengths.min()) ** 1.5 + _GRAZING * grazed
        self.span: list[list[int]] = numbers.tolist()
        self.grazes: list[int] = grazed.tolist()
        self.cost: list[int] = costs.round().astype(int).tolist()
        self.crosses = [int.from_bytes(row.tobytes(), "little") for row in crossings]


_lattice = lru_cache(maxsize=24)(_Lattice)


class _Seating:
    """Spare seats hold nodes with no links, so that every change is a swap."""

    def __init__(self, lattice: _Lattice, links: Sequence[Link]) -> None:
        self.lattice, self.links = lattice, links
        self.seat_of = list(range(len(lattice.span)))
        self.links_at = [{link for link in links if node in link} for node in self.seat_of]
        self.drawn = 0
        self.cost = self._toggle(links)

    def is_clean(self) -> bool:
        spans = [self.lattice.span[one][other] for one, other in self.links]
        lattice = self.lattice
        return not any(lattice.grazes[span] or lattice.crosses[span] & self.drawn for span in spans)

    def anneal(self, nodes: int) -> list[int]:
        rng, seat_of = Random(0), self.seat_of
        best, least = seat_of[:], self.cost
        trials = min(_TRIALS_A_NODE * nodes, _MOST_TRIALS)
        for left in range(trials, 0, -1):
            one, other = int(rng.random() * nodes), int(rng.random() * len(seat_of))
            moved, drawn = self.links_at[one] | self.links_at[other], self.drawn
            saved = self._toggle(moved)
            seat_of[one], seat_of[other] = seat_of[other], seat_of[one]
            rise = self._toggle(moved) - saved
            if rise > 0 and rng.random() > math.exp(-rise * trials / (_FIRST_HEAT * left)):
                seat_of[one], seat_of[other] = seat_of[other], seat_of[one]
                self.drawn = drawn
                continue
            self.cost += rise
            if self.cost < least:
                best, least = seat_of[:], self.cost
        return best

    def _toggle(self, links: Iterable[Link]) -> int:
        """Draw these links, or rub them out. Returns their share of the cost."""
        lattice, seat_of, drawn, total = self.lattice, self.seat_of, self.drawn, 0
        for one, other in links:
            span = lattice.span[seat_of[one]][seat_of[other]]
            drawn ^= 1 << span
            total += lattice.cost[span] + _CROSSING * (lattice.crosses[span] & drawn).bit_count()
        self.drawn = drawn
        return total
