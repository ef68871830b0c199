"""What the graph's templates need: the whole graph, or the walk's own part of it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from solvers.drawing.scene import Scene, View, spelled_out
from solvers.graphs.layout import Point, bounds
from solvers.puzzles.kth.diagram import PITCH, Arrow, Curve, Diagram
from solvers.puzzles.kth.graph import EDGE_BITS
from solvers.puzzles.kth.ranking import Ranking
from solvers.puzzles.kth.rules import Kth
from solvers.puzzles.kth.wording import ordinal
from solvers.search.budget import Budget
from solvers.words import (
    NOTHING,
    Phrase,
    phrase,
    plural,
    sentences,
)

RIM, MARGIN, GAUGE = 3.5, 10.5, 13
COSTS_LISTED = 14
_STEPS_TRACED = 500
# A graph too large to draw shows the last steps down one side, and some edges on from there.
_STEPS_SHOWN, _EDGES_SHOWN = 2, 5


@dataclass(frozen=True)
class Vertex:
    key: str
    number: int
    spot: Point


@dataclass(frozen=True)
class Part:
    vertices: Sequence[Vertex]
    arrows: Sequence[Arrow]
    choices: Sequence[Arrow]  # those that can be taken now
    here: Point
    corners: Sequence[Point] = ()
    note: Phrase = NOTHING


def study(kth: Kth, _view: View, budget: Budget) -> Ranking:
    """Every view has the gauge, which shows the cost to be spent."""
    return kth.ranking(budget)


def givens(kth: Kth) -> Iterator[Phrase]:
    yield phrase(
        "Find the {kth} cheapest walk from {source} to {target}.",
        kth=ordinal(kth.k),
        source=kth.source,
        target=kth.target,
    )
    if not kth.diagram:
        yield from spelled_out(kth.text())


def scene(kth: Kth, view: View) -> Scene:
    state, ranking = view.state, view.findings
    part = _whole(kth, kth.diagram, view) if kth.diagram else _own_part(kth, view)
    spots = [vertex.spot for vertex in part.vertices] + [arrow.price for arrow in part.arrows]
    left, top, width, height = bounds([*spots, *part.corners], MARGIN)
    wider = max(0, 2 * (PITCH + MARGIN) - width)
    left, top, width, height = left - wider / 2, top - GAUGE, width + wider, height + GAUGE
    walked = {int(move) - 1 for move in view.moves[-_STEPS_TRACED:]}
    last = part.arrows[int(view.moves[-1]) - 1] if kth.diagram and view.moves else None
    return Scene(
        (left - RIM, top - RIM, width + 2 * RIM, height + 2 * RIM),
        _label(kth, view),
        {
            "part": part,
            "area": (left, top, width, height),
            "rim": RIM,
            "is_ranked": ranking is not None,
            "goal": ranking.goal if ranking else None,
            # Without the ranking, `is_goal` would search for it.
            "is_won": ranking is not None and kth.is_goal(state),
            "walked": walked,
            "last": last,
            "costs": _listed(ranking.costs, state.cost) if ranking else [],
            "ordinal": ordinal,
        },
        part.note,
    )


def _label(kth: Kth, view: View) -> Phrase:
    where = phrase(
        "A graph with priced arrows. You are at vertex {vertex} and have spent {cost:,}.",
        vertex=view.state.vertex,
        cost=view.state.cost,
    )
    if view.findings is None:
        aim = phrase(
            "The goal is to reach vertex {target}, at the cost of the {kth} walk.",
            target=kth.target,
            kth=ordinal(kth.k),
        )
    elif goal := view.findings.goal:
        aim = phrase(
            "The goal is to reach vertex {target}, at a cost of exactly {goal:,}.",
            target=kth.target,
            goal=goal,
        )
    else:
        aim = phrase(
            "The goal is to reach vertex {target}, which cannot be done.", target=kth.target
        )
    return sentences(where, aim)


def _listed(costs: Sequence[int], spent: int) -> list[tuple[int, int]]:
    """Each with its place. Of a long list: the first few, the next to come, and the last."""
    places: Sequence[int] = range(len(costs))
    if len(costs) > COSTS_LISTED:
        coming = min(bisect_left(costs, spent), len(costs) - 1)
        places = sorted({*range(4), coming, len(costs) - 2, len(costs) - 1})
    return [(place + 1, costs[place]) for place in places]


def _whole(kth: Kth, diagram: Diagram, view: View) -> Part:
    vertices = [Vertex(str(number), number, spot) for number, spot in diagram.spots.items()]
    choices = [diagram.arrows[edge] for edge in kth.graph.leaving[view.state.vertex]]
    return Part(vertices, diagram.arrows, choices, diagram.spots[view.state.vertex])


def _own_part(kth: Kth, view: View) -> Part:
    graph, row, bottom = kth.graph, 17, 17 * (_EDGES_SHOWN - 1)
    visited = [state.vertex for state in view.states[-_STEPS_SHOWN - 1 :]]
    places = [complex(0, bottom), 0j, complex(PITCH, bottom / 2)][-len(visited) :]
    vertices = [
        Vertex(f"walk-{step}", number, (place.real, place.imag))
        for step, (number, place) in enumerate(zip(visited, places, strict=True))
    ]
    steps = zip(view.moves[-_STEPS_SHOWN:], places, places[1:], strict=False)
    behind = [_straight(int(move) - 1, tail, head) for move, tail, head in steps]
    leaving = graph.leaving[view.state.vertex]
    ranking = view.findings
    to_go = ranking.walks.ways.keys[graph.heads[leaving]] >> EDGE_BITS if ranking else 0
    cheapest_first = np.argsort(graph.weights[leaving] + to_go, kind="stable")
    edges = leaving[cheapest_first[:_EDGES_SHOWN]].tolist()
    if view.hint and int(view.hint) - 1 not in edges:
        edges[-1] = int(view.hint) - 1
    choices = []
    for lane, edge in enumerate(sorted(edges)):
        end = complex(3 * PITCH, bottom / 2 + (lane - (len(edges) - 1) / 2) * row)
        vertices.append(Vertex(f"next-{lane}", graph.edge(edge)[1], (end.real, end.imag)))
        choices.append(_straight(edge, places[-1], end, 0.72))
    note = plural(
        "Too much to draw ({vertices}, {edges}): "
        "showing the walk's last steps and {shown} of {n:,} way on.",
        "Too much to draw ({vertices}, {edges}): "
        "showing the walk's last steps and {shown} of {n:,} ways on.",
        len(leaving),
        vertices=plural("{n:,} vertex", "{n:,} vertices", graph.vertices),
        edges=plural("{n:,} edge", "{n:,} edges", len(graph)),
        shown=len(edges),
    )
    here = vertices[len(visited) - 1].spot
    return Part(vertices, behind + choices, choices, here, [(-3, 0), (3 * PITCH, bottom)], note)


def _straight(edge: int, tail: complex, head: complex, price_at: float = 0.5) -> Arrow:
    curve = Curve.between(tail, head)
    price = curve.at(price_at)
    return Arrow(edge, curve, (price.real, price.imag))
