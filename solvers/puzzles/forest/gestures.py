"""The steps that a key, a swipe or a tap asks for. None of them finds the way for the player."""

from solvers.building.editing import read_point
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.search.grid import Cell, GridGraph
from solvers.words import phrase

WATER_IN_THE_WAY = phrase("Water is in the way.")

# A tap this near to the middle of the walker's row or column, in cells, counts as on it.
_IN_LINE = 0.75


def interpret(
    graph: GridGraph, cell: Cell, trees: list[Cell], gesture: str, detail: str
) -> list[str]:
    """`trees` are those that may be cut next."""
    if gesture == "at":
        return _tap(graph, cell, detail)
    if not (move := walking.direction_move(detail)):
        return []
    return _swipe(graph, cell, trees, move) if gesture == "swipe" else [move]


def _tap(graph: GridGraph, cell: Cell, point: str) -> list[str]:
    """Straight to the tapped square, or not at all."""
    target = walking.cell_at(point, *graph.exits.shape)
    if target is None or target == cell:
        return []
    row, column = read_point(point)
    down, right = row - cell[0] - 0.5, column - cell[1] - 0.5
    if min(abs(down), abs(right)) > _IN_LINE:
        raise IllegalMove(phrase("Choose a square in your own row or column."))
    if abs(down) > abs(right):
        return ["d" if down > 0 else "u"] * abs(target[0] - cell[0])
    return ["r" if right > 0 else "l"] * abs(target[1] - cell[1])


def _swipe(graph: GridGraph, cell: Cell, trees: list[Cell], move: str) -> list[str]:
    """Straight on, for as long as there is nothing to do but go on or go back."""
    corridor = walking.BITS[move] | walking.BITS[walking.OPPOSITE[move]]
    cell, steps = walking.take_step(graph, cell, move, WATER_IN_THE_WAY), 1
    while cell not in trees and graph.exits.item(cell) == corridor:
        cell, steps = walking.stepped(cell, move), steps + 1
    return [move] * steps
