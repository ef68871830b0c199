"""Sliding puzzles against the released commit, on one thread and on all of them."""

import os
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from benchmarks import released
from benchmarks.measure import Row, duration
from benchmarks.released import Released, Run
from benchmarks.sliding_boards import Case, check, read, seeded, upright
from solvers.folders import data_folder
from solvers.puzzles.sliding import KIND, patterns
from solvers.search.budget import Budget
from solvers.solving import solve

THREADS = sorted({1, Budget().threads})
PROOF_SECONDS, ANYTIME_SECONDS = 120, 1
# The contestants take turns until this has passed, and each one's best time counts.
REPEAT_SECONDS = 8


def rows(arguments: Namespace) -> Iterator[Row]:
    sets = {path.stem: read(path) for path in arguments.boards} or {
        "100 seeded 4×4": seeded("4x4", 100),
        "10 seeded 5×5": seeded("5x5", 10),
    }
    with released.checkout() as tree:
        for name, cases in sets.items():
            has_large = patterns.large_suit(upright(cases[0].puzzle))
            tables = "large" if has_large else "default"
            if not has_large:
                yield Row(f"{name}, large tables", "", "", "not built: run `fewest tables --large`")
            if not cases[0].puzzle.provable:
                yield from _shortening(f"{name}, {tables} tables", cases, tree)
                continue
            if has_large:
                yield from _proving(f"{name}, large tables", cases, tree, large=True)
            # An empty data folder hides the large tables.
            with tempfile.TemporaryDirectory() as own, patch.dict(os.environ, FEWEST_DATA_DIR=own):
                yield from _proving(f"{name}, default tables", cases, tree, large=False)


def _proving(work: str, cases: Sequence[Case], tree: Path, large: bool) -> Iterator[Row]:
    KIND.warming.warm_up(Budget())
    patterns.tables_for(upright(cases[0].puzzle), Budget())
    turns: list[list[Run]] = []
    with released.running(tree, data_folder() / "tables", large) as peer:
        until = time.monotonic() + REPEAT_SECONDS
        while time.monotonic() < until:
            turns.append(_turn(peer, cases, PROOF_SECONDS))
    assert all(length == bound for turn in turns for run in turn for length, bound in run.bounds)
    theirs, *ours = (min(run.seconds for run in runs) for runs in zip(*turns, strict=True))
    for threads, seconds in zip(THREADS, ours, strict=True):
        peer_time, share = f"{released.COMMIT} {duration(theirs)}", seconds / theirs
        result = f"{share:.2f} of its time"
        yield Row(_on(work, threads), duration(seconds), peer_time, result, "0.5", share <= 0.5)


def _shortening(work: str, cases: Sequence[Case], tree: Path) -> Iterator[Row]:
    KIND.warming.warm_up(Budget())
    patterns.large_for(upright(cases[0].puzzle), Budget())
    with released.running(tree, data_folder() / "tables", large=False) as peer:
        theirs, *ours = _turn(peer, cases, ANYTIME_SECONDS)
    pars = [case.par for case in cases if case.par]
    for threads, run in zip(THREADS, ours, strict=True):
        cells = _on(f"{work}, {ANYTIME_SECONDS} s each", threads), _bounds(run)
        peer_bounds = f"{released.COMMIT} {_bounds(theirs)}"
        if len(pars) < len(cases):
            yield Row(*cells, peer_bounds, "")
            continue
        result = f"{_excess(run, pars):.1%} over the shortest; it is {_excess(theirs, pars):.1%}"
        met = _excess(run, pars) <= 0.01 and mean(bound for _, bound in run.bounds) >= 92
        yield Row(*cells, peer_bounds, result, "1% over, bound 92", met)


def _turn(peer: Released, cases: Sequence[Case], seconds: float) -> list[Run]:
    theirs = peer.slide([case.puzzle.text() for case in cases], seconds)
    return [theirs, *(_run(cases, seconds, threads) for threads in THREADS)]


def _run(cases: Sequence[Case], seconds: float, threads: int) -> Run:
    # Read afresh, as the peer's are, so that a puzzle has kept nothing from the last turn.
    puzzles, solutions = [KIND.read(case.puzzle.text()) for case in cases], []
    began = time.perf_counter()
    for puzzle in puzzles:
        budget = Budget(seconds)
        budget.threads = threads
        solutions.append(solve(puzzle, budget))
    taken = time.perf_counter() - began
    for case, solution in zip(cases, solutions, strict=True):
        check(case, solution)
    return Run(taken, [(len(one.moves), one.lower_bound or 0) for one in solutions])


def _on(work: str, threads: int) -> str:
    return f"{work}, {threads} thread{'s' if threads > 1 else ''}"


def _bounds(run: Run) -> str:
    length, bound = map(mean, zip(*run.bounds, strict=True))
    return f"{length:.1f} moves, bound {bound:.1f}"


def _excess(run: Run, pars: Sequence[int]) -> float:
    return mean(length / par - 1 for (length, _), par in zip(run.bounds, pars, strict=True))
