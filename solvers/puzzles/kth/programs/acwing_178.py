from heapq import heappop, heappush

Edges = list[list[tuple[int, int]]]


def costs_to(target: int, entering: Edges) -> dict[int, int]:
    costs: dict[int, int] = {}
    heap = [(0, target)]
    while heap:
        cost, vertex = heappop(heap)
        if vertex not in costs:
            costs[vertex] = cost
            for other, weight in entering[vertex]:
                heappush(heap, (cost + weight, other))
    return costs


def kth_cost(source: int, target: int, k: int, leaving: Edges, to_go: dict[int, int]) -> int:
    if source == target:
        k += 1  # the walk with no edges does not count
    taken = [0] * len(leaving)
    heap = [(0, 0, source)]
    while heap:
        _, cost, vertex = heappop(heap)
        taken[vertex] += 1
        if taken[target] == k:
            return cost
        for other, weight in leaving[vertex]:
            if other in to_go and taken[other] < k:
                heappush(heap, (cost + weight + to_go[other], cost + weight, other))
    return -1


n, m = map(int, input().split())
leaving: Edges = [[] for _ in range(n + 1)]
entering: Edges = [[] for _ in range(n + 1)]
for _ in range(m):
    tail, head, weight = map(int, input().split())
    leaving[tail].append((head, weight))
    entering[head].append((tail, weight))
source, target, k = map(int, input().split())
print(kth_cost(source, target, k, leaving, costs_to(target, entering)))
