"""Walking to the trees of a forest in order of height."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.abilities import (
    Gestures,
    KnownDistances,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.errors import IllegalMove, TooLarge
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.forest import gestures, legwise
from solvers.puzzles.forest.legwise import State
from solvers.puzzles.forest.limits import FOREST_SIDE, TREES_IN_ANY_ORDER
from solvers.puzzles.forest.rounds import Rounds
from solvers.puzzles.forest.tour import Tour
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.grid import UNREACHED, Cell, GridGraph
from solvers.search.grid_legs import Legs, search_legs
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.grid import read_integers
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, place, plural

WATER, GRASS, LOWEST, TALLEST = 0, 1, 2, 10**limits.DIGITS - 1
CORNER = (0, 0)


@dataclass(frozen=True, eq=False)
class Forest(
    Puzzle[State],
    Reversible,
    Gestures,
    OwnSolver,
    KnownDistances,
    OwnSearches,
):
    """The next tree falls as soon as the walker stands on it, so cutting is not a move."""

    heights: NDArray[np.int64]
    # A walk of millions of steps keeps a state for each, so they share one tuple for each cell.
    _shared_cells: dict[Cell, Cell] = field(default_factory=dict, init=False, repr=False)

    in_any_order: ClassVar[bool] = False

    @classmethod
    def read(cls, text: Text, options: Options) -> "Forest":
        heights = read_integers(text, FOREST_SIDE, WATER, TALLEST).cells
        return planted(heights, options.choice("order", ("height", "any"), "height") == "any")

    def text(self) -> str:
        rows = (f"[{','.join(map(str, row))}]" for row in self.heights.tolist())
        return "forest = [\n{}]".format(",\n".join(rows))

    @property
    def shape(self) -> tuple[int, int]:
        return self.heights.shape[0], self.heights.shape[1]

    def summary(self) -> Phrase:
        rows, columns = self.shape
        return plural(
            "{rows}×{columns}, {n:,} tree",
            "{rows}×{columns}, {n:,} trees",
            len(self.trees),
            rows=rows,
            columns=columns,
        )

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
            walking.take_step(self.graph, state[0], move, gestures.WATER_IN_THE_WAY), state[1]
        )

    def is_goal(self, state: State) -> bool:
        return state[1] == len(self.trees)

    def felled(self, state: State) -> Collection[int]:
        """The trees that are cut, by their place in `trees`."""
        return range(state[1])

    def wanted(self, state: State) -> list[Cell]:
        """The trees that may be cut next."""
        return self.trees[state[1] : state[1] + 1]

    def _cuts(self, state: State, move: str) -> bool:
        return self.apply(state, move)[1] > state[1]

    def reverse(self, state: State, move: str) -> str | None:
        return None if self._cuts(state, move) else walking.OPPOSITE[move]

    def describe(self, state: State, move: str) -> Phrase:
        if not self._cuts(state, move):
            return walking.describe(state[0], move)
        return phrase(
            "Go {direction} and cut the tree of height {height:,}",
            direction=walking.direction_words(move),
            height=self.heights.item(walking.stepped(state[0], move)),
        )

    def describe_briefly(self, state: State, move: str) -> Phrase:
        cuts = self._cuts(state, move)
        return self.describe(state, move) if cuts else walking.describe_briefly(move)

    def nudge(self, state: State, move: str) -> Phrase:
        return walking.nudge(move)

    def interpret(self, state: State, gesture: str, detail: str) -> list[str]:
        if gesture not in ("key", "swipe", "at") or self.is_goal(state):
            return []
        if self.heights[state[0]] == WATER:
            raise IllegalMove(phrase("The start is in the water."))
        return gestures.interpret(self.graph, state[0], self.wanted(state), gesture, detail)

    def algorithms(self) -> list[Algorithm]:
        return legwise.algorithms(self.graph, self.trees)

    def node_label(self, node: State) -> str:
        return walking.node_label(node[0])

    def course(self, states: Sequence[State], move: str) -> list[tuple[float, float]]:
        return [self.node_spot(states[0]), self.node_spot(states[-1])]

    def node_spot(self, node: State) -> tuple[float, float]:
        return walking.node_spot(node[0])

    @remembered
    def reachable(self, budget: Budget) -> NDArray[np.bool_]:
        """The cells that can be walked to from the start."""
        return self.graph.field([CORNER], budget).distances != UNREACHED

    @remembered
    def _cut_off(self, budget: Budget) -> list[int]:
        """The trees that cannot be walked to, by their place in the order."""
        return np.flatnonzero(~self.reachable(budget)[tuple(self.tree_cells.T)]).tolist()

    @remembered
    def _tour(self, budget: Budget) -> Tour:
        """The walk from the first tree to the last."""
        return Tour.through(self.graph, self.tree_cells, budget)

    def _to_next_trees(self, states: Sequence[State], budget: Budget) -> Iterator[Legs]:
        cells = np.array([cell for cell, _ in states], np.intp).reshape(-1, 2)
        return search_legs(self.graph, cells, self.tree_cells[[cut for _, cut in states]], budget)

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None]:
        if self._cut_off(budget):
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
        if cut_off := self._cut_off(budget):
            return unsolvable(self._why_cut_off(cut_off), "legs", int(self.reachable(budget).sum()))
        tour, (first,) = self._tour(budget), self._to_next_trees([state], budget)
        moves = walking.moves_of(np.concatenate([first.steps, tour.after(state[1])]))
        return solved(moves, None, "legs", first.expanded + tour.expanded)

    def _why_cut_off(self, cut_off: list[int]) -> Phrase:
        if self.heights[CORNER] == WATER:
            return phrase("The start, at the top left, is in the water.")
        first, others = self.trees[cut_off[0]], len(cut_off) - 1
        slots = {"height": self.heights.item(first), "place": place(*first)}
        if not others:
            return phrase(
                "There is no dry way from the start to the tree of height {height:,}, at {place}.",
                **slots,
            )
        return plural(
            "There is no dry way from the start to the tree of height {height:,}, at {place}, "
            "nor to {n:,} other.",
            "There is no dry way from the start to the tree of height {height:,}, at {place}, "
            "nor to {n:,} others.",
            others,
            **slots,
        )


class FreeForest(Forest):
    """The trees may fall in any order. A state has a bit for each that is cut."""

    in_any_order = True

    def text(self) -> str:
        return f"{super().text()}\norder = any"

    def summary(self) -> Phrase:
        return phrase("{summary}, any order", summary=super().summary())

    @cached_property
    def _bits(self) -> dict[Cell, int]:
        return {cell: 1 << turn for turn, cell in enumerate(self.trees)}

    def _arrive(self, cell: Cell, cut: int) -> State:
        return cell, cut | self._bits.get(cell, 0)

    def is_goal(self, state: State) -> bool:
        return state[1].bit_count() == len(self.trees)

    def felled(self, state: State) -> list[int]:
        return [turn for turn in range(len(self.trees)) if state[1] >> turn & 1]

    def wanted(self, state: State) -> list[Cell]:
        return [cell for cell, bit in self._bits.items() if not state[1] & bit]

    def describe(self, state: State, move: str) -> Phrase:
        if not self._cuts(state, move):
            return walking.describe(state[0], move)
        return phrase("Go {direction} and cut the tree", direction=walking.direction_words(move))

    def algorithms(self) -> list[Algorithm]:
        def to_farthest(state: State) -> int:
            (row, column), trees = state[0], self.wanted(state)
            return max((abs(row - r) + abs(column - c) for r, c in trees), default=0)

        meaning = phrase("the rows plus the columns to the farthest standing tree")
        farthest = catalogue.Estimate("manhattan", phrase("Manhattan"), meaning, to_farthest)
        return [catalogue.BFS, catalogue.astar(farthest), catalogue.greedy(farthest), catalogue.DFS]

    @remembered
    def rounds(self, budget: Budget) -> Rounds:
        return Rounds(self.graph, self.trees, budget)

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None]:
        if self._cut_off(budget):
            return [None] * len(states)
        return list(map(self.rounds(budget).steps_left, states))

    def solve(self, state: State, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if cut_off := self._cut_off(budget):
            return unsolvable(self._why_cut_off(cut_off), "orders")
        rounds, moves = self.rounds(budget), []
        while not self.is_goal(state):
            budget.check()
            move, state = min(self.neighbors(state), key=lambda step: rounds.steps_left(step[1]))
            moves.append(move)
        return solved(moves, None, "orders", rounds.expanded)


def planted(heights: NDArray[np.int64], in_any_order: bool) -> Forest:
    if not in_any_order:
        return Forest(heights)
    if (trees := np.count_nonzero(heights > GRASS)) > TREES_IN_ANY_ORDER:
        raise TooLarge(
            phrase(
                "a forest cut in any order may have {most} trees, not {trees:,}.",
                most=TREES_IN_ANY_ORDER,
                trees=trees,
            )
        )
    return FreeForest(heights)
