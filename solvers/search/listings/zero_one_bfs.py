from collections import deque
from math import inf

from solvers.search.listings.graph import Graph


def zero_one_bfs(graph: Graph) -> int | None:
    best = {graph.start: 0}
    waiting = deque([(0, graph.start)])  # @start
    while waiting:
        g, state = waiting.popleft()  # @take
        if g > best[state]:
            continue
        if graph.is_goal(state):
            return g  # @found
        for child, cost in graph.edges(state):
            if g + cost >= best.get(child, inf):
                continue  # @skip
            best[child] = g + cost
            if cost == 0:
                waiting.appendleft((g, child))  # @front
            else:
                waiting.append((g + 1, child))  # @push
    return None  # @none
