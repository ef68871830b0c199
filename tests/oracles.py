"""Plain solvers that share no code with the product, one module a kind.

Each module has `cases()`, a Hypothesis strategy of small puzzles in the oracle's own form;
`text(case)`, that puzzle as a user would type it; and `par(case)`, None if unsolvable.
"""

from collections import deque


def fewest_steps(start, neighbors, is_goal):
    steps, queue = {start: 0}, deque([start])
    while queue:
        node = queue.popleft()
        if is_goal(node):
            return steps[node]
        for other in neighbors(node):
            if other not in steps:
                steps[other] = steps[node] + 1
                queue.append(other)
    return None
