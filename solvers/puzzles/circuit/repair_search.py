"""0-1 BFS over a board's corners: where the current flows, and the cheapest way to the lamp.

Tiles are kept with a border round them, and a corner has the index of the tile above it to the
left. Way 0 from a corner is up and left, 1 up and right, 2 down and left, 3 down and right.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.search.budget import Budget
from solvers.search.compiling import INDEX, PLAIN_CELLS, Array, Kernel, slice_size

# True for a wire that falls to the right (\), False for one that rises (/).
Wires = NDArray[np.bool_]
Cell = tuple[int, int]

_BORDER = 2
_NEEDED = (1, 0, 0, 1)  # the wire that each way runs along


@Kernel
def _spread(
    tiles: Array, came: Array, deque: Array, width: int, goal: int, head: int, tail: int, steps: int
) -> tuple[int, int]:
    """Settle up to `steps` corners, noting in `came` the way into each, plus one.

    An entry is a corner and the way into it. With a `goal` of 0 no tile is turned.
    """
    crossed = (0, 1, width, width + 1)
    offsets = (-width - 1, -width + 1, width - 1, width + 1)
    while head < tail and steps and not (goal and came[goal]):
        entry = deque[head & INDEX]
        head += 1
        corner = entry >> 2 & INDEX
        if came[corner]:
            continue
        came[corner] = (entry & 3) + 1
        steps -= 1
        for way in range(4):
            wire, other = tiles[(corner + crossed[way]) & INDEX], (corner + offsets[way]) & INDEX
            if wire == _BORDER or came[other]:
                continue
            if wire == _NEEDED[way]:
                head -= 1
                deque[head & INDEX] = other << 2 | way
            elif goal:
                deque[tail & INDEX] = other << 2 | way
                tail += 1
    return head, tail


@Kernel
def _trace_back(tiles: Array, came: Array, width: int, corner: int, turns: Array) -> int:
    """Write the tiles to turn on the way to `corner`, last first. Returns how many."""
    crossed = (0, 1, width, width + 1)
    offsets = (-width - 1, -width + 1, width - 1, width + 1)
    found = 0
    while corner:
        way = came[corner] - 1
        corner -= offsets[way]
        if tiles[corner + crossed[way]] != _NEEDED[way]:
            turns[found] = corner + crossed[way]
            found += 1
    return found


@dataclass(frozen=True)
class Repair:
    turns: list[Cell]  # in order from the battery
    expanded: int


def can_be_joined(rows: int, columns: int) -> bool:
    """A wire keeps row + column even, so the far corner must be even too."""
    return (rows + columns) % 2 == 0


def cheapest_repair(wires: Wires, budget: Budget) -> Repair:
    """The fewest turns that light the lamp, on a board that `can_be_joined`."""
    rows, columns = wires.shape
    width = columns + 2
    goal = rows * width + columns
    tiles, came = _search(wires, goal, budget)
    # A zigzag of this many wires reaches the lamp, even if every one has to be turned.
    turns = np.empty(max(rows, columns), np.int32)
    found = _trace_back(wires.size, budget, tiles, came, width, goal, turns)
    cells = [(tile // width - 1, tile % width - 1) for tile in turns[:found][::-1].tolist()]
    return Repair(cells, int(np.count_nonzero(came)) - 1)


def live_corners(wires: Wires, budget: Budget) -> NDArray[np.bool_]:
    """Which corners the current reaches: one more row and column than there are tiles."""
    rows, columns = wires.shape
    _, came = _search(wires, 0, budget)
    return came.reshape(rows + 2, columns + 2)[:-1, :-1] > 0


def _search(wires: Wires, goal: int, budget: Budget) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    rows, columns = wires.shape
    framed = np.full((rows + 2, columns + 2), _BORDER, np.uint8)
    framed[1:-1, 1:-1] = wires
    tiles, came = framed.ravel(), np.zeros(framed.size, np.uint8)
    # Each tile adds one entry at most, at either end.
    deque = np.empty(2 * wires.size + 1, np.int32)
    head, tail = wires.size, wires.size + 1
    deque[head] = 0
    while head < tail and not (goal and came[goal]):
        budget.check()
        ends = head, tail, slice_size(wires.size)
        head, tail = _spread(wires.size, budget, tiles, came, deque, columns + 2, goal, *ends)
    return tiles, came


def warm_up(budget: Budget) -> None:
    """Compile the kernels, or load them from Numba's cache."""
    cheapest_repair(np.ones((2, PLAIN_CELLS), np.bool_), budget)
