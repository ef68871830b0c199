from collections import Counter
from random import Random

import numpy as np
import pytest

from solvers.building.generating import LEVELS
from solvers.errors import OutOfBudget
from solvers.puzzles.maze import KIND, carving
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.options import Options

every_method = pytest.mark.parametrize("method", carving.METHODS)


def make(seed="a", level=None, par=None, **options):
    return KIND.generator.make(seed, options, Budget(30), level, par)


def loops_in(maze):
    assert maze.reachable(Budget(30)).all()
    doors = (~maze.wall_above).sum() + (~maze.wall_left).sum()
    return doors - (maze.rows * maze.columns - 1)


@every_method
def test_every_cell_is_joined_with_as_many_loops_as_asked(method):
    mazes = [make(size="17x23", method=method, loops=loops) for loops in ("none", "few", "many")]
    none, few, many = map(loops_in, mazes)
    assert 0 == none < few < many


@every_method
def test_compiled_and_plain_carving_agree(method, monkeypatch):
    monkeypatch.setattr(carving.METHODS[method], "_compiled", {})
    plain = make(size="30x21", method=method).text()
    monkeypatch.setattr(compiling, "PLAIN_CELLS", 0)
    monkeypatch.setattr(compiling, "_COMPILED_SLICE", 50)
    assert make(size="30x21", method=method).text() == plain


def test_wilson_makes_every_maze_about_equally_often():
    roots, rng = np.array([[1, 0, 0], [0, 0, 0]], bool), Random(1)
    trees = (carving.carve(roots, "wilson", rng, Budget(30)) for _ in range(3000))
    seen = Counter(tree.above.tobytes() + tree.left.tobytes() for tree in trees)
    assert len(seen) == 15  # the spanning trees of a 2×3 grid
    assert 150 < min(seen.values()) <= max(seen.values()) < 250


@every_method
@pytest.mark.parametrize("size", ["2x2", "3x7", "6x6"])
@pytest.mark.parametrize("loops", ["none", "many"])
def test_every_offered_par_is_exact(method, size, loops):
    for par in KIND.generator.pars(Options({"size": size}), Budget()):
        maze = make(str(par), par=par, size=size, method=method, loops=loops)
        assert solve(maze, Budget(30)).length == par
        assert loops_in(maze) == 0 or loops == "many"


def test_a_large_maze_at_a_long_par():
    maze = make(par=60_000, size="301x300", loops="few")
    assert solve(maze, Budget(30)).length == 60_000
    assert maze.reachable(Budget(30)).all()


def test_levels_get_longer():
    pars = [[solve(make(seed, level), Budget()).length for seed in "abc"] for level in LEVELS]
    assert max(pars[0]) < min(pars[1]) <= max(pars[1]) < min(pars[2])


def test_a_huge_maze_respects_the_budget():
    with pytest.raises(OutOfBudget):
        KIND.generator.make("a", {"size": "4096x4096", "method": "wilson"}, Budget(0.01))
