"""Flooding a board of colours from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from solvers.abilities import (
    Gestures,
    OwnGraph,
    OwnSearches,
    OwnSolver,
)
from solvers.errors import IllegalMove, quote
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.colours import search
from solvers.puzzles.colours.reading import Board, read_board
from solvers.puzzles.colours.regions import Front, Regions
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.compiling import is_making_do
from solvers.search.problem import Problem
from solvers.search.solution import Solution
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, capitalised, listing, phrase, plural

NAMES = (
    *(phrase("teal"), phrase("red"), phrase("yellow"), phrase("blue"), phrase("pink")),
    *(phrase("purple"), phrase("orange"), phrase("green"), phrase("brown"), phrase("white")),
)


class Flooding(NamedTuple):
    front: Front
    colour: int


@dataclass(frozen=True)
class Colours(
    Puzzle[Flooding],
    Gestures,
    OwnSolver,
    OwnSearches,
    OwnGraph,
):
    board: Board

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(read_board(text))

    def text(self) -> str:
        rows = ["".join(map(str, row)) for row in self.board]
        # In a narrow grid, the first row could be taken for a size line.
        return "\n".join(rows) if self.shape[1] > 2 else str(list(map(list, self.board)))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.board), len(self.board[0])

    def begun_at(self, state: Flooding) -> Self:
        held = [
            [state.front.flooded >> region & 1 for region in row] for row in self.regions.of_cell
        ]
        rows = np.where(held, state.colour, self.board).tolist()
        return type(self)(tuple(map(tuple, rows)))

    def summary(self) -> Phrase:
        rows, columns = self.shape
        return plural(
            "{rows}×{columns}, {n} colour",
            "{rows}×{columns}, {n} colours",
            len(self.regions.by_colour),
            rows=rows,
            columns=columns,
        )

    @cached_property
    def regions(self) -> Regions:
        return Regions(self.board)

    @cached_property
    def start(self) -> Flooding:  # type: ignore[override]
        return Flooding(self.regions.front(1), self.board[0][0])

    def moves(self, state: Flooding) -> list[str]:
        return [str(colour) for colour in self.regions.by_colour if colour != state.colour]

    def apply(self, state: Flooding, move: str) -> Flooding:
        if move == str(state.colour):
            raise IllegalMove(phrase("The flood is {name} already.", name=NAMES[state.colour]))
        if move not in self.moves(state):
            on_board = listing(list(self.regions.by_colour), "or")
            raise IllegalMove(
                phrase("{move} is not a colour here; use {all}.", move=quote(move), all=on_board)
            )
        taken = self.regions.by_colour[int(move)] & state.front.border
        return Flooding(self.regions.taking(state.front, taken), int(move))

    def is_goal(self, state: Flooding) -> bool:
        return not state.front.border

    def describe(self, state: Flooding, move: str) -> Phrase:
        gained = self.apply(state, move).front.flooded & ~state.front.flooded
        return plural(
            "Pour {name} ({digit}) to gain {n:,} cell",
            "Pour {name} ({digit}) to gain {n:,} cells",
            self.regions.cells_in(gained),
            name=NAMES[int(move)],
            digit=move,
        )

    def describe_briefly(self, state: Flooding, move: str) -> Phrase:
        return phrase("{name} ({digit})", name=capitalised(NAMES[int(move)]), digit=move)

    def nudge(self, state: Flooding, move: str) -> Phrase:
        return phrase("Pour {name} ({digit}).", name=NAMES[int(move)], digit=move)

    def interpret(self, state: Flooding, gesture: str, detail: str) -> list[str]:
        cell = walking.cell_at(detail, *self.shape) if gesture == "at" else None
        if cell is None or state.front.flooded >> self.regions.of_cell[cell[0]][cell[1]] & 1:
            return []
        return [str(self.board[cell[0]][cell[1]])]

    def solve(
        self, state: Flooding, budget: Budget, known: Sequence[str] | None = None
    ) -> Solution:
        return search.Search(self.regions, state.front, budget).run(known)

    @property
    def provable(self) -> bool:
        most = search.PLAIN_REGIONS if is_making_do() else search.PROVABLE_REGIONS
        return len(self.regions.sizes) <= most

    def problem(self, state: Flooding) -> Problem:
        """What is flooded is all that matters, and a pour that gains nothing is left out."""
        return Problem(state.front, self.regions.pours, lambda front: not front.border)

    def algorithms(self) -> list[catalogue.Algorithm]:
        waves = catalogue.Estimate(
            "waves",
            phrase("waves"),
            phrase("the pours left if all colours could go at once, except for each one's last"),
            self.regions.least_pours,
        )
        colours = catalogue.Estimate(
            "colours",
            phrase("colours left"),
            phrase("the number of colours outside the flood"),
            self.regions.colours_left,
        )
        blunt = catalogue.astar(colours, "astar-colours")
        return [
            catalogue.astar(waves),
            blunt,
            catalogue.BFS,
            catalogue.greedy(waves),
            catalogue.DFS,
        ]

    def node_label(self, node: Front) -> str:
        return str(self.regions.cells_in(node.flooded))

    def node_state(self, node: Front) -> Flooding:
        """In a colour that it does not touch, as it would be after a pour."""
        by_colour = self.regions.by_colour
        return Flooding(node, next(one for one in by_colour if not by_colour[one] & node.border))
