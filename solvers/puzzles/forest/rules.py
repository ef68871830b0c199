"""Walking to the trees of a forest in order of height."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.forest import gestures, legwise
from solvers.puzzles.forest.legwise import State
from solvers.puzzles.forest.limits import FOREST_SIDE
from solvers.puzzles.forest.tour import Tour
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.grid import UNREACHED, Cell, GridGraph
from solvers.search.grid_legs import Legs, search_legs
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.grid import read_integers
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import count, place

WATER, GRASS, LOWEST, TALLEST = 0, 1, 2, 10**limits.DIGITS - 1
CORNER = (0, 0)


@dataclass(frozen=True, eq=False)
class Forest(Puzzle[State]):
    """The next tree falls as soon as the walker stands on it, so cutting is not a move."""

    heights: NDArray[np.int64]
    # The walk from the first tree to the last, kept from the first search that finishes it.
    _tours: list[Tour] = field(default_factory=list, init=False, repr=False)
    # A walk of millions of steps keeps a state for each, so they share one tuple for each cell.
    _shared_cells: dict[Cell, Cell] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(read_integers(text, FOREST_SIDE, WATER, TALLEST).cells)

    def text(self) -> str:
        rows = (f"[{','.join(map(str, row))}]" for row in self.heights.tolist())
        return "forest = [\n{}]".format(",\n".join(rows))

    @property
    def shape(self) -> tuple[int, int]:
        return self.heights.shape[0], self.heights.shape[1]

    def summary(self) -> str:
        return "{}×{}, {}".format(*self.shape, count(len(self.trees), "tree"))

    @cached_property
    def graph(self) -> GridGraph:
        return GridGraph.over(self.heights != WATER, walking.STRAIGHT)

    @cached_property
    def tree_cells(self) -> NDArray[np.intp]:
        """In the order of cutting."""
        standing = self.heights > GRASS
        return np.argwhere(standing)[np.argsort(self.heights[standing], kind="stable")]

    @cached_property
    def trees(self) -> list[Cell]:
        return [(row, column) for row, column in self.tree_cells.tolist()]

    @cached_property
    def start(self) -> State:  # type: ignore[override]
        return self._arrive(CORNER, 0)

    def _arrive(self, cell: Cell, cut: int) -> State:
        if cut < len(self.trees) and self.trees[cut] == cell:
            cut += 1
        return self._shared_cells.setdefault(cell, cell), cut

    def neighbors(self, state: State) -> Iterator[tuple[str, State]]:
        for move, cell in walking.neighbors(self.graph, state[0]):
            yield move, self._arrive(cell, state[1])

    def moves(self, state: State) -> list[str]:
        return [move for move, _ in walking.neighbors(self.graph, state[0])]

    def apply(self, state: State, move: str) -> State:
        return self._arrive(
            walking.take_step(self.graph, state[0], move, "Water is in the way."), state[1]
        )

    def is_goal(self, state: State) -> bool:
        return state[1] == len(self.trees)

    def _cuts(self, state: State, move: str) -> bool:
        return self.apply(state, move)[1] > state[1]

    def reverse(self, state: State, move: str) -> str | None:
        return None if self._cuts(state, move) else walking.OPPOSITE[move]

    def _tree_words(self, index: int) -> str:
        return f"the tree of height {self.heights[self.trees[index]]:,}"

    def describe(self, state: State, move: str) -> str:
        if self._cuts(state, move):
            return f"Go {walking.direction_words(move)} and cut {self._tree_words(state[1])}"
        return walking.describe(state[0], move)

    def describe_briefly(self, state: State, move: str) -> str:
        cuts = self._cuts(state, move)
        return self.describe(state, move) if cuts else walking.describe_briefly(move)

    def nudge(self, state: State, move: str) -> str:
        return walking.nudge(move)

    def interpret(self, state: State, gesture: str, detail: str) -> list[str]:
        if gesture not in ("key", "swipe", "at") or self.is_goal(state):
            return []
        if self.heights[state[0]] == WATER:
            raise IllegalMove("The start is in the water.")
        return gestures.interpret(self.graph, state[0], self.trees[state[1]], gesture, detail)

    def algorithms(self) -> list[Algorithm]:
        return legwise.algorithms(self.graph, self.trees)

    def node_label(self, node: State) -> str:
        return walking.node_label(node[0])

    def node_spot(self, node: State) -> tuple[float, float]:
        return walking.node_spot(node[0])

    def node_state(self, node: State) -> None:
        return None  # the search is drawn on the board itself

    @cached_property
    def reachable(self) -> NDArray[np.bool_]:
        """The cells that can be walked to from the start."""
        return self.graph.field([CORNER], Budget(limits.MAX_SECONDS)).distances != UNREACHED

    @cached_property
    def cut_off(self) -> list[int]:
        """The trees that cannot be walked to, by their place in the order."""
        return np.flatnonzero(~self.reachable[tuple(self.tree_cells.T)]).tolist()

    def _tour(self, budget: Budget) -> Tour:
        if not self._tours:
            self._tours.append(Tour.through(self.graph, self.tree_cells, budget))
        return self._tours[0]

    def _to_next_trees(self, states: Sequence[State], budget: Budget) -> Iterator[Legs]:
        cells = np.array([cell for cell, _ in states], np.intp).reshape(-1, 2)
        return search_legs(self.graph, cells, self.tree_cells[[cut for _, cut in states]], budget)

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None]:
        if self.cut_off:
            return [None] * len(states)
        tour = self._tour(budget)
        unfinished = [state for state in dict.fromkeys(states) if not self.is_goal(state)]
        batches = self._to_next_trees(unfinished, budget)
        lengths = (length for legs in batches for length in legs.lengths.tolist())
        left = {
            state: length + len(tour.after(state[1]))
            for state, length in zip(unfinished, lengths, strict=True)
        }
        return [left.get(state, 0) for state in states]

    def solve(self, state: State, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if self.is_goal(state):
            return solved([], None, "legs")
        if self.cut_off:
            return unsolvable(self._why_cut_off(), "legs", int(self.reachable.sum()))
        tour, (first,) = self._tour(budget), self._to_next_trees([state], budget)
        moves = walking.moves_of(np.concatenate([first.steps, tour.after(state[1])]))
        return solved(moves, None, "legs", first.expanded + tour.expanded)

    def _why_cut_off(self) -> str:
        if self.heights[CORNER] == WATER:
            return "The start, at the top left, is in the water."
        first, others = self.cut_off[0], len(self.cut_off) - 1
        more = f", nor to {count(others, 'other')}" if others else ""
        return (
            f"There is no dry way from the start to {self._tree_words(first)}, at "
            f"{place(*self.trees[first])}{more}."
        )
