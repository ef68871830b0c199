"""A search stopped after one expansion, with its frontier in the order that it will be taken."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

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


_ORDERS: dict[Frontier, Callable[[Entry], tuple[int, ...]]] = {
    "queue": lambda entry: (entry.arrival,),
    "stack": lambda entry: (-entry.arrival,),
    "deque": lambda entry: (-entry.arrival if entry.front else entry.arrival,),
    "heap by g + h": lambda entry: (entry.g + (entry.h or 0), entry.h or 0, entry.arrival),
    "heap by h": lambda entry: (entry.h or 0, entry.arrival),
}


class _Arrived(Exception):
    pass


class Snapshot(Watch):
    """Runs the real search again, as far as the end of expansion `step`."""

    def __init__(self, algorithm: Algorithm, problem: Problem, step: int, budget: Budget) -> None:
        super().__init__(budget)
        self.current: Entry | None = None
        self.round: Phrase | None = None
        self._step = step
        self._frontier = algorithm.frontier
        self._waiting: dict[tuple[Node, bool], list[Entry]] = {}
        self._arrivals = 0
        with suppress(_Arrived):
            algorithm.search(problem, self)

    def waiting(self, backward: bool = False) -> list[Entry]:
        entries = (entry for copies in self._waiting.values() for entry in copies)
        side = [entry for entry in entries if entry.backward == backward]
        return sorted(side, key=_ORDERS[self._frontier])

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
        above = None if parent is None else self.current
        entry = Entry(node, above, g, h, backward, front, self._arrivals)
        if above:
            above.children.append(entry)
        copies = self._waiting.setdefault((node, backward), [])
        if self._frontier != "stack":
            copies.clear()  # the dearer copy will be skipped
        copies.append(entry)

    def expand(self, node: Node, *, backward: bool = False) -> None:
        if self.expanded == self._step:
            raise _Arrived
        super().expand(node, backward=backward)
        self.current = self._waiting[node, backward].pop()
        self.current.expanded = True

    def restart(self, why: Phrase) -> None:
        super().restart(why)
        self.round = why
        self._waiting.clear()
