"""Circuits at the judge's largest size, against 0-1 BFS in plain Python."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator

import numpy as np

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.circuit import KIND
from solvers.puzzles.circuit.limits import CIRCUIT_SIDE
from solvers.puzzles.circuit.reading import write
from solvers.puzzles.circuit.repair_search import Wires
from solvers.search.budget import Budget
from solvers.solving import solve

SIDE = 500
SPEED_TARGET = 10
SECONDS_ALLOWED = limits.DEFAULT_SECONDS / 2

# Down, right, the offset of the tile crossed, and the wire that crosses it for nothing.
WAYS = ((-1, -1, -1, -1, "\\"), (-1, 1, -1, 0, "/"), (1, -1, 0, -1, "/"), (1, 1, 0, 0, "\\"))


def fewest(text: str) -> int | None:
    return solve(KIND.read(text), Budget(limits.MAX_SECONDS)).length


def plain_python(text: str) -> int | None:
    board = text.split()[2:]
    rows, columns = len(board), len(board[0])
    turns = [[rows * columns + 1] * (columns + 1) for _ in range(rows + 1)]
    turns[0][0] = 0
    waiting = deque([(0, 0, 0)])
    while waiting:
        cost, row, column = waiting.popleft()
        if (row, column) == (rows, columns):
            return cost
        if cost > turns[row][column]:
            continue
        for down, right, tile_down, tile_right, free in WAYS:
            next_row, next_column = row + down, column + right
            if 0 <= next_row <= rows and 0 <= next_column <= columns:
                paid = board[row + tile_down][column + tile_right] != free
                if cost + paid < turns[next_row][next_column]:
                    turns[next_row][next_column] = cost + paid
                    push = waiting.append if paid else waiting.appendleft
                    push((cost + paid, next_row, next_column))
    return None


def random_wires(side: int) -> Wires:
    return np.random.default_rng(175).random((side, side)) < 0.5


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    boards = {"random": random_wires(SIDE), "every wire /": np.zeros((SIDE, SIDE), np.bool_)}
    for name, wires in boards.items():
        text = write(wires)
        ours, par = best_time(lambda text=text: fewest(text), 5)
        peer, peer_par = best_time(lambda text=text: plain_python(text))
        assert par == peer_par
        work = f"Circuit {SIDE}×{SIDE}, {name}, text in to moves out"
        yield race(work, ours, "plain Python", peer, SPEED_TARGET)
    side = CIRCUIT_SIDE
    text = write(random_wires(side))
    seconds, par = best_time(lambda: fewest(text))
    work, target = f"Circuit {side}×{side}, random, text in to moves out", f"{SECONDS_ALLOWED:g} s"
    yield Row(work, duration(seconds), "", f"par {par}", target, seconds <= SECONDS_ALLOWED)
