"""The 5×5's large tables, and the searches that they guide."""

import json
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.fit_beam import Recorder, features
from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.search import beam_scores, pattern_beam, proofs
from solvers.puzzles.sliding.search.pattern_beam import PatternBeam
from solvers.puzzles.sliding.search.proofs import ConflictProof, PatternProof
from solvers.puzzles.sliding.tables import patterns, table_store
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.solvers.puzzles.sliding.boards import finish, plain_par, reaches_goal, upright, walked

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tables():
    """Kept under a name of their own, so that other tests' boards do not find them."""
    layout, budget = patterns.LARGE_5X5, Budget()
    path = table_store.path_of(f"test-{layout.name}")
    words = table_store.read_or_build(path, lambda: patterns.build(layout, budget), budget)
    return patterns._tables(layout, words, budget)


def steady(width):
    return SimpleNamespace(moves_left=100, widest=lambda: width, width=lambda _held: width)


def with_threads(threads):
    budget = Budget(120)
    budget.threads = threads
    return budget


@pytest.mark.parametrize("threads", [1, 3])
def test_the_proof_finds_what_the_plain_searches_do(tables, threads, monkeypatch):
    monkeypatch.setattr(proofs, "_LONG", 0)
    for seed in range(48):
        puzzle = walked(5, 5, seed, seed, (0, 4, 20, 24)[seed % 4])
        position, estimate = upright(puzzle), puzzle.estimates.linear_conflict(puzzle.start)
        proof = PatternProof(position, tables, with_threads(threads))
        first_bound, moves = proof.bound, finish(proof)
        assert reaches_goal(puzzle, moves)
        assert puzzle.estimates.manhattan(puzzle.start) <= first_bound <= len(moves)
        assert moves == finish(ConflictProof(position, estimate, Budget()))
        assert seed > 24 or len(moves) == plain_par(puzzle)


def test_a_move_changes_each_views_distance_by_one(tables):
    """With 0 at the goal, that is why an estimate is never too high."""
    puzzle = walked(5, 5, 0, 0, 24)
    rng, position, views = np.random.default_rng(0), upright(puzzle), []
    state = puzzle.start
    for _ in range(5000):
        views.append((tables.root(position)[0][:8] >> 48).reshape(2, 4))
        move = str(rng.choice(puzzle.moves(state)))
        state, position = puzzle.apply(state, move), position.after([move])
    assert not views[0].any()
    assert all((abs(one - other).sum(axis=1) == 1).all() for one, other in pairwise(views))


def test_a_beam_that_drops_nothing_is_breadth_first(tables):
    beam = PatternBeam(tables, Budget(60))
    for seed in range(26):
        puzzle = walked(5, 5, seed % 13, seed, 24)
        moves, par = beam.run(upright(puzzle), steady(100_000), 30), plain_par(puzzle)
        assert reaches_goal(puzzle, moves)
        assert len(moves) == par
        assert not par or beam.run(upright(puzzle), steady(100_000), par - 1) is None


@pytest.mark.parametrize("threads", [1, 3])
def test_the_beam_ranks_by_the_terms_that_were_fitted(tables, threads, monkeypatch):
    monkeypatch.setattr(pattern_beam, "_NODES_A_THREAD", 50)
    puzzle, wide = walked(5, 5, 3000, threads, 24), tables.kernel
    beam = Recorder(tables, with_threads(threads))
    beam.levels = []
    assert reaches_goal(puzzle, beam.run(upright(puzzle), steady(300), 300))
    weights = json.loads(beam_scores.WEIGHTS_FILE.read_text("utf-8"))
    for level in beam.levels[:60:6]:
        nodes = level[level[:, wide.LINK] & 255 != wide.DEAD_END]
        found = features(nodes, wide)
        plain = found.pop("totals") @ weights["totals"]
        plain += sum(np.take(weights[name], cases).sum(axis=1) for name, cases in found.items())
        assert np.ptp(plain - (nodes[:, wide.LINK] >> wide.PRIORITY_SHIFT)) == 0


def test_the_solver_uses_them(tables, monkeypatch):
    monkeypatch.setattr(patterns, "large_for", lambda *_: tables)
    deep = walked(5, 5, 5000, 0, 24)
    solution = solve(deep, Budget(1))
    assert reaches_goal(deep, solution.moves)
    assert deep.estimates.linear_conflict(deep.start) <= solution.lower_bound <= solution.length
    near = walked(5, 5, 70, 1, 24)
    solution = solve(near, Budget(60))
    assert reaches_goal(near, solution.moves)
    assert solution.optimal
    made = KIND.generator.make("", {"size": "5x5"}, Budget(60), par=71)
    solution = solve(made, Budget(60))
    assert (solution.length, solution.optimal) == (71, True)


def test_a_cancelled_beam_stops(tables):
    budget = Budget()
    budget.cancel()
    position = upright(walked(5, 5, 5000, 0, 24))
    assert PatternBeam(tables, budget).shorten(position, 300, 100) is None
