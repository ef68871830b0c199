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
from solvers.search.solution import Solution, gave_up
from solvers.search.zero_one import zero_one_bfs
from solvers.words import Phrase, phrase

Frontier = Literal["queue", "deque", "stack", "heap by g + h", "heap by h"]


@dataclass(frozen=True)
class Algorithm:
    name: str
    title: Phrase
    frontier: Frontier
    why: Phrase
    search: Callable[[Problem, Watch], Solution]
    listing: str | None = None  # the same search as students write it: a name in listings/

    def run(self, problem: Problem, watch: Watch) -> Solution:
        try:
            solution = self.search(problem, watch)
        except OutOfBudget as stop:
            solution = gave_up(stop.message, watch.lower_bound)
        return replace(solution, algorithm=self.name, expanded=watch.expanded)


@dataclass(frozen=True)
class Estimate:
    """A heuristic that never overestimates. `meaning` completes the sentence "Here h is ..."."""

    name: str
    title: Phrase
    meaning: Phrase
    function: Heuristic


BFS = Algorithm(
    "bfs",
    phrase("Breadth-first"),
    "queue",
    phrase(
        "A queue hands positions back in the order they were found, so everything one move away is "
        "tried before anything two moves away. The first time the goal turns up, no shorter way "
        "can have been missed."
    ),
    bfs,
    "bfs",
)
BIDIRECTIONAL = Algorithm(
    "bidirectional",
    phrase("Bidirectional"),
    "queue",
    phrase(
        "Two breadth-first searches, one from the start and one from the goal, take turns to grow "
        "a whole level, smaller side first. They meet on a shortest way, and two searches of half "
        "the depth are usually far smaller than one of the full depth."
    ),
    bidirectional,
    "bidirectional",
)
ZERO_ONE_BFS = Algorithm(
    "zero-one-bfs",
    phrase("0-1 BFS"),
    "deque",
    phrase(
        "A free step goes to the front of a deque and a paid step to the back. The deque stays "
        "sorted by cost without a heap, so each position is taken at its lowest cost."
    ),
    zero_one_bfs,
    "zero_one_bfs",
)
DFS = Algorithm(
    "dfs",
    phrase("Depth-first"),
    "stack",
    phrase(
        "A stack hands back the newest position, so the search runs down one line until it is "
        "stuck. It finds a way if there is one, but nothing makes that way short."
    ),
    dfs,
    "dfs",
)


def astar(estimate: Estimate, name: str = "astar") -> Algorithm:
    """A kind's best estimate takes the plain name; name its others `astar-<estimate>`."""
    return Algorithm(
        name,
        phrase("A* ({estimate})", estimate=estimate.title),
        "heap by g + h",
        phrase(
            "A heap hands back the position with the least g + h: moves made plus an estimate of "
            "moves left. Here h is {meaning}. It never overestimates, so when the goal "
            "comes off the heap nothing still waiting can beat it.",
            meaning=estimate.meaning,
        ),
        partial(best_first, heuristic=estimate.function),
        "a_star",
    )


def idastar(estimate: Estimate) -> Algorithm:
    return Algorithm(
        "idastar",
        phrase("IDA* ({estimate})", estimate=estimate.title),
        "stack",
        phrase(
            "Depth-first rounds turn back wherever g + h passes a bound, and each round raises the "
            "bound as little as it can. Here h is {meaning}. It repeats work but remembers "
            "only one line, and the first round to reach the goal is shortest.",
            meaning=estimate.meaning,
        ),
        partial(ida, heuristic=estimate.function),
        "ida_star",
    )


def greedy(estimate: Estimate) -> Algorithm:
    return Algorithm(
        "greedy",
        phrase("Greedy ({estimate})", estimate=estimate.title),
        "heap by h",
        phrase(
            "It always takes the position that looks closest. Here h is {meaning}. "
            "Ignoring the moves already made is often quick, and often ends in a detour.",
            meaning=estimate.meaning,
        ),
        partial(best_first, heuristic=estimate.function, greedy=True),
        "greedy",
    )


def usual(*sharpest_first: Estimate) -> list[Algorithm]:
    """What suits most puzzles whose goals are known, with an A* for each estimate."""
    best, *others = sharpest_first
    blunter = (astar(estimate, f"astar-{estimate.name}") for estimate in others)
    return [BFS, BIDIRECTIONAL, astar(best), *blunter, greedy(best), DFS]
