"""The graph's visual editor."""

from dataclasses import replace

import numpy as np

from solvers.building.editing import Edit
from solvers.errors import InputError, TooLarge
from solvers.graphs.adjacency import Numbers
from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.limits import KTH_EDGES, KTH_K, KTH_VERTICES, KTH_WEIGHT
from solvers.puzzles.kth.rules import Kth
from solvers.text.numbers import integer
from solvers.words import phrase


def edit(kth: Kth, change: Edit) -> Kth:
    fields, vertices = change.fields, kth.graph.vertices
    match change.verb:
        case "pair":
            tail, _, head = change.detail.partition(":")
            ends = [integer(end, phrase("a vertex"), None, 1, vertices) for end in (tail, head)]
            return _added(kth, [*ends, 1])
        case "add":
            ends = [fields.integer(name, None, 1, vertices) for name in ("from", "to")]
            return _added(kth, [*ends, fields.integer("weight", None, 1, KTH_WEIGHT)])
        case "edge":
            return _touched(kth, change.detail, change.tool)
        case "remove":
            return _touched(kth, fields.text("edge"), "remove")
        case "walk":
            source, target = (fields.integer(name, None, 1, vertices) for name in ("start", "goal"))
            return Kth(kth.graph, source, target, fields.integer("k", None, 1, KTH_K))
        case "vertices":
            return _resized(kth, fields.integer("vertices", None, 1, KTH_VERTICES))
        case "clear":
            return _with_edges(kth, kth.graph.table()[:0])
    raise change.unknown()


def _with_edges(kth: Kth, edges: Numbers) -> Kth:
    return replace(kth, graph=Graph.of(kth.graph.vertices, edges))


def _added(kth: Kth, edge: list[int]) -> Kth:
    if len(kth.graph) == KTH_EDGES:
        raise TooLarge(phrase("a graph may have at most {most:,} edges.", most=KTH_EDGES))
    return _with_edges(kth, np.vstack([kth.graph.table(), edge]))


def _touched(kth: Kth, number: str, tool: str) -> Kth:
    if not len(edges := kth.graph.table()):
        raise InputError(phrase("the graph has no edges yet."))
    edge = integer(number, phrase("the edge's number"), None, 1, len(edges)) - 1
    tail, head, weight = kth.graph.edge(edge)
    match tool:
        case "remove":
            edges = np.delete(edges, edge, axis=0)
        case "reverse":
            edges[edge] = head, tail, weight
        case "less":
            edges[edge, 2] = max(weight - 1, 1)
        case _:
            edges[edge, 2] = min(weight + 1, KTH_WEIGHT)
    return _with_edges(kth, edges)


def _resized(kth: Kth, vertices: int) -> Kth:
    edges = kth.graph.table()
    graph = Graph.of(vertices, edges[(edges[:, :2] <= vertices).all(axis=1)])
    return Kth(graph, min(kth.source, vertices), min(kth.target, vertices), kth.k)
