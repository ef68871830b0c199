"""One-way streets between neighbouring seats of the diagram, so that no arrows cross."""

import math
from itertools import combinations, islice
from random import Random

from solvers.building.generating import LEVELS, Generator, Setting
from solvers.puzzles.kth.diagram import PITCH, seats
from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.rules import Kth
from solvers.puzzles.kth.walks import Walks
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase, plural

# By the number of vertices: the greatest par, and the range of K.
_MOST_EDGES = {7: 7, 10: 9, 14: 11}
_KS = {7: range(2, 6), 10: range(3, 9), 14: range(5, 13)}
_LEAST_PAR = 3
_LEVEL_PARS = dict(zip(LEVELS, ((3, 4), (5, 6), (7, 9)), strict=True))
# The chances that a street is built, and that it runs against reading order.
_KEPT, _BACKWARDS = 0.92, 0.42
_SIZES = {str(n): plural("{n:,} vertex", "{n:,} vertices", n) for n in _KS}


class KthGenerator(Generator[Kth]):
    settings = (Setting("size", phrase("Graph"), _SIZES, "10"),)
    level_options = {"easy": {"size": "7"}, "medium": {"size": "10"}, "hard": {"size": "14"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(_LEAST_PAR, _MOST_EDGES[_vertices(options)] + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        low, high = (min(par, _MOST_EDGES[_vertices(options)]) for par in _LEVEL_PARS[level])
        return range(low, high + 1)

    def options_like(self, puzzle: Kth) -> dict[str, str]:
        return {"size": str(min(_KS, key=lambda size: abs(size - puzzle.graph.vertices)))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Kth:
        most = _MOST_EDGES[_vertices(options)]
        return self.with_par(rng, options, rng.randint(most // 2, most - 2), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Kth:
        """K is the first place at its cost, so the cheaper walks never win."""
        vertices = _vertices(options)
        spots, ks = seats(vertices), _KS[vertices]
        top, bottom = (
            [vertex for vertex, (_, y) in enumerate(spots, 1) if y == spots[end][1]]
            for end in (0, -1)
        )
        streets = [
            (one + 1, other + 1)
            for one, other in combinations(range(vertices), 2)
            if math.dist(spots[one], spots[other]) < 1.1 * PITCH
        ]
        while True:
            budget.check()
            graph = _one_way(rng, vertices, streets)
            source, target = rng.choice(top), rng.choice(bottom)
            ways = graph.ways_to(target, budget)
            if len(ways.vertices()) < vertices:
                continue  # no vertex is a trap
            walks = list(islice(Walks(graph, ways).starting_at(source, budget), ks[-1]))
            fitting = [
                k
                for k in ks
                if k <= len(walks)
                and walks[k - 1].length == par
                and walks[k - 1].cost > walks[k - 2].cost
            ]
            if fitting:
                return Kth(graph, source, target, rng.choice(fitting))


def _vertices(options: Options) -> int:
    return int(options.choice("size", list(_SIZES), "10"))


def _one_way(rng: Random, vertices: int, streets: list[tuple[int, int]]) -> Graph:
    """Every vertex has a way in and a way out."""
    while True:
        built = (ends for ends in streets if rng.random() < _KEPT)
        arrows = [ends[::-1] if rng.random() < _BACKWARDS else ends for ends in built]
        if all(len({arrow[end] for arrow in arrows}) == vertices for end in (0, 1)):
            return Graph.of(vertices, [(*arrow, rng.randint(1, 9)) for arrow in sorted(arrows)])
