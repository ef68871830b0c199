"""The grid kernels, plain and compiled, against the plain breadth-first search."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import OutOfBudget
from solvers.puzzles.maze.walls import Lines
from solvers.search import compiling, grid, grid_kernels, grid_probe, grid_wave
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


class CancelledLater(Budget):
    looks = 0

    def spent(self):
        self.looks += 1
        self.cancelled = self.looks > 3
        return super().spent()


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
    monkeypatch.setattr(grid_probe, "_CREDIT_SHARE", share)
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


def plain_distances(exits, sources):
    distances, queue = dict.fromkeys(sources, 0), list(sources)
    for row, column in queue:
        for step, (down, right) in enumerate(STRAIGHT):
            other = row + down, column + right
            if exits[row, column] >> step & 1 and other not in distances:
                distances[other] = distances[row, column] + 1
                queue.append(other)
    return distances


def check_wave(exits, sources, targets):
    sources, targets = sorted(set(sources)), sorted(set(targets))
    columns = exits.shape[1]
    ends = [
        np.array([row * columns + column for row, column in cells], np.intp)
        for cells in (sources, targets)
    ]
    steps, reached = grid_wave.wave(exits, *ends, Budget(30))
    distances = plain_distances(exits, sources)
    if not (found := [distances[cell] for cell in targets if cell in distances]):
        assert (steps, reached) == (None, len(distances))
        return
    assert len(steps) == min(found)

    def arrives(cell):
        for step in steps:
            if not exits[cell] >> step & 1:
                return False
            cell = cell[0] + STRAIGHT[step][0], cell[1] + STRAIGHT[step][1]
        return cell in targets

    assert any(map(arrives, sources))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from([3, 12, 40]), st.sampled_from([1, 4]), st.booleans())
def test_the_wave_matches_a_plain_search(seed, side, most_ends, thin):
    rng = np.random.default_rng(seed)
    ground, cells = random_ground(rng, side)
    exits = GridGraph.over(ground, STRAIGHT).exits
    assert (grid_wave.exits_around(~ground, Budget(30)) == exits).all()
    if thin:
        (rows, columns), share = ground.shape, rng.choice([0.05, 0.3, 0.5])
        shapes = (rows + 1, columns), (rows, columns + 1)
        exits = Lines(*(rng.random(shape) < share for shape in shapes)).graph(False).exits
    check_wave(exits, pick(rng, cells, most_ends), pick(rng, cells, most_ends))


@pytest.mark.parametrize("sources", [0, 1, 3000])
def test_the_wave_reuses_and_grows_its_queue(sources):
    rng = np.random.default_rng(4)
    exits = GridGraph.over(rng.random((250, 300)) > 0.1, STRAIGHT).exits
    cells = list(map(tuple, rng.integers(0, 250, (sources, 2)).tolist()))
    check_wave(exits, cells, [])
    check_wave(exits, cells, [(249, 299)])


def test_the_wave_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(compiling, "_COMPILED_SLICE", 7)
    exits = GridGraph.over(np.ones((300, 300), bool), STRAIGHT).exits
    with pytest.raises(OutOfBudget, match="was stopped"):
        grid_wave.wave(exits, np.array([0]), np.array([exits.size - 1]), CancelledLater(30))


@pytest.mark.slow
def test_the_wave_stays_in_bounds(tmp_path):
    """In a process of its own, as Numba's cache does not tell checked code from unchecked."""
    settings = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    script = f"""
import runpy
tests = runpy.run_path({__file__!r})
tests["test_the_wave_matches_a_plain_search"]()
tests["test_the_wave_reuses_and_grows_its_queue"](3000)
"""
    subprocess.run([sys.executable, "-c", script], env=os.environ | settings, check=True)


def test_a_large_route_makes_do_without_a_compiler(monkeypatch):
    blocked = np.zeros((210, 210), bool)
    blocked[100, 1:] = True
    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    monkeypatch.setattr(grid_wave, "_kernels", None)
    with compiling.making_do():
        route = GridGraph.around(blocked, STRAIGHT).route([(0, 209)], [(209, 209)], Budget(30))
    assert len(route.steps) == 3 * 209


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
