"""The largest dungeons, with six keys, from their rows to the moves."""

import ctypes
import subprocess
import tempfile
import time
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.measure import Row, duration, race
from solvers import limits
from solvers.puzzles.dungeon import KIND
from solvers.puzzles.dungeon.limits import DUNGEON_SIDE
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.solving import solve

SPEED_TARGET = 10
C_SOURCE = Path(__file__).parents[1] / "dungeon_bfs.c"

Rows = tuple[str, ...]


def scattered(ground: str, things: str = "", is_vault: bool = False) -> Rows:
    """The first solvable board. Only a vault has a goal, which lies behind all six doors."""
    side, rng = DUNGEON_SIDE, Random(ground)
    while True:
        cells = rng.choices(ground, k=side * side)
        marks = "Sabcdef" + "ABCDEF" * 5 + things
        for place, mark in zip(
            rng.sample(range(side * (side - 2)), len(marks)), marks, strict=True
        ):
            cells[place] = mark
        if is_vault:
            cells[-side - 7 : -side], cells[-8:] = "#" * 7, ".ABCDEFG"
        board = tuple("".join(cells[at : at + side]) for at in range(0, side * side, side))
        if fewest(board):
            return board


def fewest(board: Rows) -> int | None:
    return solve(Dungeon(board), Budget(limits.MAX_SECONDS)).length


def without_numba(board: Rows) -> int | None:
    with patch.object(compiling, "HAS_COMPILER", False), compiling.making_do():
        return fewest(board)


def by_plain_bfs(board: Rows) -> int | None:
    """With a queue and a set, on one string that has a border of walls."""
    dungeon = Dungeon(board)
    marks, twins, every_key = dungeon.marks, dungeon.twins, dungeon.all_keys
    bits, has_goal = {key: 1 << number for number, key in enumerate("abcdef")}, "G" in marks
    steps = list(zip(dungeon.offsets.values(), ("#v<>", "#^<>", "#^v>", "#^v<"), strict=True))
    seen, queue = {dungeon.start}, deque([(*dungeon.start, 0)])
    while queue:
        place, keys, depth = queue.popleft()
        if marks[place] == "G" if has_goal else keys == every_key:
            return depth
        for step, barriers in steps:
            to = place + step
            while marks[to] == "~":
                to += step
            mark = marks[to]
            if mark == ".":
                state = to, keys
            elif mark in barriers or (mark in "ABCDEF" and not keys & bits[mark.lower()]):
                state = to - step, keys
            else:
                state = twins.get(to, to), keys | bits.get(mark, 0)
            if state not in seen:
                seen.add(state)
                queue.append((*state, depth + 1))
    return None


@cache
def c_search() -> Callable[..., int]:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "dungeon_bfs.so"
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", C_SOURCE, "-o", library], check=True)
        return ctypes.CDLL(str(library)).dungeon_bfs


def by_c(board: Rows) -> int | None:
    dungeon = Dungeon(board)
    return c_search()(dungeon.marks.encode(), len(dungeon.marks), dungeon.width)


def processor_time(work: Callable[[], int | None], par: int | None, repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = time.process_time()
        if (found := work()) != par:
            raise AssertionError(f"Fewest says {par}, and {work} says {found}")
        times.append(time.process_time() - began)
    return min(times)


def boards() -> Iterator[tuple[str, Rows]]:
    yield "25% walls, every key", scattered("...#")
    yield "open floor, every key", scattered(".")
    everything = scattered("." * 50 + "~" * 25 + "#" * 17 + "^v<>" * 2, "11223344", is_vault=True)
    yield "ice, arrows and portals", everything
    made = KIND.generator.make("0", {"size": "200x200"}, Budget(limits.MAX_SECONDS))
    yield "rooms", made.rows


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    for sort, board in boards():
        work, par = f"Dungeon, 200×200, six keys, {sort}", fewest(board)
        ours, in_c, plain, browser = (
            processor_time(partial(search, board), par, repeats)
            for search, repeats in [(fewest, 7), (by_c, 7), (by_plain_bfs, 1), (without_numba, 1)]
        )
        yield race(work, ours, "plain Python", plain, SPEED_TARGET)
        yield race(work, ours, "plain C", in_c)
        yield Row(f"{work}, without Numba", duration(browser), "", f"{par:,} moves")
