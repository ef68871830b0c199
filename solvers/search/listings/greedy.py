from heapq import heappop, heappush

from solvers.search.listings.graph import Graph, Path, path_to


def greedy(graph: Graph) -> Path | None:
    parent = {graph.start: None}
    heap = [(0, graph.start)]  # @start
    while heap:
        _, state = heappop(heap)  # @take
        if graph.is_goal(state):
            return path_to(state, parent)  # @found
        for child in graph.after(state):
            if child in parent:
                continue  # @skip
            parent[child] = state
            heappush(heap, (graph.h(child), child))  # @push
    return None  # @none
