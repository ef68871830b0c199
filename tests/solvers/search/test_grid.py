"""The grid kernels, plain and compiled, against the plain breadth-first search."""

import subprocess
import sys

import numpy as np
import pytest

from solvers.errors import OutOfBudget
from solvers.search import compiling, grid, grid_kernels, grid_probe
from solvers.search.bfs import bfs
from solvers.search.budget import Budget
from solvers.search.grid import UNREACHED, GridGraph
from solvers.search.grid_probe import STRAIGHT, probe
from solvers.search.problem import Problem, Watch

KING = (*STRAIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1))
KNIGHT = tuple((r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c))
HEXAGON = (*STRAIGHT, (-1, 1), (1, -1))


@pytest.fixture(params=["plain", "compiled"])
def _both_ways(request, monkeypatch):
    monkeypatch.setattr(compiling, "PLAIN_CELLS", 10**9 if request.param == "plain" else 0)
    monkeypatch.setattr(compiling, "_PLAIN_SLICE", 7)
    monkeypatch.setattr(compiling, "_COMPILED_SLICE", 7)
    monkeypatch.setattr(grid, "_BAND_CELLS", 20)
    if request.param == "plain":
        for kernel in (*vars(grid_kernels).values(), *vars(grid_probe).values()):
            if isinstance(kernel, compiling.Kernel):
                monkeypatch.setattr(kernel, "_compiled", {})


def random_ground(rng, longest_side):
    """Passable cells, at least one, and a list of them."""
    ground = rng.random(rng.integers(1, longest_side + 1, 2)) > rng.choice([0, 0.15, 0.3, 0.4])
    ground[0, 0] = True
    return ground, list(map(tuple, np.argwhere(ground).tolist()))


def pick(rng, cells, most):
    return [cells[index] for index in rng.integers(0, len(cells), rng.integers(1, most + 1))]


def plain_length(cells, steps, source, targets):
    ground = set(cells)

    def neighbors(cell):
        around = ((cell[0] + down, cell[1] + right) for down, right in steps)
        return [("step", other) for other in around if other in ground]

    return bfs(Problem(source, neighbors, targets.__contains__), Watch(Budget(30))).length


def end_of(ground, steps, cell, taken):
    """Where the steps lead; None if they leave the ground."""
    for step in taken:
        cell = cell[0] + steps[step][0], cell[1] + steps[step][1]
        if cell not in ground:
            return None
    return cell


@pytest.mark.usefixtures("_both_ways")
@pytest.mark.parametrize("steps", [STRAIGHT, KING, KNIGHT, HEXAGON])
def test_routes_and_fields_match_the_plain_search(steps):
    rng = np.random.default_rng(1)
    for _ in range(100):
        ground, cells = random_ground(rng, 11)
        sources, targets = pick(rng, cells, 3), pick(rng, cells, 3)
        graph = GridGraph.over(ground, steps)
        assert (GridGraph.around(~ground, steps).exits == graph.exits).all()
        lengths = [plain_length(cells, steps, source, targets) for source in sources]
        field = graph.field(targets, Budget(30))
        assert list(map(field.distance, sources)) == lengths
        assert field.expanded == (field.distances != UNREACHED).sum()
        route = graph.route(sources, targets, Budget(30))
        if not (found := [length for length in lengths if length is not None]):
            assert route.steps is None
            assert route.reached == graph.field(sources, Budget(30)).expanded
            assert field.downhill(sources[0], Budget(30)) is None
            continue
        assert len(route.steps) == min(found)
        assert any(end_of(cells, steps, source, route.steps) in targets for source in sources)
        nearest = sources[lengths.index(min(found))]
        downhill = field.downhill(nearest, Budget(30))
        assert len(downhill) == min(found)
        assert end_of(cells, steps, nearest, downhill) in targets


@pytest.mark.usefixtures("_both_ways")
@pytest.mark.parametrize(("share", "least_proved"), [(1, 400), (4, 100)])
def test_the_probe_is_shortest_or_gives_up(monkeypatch, share, least_proved):
    monkeypatch.setattr(grid_probe, "_SHARE_OF_CELLS", share)
    rng, proved = np.random.default_rng(2), 0
    for _ in range(600):
        ground, cells = random_ground(rng, 16)
        (source,), (target,) = pick(rng, cells, 1), pick(rng, cells, 1)
        ends = (int(np.ravel_multi_index(cell, ground.shape)) for cell in (source, target))
        steps, _ = probe(GridGraph.over(ground, STRAIGHT).exits, *ends, Budget(30))
        if steps is not None:
            proved += 1
            assert len(steps) == plain_length(cells, STRAIGHT, source, [target])
            assert end_of(set(cells), STRAIGHT, source, steps) == target
    assert proved >= least_proved


@pytest.mark.parametrize("walls", [0.1, 0.25, 0.38])
def test_large_routes_are_as_long_as_the_field_says(walls):
    rng = np.random.default_rng(3)
    graph = GridGraph.over(rng.random((300, 400)) > walls, STRAIGHT)
    for source, target in rng.integers(0, 300, (30, 2, 2)):
        steps = graph.route([source], [target], Budget(30)).steps
        expected = graph.field([source], Budget(30)).distance(tuple(target))
        assert (None if steps is None else len(steps)) == expected


def test_a_route_stops_at_its_target():
    graph = GridGraph.over(np.ones((100, 100), bool), STRAIGHT)
    assert graph.route([(50, 50)], [(50, 52)], Budget()).expanded < 15


def test_sources_may_be_a_mask_or_nothing():
    graph = GridGraph.over(np.ones((2, 3), bool), STRAIGHT)
    mask = np.array([[1, 0, 0], [0, 0, 1]], bool)
    assert graph.field(mask, Budget()).distances.tolist() == [[0, 1, 1], [1, 1, 0]]
    assert graph.field([], Budget()).expanded == 0
    assert graph.route(mask, [], Budget()).steps is None


def test_a_cell_off_the_grid_never_reaches_a_kernel():
    with pytest.raises(ValueError, match="invalid entry"):
        GridGraph.over(np.ones((2, 2), bool), STRAIGHT).field([(0, 2)], Budget())


@pytest.mark.usefixtures("_both_ways")
def test_cancelling_stops_a_search_between_slices():
    class CancelledLater(Budget):
        looks = 0

        def spent(self):
            self.looks += 1
            self.cancelled = self.looks > 3
            return super().spent()

    graph = GridGraph.over(np.ones((30, 30), bool), STRAIGHT)
    with pytest.raises(OutOfBudget, match="was stopped"):
        graph.field([(0, 0)], CancelledLater(30))
    with pytest.raises(OutOfBudget, match="was stopped"):
        graph.route([(0, 0)], [(29, 29)], CancelledLater(30))


def test_a_small_maze_never_imports_numba():
    script = """
import sys
from solvers.puzzles.maze import KIND
from solvers.solving import Budget
from solvers.solving import solve
maze = KIND.generator.make("seed", {"size": "100x100", "method": "wilson"}, Budget(30))
print(solve(maze, Budget(30)).status, "numba" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["solved", "False"]
