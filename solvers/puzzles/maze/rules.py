"""Walking through a maze from its start to the nearest goal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers import limits
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.maze import packing, running, writing
from solvers.puzzles.maze.layout import Layout
from solvers.puzzles.maze.reading import read_sketch
from solvers.puzzles.maze.walls import Mask
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell, Field
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import count, place

OPTIONS = ("start", "goal", "diagonal")


@dataclass(frozen=True, eq=False)
class Maze(Layout, Puzzle[Cell]):
    @classmethod
    def of(cls, layout: Layout) -> Self:
        return cls(layout.walls, layout.start, layout.goal_cells, layout.diagonal)

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls.of(read_sketch(text).settle(options))

    def text(self) -> str:
        return writing.write(self)

    def pack(self) -> bytes:
        return packing.pack(self)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls.of(packing.unpack(data))

    def summary(self) -> str:
        return f"{self.rows}×{self.columns}"

    def neighbors(self, state: Cell) -> Iterator[tuple[str, Cell]]:
        return walking.neighbors(self.graph, state)

    def moves(self, state: Cell) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def apply(self, state: Cell, move: str) -> Cell:
        return walking.take_step(self.graph, state, move)

    def is_goal(self, state: Cell) -> bool:
        return state in self.goal_set

    def goals(self) -> list[Cell]:
        return sorted(self.goal_set)

    def reverse(self, state: Cell, move: str) -> str:
        return walking.OPPOSITE[move]

    def describe(self, state: Cell, move: str) -> str:
        return walking.describe(state, move)

    def describe_briefly(self, state: Cell, move: str) -> str:
        return walking.describe_briefly(move)

    def nudge(self, state: Cell, move: str) -> str:
        return walking.nudge(move)

    def interpret(self, state: Cell, gesture: str, detail: str) -> list[str]:
        if gesture not in ("key", "swipe", "at"):
            return []
        if self.blocks[state]:
            raise IllegalMove("The start is inside a wall.")
        if gesture == "at":
            target = walking.cell_at(detail, self.rows, self.columns)
            return running.click(self, state, target) if target else []
        if not (move := walking.direction_move(detail, self.diagonal)):
            return []
        self.apply(state, move)
        return running.swipe(self, state, move) if gesture == "swipe" else [move]

    def algorithms(self) -> list[catalogue.Algorithm]:
        return catalogue.usual(*walking.estimates(self.goal_cells, self.diagonal))

    def node_label(self, node: Cell) -> str:
        return walking.node_label(node)

    def node_spot(self, node: Cell) -> tuple[float, float]:
        return walking.node_spot(node)

    def node_state(self, node: Cell) -> None:
        return None  # the search is drawn on the board itself

    def reachable(self) -> Mask:
        """The cells that can be walked to from the start."""
        return self._reachable

    @cached_property
    def _reachable(self) -> Mask:
        return self.graph.field([self.start], Budget(limits.MAX_SECONDS)).distances != UNREACHED

    def _steps_left(self, budget: Budget) -> Field:
        # Not a cached_property, because the first caller's budget pays for it.
        if "_field" not in vars(self):
            vars(self)["_field"] = self.graph.field(self.open_goals, budget)
        return vars(self)["_field"]

    def distances(self, states: Sequence[Cell], budget: Budget) -> list[int | None]:
        return list(map(self._steps_left(budget).distance, states))

    def solve(self, state: Cell, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if self.blocks[state]:
            return unsolvable(f"The start, at {place(*state)}, is inside a wall.")
        if not len(self.open_goals):
            return unsolvable(f"The goal, at {place(*self.goal_cells[0])}, is inside a wall.")
        if state != self.start:
            # A player who asks once will ask again, so one search answers for every cell.
            field = self._steps_left(budget)
            if (steps := field.downhill(state, budget)) is not None:
                return solved(walking.moves_of(steps), None, "grid", field.expanded)
        route = self.graph.route([state], self.open_goals, budget)
        if route.steps is None:
            return unsolvable(self._why_cut_off(route.reached), "grid", route.expanded)
        return solved(walking.moves_of(route.steps), None, "grid", route.expanded)

    def _why_cut_off(self, reached: int) -> str:
        ground = count(self.blocks.size - int(self.blocks.sum()), "open cell")
        goals = "the goal is not" if len(self.goal_cells) == 1 else "no goal is"
        among = "there" if reached == 1 else "among them"
        return (
            f"Walls shut the start in: it reaches {reached:,} of the {ground}, and {goals} {among}."
        )
