import heapq
from collections import Counter

from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    vertices = draw(st.integers(1, 5))
    vertex = st.integers(1, vertices)
    edge = st.tuples(vertex, vertex, st.integers(1, 5))
    edges = draw(st.lists(edge, min_size=draw(st.sampled_from([0, 4, 7])), max_size=12))
    return vertices, edges, draw(vertex), draw(vertex), draw(st.integers(1, 12))


def text(case):
    vertices, edges, *question = case
    return "\n".join(" ".join(map(str, row)) for row in [(vertices, len(edges)), *edges, question])


def costs(case):
    """Dijkstra's search, settling each vertex up to K times."""
    _, edges, source, target, k = case
    heap = sorted((weight, head) for tail, head, weight in edges if tail == source)
    settled, found = Counter(), []
    while heap:
        cost, vertex = heapq.heappop(heap)
        settled[vertex] += 1
        if settled[vertex] <= k:
            found += [cost] * (vertex == target)
            for tail, head, weight in edges:
                if tail == vertex:
                    heapq.heappush(heap, (cost + weight, head))
    return found


def par(case):
    _, edges, source, target, k = case
    if len(found := costs(case)) < k:
        return None

    def neighbors(node):
        vertex, cost = node
        onward = ((head, cost + weight) for tail, head, weight in edges if tail == vertex)
        return [other for other in onward if other[1] <= found[-1]]

    return fewest_steps((source, 0), neighbors, (target, found[-1]).__eq__)
