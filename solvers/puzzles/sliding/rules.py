"""Numbered tiles that slide into the one gap on a rectangular board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import Self

from solvers.abilities import (
    Coached,
    Compact,
    Gestures,
    KnownDistances,
    KnownGoals,
    OwnSearches,
    OwnSolver,
    Reversible,
    Stage,
)
from solvers.errors import IllegalMove, quote
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.sliding import packing, parity
from solvers.puzzles.sliding.board import NAMED_GOALS, OPPOSITE, Tiles, exits, goal_name, swapped
from solvers.puzzles.sliding.coach import Coach
from solvers.puzzles.sliding.estimates import Estimates
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.reading.boards import read_puzzle
from solvers.puzzles.sliding.search import solver
from solvers.puzzles.sliding.searches import plain_searches
from solvers.puzzles.sliding.tables import complete_table, patterns
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.compiling import is_making_do
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import (
    Phrase,
    as_written,
    listing,
    phrase,
)

# A move says where the gap goes, so its tile slides the other way.
_MOVE_OF_ARROW = {"down": "u", "up": "d", "right": "l", "left": "r"}
_NO_TILE = {
    "u": phrase("There is no tile above the gap to slide down."),
    "d": phrase("There is no tile below the gap to slide up."),
    "l": phrase("There is no tile to the left of the gap to slide right."),
    "r": phrase("There is no tile to the right of the gap to slide left."),
}


@dataclass(frozen=True)
class Sliding(
    Puzzle[Tiles],
    Compact,
    Reversible,
    Gestures,
    Coached,
    OwnSolver,
    KnownDistances,
    OwnSearches,
    KnownGoals,
):
    rows: int
    columns: int
    start: Tiles
    goal: Tiles

    notation_owner = phrase("Slidysim")

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        board, goal = read_puzzle(text, options)
        return cls(board.rows, board.columns, board.tiles, goal)

    def text(self) -> str:
        digits = len(str(len(self.start) - 1))
        lines = [" ".join(f"{tile:{digits}}" for tile in row) for row in self.grid(self.start)]
        goal = goal_name(self.goal) or self._on_one_line(self.goal)
        return "\n".join(lines if goal == NAMED_GOALS[0] else [*lines, f"goal = {goal}"])

    def pack(self) -> bytes:
        return packing.pack(self.rows, self.columns, self.start, self.goal)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls(*packing.unpack(data))

    def begun_at(self, state: Tiles) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return as_written(f"{self.rows}×{self.columns}")

    def grid(self, tiles: Tiles) -> list[Tiles]:
        """The tiles, row by row."""
        return [tiles[cell : cell + self.columns] for cell in range(0, len(tiles), self.columns)]

    def _on_one_line(self, tiles: Tiles) -> str:
        return "/".join(" ".join(map(str, row)) for row in self.grid(tiles))

    def _exits(self, state: Tiles) -> dict[str, int]:
        return exits(self.rows, self.columns)[state.index(0)]

    def moves(self, state: Tiles) -> list[str]:
        return list(self._exits(state))

    def neighbors(self, state: Tiles) -> Iterator[tuple[str, Tiles]]:
        gap = state.index(0)
        return ((move, swapped(state, gap, cell)) for move, cell in self._exits(state).items())

    def moved_tile(self, state: Tiles, move: str) -> int:
        """The number on the tile that `move` slides."""
        if move not in OPPOSITE:
            raise IllegalMove(
                phrase(
                    "{move} is not a move; use u, d, l or r for the gap's way.", move=quote(move)
                )
            )
        if (cell := self._exits(state).get(move)) is None:
            raise IllegalMove(_NO_TILE[move])
        return state[cell]

    def apply(self, state: Tiles, move: str) -> Tiles:
        return swapped(state, state.index(0), state.index(self.moved_tile(state, move)))

    def is_goal(self, state: Tiles) -> bool:
        return state == self.goal

    def goals(self) -> list[Tiles]:
        return [self.goal]

    def reverse(self, state: Tiles, move: str) -> str:
        return OPPOSITE[move]

    def describe(self, state: Tiles, move: str) -> Phrase:
        return _slide(self.moved_tile(state, move), move)

    def in_one_go(self, state: Tiles, moves: Sequence[str]) -> tuple[int, Phrase]:
        """A finger pushes a whole line of tiles."""
        tiles = []
        for move in takewhile(moves[0].__eq__, moves):
            tiles.append(str(self.moved_tile(state, move)))
            state = self.apply(state, move)
        return len(tiles), _slide(listing(tiles, most=len(tiles)), moves[0])

    def course(self, states: Sequence[Tiles], move: str) -> list[tuple[float, float]]:
        """From the far tile's edge to the gap, and clear of the numbers between."""
        (row, column), gap = (divmod(states[at].index(0), self.columns) for at in (-1, 0))
        down, across = walking.stepped((0, 0), move)
        aside = 0.33 * (len(states) > 2)
        ends = (row - 0.1 * down, column - 0.1 * across), gap
        return [(y + 0.5 + aside * abs(across), x + 0.5 + aside * abs(down)) for y, x in ends]

    def shorthand(self, state: Tiles, move: str) -> str:
        way = walking.direction_words(walking.OPPOSITE[move])  # a move is the gap's direction
        return phrase("{tile} {direction}", tile=self.moved_tile(state, move), direction=way)

    def in_notation(self, moves: Sequence[str]) -> str:
        """The ways that the tiles go, with runs counted: `R2DL3`."""
        runs = [(OPPOSITE[move].upper(), len(list(run))) for move, run in groupby(moves)]
        return "".join(f"{way}{times}" if times > 1 else way for way, times in runs)

    def star_limits(self, par: int) -> tuple[int, int] | None:
        """Past ten cells nobody sees a shortest way, and the less so the longer it is."""
        if len(self.goal) <= complete_table.MOST_CELLS:
            return None
        three = par + min(par * par // 50, 2 * par)
        return three, 2 * three + 2

    def stage(self, state: Tiles) -> Stage | None:
        is_open = self.solvable and not self.is_goal(state)
        return Coach(state, self.goal, self.columns).stage() if is_open else None

    def nudge(self, state: Tiles, move: str) -> Phrase:
        return phrase("Slide tile {tile}.", tile=self.moved_tile(state, move))

    def interpret(self, state: Tiles, gesture: str, detail: str) -> list[str]:
        if gesture in ("key", "swipe") and (move := _MOVE_OF_ARROW.get(detail)):
            self.moved_tile(state, move)  # refuses a slide from outside the board
            return [move]
        names = [str(tile) for tile in state]
        if gesture != "tile" or detail not in names:
            return []
        row, column = divmod(names.index(detail), self.columns)
        gap_row, gap_column = divmod(state.index(0), self.columns)
        down, across = row - gap_row, column - gap_column
        if down and across:
            raise IllegalMove(
                phrase("Tile {tile} cannot slide yet: pick one in line with the gap.", tile=detail)
            )
        return list("u" * -down + "d" * down + "l" * -across + "r" * across)

    @property
    def solvable(self) -> bool:
        return parity.is_solvable(self.start, self.goal, self.columns)

    @remembered
    def mending_swap(self, budget: Budget) -> tuple[int, int]:
        """Any swap of two tiles mends an unsolvable board; this one leaves it nearest the goal."""

        def distance(pair: tuple[int, int]) -> int:
            mended = swapped(self.start, *map(self.start.index, pair))
            if len(mended) <= complete_table.MOST_CELLS:
                return self._exact_distance(mended, budget)
            return self.estimates.linear_conflict(mended)

        return min(parity.closest_swaps(self.start, self.goal, self.columns)[:40], key=distance)

    @cached_property
    def estimates(self) -> Estimates:
        return Estimates(self.goal, self.columns)

    def solve(self, state: Tiles, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if not parity.is_solvable(state, self.goal, self.columns):
            return unsolvable(parity.why_unsolvable(state, self.goal, self.columns), "parity")
        return solver.solve(state, self.estimates, budget, known)

    @property
    def provable(self) -> bool:
        return len(self.goal) <= (complete_table if is_making_do() else patterns).MOST_CELLS

    def distances(self, states: Sequence[Tiles], budget: Budget) -> list[int | None] | None:
        if len(self.goal) > complete_table.MOST_CELLS:
            return None
        return [
            self._exact_distance(state, budget)
            if parity.is_solvable(state, self.goal, self.columns)
            else None
            for state in states
        ]

    def _exact_distance(self, state: Tiles, budget: Budget) -> int:
        position = Position.between(state, self.goal, self.columns).upright()
        return complete_table.table_for(position, budget).distance(position)

    def algorithms(self) -> list[Algorithm]:
        return plain_searches(self.estimates)

    def node_state(self, node: Tiles) -> Tiles:
        return node

    def node_label(self, node: Tiles) -> str:
        return self._on_one_line(node)


def _slide(tile: object, move: str) -> Phrase:
    if move == "u":
        return phrase("Slide {tile} down", tile=tile)
    if move == "d":
        return phrase("Slide {tile} up", tile=tile)
    if move == "l":
        return phrase("Slide {tile} right", tile=tile)
    return phrase("Slide {tile} left", tile=tile)
