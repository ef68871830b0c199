from solvers.search.listings.graph import Graph, State


def fill_by_stack(graph: Graph, cells: list[State]) -> int:
    wet, regions = set(), 0
    for seed in cells:
        if seed in wet:
            continue
        regions += 1
        wet.add(seed)
        stack = [seed]  # @start
        while stack:
            cell = stack.pop()  # @take
            for other in graph.after(cell):
                if other in wet:
                    continue  # @skip
                wet.add(other)
                stack.append(other)  # @push
    return regions  # @found
