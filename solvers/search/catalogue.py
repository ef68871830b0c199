"""The plain searches under their names, each with a few words on why it works."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from solvers.errors import OutOfBudget
from solvers.search.best_first import best_first
from solvers.search.bfs import bfs
from solvers.search.bidirectional import bidirectional
from solvers.search.dfs import dfs
from solvers.search.ida import ida
from solvers.search.problem import Heuristic, Problem, Watch
from solvers.search.zero_one import zero_one_bfs
from solvers.solution import Solution, gave_up

Frontier = Literal["queue", "deque", "stack", "heap by g + h", "heap by h"]


@dataclass(frozen=True)
class Algorithm:
    name: str
    title: str
    frontier: Frontier
    why: str
    search: Callable[[Problem, Watch], Solution]

    def run(self, problem: Problem, watch: Watch) -> Solution:
        try:
            solution = self.search(problem, watch)
        except OutOfBudget as stop:
            solution = gave_up(str(stop), watch.lower_bound)
        return replace(solution, algorithm=self.name, expanded=watch.expanded)


@dataclass(frozen=True)
class Estimate:
    """A heuristic that never overestimates. `meaning` completes the sentence "Here h is ..."."""

    name: str
    title: str
    meaning: str
    function: Heuristic


BFS = Algorithm(
    "bfs",
    "Breadth-first",
    "queue",
    "A queue hands positions back in the order they were found, so everything one move away is "
    "tried before anything two moves away. The first time the goal turns up, no shorter way "
    "can have been missed.",
    bfs,
)
BIDIRECTIONAL = Algorithm(
    "bidirectional",
    "Bidirectional",
    "queue",
    "Two breadth-first searches, one from the start and one from the goal, take turns to grow "
    "a whole level, smaller side first. They meet on a shortest way, and two searches of half "
    "the depth are usually far smaller than one of the full depth.",
    bidirectional,
)
ZERO_ONE_BFS = Algorithm(
    "zero-one-bfs",
    "0-1 BFS",
    "deque",
    "A free step goes to the front of a deque and a paid step to the back. The deque stays "
    "sorted by cost without a heap, so each position is taken at its lowest cost.",
    zero_one_bfs,
)
DFS = Algorithm(
    "dfs",
    "Depth-first",
    "stack",
    "A stack hands back the newest position, so the search runs down one line until it is "
    "stuck. It finds a way if there is one, but nothing makes that way short.",
    dfs,
)


def astar(estimate: Estimate, name: str = "astar") -> Algorithm:
    """A kind's best estimate takes the plain name; name its others `astar-<estimate>`."""
    return Algorithm(
        name,
        f"A* ({estimate.title})",
        "heap by g + h",
        "A heap hands back the position with the least g + h: moves made plus an estimate of "
        f"moves left. Here h is {estimate.meaning}. It never overestimates, so when the goal "
        "comes off the heap nothing still waiting can beat it.",
        partial(best_first, heuristic=estimate.function),
    )


def idastar(estimate: Estimate) -> Algorithm:
    return Algorithm(
        "idastar",
        f"IDA* ({estimate.title})",
        "stack",
        "Depth-first rounds turn back wherever g + h passes a bound, and each round raises the "
        f"bound as little as it can. Here h is {estimate.meaning}. It repeats work but remembers "
        "only one line, and the first round to reach the goal is shortest.",
        partial(ida, heuristic=estimate.function),
    )


def greedy(estimate: Estimate) -> Algorithm:
    return Algorithm(
        "greedy",
        f"Greedy ({estimate.title})",
        "heap by h",
        f"It always takes the position that looks closest. Here h is {estimate.meaning}. "
        "Ignoring the moves already made is often quick, and often ends in a detour.",
        partial(best_first, heuristic=estimate.function, greedy=True),
    )
