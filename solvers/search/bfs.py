"""Breadth-first search."""

from collections import deque

from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable


def bfs(problem: Problem, watch: Watch) -> Solution:
    """Of all the shortest solutions, finds the first in the order of `neighbors`."""
    parents: dict[Node, tuple[str, Node] | None] = {problem.start: None}
    queue = deque([(problem.start, 0)])
    watch.reach(problem.start, None, 0)
    if problem.is_goal(problem.start):
        return solved([])
    while queue:
        node, depth = queue.popleft()
        if depth == problem.max_moves:
            break
        if not problem.has_free_moves:
            watch.lower_bound = depth + 1
        watch.expand(node)
        for move, child in problem.neighbors(node):
            if child in parents:
                watch.pass_over(child)
                continue
            parents[child] = (move, node)
            watch.reach(child, node, depth + 1)
            if problem.is_goal(child):
                return solved(moves_to(child, parents), watch.lower_bound)
            queue.append((child, depth + 1))
    return unsolvable(EXHAUSTED)
