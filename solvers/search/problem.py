"""What a plain search needs to know, and the watch that measures it."""

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solvers import limits
from solvers.search.budget import Budget
from solvers.words import Phrase, phrase

Node = Any  # anything hashable
Edges = Callable[[Node], Iterable[tuple[str, Node]]]
Heuristic = Callable[[Node], int]
Parents = Mapping[Hashable, tuple[str, Node] | None]

EXHAUSTED = phrase("Every position that can be reached was tried, and none is the goal.")


@dataclass(frozen=True)
class Problem:
    """A graph. An edge is a move and the node it leads to; the empty move costs nothing."""

    start: Node
    neighbors: Edges
    is_goal: Callable[[Node], bool]
    # For searching backwards: each edge is the forward move and the node it comes from.
    goals: Sequence[Node] | None = None
    predecessors: Edges | None = None
    max_moves: int | None = None
    has_free_moves: bool = False

    def every_goal(self) -> Sequence[Node]:
        """Not knowing the goals must never pass for there being none."""
        if self.goals is None:
            raise NotImplementedError("This search needs the goals; see abilities.KnownGoals.")
        return self.goals


class Watch:
    """Counts a search's work and holds it to its budget. Subclasses also keep its steps."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.expanded = 0
        self.held = 0
        self.lower_bound = 0
        self._calls = 0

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
        """`node` joins the frontier, `g` from its side's start. `front`: it is taken next."""
        self.held += 1
        self._tick(node)

    def expand(self, node: Node, *, backward: bool = False) -> None:
        """`node` leaves the frontier."""
        self.expanded += 1
        self._tick(node)

    def pass_over(self, node: Node) -> None:
        """`node` was looked at, and does not join the frontier."""

    def restart(self, why: Phrase) -> None:
        """The search forgets what it has seen and begins another round."""
        self.held = 0

    def _tick(self, node: Node) -> None:
        self._calls += 1
        if self._calls % 256 == 0:
            self.budget.check(self.held * (1 + sys.getsizeof(node) // limits.STATE_BYTES))


def moves_to(node: Node, parents: Parents) -> list[str]:
    """The moves from the search's start to `node`."""
    moves = []
    while (link := parents[node]) is not None:
        move, node = link
        if move:
            moves.append(move)
    return moves[::-1]
