"""What every puzzle about walking on a grid shares: its steps, their words, and estimates."""

import math
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from solvers.abilities import Reversible
from solvers.building.editing import read_point
from solvers.errors import IllegalMove, quote
from solvers.search import catalogue
from solvers.search.grid import Cell, GridGraph, Steps
from solvers.words import Phrase, capitalised, listing, phrase, place

Spot = TypeVar("Spot", bound=Hashable)

# A graph built on STRAIGHT or WITH_DIAGONALS numbers its steps in this order.
STEPS = {
    "u": (-1, 0),
    "d": (1, 0),
    "l": (0, -1),
    "r": (0, 1),
    "ul": (-1, -1),
    "ur": (-1, 1),
    "dl": (1, -1),
    "dr": (1, 1),
}
MOVES = tuple(STEPS)
WITH_DIAGONALS = tuple(STEPS.values())
STRAIGHT = WITH_DIAGONALS[:4]
BITS = {move: 1 << step for step, move in enumerate(MOVES)}
OPPOSITE = {move: move.translate(str.maketrans("udlr", "durl")) for move in MOVES}

_WORDS = {"u": "up", "d": "down", "l": "left", "r": "right"}
# A direction as keys and swipes name it: `up`, `down-left`.
DIRECTIONS = {move: "-".join(_WORDS[letter] for letter in move) for move in MOVES}
_BY_DIRECTION = {direction: move for move, direction in DIRECTIONS.items()}
_IN_WORDS = {
    "u": phrase("up"),
    "d": phrase("down"),
    "l": phrase("left"),
    "r": phrase("right"),
    "ul": phrase("up and left"),
    "ur": phrase("up and right"),
    "dl": phrase("down and left"),
    "dr": phrase("down and right"),
}
WALL_IN_THE_WAY = phrase("A wall is in the way.")
NO_PLAIN_WAY = phrase("There is no clear way to that square.")
_MOVE_OBJECTS = np.array(MOVES, object)
_CELL = re.compile(r"(0|[1-9][0-9]{0,8}),(0|[1-9][0-9]{0,8})")
# With more goals than this, estimates aim at the box around them all.
_GOALS_AIMED_AT = 16


def stepped(cell: Cell, move: str) -> Cell:
    down, right = STEPS[move]
    return cell[0] + down, cell[1] + right


def neighbors(graph: GridGraph, cell: Cell) -> Iterator[tuple[str, Cell]]:
    row, column = cell
    ways = graph.exits.item(cell)
    for move, (down, right) in STEPS.items():
        if ways & BITS[move]:
            yield move, (row + down, column + right)


def take_step(graph: GridGraph, cell: Cell, move: str, blocked: Phrase = WALL_IN_THE_WAY) -> Cell:
    """Raises `IllegalMove` unless the graph has that exit."""
    if graph.exits.item(cell) & BITS.get(move, 0):
        return stepped(cell, move)
    known = MOVES[: len(graph.steps)]
    if move not in known:
        raise IllegalMove(
            phrase(
                "{move} is not a step here; use {steps}.",
                move=quote(move),
                steps=listing(known, "or"),
            )
        )
    (row, column), (rows, columns) = stepped(cell, move), graph.exits.shape
    inside = 0 <= row < rows and 0 <= column < columns
    raise IllegalMove(blocked if inside else phrase("That is the edge."))


def moves_of(steps: Steps) -> list[str]:
    return _MOVE_OBJECTS.take(steps).tolist()


def direction_move(direction: str, diagonal: bool = False) -> str | None:
    """The move for a `key` or `swipe` gesture; None if there is no such step."""
    move = _BY_DIRECTION.get(direction)
    return move if move and (diagonal or len(move) == 1) else None


def direction_words(move: str) -> Phrase:
    """`up`, `down and left`."""
    return _IN_WORDS[move]


def describe(cell: Cell, move: str) -> Phrase:
    there = place(*stepped(cell, move))
    return phrase("Go {direction} to {place}", direction=_IN_WORDS[move], place=there)


def describe_briefly(move: str) -> Phrase:
    return capitalised(_IN_WORDS[move])


def nudge(move: str) -> Phrase:
    return phrase("Go {direction}.", direction=_IN_WORDS[move])


def cell_name(cell: Cell) -> str:
    """`row,column`, as moves and options spell a cell."""
    return f"{cell[0]},{cell[1]}"


def read_cell(move: str, rows: int, columns: int) -> Cell:
    """A move that names a cell. Raises `IllegalMove`."""
    if not (match := _CELL.fullmatch(move)):
        raise IllegalMove(
            phrase("{move} is not a cell; write row,column, such as 0,3.", move=quote(move))
        )
    row, column = int(match[1]), int(match[2])
    if row >= rows or column >= columns:
        raise IllegalMove(phrase("{move} is off the board.", move=quote(move)))
    return row, column


def cell_at(point: str, rows: int, columns: int) -> Cell | None:
    """The cell under an `at` gesture; None if it is off the board."""
    row, column = map(math.floor, read_point(point))
    return (row, column) if 0 <= row < rows and 0 <= column < columns else None


def way_to(
    start: Spot, target: Spot, plain_steps: Callable[[Spot], Iterable[tuple[str, Spot]]]
) -> list[str] | None:
    """The fewest steps for a tap on `target`; None if there is no way.

    `plain_steps` gives each (move, spot) that changes nothing but where the walker stands.
    """
    arrivals: dict[Spot, tuple[str, Spot]] = {start: ("", start)}
    queue = [start]
    for spot in queue:
        if target in arrivals:
            break
        for move, other in plain_steps(spot):
            if other not in arrivals:
                arrivals[other] = move, spot
                queue.append(other)
    if target not in arrivals:
        return None
    moves = []
    while target != start:
        move, target = arrivals[target]
        moves.append(move)
    return moves[::-1]


def node_spot(cell: Cell) -> tuple[float, float]:
    return cell[0] + 0.5, cell[1] + 0.5


def node_label(cell: Cell) -> str:
    """Counting from 1, as pages do."""
    return f"{cell[0] + 1},{cell[1] + 1}"


def by_eye(goal: Cell) -> list[Callable[[Cell], float]]:
    """How far the goal looks: along rows and columns, and as the crow flies, squared."""
    return [
        lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]),
        lambda cell: (cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2,
    ]


def estimates(
    goals: Sequence[Cell] | NDArray[np.integer], diagonal: bool = False
) -> list[catalogue.Estimate]:
    """Distances to the nearest goal that ignore obstacles, the sharpest first."""
    cells = np.asarray(goals).reshape(-1, 2)
    if len(cells) <= _GOALS_AIMED_AT:
        boxes, aim = np.hstack([cells, cells]).tolist(), phrase("the nearest goal")
    else:
        boxes = [[*cells.min(axis=0).tolist(), *cells.max(axis=0).tolist()]]
        aim = phrase("the box around the goals")

    def nearest(measure: Callable[[int, int], int]) -> Callable[[Cell], int]:
        return lambda cell: min(
            measure(
                max(top - cell[0], cell[0] - bottom, 0), max(left - cell[1], cell[1] - right, 0)
            )
            for top, left, bottom, right in boxes
        )

    chebyshev = catalogue.Estimate(
        "chebyshev",
        phrase("Chebyshev"),
        phrase("the rows or the columns to {aim}, whichever is more", aim=aim),
        nearest(max),
    )
    if diagonal:
        return [chebyshev]
    return [
        catalogue.Estimate(
            "manhattan",
            phrase("Manhattan"),
            phrase("the rows plus the columns to {aim}", aim=aim),
            nearest(lambda down, across: down + across),
        ),
        catalogue.Estimate(
            "euclidean",
            phrase("straight line"),
            phrase("the straight line to {aim}, rounded down", aim=aim),
            nearest(lambda down, across: math.isqrt(down * down + across * across)),
        ),
        chebyshev,
    ]


class CellNodes:
    """For a puzzle whose searches go from cell to cell. List it before `Puzzle`."""

    def node_label(self, node: Cell) -> str:
        return node_label(node)

    def node_spot(self, node: Cell) -> tuple[float, float]:
        return node_spot(node)


class CellWalk(CellNodes, Reversible):
    """For a puzzle whose state is a cell and whose moves are `MOVES`. List it before `Puzzle`."""

    def reverse(self, state: Cell, move: str) -> str:
        return OPPOSITE[move]

    def describe(self, state: Cell, move: str) -> Phrase:
        return describe(state, move)

    def describe_briefly(self, state: Cell, move: str) -> Phrase:
        return describe_briefly(move)

    def course(self, states: Sequence[Cell], move: str) -> list[tuple[float, float]]:
        return [node_spot(states[0]), node_spot(states[-1])]

    def nudge(self, state: Cell, move: str) -> Phrase:
        return nudge(move)
