from solvers.search.listings.graph import Graph, Path, path_to


def bidirectional(graph: Graph) -> Path | None:
    level = [[graph.start], graph.goals]  # @start
    parent = [dict.fromkeys(one) for one in level]
    step = [graph.after, graph.before]
    if graph.is_goal(graph.start):
        return [graph.start]
    while level[0] and level[1]:
        side = int(len(level[1]) < len(level[0]))
        following = []
        for state in level[side]:  # @take
            for child in step[side](state):
                if child in parent[side]:
                    continue  # @skip
                parent[side][child] = state
                following.append(child)  # @push
                if child in parent[1 - side]:
                    out = path_to(child, parent[0])
                    back = path_to(child, parent[1])
                    return out[:-1] + back[::-1]  # @found
        level[side] = following
    return None  # @none
