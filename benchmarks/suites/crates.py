"""Sokoban against a plain breadth-first search in C, by processor time.

Give `--boards FILE.xsb` to solve a collection such as Microban. Without it, the pack is solved.
"""

import ctypes
import subprocess
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import TypeVar

from benchmarks.measure import Row, duration, race
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.puzzles.crates import KIND
from solvers.puzzles.crates.collection import read_collection
from solvers.puzzles.crates.pushing import warm_up
from solvers.puzzles.crates.rules import Crates
from solvers.search.budget import Budget
from solvers.solving import solve

T = TypeVar("T")

SECONDS = 10
C_STATES = 20_000_000  # which take it about that long, and up to 1 GB
C_SOURCE = Path(__file__).parents[1] / "crates_bfs.c"
C_GAVE_UP = -2
PROVED_SHARE = 150 / 155


def rows(arguments: Namespace) -> Iterator[Row]:
    warm_up(Budget())
    for file in arguments.boards:
        if levels := read_collection(file.read_text("utf-8")).levels:
            yield from _compared(file.stem, [KIND.read(level.text) for level in levels])
    if not arguments.boards:
        pack = [Opened.inline(KIND, level.id).puzzle for level in built_in("crates").levels]
        yield from _compared("The pack of crates", pack)  # type: ignore[arg-type]


def _compared(name: str, puzzles: list[Crates]) -> Iterator[Row]:
    proved = found = proved_by_c = 0
    both = []
    for puzzle in puzzles:
        ours, solution = _timed(partial(solve, puzzle, Budget(SECONDS)))
        theirs, steps = _timed(_by_c(puzzle))
        assert not solution.moves or puzzle.is_goal(puzzle.replay(solution.moves)[-1])
        proved, found = proved + solution.optimal, found + bool(solution.moves)
        proved_by_c += steps != C_GAVE_UP and theirs <= SECONDS
        if solution.optimal and steps != C_GAVE_UP:
            assert solution.length == steps, puzzle.text()
            both.append((ours, theirs))
    wanted = round(PROVED_SHARE * len(puzzles))
    yield Row(
        f"{name}: {len(puzzles)} levels proved fewest, {SECONDS} s each",
        str(proved),
        f"C {proved_by_c}",
        f"{found - proved} more solved, {len(puzzles) - found} gave up",
        str(wanted),
        proved >= wanted,
    )
    our_times, their_times = zip(*both, strict=True)
    yield race(f"{name}: all {len(both)} that both prove", sum(our_times), "C", sum(their_times))
    yield race(f"{name}: the median of those", median(our_times), "C", median(their_times))
    yield Row(
        f"{name}: the slowest of those",
        duration(max(our_times)),
        f"C {duration(max(their_times))}",
        "",
    )


def _timed(work: Callable[[], T]) -> tuple[float, T]:
    began = time.process_time()
    answer = work()
    return time.process_time() - began, answer


@cache
def _c_search() -> Callable[..., int]:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "crates_bfs.so"
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", C_SOURCE, "-o", library], check=True)
        return ctypes.CDLL(str(library)).crates_bfs


def _by_c(puzzle: Crates) -> Callable[[], int]:
    width = puzzle.plan.columns + 2
    lines = ["", *(f"#{row}" for row in puzzle.text().split("\n")), ""]
    board = "".join(line.ljust(width, "#") for line in lines).encode()
    return partial(_c_search(), board, len(board), width, C_STATES)
