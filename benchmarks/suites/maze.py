"""Huge mazes, from an array of walls to the moves, against C and the path finders on PyPI.

Every search here runs on one thread.
"""

import ctypes
import math
import subprocess
import tempfile
import tracemalloc
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import dijkstra3d
import networkx
import numpy as np
import pyastar2d
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.maze import KIND
from solvers.puzzles.maze.layout import one_goal
from solvers.puzzles.maze.rules import Maze
from solvers.puzzles.maze.walls import Blocks, Mask
from solvers.search.budget import Budget
from solvers.solving import solve

SIDE, LARGE_SIDE = 1000, 3200
MAZES_OF_EACH_SORT = 5
SPEED_TARGET, GROWTH_TARGET = 2, 15
START = (0, 0)
C_SOURCE = Path(__file__).parents[1] / "maze_bfs.c"
CLEARING = 8  # the side of the open square at each end of a crowded maze


# Each takes the walls, goes from corner to corner, and returns the length of its path.
Solver = Callable[[Mask], int | None]


def far_corner(walls: Mask) -> tuple[int, int]:
    return walls.shape[0] - 1, walls.shape[1] - 1


def fewest(walls: Mask) -> int | None:
    maze = Maze(Blocks(walls), START, one_goal(far_corner(walls)))
    return solve(maze, Budget(limits.MAX_SECONDS)).length


@cache
def c_search() -> Callable[..., int]:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "maze_bfs.so"
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", C_SOURCE, "-o", library], check=True)
        search = ctypes.CDLL(str(library)).maze_bfs
    search.argtypes = [ctypes.c_void_p, *[ctypes.c_int] * 4, ctypes.c_void_p, ctypes.c_int]
    return search


def by_c(walls: Mask, arrays: int = 1) -> int | None:
    walls, steps = np.ascontiguousarray(walls), np.empty(walls.size, np.uint8)
    ends = 0, walls.size - 1
    length = c_search()(walls.ctypes.data, *walls.shape, *ends, steps.ctypes.data, arrays)
    if length < -1:
        raise MemoryError
    return None if length == -1 else length


def by_pyastar2d(walls: Mask) -> int:
    weights = np.array([1, np.inf], np.float32).take(walls.view(np.uint8))
    return len(pyastar2d.astar_path(weights, START, far_corner(walls))) - 1


def by_binary_dijkstra3d(walls: Mask) -> int:
    # It wants Fortran order, which the transpose is without a copy.
    return len(dijkstra3d.binary_dijkstra(~walls.T, START, far_corner(walls.T), connectivity=4)) - 1


def by_weighted_dijkstra3d(walls: Mask, **method: bool) -> int:
    weights = np.array([1, np.inf], np.float32).take(walls.view(np.uint8)).T
    return (
        len(dijkstra3d.dijkstra(weights, START, far_corner(weights), connectivity=4, **method)) - 1
    )


def edges(walls: Mask) -> tuple[np.ndarray, np.ndarray]:
    index = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
    down = index[:-1][~walls[:-1] & ~walls[1:]]
    right = index[:, :-1][~walls[:, :-1] & ~walls[:, 1:]]
    return np.concatenate([down, right]), np.concatenate([down + walls.shape[1], right + 1])


def by_scipy(walls: Mask) -> int:
    ends = edges(walls)
    graph = sparse.csr_array((np.ones(len(ends[0])), ends), shape=(walls.size, walls.size))
    _, parents = breadth_first_order(graph, 0, directed=False)
    cell, length = walls.size - 1, 0
    while cell:
        cell, length = parents[cell], length + 1
    return length


def by_networkx(walls: Mask) -> int:
    graph = networkx.Graph(zip(*(ends.tolist() for ends in edges(walls)), strict=True))
    return len(networkx.shortest_path(graph, 0, walls.size - 1)) - 1


RIVALS: dict[str, Solver] = {
    "pyastar2d": by_pyastar2d,
    "dijkstra3d (binary)": by_binary_dijkstra3d,
    "dijkstra3d (compass)": partial(by_weighted_dijkstra3d, compass=True),
    "dijkstra3d (bidirectional)": partial(by_weighted_dijkstra3d, bidirectional=True),
}


def scattered(side: int, seed: int) -> Mask:
    """A quarter of the cells are walls; drawn again until the corners are joined."""
    rng = np.random.default_rng(seed)
    while True:
        walls = rng.random((side, side), np.float32) < 0.25
        if fewest(walls) is not None:
            return walls


def perfect(side: int, seed: int) -> Mask:
    """A backtracker's maze as blocks, without its border, so that the corners are rooms."""
    size = {"size": str(side // 2 + 1)}
    maze = KIND.generator.make(str(seed), size, Budget(limits.MAX_SECONDS))
    return maze.walls.as_blocks().cells[1:-1, 1:-1].copy()


def crowded(share: float, seed: int, joined: bool = True) -> Mask:
    """This share of the cells are walls; drawn again until the corners are joined, or are not."""
    rng = np.random.default_rng(seed)
    while True:
        walls = rng.random((SIDE, SIDE), np.float32) < share
        walls[:CLEARING, :CLEARING] = walls[-CLEARING:, -CLEARING:] = False
        if (by_c(walls) is not None) == joined:
            return walls


def shut(walls: Mask) -> Mask:
    """With the goal walled in."""
    walls = walls.copy()
    walls[-2, -1] = walls[-1, -2] = True
    return walls


def halved(walls: Mask) -> Mask:
    """With a wall right across the middle."""
    walls = walls.copy()
    walls[len(walls) // 2] = True
    return walls


def sorts() -> Iterator[tuple[str, list[Mask], float | None]]:
    """Each with the most of the C search's time that we may take."""
    seeds = range(MAZES_OF_EACH_SORT)
    quarter, trees = ([make(SIDE, seed) for seed in seeds] for make in (scattered, perfect))
    yield "25% walls", quarter, 0.26
    yield "perfect maze", trees, 1
    for share in (0.35, 0.38, 0.4):
        yield f"{share:.0%} walls", [crowded(share, seed) for seed in seeds], 1
    for sort, mazes in (("25% walls", quarter), ("perfect maze", trees)):
        yield f"{sort}, goal walled in", list(map(shut, mazes)), 1
        yield f"{sort}, cut in half", list(map(halved, mazes)), 1
    yield "45% walls, start in a pocket", [crowded(0.45, seed, joined=False) for seed in seeds], 1


def times_in_turn(solvers: list[Solver], mazes: list[Mask], rounds: int = 8) -> list[float]:
    """Mean times. The solvers take turns, so that a busy moment hits them alike."""
    best = np.full((len(mazes), len(solvers)), math.inf)
    for _ in range(rounds):
        for times, walls in zip(best, mazes, strict=True):
            timed = [best_time(partial(solver, walls), 2) for solver in solvers]
            if len({length for _, length in timed}) != 1:
                raise AssertionError("the solvers disagree on a length")
            np.minimum(times, [seconds for seconds, _ in timed], out=times)
    return best.mean(axis=0).tolist()


def share_of(work: str, ours: float, peer: str, theirs: float, most: float | None) -> Row:
    share = ours / theirs
    target, met = (f"at most {most}", share <= most) if most else ("", None)
    return Row(
        work, duration(ours), f"{peer} {duration(theirs)}", f"{share:.2f} of its time", target, met
    )


def against_c() -> Iterator[Row]:
    """C is given the quicker of its two searches for each sort of maze."""
    for sort, mazes, most in sorts():
        ours, *theirs = times_in_turn([fewest, by_c, partial(by_c, arrays=2)], mazes)
        yield share_of(f"{SIDE}×{SIDE}, {sort}", ours, "BFS in C", min(theirs), most)


def mean_time(solver: Solver, mazes: list[Mask], repeats: int) -> float:
    timed = [best_time(partial(solver, walls), repeats) for walls in mazes]
    if [length for _, length in timed] != [fewest(walls) for walls in mazes]:
        raise AssertionError(f"{solver} and Fewest disagree on a length")
    return sum(seconds for seconds, _ in timed) / len(mazes)


def peak_bytes(mazes: list[Mask]) -> int:
    """The most that one solve allocates. The kernels work only in NumPy's traced arrays."""
    tracemalloc.start()
    for walls in mazes:
        fewest(walls)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(work: str, large: float, small: float, show: Callable[[float], str]) -> Row:
    ratio = large / small
    target = f"at most {GROWTH_TARGET}×"
    peer = f"{SIDE}×{SIDE} {show(small)}"
    return Row(work, show(large), peer, f"{ratio:.1f}×", target, ratio <= GROWTH_TARGET)


def rows(arguments: Namespace) -> Iterator[Row]:
    KIND.warming.warm_up(Budget(30))
    yield from against_c()
    for sort, make in (("25% walls", scattered), ("perfect maze", perfect)):
        mazes = [make(SIDE, seed) for seed in range(MAZES_OF_EACH_SORT)]
        work, ours = f"{SIDE}×{SIDE}, {sort}", mean_time(fewest, mazes, 5)
        rivals = {name: mean_time(solver, mazes, 5) for name, solver in RIVALS.items()}
        for name, seconds in rivals.items():
            yield race(work, ours, name, seconds, SPEED_TARGET)
        yield race(work, ours, "scipy", mean_time(by_scipy, mazes, 2))
        first = mazes[:1]
        ours_on_first, slow = mean_time(fewest, first, 5), mean_time(by_networkx, first, 1)
        yield race(f"{work}, the first only", ours_on_first, "networkx", slow)

        large = [make(LARGE_SIDE, seed) for seed in range(MAZES_OF_EACH_SORT)]
        work = f"{LARGE_SIDE}×{LARGE_SIDE}, {sort}"
        yield growth(f"{work}: time", mean_time(fewest, large, 5), ours, duration)
        memory = peak_bytes(large), peak_bytes(mazes)
        yield growth(f"{work}: memory", *memory, lambda size: f"{size / limits.MEGABYTE:.0f} MB")
