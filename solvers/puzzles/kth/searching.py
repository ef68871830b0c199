"""The plain searches over (vertex, cost so far), for the search page."""

import heapq
from functools import partial
from itertools import count

from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.ranking import Ranking
from solvers.search import catalogue
from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.remembering import Recall
from solvers.search.solution import Solution, solved, unsolvable
from solvers.words import phrase


def plain_searches(graph: Graph, ranking: Recall[Ranking]) -> list[catalogue.Algorithm]:
    """Listing them costs nothing: `ranking` is asked only once a search runs."""
    by_cost = catalogue.Algorithm(
        "astar",
        phrase("A* (Dijkstra's costs)"),
        "heap by g + h",
        phrase(
            "Dijkstra's search, run backwards from the target, gives each vertex its exact cost "
            "to go, h. A heap then hands back the walk with the least g + h, where g is its cost "
            "so far, so walks arrive at the target cheapest first. "
            "Those that meet at the same cost go on as one."
        ),
        partial(_cheapest_first, ranking),
        "kth_cheapest",
    )
    heaviest = int(graph.weights.max(initial=1))
    edges_left = catalogue.Estimate(
        "edges",
        phrase("edges left"),
        phrase("the cost still to be spent, divided by the heaviest weight"),
        lambda node: -((node.cost - (ranking().goal or 0)) // heaviest),
    )
    return [catalogue.BFS, by_cost, catalogue.astar(edges_left, "astar-edges"), catalogue.DFS]


def _cheapest_first(ranking: Recall[Ranking], problem: Problem, watch: Watch) -> Solution:
    """Ties go to the walk that can end in fewer edges, so the answer has the fewest."""
    ways = ranking(watch.budget).walks.ways
    parents: dict[Node, tuple[str, Node] | None] = {problem.start: None}
    lengths = {problem.start: 0}
    arrival = count()
    heap = [(0, 0, next(arrival), 0, problem.start)]
    watch.reach(problem.start, None, problem.start.cost, ways.cost(problem.start.vertex))
    while heap:
        *_, length, node = heapq.heappop(heap)
        if length > lengths[node]:
            continue
        if problem.is_goal(node):
            return solved(moves_to(node, parents))
        watch.expand(node)
        for move, child in problem.neighbors(node):
            if child not in lengths or length + 1 < lengths[child]:
                lengths[child], parents[child] = length + 1, (move, node)
                to_go = ways.cost(child.vertex) or 0
                edges = length + 1 + ways.edges(child.vertex)
                heapq.heappush(heap, (child.cost + to_go, edges, next(arrival), length + 1, child))
                watch.reach(child, node, child.cost, to_go)
            else:
                watch.pass_over(child)
    return unsolvable(EXHAUSTED)
