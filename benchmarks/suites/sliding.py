"""Sliding puzzles, against `slidingpuzzle` from PyPI."""

import multiprocessing
import os
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from statistics import mean
from unittest.mock import patch

import slidingpuzzle

from benchmarks.measure import Row, best_time, duration, race
from benchmarks.sliding_boards import Case, check, read, seeded, upright
from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.rules import Sliding
from solvers.puzzles.sliding.tables import patterns
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve

HARDEST_EIGHTS = ("8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1")
# Counting from 1, the boards of Korf's hundred that the peer can finish.
KORFS_EASIEST = (42, 55, 79)
PEER_SECONDS = 60
# Its searches that promise a shortest answer. The quickest of them is the one that counts.
PEER_SETTINGS = [
    (algorithm, heuristic)
    for heuristic in ("linear_conflict_distance", "manhattan_distance")
    for algorithm in ("a*", "ida*")
]


def rows(arguments: Namespace) -> Iterator[Row]:
    sets = {path.stem: read(path) for path in arguments.boards} or {
        "100 seeded 4×4": seeded("4x4", 100),
        "10 seeded 5×5": seeded("5x5", 10),
        "3 seeded 12×12": seeded("12x12", 3),
    }
    eights = [KIND.read(text) for text in HARDEST_EIGHTS]
    yield _against_peer("The two 31-move 8-puzzles, table warm", eights, 1_000)
    for name, cases in sets.items():
        provable = [case for case in cases if case.puzzle.provable]
        if provable:
            yield from _proving(name, provable, from_file=bool(arguments.boards))
        if others := [case for case in cases if not case.puzzle.provable]:
            yield _shortening(name, others)


def _proving(name: str, cases: Sequence[Case], from_file: bool) -> Iterator[Row]:
    # An empty data folder hides the large tables.
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, FEWEST_DATA_DIR=folder):
        KIND.warming.warm_up(Budget(30))
        row, solutions = _all_proved(f"{name}, default tables", cases, 500_000)
        if from_file and len(cases) == 100:
            numbers: Sequence[int] = KORFS_EASIEST
        else:
            by_effort = sorted(range(len(cases)), key=lambda index: solutions[index].expanded)
            numbers = sorted(index + 1 for index in by_effort[:3])
        easiest = [cases[number - 1].puzzle for number in numbers]
        yield _against_peer(f"{name}, boards {', '.join(map(str, numbers))}", easiest, 2_000)
        yield row
    position = upright(cases[0].puzzle)
    if patterns.large_suit(position):
        patterns.tables_for(position, Budget())
        yield _all_proved(f"{name}, large tables", cases, 19_499)[0]
    else:
        yield Row(f"{name}, large tables", "", "", "not built: run `fewest tables --large`")


def _all_proved(work: str, cases: Sequence[Case], most: int) -> tuple[Row, list[Solution]]:
    seconds, solutions = best_time(lambda: [solve(case.puzzle, Budget(20)) for case in cases])
    for case, solution in zip(cases, solutions, strict=True):
        check(case, solution)
    proved = sum(solution.optimal for solution in solutions)
    expanded = mean(solution.expanded for solution in solutions)
    result = f"{proved} of {len(cases)} proved, {expanded:,.0f} expansions a board"
    met = proved == len(cases) and expanded <= most
    row = Row(work, f"{duration(seconds)} in all", "", result, f"all, at most {most:,}", met)
    return row, solutions


def _shortening(name: str, cases: Sequence[Case]) -> Row:
    KIND.warming.warm_up(Budget(30))
    solutions = [solve(case.puzzle, Budget()) for case in cases]
    for case, solution in zip(cases, solutions, strict=True):
        check(case, solution)
    tables = ", large tables" if patterns.large_suit(upright(cases[0].puzzle)) else ""
    work, lengths = f"{name}{tables}, default 2 s", [len(one.moves) for one in solutions]
    ours = f"{mean(lengths):,.1f} moves"
    pars = [case.par for case in cases if case.par]
    if len(pars) == len(cases):
        excess = mean(length / par - 1 for length, par in zip(lengths, pars, strict=True))
        peer = f"optimal {mean(pars):,.1f}"
        return Row(work, ours, peer, f"{excess:.1%} over", "within 4%", excess <= 0.04)
    bound = mean(solution.lower_bound or 0 for solution in solutions)
    return Row(work, ours, "", f"none shorter than {bound:,.1f}")


def _against_peer(work: str, puzzles: Sequence[Sliding], target: float) -> Row:
    ours, solutions = best_time(lambda: [solve(puzzle, Budget(20)) for puzzle in puzzles], 20)
    times = [
        _peer_seconds(puzzle, len(solution.moves))
        for puzzle, solution in zip(puzzles, solutions, strict=True)
    ]
    cut_short = ", stopped after" if PEER_SECONDS in times else ""
    return race(
        work, ours, f"slidingpuzzle {version('slidingpuzzle')}{cut_short}", sum(times), target
    )


def _peer_seconds(puzzle: Sliding, par: int) -> float:
    """Its best time for a shortest answer. Each setting is stopped once it cannot be the best."""
    position = upright(puzzle)
    assert position.gap_home == position.cells - 1, "the peer's goal has the gap in a corner"
    tiles = [(home + 1) % position.cells for home in position.homes]
    best: float = PEER_SECONDS
    for setting in PEER_SETTINGS:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(_run_peer, (2, 2, [1, 2, 0, 3], *setting))  # so that imports are not timed
            run = pool.apply_async(_run_peer, (position.rows, position.columns, tiles, *setting))
            run.wait(best)
            if run.ready() and run.get()[1] == par:
                best = min(best, run.get()[0])
    return best


def _run_peer(
    rows: int, columns: int, tiles: list[int], algorithm: str, heuristic: str
) -> tuple[float, int]:
    board = slidingpuzzle.from_iter(rows, columns, tiles)
    began = time.perf_counter()
    result = slidingpuzzle.search(board, algorithm, heuristic=getattr(slidingpuzzle, heuristic))
    return time.perf_counter() - began, len(result.solution)
