from collections import deque

from solvers.search.listings.graph import Graph, State


def fill_by_queue(graph: Graph, cells: list[State]) -> int:
    wet, regions = set(), 0
    for seed in cells:
        if seed in wet:
            continue
        regions += 1
        wet.add(seed)
        queue = deque([seed])  # @start
        while queue:
            cell = queue.popleft()  # @take
            for other in graph.after(cell):
                if other in wet:
                    continue  # @skip
                wet.add(other)
                queue.append(other)  # @push
    return regions  # @found
