"""Flood fill on cells, written plainly for the search page."""

from collections import deque
from functools import partial

from solvers.grids.walking import cell_name
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Node, Problem, Watch
from solvers.search.solution import Solution, solved
from solvers.words import phrase


def flood_fill(problem: Problem, watch: Watch, newest_first: bool) -> Solution:
    """Wets every one of `problem.goals`. Water follows the edges for free; a pour is a move."""
    pours: list[str] = []
    wet: set[Node] = set()
    for seed in problem.every_goal():
        if seed in wet:
            continue
        pours.append(cell_name(seed))
        watch.lower_bound = len(pours)
        wet.add(seed)
        watch.reach(seed, None, len(pours), front=newest_first)
        waiting = deque([seed])
        while waiting:
            cell = waiting.pop() if newest_first else waiting.popleft()
            watch.expand(cell)
            for _, other in problem.neighbors(cell):
                if other in wet:
                    watch.pass_over(other)
                    continue
                wet.add(other)
                watch.reach(other, cell, len(pours), front=newest_first)
                waiting.append(other)
    return solved(pours)


BY_QUEUE = Algorithm(
    "bfs",
    phrase("Flood fill (queue)"),
    "queue",
    phrase(
        "Read the grid like a page, and pour at each cell that is still dry. A queue spreads the "
        "water in rings until its region is full. No water passes between regions, so each needs "
        "a pour of its own, and none gets two."
    ),
    partial(flood_fill, newest_first=False),
    "fill_by_queue",
)
BY_STACK = Algorithm(
    "dfs",
    phrase("Flood fill (stack)"),
    "stack",
    phrase(
        "A stack sends the water down one arm of a region before it comes back for the others. "
        "The order changes but the cells do not, so here depth-first is just as right as "
        "breadth-first, and pours exactly as often."
    ),
    partial(flood_fill, newest_first=True),
    "fill_by_stack",
)
