import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.search import by_hand
from solvers.puzzles.sliding.search.shortening import Shortener
from solvers.puzzles.sliding.tables import patterns
from solvers.puzzles.sliding.tables.pattern_build import Layout
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.solvers.puzzles.sliding.boards import reaches_goal, upright, walked

# The tiles in reverse order. Its par is 78.
REVERSED = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"


class StopsAtTheFirstBeam(Budget):
    def __init__(self):
        super().__init__(60)
        self.reports = []

    def report(self, best):
        super().report(best)
        self.reports.append(best)
        if best.algorithm == "beam":
            self.cancel()


@pytest.mark.parametrize("shape", [(4, 4), (2, 9), (5, 5), (12, 12)])
def test_there_is_a_solution_even_with_no_budget(shape):
    puzzle, cancelled = walked(*shape, 5000, 0), Budget()
    cancelled.cancel()
    for budget in (Budget(0), cancelled):
        solution = solve(puzzle, budget)
        assert reaches_goal(puzzle, solution.moves)
        assert 0 < solution.lower_bound < solution.length


@pytest.mark.parametrize("shape", [(5, 5), (3, 9), (10, 9)])
def test_large_boards_report_each_improvement(shape):
    puzzle, budget = walked(*shape, 9000, 1), StopsAtTheFirstBeam()
    solution = solve(puzzle, budget)
    assert not puzzle.provable
    assert solution.moves == budget.best.moves
    assert solution.length < budget.reports[0].length
    assert all(reaches_goal(puzzle, report.moves) for report in budget.reports)
    for earlier, later in pairwise(budget.reports):
        assert earlier.lower_bound <= later.lower_bound <= later.length <= earlier.length


def test_a_fifteen_puzzle_that_is_not_proved_has_true_bounds(monkeypatch):
    tiles = tuple(range(15))
    weak = patterns.prepare(Layout(4, 4, 15, (tiles[::3], tiles[1::3], tiles[2::3])), Budget())
    monkeypatch.setattr(patterns, "tables_for", lambda *_: weak)
    puzzle = KIND.read(REVERSED)
    solution = solve(puzzle, StopsAtTheFirstBeam())
    assert reaches_goal(puzzle, solution.moves)
    assert 58 < solution.lower_bound < 78 <= solution.length


def test_a_known_solution_is_kept_unless_it_is_bettered():
    puzzle = walked(6, 6, 5000, 2)
    known = solve(puzzle, StopsAtTheFirstBeam()).moves
    assert puzzle.solve(puzzle.start, Budget(0), known).moves == known
    longer = puzzle.solve(puzzle.start, Budget(0.4), known)
    assert reaches_goal(puzzle, longer.moves)
    assert longer.length <= len(known)


def test_every_way_of_shortening_keeps_a_solution():
    puzzle = walked(9, 10, 20_000, 4)
    first = moves = by_hand.solve(upright(puzzle))
    shortener = Shortener(upright(puzzle), Budget(60))
    for _ in range(8):  # from both ends, and then from part of the way
        shorter = shortener.in_part(shortener.afresh(moves, 0.1))
        assert reaches_goal(puzzle, shorter)
        assert len(shorter) <= len(moves)
        moves = shorter
    assert len(moves) < len(first)


def test_a_refusal_of_heavy_work_passes_through():
    def refuse():
        raise BlockingIOError

    with pytest.raises(BlockingIOError):
        solve(walked(5, 5, 5000, 3), Budget(30, on_heavy=refuse))


def test_threads_get_the_same_answers():
    puzzles = [walked(4, 4, 500, seed, 15) for seed in range(8)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda puzzle: solve(puzzle, Budget(30)), puzzles))
    assert all(solution.optimal for solution in together)
    assert [one.length for one in together] == [solve(one, Budget(30)).length for one in puzzles]


def test_easy_boards_need_no_compiler_and_no_files(tmp_path, monkeypatch):
    monkeypatch.setenv("FEWEST_DATA_DIR", str(tmp_path))
    script = """
import sys
from solvers.search.budget import Budget
from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.search import by_hand
from solvers.puzzles.sliding.tables import patterns
from solvers.puzzles.sliding.tables.pattern_build import Layout
from solvers.puzzles.sliding.search.shortening import Shortener
from solvers.solving import solve
made = [("3x3", 31), ("2x5", 55), ("4x4", 20), ("4x4", 22), ("10x10", 20)]
puzzles = [KIND.generator.make("", {"size": size}, Budget(30), par=par) for size, par in made]
puzzles.append(KIND.read(KIND.examples[0].text))
assert all(solve(puzzle, Budget(30)).optimal for puzzle in puzzles)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[4])
    assert not list(tmp_path.iterdir())
