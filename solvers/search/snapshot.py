"""A search stopped after one expansion, with its frontier in the order that it will be taken."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm, Frontier
from solvers.search.problem import Node, Problem, Watch
from solvers.words import Phrase


@dataclass(eq=False)
class Entry:
    node: Node
    parent: "Entry | None"
    g: int
    h: int | None
    backward: bool
    front: bool
    arrival: int
    expanded: bool = False
    children: list["Entry"] = field(default_factory=list)


class Beat(NamedTuple):
    """One thing that the search did. Its mark names a line of the search's listing."""

    mark: Literal["start", "take", "skip", "push", "front", "round", "found", "none"]
    node: Node = None
    entry: Entry | None = None


_ORDERS: dict[Frontier, Callable[[Entry], tuple[int, ...]]] = {
    "queue": lambda entry: (entry.arrival,),
    "stack": lambda entry: (-entry.arrival,),
    "deque": lambda entry: (-entry.arrival if entry.front else entry.arrival,),
    "heap by g + h": lambda entry: (entry.g + (entry.h or 0), entry.h or 0, entry.arrival),
    "heap by h": lambda entry: (entry.h or 0, entry.arrival),
}
_UNTIL_THE_GOAL_IS_TAKEN = {"a_star", "greedy", "ida_star", "kth_cheapest", "zero_one_bfs"}


class _Arrived(Exception):
    pass


class Snapshot(Watch):
    """Runs the real search again, as far as the end of expansion `step`."""

    def __init__(self, algorithm: Algorithm, problem: Problem, step: int, budget: Budget) -> None:
        super().__init__(budget)
        self.current: Entry | None = None
        self.round: Phrase | None = None
        self.upcoming: Entry | None = None  # what the next expansion takes
        self.beats: list[Beat] = []  # since the last expansion began
        self.roots: list[Entry] = []  # of this round's tree
        self.reached = 0  # the entries in that tree
        self._step = step
        self._frontier = algorithm.frontier
        self._waiting: dict[tuple[Node, bool], list[Entry]] = {}
        self._arrivals = 0
        with suppress(_Arrived):
            is_solved = algorithm.search(problem, self).status == "solved"
            if is_solved and algorithm.listing in _UNTIL_THE_GOAL_IS_TAKEN:
                self._take_the_goal(problem)
            self.beats.append(Beat("found" if is_solved else "none"))

    def _take_the_goal(self, problem: Problem) -> None:
        """The search does so too, but reports no expansion for it."""
        for goal in [entry for entry in self.waiting() if problem.is_goal(entry.node)][:1]:
            self._waiting[goal.node, False].remove(goal)
            goal.expanded = True
            self.beats.append(Beat("take", goal.node, goal))

    def waiting(self, backward: bool = False) -> list[Entry]:
        entries = (entry for copies in self._waiting.values() for entry in copies)
        side = [entry for entry in entries if entry.backward == backward]
        return sorted(side, key=_ORDERS[self._frontier])

    def candidates(self, most: int) -> list[Entry]:
        """`upcoming`, shuffled among others that no fair way of breaking ties would take."""
        if (upcoming := self.upcoming) is None:
            return []

        def rank(entry: Entry) -> int:
            return entry.g if self._frontier == "deque" else _ORDERS[self._frontier](entry)[0]

        others = [one for one in self.waiting(upcoming.backward) if rank(one) != rank(upcoming)]
        rng = Random(self._step)
        chosen = [upcoming, *rng.sample(others, min(len(others), most - 1))]
        return rng.sample(chosen, len(chosen))

    def reach(
        self,
        node: Node,
        parent: Node | None,
        g: int,
        h: int | None = None,
        *,
        backward: bool = False,
        front: bool = False,
    ) -> None:
        super().reach(node, parent, g, h, backward=backward, front=front)
        self._arrivals += 1
        self.reached += 1
        above = None if parent is None else self.current
        entry = Entry(node, above, g, h, backward, front, self._arrivals)
        (above.children if above else self.roots).append(entry)
        is_ahead = front and self._frontier == "deque"
        self.beats.append(Beat("front" if is_ahead else "push" if above else "start", node, entry))
        copies = self._waiting.setdefault((node, backward), [])
        if self._frontier != "stack":
            copies.clear()  # the dearer copy will be skipped
        copies.append(entry)

    def expand(self, node: Node, *, backward: bool = False) -> None:
        if self.expanded == self._step:
            self.upcoming = self._waiting[node, backward][-1]
            raise _Arrived
        super().expand(node, backward=backward)
        self.current = self._waiting[node, backward].pop()
        self.current.expanded = True
        self.beats = [Beat("take", node, self.current)]

    def pass_over(self, node: Node) -> None:
        self.beats.append(Beat("skip", node))

    def restart(self, why: Phrase) -> None:
        super().restart(why)
        self.round = why
        self._waiting.clear()
        self.roots, self.reached = [], 0
        self.beats.append(Beat("round"))
