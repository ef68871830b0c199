from heapq import heappop, heappush
from math import inf

from solvers.search.listings.graph import Graph


def a_star(graph: Graph) -> int | None:
    best = {graph.start: 0}
    heap = [(0, 0, 0, graph.start)]  # @start
    while heap:
        _, _, g, state = heappop(heap)  # @take
        if g > best[state]:
            continue
        if graph.is_goal(state):
            return g  # @found
        for child, cost in graph.edges(state):
            if g + cost >= best.get(child, inf):
                continue  # @skip
            best[child] = g + cost
            h = graph.h(child)
            f = g + cost + h
            heappush(heap, (f, h, g + cost, child))  # @push
    return None  # @none
