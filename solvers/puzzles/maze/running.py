"""Running along a corridor on one swipe or click. No run makes a choice for the player."""

import math
from collections.abc import Callable

from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.grids.walking import BITS, OPPOSITE, STEPS
from solvers.puzzles.maze.layout import Layout
from solvers.search.grid import Cell

_LONGEST_RUN = 5_000


def swipe(maze: Layout, cell: Cell, move: str) -> list[str]:
    """Round bends to the next junction, dead end or goal; straight across an open room."""
    return _run(maze, cell, move, lambda _: False)[0]


def click(maze: Layout, cell: Cell, target: Cell) -> list[str]:
    """The run that meets `target`, or else the one that sets off most nearly towards it."""
    if target == cell:
        return []
    if line := _straight_line(maze, cell, target):
        return line
    ways = [move for move, _ in walking.neighbors(maze.graph, cell)]
    runs = [_run(maze, cell, move, target.__eq__) for move in ways]
    if meeting := [moves for moves, end in runs if end == target]:
        return min(meeting, key=len)

    def progress(move: str, origin: Cell = cell) -> float:
        rows, columns = STEPS[move]
        ahead = rows * (target[0] - origin[0]) + columns * (target[1] - origin[1])
        return ahead / math.hypot(rows, columns)

    if not ways or progress(best := max(ways, key=progress)) <= 0:
        raise IllegalMove(walking.WALL_IN_THE_WAY)
    # In an open room, stop level with the click instead of running past it.
    return _run(maze, cell, best, lambda at: _in_room(maze, at) and progress(best, at) <= 0)[0]


def _straight_line(maze: Layout, cell: Cell, target: Cell) -> list[str]:
    """The steps to a target in plain sight; none if it is out of line or behind a wall."""
    down, right = target[0] - cell[0], target[1] - cell[1]
    length = max(abs(down), abs(right))
    for move, (rows, columns) in STEPS.items():
        if (rows * length, columns * length) == (down, right):
            for taken in range(1, length + 1):
                if not maze.graph.exits.item(cell) & BITS[move]:
                    return []
                cell = walking.stepped(cell, move)
                if cell in maze.goal_set:
                    return [move] * taken
            return [move] * length
    return []


def _run(
    maze: Layout, cell: Cell, move: str, stop: Callable[[Cell], bool]
) -> tuple[list[str], Cell]:
    origin = cell
    moves: list[str] = []
    heading: str | None = move
    while heading and len(moves) < _LONGEST_RUN:
        moves.append(heading)
        cell = walking.stepped(cell, heading)
        if cell == origin or cell in maze.goal_set or stop(cell):
            break
        heading = _onward(maze, cell, heading)
    return moves, cell


def _onward(maze: Layout, cell: Cell, heading: str) -> str | None:
    """The step after entering `cell` along `heading`; None where the player must choose."""
    ways = [move for move, _ in walking.neighbors(maze.graph, cell) if move != OPPOSITE[heading]]
    if len(heading) == 1:
        # A diagonal that only cuts a corner of the same corridor is no choice.
        ways = [move for move in ways if len(move) == 1 or not _cuts_corner(maze, cell, move)]
    if len(ways) == 1 and (ways[0] == heading or not _in_room(maze, cell)):
        return ways[0]
    if heading not in ways:
        return None
    if len(heading) == 2:
        return heading if _in_room(maze, cell) else None
    behind = walking.stepped(cell, OPPOSITE[heading])
    sides = [move for move in ways if move != heading]
    # A side that belongs to the same room is no junction; a doorway is.
    same_room = all(len(side) == 1 and _open_square(maze, behind, heading, side) for side in sides)
    return heading if same_room else None


def _open_path(maze: Layout, cell: Cell, first: str, second: str) -> bool:
    exits = maze.graph.exits
    return bool(
        exits.item(cell) & BITS[first] and exits.item(walking.stepped(cell, first)) & BITS[second]
    )


def _open_square(maze: Layout, cell: Cell, one: str, other: str) -> bool:
    return _open_path(maze, cell, one, other) and _open_path(maze, cell, other, one)


def _cuts_corner(maze: Layout, cell: Cell, move: str) -> bool:
    return _open_path(maze, cell, move[0], move[1]) or _open_path(maze, cell, move[1], move[0])


def _in_room(maze: Layout, cell: Cell) -> bool:
    return any(_open_square(maze, cell, one, other) for one in "ud" for other in "lr")
