import pytest

from solvers.building.generating import LEVELS
from solvers.errors import InputError
from solvers.puzzles import eight
from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.tables import patterns
from solvers.puzzles.sliding.tables.pattern_build import Layout
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.options import Options


def make(size, seed="seed", **wanted):
    return KIND.generator.make(seed, {"size": size}, Budget(60), **wanted)


@pytest.mark.parametrize("size", ["2x2", "3x2", "2x5", "3x4", "2x6", "4x4", "2x9", "5x5", "12x12"])
def test_pars_are_exact_at_every_size(size):
    pars = KIND.generator.pars(Options({"size": size}), Budget())
    for par in {1, 24, 25, pars[-1]} & set(pars):
        solution = solve(make(size, par=par), Budget(60))
        assert (solution.length, solution.optimal) == (par, True)


@pytest.mark.parametrize("size", ["2x2", "3x3", "3x4", "4x4", "3x6", "12x12"])
def test_levels_rise(size):
    options = Options({"size": size})
    easy, medium, hard = (KIND.generator.level_pars(options, level, Budget()) for level in LEVELS)
    assert 0 < easy[0] < hard[0]
    assert easy[-1] <= medium[0] <= medium[-1] <= hard[0]
    assert hard[-1] in KIND.generator.pars(options, Budget())


def test_a_deep_board_does_not_depend_on_the_tables(monkeypatch):
    usual = make("3x4", par=44)
    weak = patterns.prepare(Layout(4, 3, 11, ((0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10))), Budget())
    monkeypatch.setattr(patterns, "tables_for", lambda *_: weak)
    assert make("3x4", par=44) == usual


def test_the_hardest_eight_puzzles_are_the_two_of_31_moves():
    generator = eight.KIND.generator
    made = {generator.make(str(seed), {}, Budget(), "hardest").start for seed in range(12)}
    assert made == {(8, 6, 7, 2, 5, 4, 3, 0, 1), (6, 4, 7, 8, 5, 0, 3, 2, 1)}
    with pytest.raises(InputError, match="up to 10 cells"):
        make("4x4", level="hardest")


def test_a_random_board_is_solvable_and_not_solved():
    boards = {make("2x2", str(seed)) for seed in range(200)}
    assert len(boards) == 11
    assert all(solve(board, Budget()).length > 0 for board in boards)
