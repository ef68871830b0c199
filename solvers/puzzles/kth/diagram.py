"""Where a small graph's vertices, arrows and prices go. Geometry is done in complex numbers."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from solvers.graphs.layout import Point, arrange, written
from solvers.puzzles.kth.graph import Graph

PITCH, ROW = 32, 28  # SVG units between neighbouring seats, and between their rows
RADIUS = 5.6
MOST_VERTICES, MOST_EDGES = 18, 48
_MOST_PARALLEL, _MOST_LOOPS = 4, 3
_ROWS = ((2,), (1, 2), (1, 2, 1), (2, 3, 2), (3, 2, 3), (3, 2, 3, 2), (4, 3, 4, 3), (4, 3, 4, 3, 4))
_HEAD, _GAP, _LANE = 3.6, 0.6, 9.0
_BULGES = (0, 10, -10, 14, -14, 19, -19)
_PRICE_PLACES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)


def _point(place: complex) -> Point:
    return place.real, place.imag


@dataclass(frozen=True)
class Curve:
    """A cubic Bézier, which stops short of its arrowhead."""

    controls: tuple[complex, complex, complex, complex]

    @classmethod
    def between(cls, tail: complex, head: complex, bulge: float = 0) -> "Curve":
        pull = (tail + head) / 2 + 1.5j * bulge * (head - tail) / abs(head - tail)
        start = tail + RADIUS * (pull - tail) / abs(pull - tail)
        end = head + (RADIUS + _HEAD) * (pull - head) / abs(pull - head)
        return cls((start, (start + 2 * pull) / 3, (end + 2 * pull) / 3, end))

    @classmethod
    def loop(cls, centre: complex, angle: float) -> "Curve":
        polar = ((RADIUS, -0.55), (22, -0.6), (22, 0.55), (RADIUS + _HEAD, 0.55))
        a, b, c, d = (centre + cmath.rect(out, angle + turn) for out, turn in polar)
        return cls((a, b, c, d))

    def at(self, t: float) -> complex:
        a, b, c, d = self.controls
        return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d

    def samples(self) -> list[complex]:
        return [self.at(step / 12) for step in range(1, 12)]

    @property
    def path(self) -> str:
        start, *rest = map(_point, self.controls)
        return f"M{written([start])}C{written(rest)}"

    @property
    def head(self) -> str:
        *_, pull, end = self.controls
        along = (end - pull) / abs(end - pull)
        corners = (_HEAD - _GAP, -0.6 + 1.9j, -0.6 - 1.9j)
        return f"M{written(_point(end + along * corner) for corner in corners)}z"

    @property
    def via(self) -> str:
        return written(_point(self.at(t)) for t in (0.25, 0.5, 0.75))


@dataclass(frozen=True)
class Arrow:
    edge: int
    curve: Curve
    price: Point


@dataclass(frozen=True)
class Diagram:
    spots: Mapping[int, Point]
    arrows: Sequence[Arrow]  # by edge


def seats(vertices: int) -> list[Point]:
    """Staggered rows, in reading order."""
    rows = next(rows for rows in _ROWS if sum(rows) >= vertices)
    return [
        ((place - (length - 1) / 2) * PITCH, row * ROW)
        for row, length in enumerate(rows)
        for place in range(length)
    ]


def diagram(graph: Graph) -> Diagram | None:
    if graph.vertices > MOST_VERTICES or len(graph) > MOST_EDGES:
        return None
    bundles: dict[tuple[int, int], list[int]] = defaultdict(list)
    for edge, (tail, head, _) in enumerate(graph.table().tolist()):
        bundles[min(tail, head), max(tail, head)].append(edge)
    if any(
        len(edges) > (_MOST_LOOPS if one == other else _MOST_PARALLEL)
        for (one, other), edges in bundles.items()
    ):
        return None
    links = [(one - 1, other - 1) for one, other in bundles]
    # Parallel arrows need room for their prices, which a graph of few vertices can spare.
    parallel = max((len(edges) for ends, edges in bundles.items() if ends[0] != ends[1]), default=0)
    spread = 1.6 if parallel > 1 and graph.vertices <= 4 else 1.25 if parallel > 1 else 1
    seated = arrange(graph.vertices, links, seats(graph.vertices))
    spots = {vertex: (x * spread, y * spread) for vertex, (x, y) in enumerate(seated, 1)}
    curves = _curves(graph, bundles, {vertex: complex(*spot) for vertex, spot in spots.items()})
    prices: list[complex] = []
    for edge in range(len(graph)):
        others = [place for one in curves if one != edge for place in curves[one].samples()]
        prices.append(_price_place(curves[edge], others, prices))
    return Diagram(spots, [Arrow(n, curves[n], _point(price)) for n, price in enumerate(prices)])


def _clearance(places: Iterable[complex], obstacles: Sequence[complex], enough: float) -> float:
    return min([enough, *(abs(place - other) for place in places for other in obstacles)])


def _curves(
    graph: Graph, bundles: Mapping[tuple[int, int], list[int]], centres: Mapping[int, complex]
) -> dict[int, Curve]:
    """Parallel edges fan out, others bend round vertices, and loops take the room that is left."""
    curves: dict[int, Curve] = {}
    for (one, other), edges in sorted(bundles.items(), key=lambda item: item[0][0] == item[0][1]):
        obstacles = [centre for vertex, centre in centres.items() if vertex not in (one, other)]
        if one == other:
            for edge in edges:
                drawn = [place for curve in curves.values() for place in curve.samples()]
                loops = [Curve.loop(centres[one], (step - 3) * math.pi / 6) for step in range(12)]
                room = [_clearance([loop.at(0.5)], obstacles + drawn, 22) for loop in loops]
                curves[edge] = loops[room.index(max(room))]
            continue
        fans = [_fan(graph, edges, centres, one, bulge) for bulge in _BULGES]
        places = ([place for curve in fan for place in curve.samples()] for fan in fans)
        room = [_clearance(fan, obstacles, RADIUS + 3.5) for fan in places]
        curves.update(zip(edges, fans[room.index(max(room))], strict=True))
    return curves


def _fan(
    graph: Graph, edges: Sequence[int], centres: Mapping[int, complex], first: int, bulge: float
) -> list[Curve]:
    fan = []
    for lane, edge in enumerate(edges):
        tail, head, _ = graph.edge(edge)
        aside = bulge + (lane - (len(edges) - 1) / 2) * _LANE
        fan.append(Curve.between(centres[tail], centres[head], aside if tail == first else -aside))
    return fan


def _price_place(curve: Curve, lines: Sequence[complex], prices: Sequence[complex]) -> complex:
    """As near the middle as keeps it off other prices, and off other arrows."""
    places = [curve.at(t) for t in _PRICE_PLACES]
    return max(places, key=lambda at: 2 * _clearance([at], prices, 8) + _clearance([at], lines, 5))
