from collections import deque

from solvers.search.listings.graph import Graph, Path, path_to


def bfs(graph: Graph) -> Path | None:
    parent = {graph.start: None}
    queue = deque([graph.start])  # @start
    if graph.is_goal(graph.start):
        return [graph.start]
    while queue:
        state = queue.popleft()  # @take
        for child in graph.after(state):
            if child in parent:
                continue  # @skip
            parent[child] = state  # @push
            queue.append(child)  # @push
            if graph.is_goal(child):
                return path_to(child, parent)  # @found
    return None  # @none
