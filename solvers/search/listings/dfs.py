from solvers.search.listings.graph import Graph, Path, path_to


def dfs(graph: Graph) -> Path | None:
    parent = {graph.start: None}
    stack = [graph.start]  # @start
    if graph.is_goal(graph.start):
        return [graph.start]
    while stack:
        state = stack.pop()  # @take
        for child in graph.after(state):
            if child in parent:
                continue  # @skip
            parent[child] = state
            stack.append(child)  # @push
            if graph.is_goal(child):
                return path_to(child, parent)  # @found
    return None  # @none
