"""Searches where there is no compiler, as in a browser."""

import pytest

from solvers.puzzles import get_kind
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.search.compiling import NoCompiler, making_do
from solvers.solving import solve

SLIDING = get_kind("sliding")


@pytest.fixture
def lose_compiler(monkeypatch):
    return lambda: monkeypatch.setattr(compiling, "HAS_COMPILER", False)


@pytest.mark.parametrize("par", [8, 20, 36, 50])
def test_a_sliding_board_gets_a_way_and_a_bound_around_its_par(lose_compiler, par):
    puzzle = SLIDING.generator.make(str(par), {"size": "4x4"}, Budget(60), par=par)
    lose_compiler()
    with making_do():
        solution = solve(puzzle, Budget(0.3))
    assert puzzle.is_goal(puzzle.replay(solution.moves)[-1])
    assert solution.lower_bound <= par <= solution.length


def test_without_leave_to_make_do_a_hard_board_is_left_to_a_server(lose_compiler):
    lose_compiler()
    with pytest.raises(NoCompiler):
        solve(SLIDING.read("14 13 15 7/11 12 9 5/6 0 2 1/4 8 3 10"), Budget())


def test_a_scramble_made_without_the_compiler_has_its_par(lose_compiler, monkeypatch):
    lose_compiler()
    with making_do():
        puzzle = SLIDING.generator.make("1", {"size": "4x4"}, Budget(60), par=34)
    monkeypatch.undo()
    solution = solve(puzzle, Budget(60))
    assert (solution.length, solution.optimal) == (34, True)
