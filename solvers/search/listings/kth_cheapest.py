from heapq import heappop, heappush

from solvers.search.listings.graph import Graph


def kth_cheapest(graph: Graph, k: int) -> int | None:
    walks = {(graph.start, 0): 1}
    heap = [(0, 0, graph.start)]  # @start
    while heap:
        _, g, vertex = heappop(heap)  # @take
        ways = walks[vertex, g]
        if g > 0 and graph.is_goal(vertex):
            k -= ways
            if k <= 0:
                return g  # @found
        for child, cost in graph.edges(vertex):
            if (child, g + cost) in walks:
                walks[child, g + cost] += ways  # @skip
                continue
            walks[child, g + cost] = ways
            f = g + cost + graph.h(child)
            heappush(heap, (f, g + cost, child))  # @push
    return None  # @none
