"""Walking through a maze from its start to the nearest goal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from solvers.abilities import Compact, Gestures, KnownDistances, KnownGoals, OwnSearches, OwnSolver
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.maze import packing, running, writing
from solvers.puzzles.maze.corridors import rules as corridors
from solvers.puzzles.maze.layout import Layout
from solvers.puzzles.maze.reading import read_sketch
from solvers.puzzles.maze.walls import Mask
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell, Field, Steps
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, as_written, phrase, place, plural

OPTIONS = ("start", "goal", "diagonal", "wall", "open", "indent", "ends")
_LETTERS = bytes.maketrans(bytes(range(4)), "".join(walking.MOVES[:4]).encode())


@dataclass(frozen=True, eq=False)
class Maze(
    Layout,
    walking.CellWalk,
    Puzzle[Cell],
    Compact,
    Gestures,
    OwnSolver,
    KnownDistances,
    OwnSearches,
    KnownGoals,
):
    @classmethod
    def of(cls, layout: Layout) -> Self:
        return cls(layout.walls, layout.start, layout.goal_cells, layout.diagonal)

    @classmethod
    def read(cls, text: Text, options: Options) -> Any:
        if text.body[:9].lower() == "corridors" and corridors.WRITTEN.fullmatch(text.body.strip()):
            return corridors.Corridors.read(text, options)
        return cls.of(read_sketch(text, options).settle(options))

    def text(self) -> str:
        return writing.write(self)

    def pack(self) -> bytes:
        return packing.pack(self)

    @classmethod
    def unpack(cls, data: bytes) -> Any:
        if data[:1] == bytes([corridors.MARK]):
            return corridors.Corridors.unpack(data)
        return cls.of(packing.unpack(data))

    def begun_at(self, state: Cell) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return as_written(f"{self.rows}×{self.columns}")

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

    def interpret(self, state: Cell, gesture: str, detail: str) -> list[str]:
        if gesture not in ("key", "swipe", "at"):
            return []
        if self.blocks[state]:
            raise IllegalMove(phrase("The start is inside a wall."))
        if gesture == "at":
            target = walking.cell_at(detail, self.rows, self.columns)
            return running.click(self, state, target) if target else []
        if not (move := walking.direction_move(detail, self.diagonal)):
            return []
        self.apply(state, move)
        return running.swipe(self, state, move) if gesture == "swipe" else [move]

    def algorithms(self) -> list[catalogue.Algorithm]:
        return catalogue.usual(*walking.estimates(self.goal_cells, self.diagonal))

    @remembered
    def reachable(self, budget: Budget) -> Mask:
        """The cells that can be walked to from the start."""
        return self.graph.field([self.start], budget).distances != UNREACHED

    @remembered
    def _steps_left(self, budget: Budget) -> Field:
        return self.graph.field(self.open_goals, budget)

    def distances(self, states: Sequence[Cell], budget: Budget) -> list[int | None]:
        return list(map(self._steps_left(budget).distance, states))

    def solve(self, state: Cell, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if self.blocks[state]:
            return unsolvable(
                phrase("The start, at {place}, is inside a wall.", place=place(*state))
            )
        if not len(self.open_goals):
            goal = place(*self.goal_cells[0].tolist())
            return unsolvable(phrase("The goal, at {place}, is inside a wall.", place=goal))
        if state != self.start:
            # A player who asks once will ask again, so one search answers for every cell.
            field = self._steps_left(budget)
            if (steps := field.downhill(state, budget)) is not None:
                return solved(self._moves_of(steps), None, "grid", field.expanded)
        route = self.graph.route([state], self.open_goals, budget)
        if route.steps is None:
            return unsolvable(self._why_cut_off(route.reached), "grid", route.expanded)
        return solved(self._moves_of(route.steps), None, "grid", route.expanded)

    def _moves_of(self, steps: Steps) -> list[str]:
        if self.diagonal:
            return walking.moves_of(steps)
        # A way may have a million steps, and splitting a string is the quickest way to name them.
        return list(steps.tobytes().translate(_LETTERS).decode())

    def _why_cut_off(self, reached: int) -> Phrase:
        cells = self.blocks.size - int(np.count_nonzero(self.blocks))
        ground = plural("{n:,} open cell", "{n:,} open cells", cells)
        if len(self.goal_cells) == 1:
            return plural(
                "Walls shut the start in: it reaches {n:,} of the {ground}, "
                "and the goal is not there.",
                "Walls shut the start in: it reaches {n:,} of the {ground}, "
                "and the goal is not among them.",
                reached,
                ground=ground,
            )
        return plural(
            "Walls shut the start in: it reaches {n:,} of the {ground}, and no goal is there.",
            "Walls shut the start in: it reaches {n:,} of the {ground}, and no goal is among them.",
            reached,
            ground=ground,
        )
