"""0-1 BFS: free edges go to the front of a deque, paid ones to the back."""

from collections import deque

from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable


def zero_one_bfs(problem: Problem, watch: Watch) -> Solution:
    parents: dict[Node, tuple[str, Node] | None] = {problem.start: None}
    costs = {problem.start: 0}
    waiting = deque([(problem.start, 0)])
    watch.reach(problem.start, None, 0)
    while waiting:
        node, cost = waiting.popleft()
        if cost > costs[node]:
            continue
        watch.lower_bound = cost
        if problem.is_goal(node):
            return solved(moves_to(node, parents))
        watch.expand(node)
        for move, child in problem.neighbors(node):
            child_cost = cost + bool(move)
            if child in costs and child_cost >= costs[child]:
                watch.pass_over(child)
                continue
            costs[child], parents[child] = child_cost, (move, node)
            watch.reach(child, node, child_cost, front=not move)
            if move:
                waiting.append((child, child_cost))
            else:
                waiting.appendleft((child, child_cost))
    return unsolvable(EXHAUSTED)
