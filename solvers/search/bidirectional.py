"""Breadth-first search from both ends, a whole level at a time, smaller side first."""

from solvers.search.problem import EXHAUSTED, Node, Problem, Watch, moves_to
from solvers.search.solution import Solution, solved, unsolvable


def bidirectional(problem: Problem, watch: Watch) -> Solution:
    levels = [[problem.start], list(problem.every_goal())]
    assert problem.predecessors, "searching backwards needs predecessors"
    edges = (problem.neighbors, problem.predecessors)
    parents: list[dict[Node, tuple[str, Node] | None]] = [dict.fromkeys(one) for one in levels]
    depths = [0, 0]
    for side, level in enumerate(levels):
        for node in level:
            watch.reach(node, None, 0, backward=bool(side))
    if problem.is_goal(problem.start):
        return solved([])
    while all(levels) and sum(depths) != problem.max_moves:
        side = int(len(levels[1]) < len(levels[0]))
        own, other = parents[side], parents[1 - side]
        depths[side] += 1
        watch.lower_bound = sum(depths)
        following: list[Node] = []
        for node in levels[side]:
            watch.expand(node, backward=bool(side))
            for move, child in edges[side](node):
                if child in own:
                    watch.pass_over(child)
                    continue
                own[child] = (move, node)
                watch.reach(child, node, depths[side], backward=bool(side))
                # The sides were apart before this level, so any meeting in it is shortest.
                if child in other:
                    return solved(moves_to(child, parents[0]) + moves_to(child, parents[1])[::-1])
                following.append(child)
        levels[side] = following
    return unsolvable(EXHAUSTED)
