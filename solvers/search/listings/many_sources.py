from collections import deque

from solvers.search.listings.graph import Graph, State


def many_sources(graph: Graph) -> dict[State, int]:
    distance = dict.fromkeys(graph.goals, 0)
    queue = deque(graph.goals)  # @start
    while queue:
        cell = queue.popleft()  # @take
        for other in graph.before(cell):
            if other in distance:
                continue  # @skip
            distance[other] = distance[cell] + 1
            queue.append(other)  # @push
    return distance  # @found @none
