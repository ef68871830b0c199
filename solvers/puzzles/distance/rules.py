"""Every cell's distance from its nearest source, and the walk in from the farthest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from solvers.abilities import (
    AnswerField,
    Compact,
    ExtraFields,
    Gestures,
    KnownDistances,
    KnownGoals,
    OwnSearches,
    OwnSolver,
)
from solvers.errors import IllegalMove, OutOfBudget
from solvers.grids import bitmaps, walking
from solvers.grids.limits import GRID_SIDE
from solvers.puzzle import Puzzle
from solvers.puzzles.distance.multi_source import MULTI_SOURCE_BFS
from solvers.puzzles.distance.sweeps import swept
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, Cell, Field, GridGraph
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.grid import read_characters
from solvers.text.notes import Choice
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, place

# Bidirectional search lists every goal before it first looks at its budget.
_MOST_GOALS_LISTED = 100_000


@dataclass(frozen=True, eq=False)
class DistanceMap(
    walking.CellWalk,
    Puzzle[Cell],
    Compact,
    Gestures,
    OwnSolver,
    KnownDistances,
    ExtraFields,
    OwnSearches,
    KnownGoals,
):
    answer_fields = (AnswerField("distances", list[list[int]], "for each cell."),)

    sources: bitmaps.Mask
    digit: int = 1  # what marks a source in the text

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        is_leetcodes = re.match(r"\W{0,8}mat\W{0,2}[=:]", text.without_title().body, re.I)
        digit = options.integer("source", 0 if is_leetcodes else 1, 0, 1)
        if "source" not in options:
            said = phrase("Each {digit} was taken for a source.", digit=digit)
            other = phrase("{digit} is a source", digit=1 - digit)
            options.notes.guess(said, Choice(other, {"source": str(1 - digit)}))
        return cls(read_characters(text, "01", GRID_SIDE).holds(str(digit)), digit)

    def text(self) -> str:
        option = "" if self.digit else "source = 0"
        return bitmaps.write(self.sources, str(1 - self.digit), str(self.digit), option)

    def pack(self) -> bytes:
        return bitmaps.pack(self.sources, self.digit == 1)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        sources, marked_by_one = bitmaps.unpack(data)
        return cls(sources, int(marked_by_one))

    def summary(self) -> Phrase:
        return bitmaps.dimensions(self.sources)

    @cached_property
    def source_count(self) -> int:
        return int(np.count_nonzero(self.sources))

    @cached_property
    def heat(self) -> NDArray[np.int16]:
        """The distances that place the start, and colour the map. UNREACHED without a source."""
        if not self.source_count:
            return np.full(self.sources.shape, UNREACHED, np.int16)
        return swept(self.sources)

    @cached_property
    def start(self) -> Cell:  # type: ignore[override]
        return divmod(int(self.heat.argmax()), self.sources.shape[1])

    @cached_property
    def graph(self) -> GridGraph:
        return GridGraph.over(np.ones_like(self.sources), walking.STRAIGHT)

    def neighbors(self, state: Cell) -> Iterator[tuple[str, Cell]]:
        return walking.neighbors(self.graph, state)

    def moves(self, state: Cell) -> list[str]:
        return list(dict(self.neighbors(state)))

    def apply(self, state: Cell, move: str) -> Cell:
        return walking.take_step(self.graph, state, move)

    def is_goal(self, state: Cell) -> bool:
        return self.sources.item(state)

    def goals(self) -> Sequence[Cell]:
        return bitmaps.MarkedCells(self.sources)

    def describe(self, state: Cell, move: str) -> Phrase:
        there = walking.stepped(state, move)
        if not self.is_goal(there):
            return walking.describe(state, move)
        return phrase(
            "Go {direction} to {place}, a source",
            direction=walking.direction_words(move),
            place=place(*there),
        )

    def interpret(self, state: Cell, gesture: str, detail: str) -> list[str]:
        if gesture in ("key", "swipe") and (move := walking.direction_move(detail)):
            return [move]
        if gesture != "at" or not (cell := walking.cell_at(detail, *self.sources.shape)):
            return []
        down, right = cell[0] - state[0], cell[1] - state[1]
        if down and right:
            raise IllegalMove(phrase("The marble rolls straight: tap a cell in its row or column."))
        return ["d"] * down + ["u"] * -down + ["r"] * right + ["l"] * -right

    def algorithms(self) -> list[catalogue.Algorithm]:
        searches = [MULTI_SOURCE_BFS, catalogue.BFS]
        if 0 < self.source_count <= _MOST_GOALS_LISTED:
            manhattan, straight_line, _ = walking.estimates(np.argwhere(self.sources))
            searches += [
                catalogue.BIDIRECTIONAL,
                catalogue.astar(manhattan),
                catalogue.astar(straight_line, f"astar-{straight_line.name}"),
            ]
        return [*searches, catalogue.DFS]

    @remembered
    def waves(self, budget: Budget) -> Field:
        """The multi-source search."""
        return self.graph.field(self.sources, budget)

    def distances(self, states: Sequence[Cell], budget: Budget) -> list[int | None]:
        return list(map(self.waves(budget).distance, states))

    def solve(self, state: Cell, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        waves, name = self.waves(budget), MULTI_SOURCE_BFS.name
        if (steps := waves.downhill(state, budget)) is None:
            why = phrase("There is no source to walk to: no cell holds {digit}.", digit=self.digit)
            return unsolvable(why, name)
        return solved(walking.moves_of(steps), None, name, waves.expanded)

    def table(self, budget: Budget) -> list[list[int]]:
        """Every distance; each is -1 when there is no source."""
        distances = self.waves(budget).distances
        # Cells share one object for each number, which saves 32 bytes a cell. Index -1 is last.
        numbers = np.array([*range(sum(distances.shape)), UNREACHED], object)
        return [numbers.take(row).tolist() for row in distances]

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        try:
            return {"distances": self.table(budget) if self.source_count else None}
        except OutOfBudget:
            return {"distances": None}
