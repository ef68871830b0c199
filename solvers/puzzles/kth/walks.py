"""Every walk to the target, in order of cost and then of edges.

This is A* with Dijkstra's exact costs as its estimate, in Eppstein's form. Along a best way g + h
never changes, so a walk is known by its detours: the edges by which it leaves the best ways. The
heap holds whole walks, and each pop gives the next one and pushes at most four. K walks therefore
take O(K log K) steps and memory, however long they are and however many edges a vertex has.
"""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from solvers.graphs.adjacency import Numbers
from solvers.puzzles.kth.graph import EDGE_BITS, NO_WAY, Graph, Ways
from solvers.search.budget import Budget

# Like a key, but with room for the edges of a walk that goes round many times.
_RANK_BITS = 40


class Detours(NamedTuple):
    last: int
    earlier: "Detours | None"


class Walk(NamedTuple):
    cost: int
    length: int
    detours: Detours | None


class _Heap(NamedTuple):
    """A persistent leftist heap of vertices, by the rank that their best detour adds."""

    adds: int
    vertex: int
    depth: int = 1
    left: "_Heap | None" = None
    right: "_Heap | None" = None


def _with(heap: _Heap | None, single: _Heap) -> _Heap:
    if heap is None:
        return single
    if single.adds < heap.adds:
        return _Heap(single.adds, single.vertex, 1, heap)
    left, right = heap.left, _with(heap.right, single)
    if left is None or left.depth < right.depth:
        return _Heap(heap.adds, heap.vertex, left.depth + 1 if left else 1, right, left)
    return _Heap(heap.adds, heap.vertex, right.depth + 1, left, right)


def _rank(key: int) -> int:
    """A detour may save edges, so the low bits of its key are signed."""
    cost = (key + (1 << EDGE_BITS - 1)) >> EDGE_BITS
    return (cost << _RANK_BITS) + key - (cost << EDGE_BITS)


class Walks:
    """Its tables fill as they are needed, and always alike, so threads may share it."""

    def __init__(self, graph: Graph, ways: Ways) -> None:
        self.graph, self.ways = graph, ways
        beyond = ways.keys[graph.heads]
        self._adds = (graph.weights << EDGE_BITS) + 1 + beyond - ways.keys[graph.tails]
        self._adds[beyond == NO_WAY] = NO_WAY
        self._adds[[edge for edge in ways.onward if edge >= 0]] = NO_WAY
        self._sorted: dict[int, Numbers] = {}
        self._heaps: dict[int, _Heap | None] = {}

    def starting_at(self, origin: int, budget: Budget) -> Iterator[Walk]:
        """From the target itself, the first walk has no edges."""
        if self.ways.cost(origin) is None:
            return
        # A waiting walk's last detour is the `choice`-th best of the vertex at the top of `heap`.
        waiting: list[tuple[int, int, int, _Heap, int, Detours | None]] = []
        arrival = count()

        def offer(before: int, heap: _Heap | None, earlier: Detours | None) -> None:
            if heap:
                entry = (before + heap.adds, next(arrival), before, heap, 0, earlier)
                heapq.heappush(waiting, entry)

        rank, detours, vertex = _rank(self.ways.keys.item(origin)), None, origin
        for found in count():
            if found % 64 == 0:
                budget.check()
            yield Walk(rank >> _RANK_BITS, rank % (1 << _RANK_BITS), detours)
            offer(rank, self._along_best_way(vertex, budget), detours)
            if not waiting:
                return
            rank, _, before, heap, choice, earlier = heapq.heappop(waiting)
            if choice == 0:
                offer(before, heap.left, earlier)
                offer(before, heap.right, earlier)
            choices = self._detours_from(heap.vertex)
            if choice + 1 < len(choices):
                dearer = before + _rank(self._adds.item(choices.item(choice + 1)))
                heapq.heappush(waiting, (dearer, next(arrival), before, heap, choice + 1, earlier))
            detours = Detours(choices.item(choice), earlier)
            vertex = self.graph.heads.item(detours.last)

    def edges_of(self, origin: int, walk: Walk, budget: Budget) -> list[int]:
        pending, link = [], walk.detours
        while link:
            pending.append(link.last)
            link = link.earlier
        heads, onward = self.graph.heads.data, self.ways.onward
        edges, vertex = [], origin
        for detour in reversed(pending):
            budget.check()
            tail = self.graph.tails.item(detour)
            while vertex != tail:
                edges.append(edge := onward[vertex])
                vertex = heads[edge]
            edges.append(detour)
            vertex = heads[detour]
        while (edge := onward[vertex]) >= 0:
            edges.append(edge)
            vertex = heads[edge]
        return edges

    def _detours_from(self, vertex: int) -> Numbers:
        """Best first."""
        if vertex not in self._sorted:
            edges = self.graph.leaving[vertex]
            edges = edges[self._adds[edges] != NO_WAY]
            self._sorted[vertex] = edges[np.argsort(self._adds[edges], kind="stable")]
        return self._sorted[vertex]

    def _along_best_way(self, origin: int, budget: Budget) -> _Heap | None:
        """The vertices on the best way from `origin`: the next one's heap, and one more."""
        new, vertex = [], origin
        while vertex not in self._heaps:
            new.append(vertex)
            if (edge := self.ways.onward[vertex]) < 0:
                break
            vertex = self.graph.heads.item(edge)
        heap = None if new and new[-1] == vertex else self._heaps[vertex]
        for done, vertex in enumerate(reversed(new), 1):
            if done % 256 == 0:
                budget.check()
            if len(choices := self._detours_from(vertex)):
                heap = _with(heap, _Heap(_rank(self._adds.item(choices.item(0))), vertex))
            self._heaps[vertex] = heap
        return heap
