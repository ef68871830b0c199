"""Depth-first search: it finds a way, seldom the shortest."""

from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable


def dfs(problem: Problem, watch: Watch) -> Solution:
    parents: dict[Node, tuple[str, Node] | None] = {problem.start: None}
    costs = {problem.start: 0}
    stack = [problem.start]
    limit = problem.max_moves
    watch.reach(problem.start, None, 0)
    if problem.is_goal(problem.start):
        return solved([])
    while stack:
        node = stack.pop()
        watch.expand(node)
        for move, child in problem.neighbors(node):
            cost = costs[node] + bool(move)
            if limit is not None and cost > limit:
                continue
            # Under a move limit, a cheaper way to a node may be the only one that fits.
            if child in costs and (limit is None or cost >= costs[child]):
                watch.pass_over(child)
                continue
            costs[child], parents[child] = cost, (move, node)
            watch.reach(child, node, cost, front=True)
            if problem.is_goal(child):
                return solved(moves_to(child, parents), 0 if problem.has_free_moves else 1)
            stack.append(child)
    return unsolvable(EXHAUSTED)
