"""AcWing 178."""

from collections.abc import Iterator
from random import Random

from solvers.exercises.exercise import Exercise, Inputs, Statement, spaced
from solvers.exercises.outputs import Number
from solvers.exercises.paths import PathForm, as_moves, as_positions
from solvers.exercises.shrinking import each_item, each_part, lower, unchanged
from solvers.kind import Judge
from solvers.puzzles.kth.rules import Kth, Position
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.words import phrase

Case = tuple[list[tuple[int, int, int]], int, int, int]  # the edges, S, T and K


def _cost(kth: Kth, _solution: Solution, budget: Budget) -> str:
    return str(kth.ranking(budget).goal or -1)


def _vertices(case: Case) -> list[int]:
    edges, source, target, _ = case
    return sorted({source, target}.union(*(edge[:2] for edge in edges)))


def _write(case: Case) -> str:
    edges, *question = case
    return spaced([(_vertices(case)[-1], len(edges)), *edges, question])


def _graph(rng: Random, vertices: int, edges: int, heaviest: int) -> list[tuple[int, int, int]]:
    return [
        (rng.randint(1, vertices), rng.randint(1, vertices), rng.randint(1, heaviest))
        for _ in range(edges)
    ]


def _random(rng: Random, size: int) -> Case:
    vertices = rng.randint(2, 2 + size // 2)
    edges = _graph(rng, vertices, rng.randint(vertices, 2 * vertices + 1), rng.choice([2, 9]))
    return edges, edges[0][0], rng.randint(1, vertices), rng.randint(1, 2 * size)


def _smaller(case: Case) -> Iterator[Case]:
    lighter = each_item(each_part(unchanged, unchanged, lower))
    yield from each_part(lighter, unchanged, unchanged, lower)(case)
    edges, source, target, k = case
    ranks = {vertex: rank for rank, vertex in enumerate(_vertices(case), 1)}
    renamed = [(ranks[tail], ranks[head], weight) for tail, head, weight in edges]
    yield renamed, ranks[source], ranks[target], k


def _is_at(position: Position, step: str) -> bool:
    return str(position.vertex) == step


_PATHS: tuple[PathForm, ...] = (
    as_positions(phrase("the vertices that are visited"), "[0-9]++", _is_at),
    as_moves(phrase("edges, counted from 1 in the order of the input"), "[0-9]++"),
)

_EXERCISE = Exercise(
    statement=Statement(
        phrase("K-th shortest walk"),
        phrase(
            "List every walk from S to T in a directed graph, cheapest first. A walk has at least "
            "one edge and may repeat vertices and edges. Walks of equal cost each count. Find the "
            "cost of the K-th."
        ),
        phrase(
            "N, up to 1,000, and M, up to 10,000; then M edges, each from, to and a weight of 1 to "
            "100; then S, T and K, which is at most 1,000."
        ),
        phrase("The cost, or -1 if there are fewer than K walks."),
    ),
    techniques=("kth-shortest", "a-star"),
    inputs=Inputs(
        sample=([(1, 2, 2), (2, 3, 2), (1, 3, 5), (3, 4, 1), (2, 4, 6), (4, 2, 1)], 1, 4, 3),
        edges=[
            ([(1, 2, 1)], 1, 2, 1),
            ([(1, 2, 1)], 1, 2, 2),
            ([(1, 2, 1)], 2, 1, 1),
            ([], 1, 1, 1),
            ([(1, 2, 1), (2, 1, 1)], 1, 1, 1),
            ([(1, 2, 1), (1, 2, 1)], 1, 2, 2),
            ([(1, 2, 1), (2, 1, 1)], 1, 2, 2),
            ([(1, 2, 1), (2, 1, 1)], 1, 3, 1),
            ([(1, 2, 1), (1, 3, 1), (3, 3, 1)], 1, 2, 2),
            ([(1, 3, 3), (1, 2, 1), (2, 3, 1)], 1, 3, 1),
        ],
        random=_random,
        largest=lambda rng: (_graph(rng, 1000, 10_000, 100), 1, 1000, 1000),
        extremes=lambda _rng: [
            ([(at, at % 1000 + 1, 100) for at in range(1, 1001)], 1, 1, 100),
            ([(1, 2, 100), (2, 1, 100)], 1, 2, 1000),
        ],
        smaller=_smaller,
        write=_write,
        allows=lambda case: case[3] > 0 and all(weight for _, _, weight in case[0]),
    ),
    output=Number(),
    paths=_PATHS,
    is_length_judged=False,
)

JUDGES = {"acwing-178": Judge(_cost, exercise=_EXERCISE)}
