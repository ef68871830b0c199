"""The K-th walk at AcWing's largest size, against Dijkstra and A* in plain Python."""

import heapq
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.kth import KIND
from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.rules import Kth
from solvers.search.budget import Budget
from solvers.solving import solve

VERTICES, EDGES, K = 1_000, 100_000, 1_000
SOURCE, TARGET = 1, VERTICES
SPEED_TARGET = 10

Edges = list[tuple[int, int, int]]


def random_edges() -> Edges:
    draw = partial(Random(178).randint, 1)
    return [(draw(VERTICES), draw(VERTICES), draw(100)) for _ in range(EDGES)]


def fewest(graph: Graph) -> int | None:
    kth = Kth(replace(graph), SOURCE, TARGET, K)  # a copy has none of the last run's tables
    assert solve(kth, Budget(limits.MAX_SECONDS)).optimal
    return kth.ranking().goal


def in_plain_python(edges: Edges) -> int | None:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(VERTICES + 1)]
    entering: list[list[tuple[int, int]]] = [[] for _ in range(VERTICES + 1)]
    for tail, head, weight in edges:
        leaving[tail].append((head, weight))
        entering[head].append((tail, weight))
    to_go, frontier = {TARGET: 0}, [(0, TARGET)]
    while frontier:
        cost, vertex = heapq.heappop(frontier)
        if cost == to_go[vertex]:
            for tail, weight in entering[vertex]:
                if tail not in to_go or cost + weight < to_go[tail]:
                    to_go[tail] = cost + weight
                    heapq.heappush(frontier, (cost + weight, tail))
    visits, heap = [0] * (VERTICES + 1), [(to_go[SOURCE], 0, SOURCE)]
    while heap:
        _, cost, vertex = heapq.heappop(heap)
        visits[vertex] += 1
        if visits[TARGET] == K:
            return cost
        if visits[vertex] <= K:
            for head, weight in leaving[vertex]:
                if head in to_go:
                    heapq.heappush(heap, (cost + weight + to_go[head], cost + weight, head))
    return None


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    edges = random_edges()
    graph = Graph.of(VERTICES, edges)
    ours, cost = best_time(partial(fewest, graph), 5)
    peer, expected = best_time(partial(in_plain_python, edges))
    assert cost == expected is not None
    work = f"kth: {VERTICES:,} vertices, {EDGES:,} edges, K = {K:,}"
    yield race(work, ours, "plain Python", peer, SPEED_TARGET)
    text = Kth(graph, SOURCE, TARGET, K).text()
    whole, _ = best_time(lambda: solve(KIND.read(text), Budget(limits.MAX_SECONDS)))
    yield Row(f"{work}, from text", duration(whole), "", "", "1 s", whole <= 1)
