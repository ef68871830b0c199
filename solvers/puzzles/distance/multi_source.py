"""Breadth-first search from every goal at once, written plainly for the search page."""

from collections import deque

from solvers.search.catalogue import Algorithm
from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable
from solvers.words import phrase


def multi_source_bfs(problem: Problem, watch: Watch) -> Solution:
    assert problem.predecessors, "the waves run backwards, from the goals"
    parents: dict[Node, tuple[str, Node] | None] = {}
    queue: deque[tuple[Node, int]] = deque()
    for goal in problem.every_goal():
        parents[goal] = None
        watch.reach(goal, None, 0)
        queue.append((goal, 0))
    while queue and problem.start not in parents:
        node, depth = queue.popleft()
        watch.lower_bound = depth + 1
        watch.expand(node)
        for move, other in problem.predecessors(node):
            if other in parents:
                watch.pass_over(other)
                continue
            parents[other] = (move, node)
            watch.reach(other, node, depth + 1)
            queue.append((other, depth + 1))
    if problem.start not in parents:
        return unsolvable(EXHAUSTED)
    return solved(moves_to(problem.start, parents)[::-1])


MULTI_SOURCE_BFS = Algorithm(
    "multi-source-bfs",
    phrase("Multi-source BFS"),
    "queue",
    phrase(
        "Every source goes into the queue before the search begins, so their waves spread "
        "together, a step at a time. The first wave to touch a cell comes from its nearest source, "
        "and one search measures the whole map."
    ),
    multi_source_bfs,
    "many_sources",
)
