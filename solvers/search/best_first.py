"""Best-first search: A* or greedy, by its priority."""

import heapq
from itertools import count

from solvers.search.problem import EXHAUSTED, Heuristic, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable


def best_first(
    problem: Problem, watch: Watch, heuristic: Heuristic, greedy: bool = False
) -> Solution:
    """A* orders by g + h, and is shortest when h never overestimates. Greedy orders by h."""
    parents: dict[Node, tuple[str, Node] | None] = {problem.start: None}
    costs = {problem.start: 0}
    estimate = watch.lower_bound = heuristic(problem.start)
    arrival = count()
    heap = [(estimate, estimate, next(arrival), 0, problem.start)]
    watch.reach(problem.start, None, 0, estimate)
    while heap:
        priority, _, _, cost, node = heapq.heappop(heap)
        if cost > costs[node]:
            continue
        if not greedy:
            watch.lower_bound = max(watch.lower_bound, priority)
        if problem.is_goal(node):
            return solved(moves_to(node, parents), watch.lower_bound)
        watch.expand(node)
        for move, child in problem.neighbors(node):
            child_cost = cost + bool(move)
            if problem.max_moves is not None and child_cost > problem.max_moves:
                continue
            # Under a move limit even greedy must revisit, or it could miss the only solution.
            revisits = not greedy or problem.max_moves is not None
            if child in costs and not (revisits and child_cost < costs[child]):
                watch.pass_over(child)
                continue
            costs[child], parents[child] = child_cost, (move, node)
            estimate = heuristic(child)
            priority = estimate if greedy else child_cost + estimate
            heapq.heappush(heap, (priority, estimate, next(arrival), child_cost, child))
            watch.reach(child, node, child_cost, estimate)
    return unsolvable(EXHAUSTED)
