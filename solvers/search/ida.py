"""Iterative-deepening A*: depth-first rounds under a rising bound on g + h."""

from solvers.search.problem import EXHAUSTED, Heuristic, Problem, Watch
from solvers.search.solution import Solution, solved, unsolvable
from solvers.words import phrase


def ida(problem: Problem, watch: Watch, heuristic: Heuristic) -> Solution:
    """Every move must cost 1."""
    bound: int | None = heuristic(problem.start)
    while bound is not None and (problem.max_moves is None or bound <= problem.max_moves):
        watch.lower_bound = bound
        watch.restart(phrase("Round with g + h ≤ {bound}.", bound=bound))
        moves, bound = _round(problem, watch, heuristic, bound)
        if moves is not None:
            return solved(moves)
    return unsolvable(EXHAUSTED)


def _round(
    problem: Problem, watch: Watch, heuristic: Heuristic, bound: int
) -> tuple[list[str] | None, int | None]:
    """The moves if this round finds the goal, else the least g + h that it cut off."""
    least_cut: int | None = None
    path: dict[object, str] = {}
    stack = [(problem.start, "", 0)]
    watch.reach(problem.start, None, 0, heuristic(problem.start))
    while stack:
        node, move, depth = stack.pop()
        while len(path) > depth:
            path.popitem()
        path[node] = move
        if problem.is_goal(node):
            return list(path.values())[1:], None
        watch.held = len(path) + len(stack)
        watch.expand(node)
        for move, child in problem.neighbors(node):
            if child in path:
                watch.pass_over(child)
                continue
            estimate = heuristic(child)
            total = depth + 1 + estimate
            if total <= bound:
                stack.append((child, move, depth + 1))
                watch.reach(child, node, depth + 1, estimate, front=True)
            else:
                watch.pass_over(child)
                least_cut = min(total, least_cut or total)
    return None, least_cut
