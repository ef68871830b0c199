"""A weighted directed graph, and Dijkstra's search backwards from its target."""

import heapq
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from solvers.graphs.adjacency import Adjacency, Numbers
from solvers.puzzles.kth.limits import KTH_VERTICES
from solvers.search.budget import Budget
from solvers.search.compiling import PLAIN_CELLS, Array, Kernel

# A key is a cost with a count of edges in its low bits, so keys order by cost and then by edges.
EDGE_BITS = KTH_VERTICES.bit_length() + 1
NO_WAY = 2**62
# Up to this many edges, plain Python finishes sooner than Numba can be imported.
_PLAIN_EDGES = 200_000


@dataclass(frozen=True, eq=False)
class Graph:
    """Vertices count from 1, as in the text. Edges count from 0, one less than their moves."""

    vertices: int
    tails: Numbers
    heads: Numbers
    weights: Numbers

    @classmethod
    def of(cls, vertices: int, edges: ArrayLike) -> Self:
        """Each edge is its tail, its head and its weight."""
        return cls(vertices, *np.asarray(edges, np.int64).reshape(-1, 3).T.copy())

    def __len__(self) -> int:
        return len(self.tails)

    def edge(self, index: int) -> tuple[int, int, int]:
        return self.tails.item(index), self.heads.item(index), self.weights.item(index)

    def table(self) -> Numbers:
        """A copy of the edges, one a row."""
        return np.column_stack([self.tails, self.heads, self.weights])

    @cached_property
    def leaving(self) -> Adjacency:
        return Adjacency.by_key(self.tails, self.vertices + 1)

    def ways_to(self, target: int, budget: Budget, compiled: bool = False) -> "Ways":
        entering = Adjacency.by_key(self.heads, self.vertices + 1)
        keys = np.full(self.vertices + 1, NO_WAY, np.int64)
        onward = np.full(self.vertices + 1, -1, np.int64)
        large = compiled or len(self) > _PLAIN_EDGES
        edges = (entering.first, entering.items, self.tails, self.weights)
        _dijkstra(large * (PLAIN_CELLS + 1), budget, target, *edges, keys, onward)
        return Ways(keys, onward.tolist())


@dataclass(frozen=True, eq=False)
class Ways:
    """Each vertex's best way to the target: the cheapest and, of those, the fewest edges."""

    keys: Numbers
    onward: list[int]  # its first edge; -1 at the target, and where there is no way

    def cost(self, vertex: int) -> int | None:
        key = self.keys.item(vertex)
        return None if key == NO_WAY else key >> EDGE_BITS

    def edges(self, vertex: int) -> int:
        return self.keys.item(vertex) % (1 << EDGE_BITS)

    def vertices(self) -> list[int]:
        """Those that have a way."""
        return np.flatnonzero(self.keys != NO_WAY).tolist()


@Kernel
def _dijkstra(
    target: int,
    first: Array,
    entering: Array,
    tails: Array,
    weights: Array,
    keys: Array,
    onward: Array,
) -> None:
    keys[target] = 0
    heap = [(keys[target], target)]
    while heap:
        key, vertex = heapq.heappop(heap)
        if key > keys[vertex]:
            continue
        for place in range(first[vertex], first[vertex + 1]):
            edge = entering[place]
            tail, further = tails[edge], key + (weights[edge] << EDGE_BITS) + 1
            if further < keys[tail]:
                keys[tail], onward[tail] = further, edge
                heapq.heappush(heap, (further, tail))
