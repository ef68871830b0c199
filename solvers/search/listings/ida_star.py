from math import inf

from solvers.search.listings.graph import Graph, Path


def ida_star(graph: Graph) -> Path | None:
    bound: float = graph.h(graph.start)
    while bound < inf:  # @round
        stack, least_cut = [[graph.start]], inf  # @start
        while stack:
            path = stack.pop()  # @take
            if graph.is_goal(path[-1]):
                return path  # @found
            for child in graph.after(path[-1]):
                f = len(path) + graph.h(child)
                if child in path or f > bound:  # @skip
                    if child not in path:
                        least_cut = min(least_cut, f)
                    continue  # @skip
                stack.append([*path, child])  # @push
        bound = least_cut
    return None  # @none
