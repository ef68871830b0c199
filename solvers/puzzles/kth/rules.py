"""The K-th shortest walk. The game is to reach the target at exactly its cost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple, Self

from solvers import limits
from solvers.abilities import AnswerField
from solvers.errors import IllegalMove, quote
from solvers.graphs.layout import beside
from solvers.puzzle import Puzzle
from solvers.puzzles.kth.diagram import Diagram, diagram
from solvers.puzzles.kth.graph import EDGE_BITS, NO_WAY, Graph
from solvers.puzzles.kth.reading import read_problem
from solvers.puzzles.kth.searching import plain_searches
from solvers.puzzles.kth.walks import Walk, Walks
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Problem
from solvers.search.solution import Solution, gave_up, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text, plain
from solvers.words import count, listing

SEARCH = "dijkstra-astar"

_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number:,}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"


class Position(NamedTuple):
    vertex: int
    cost: int = 0
    moved: bool = False  # a walk has at least one edge


@dataclass(frozen=True, eq=False)
class Ranking:
    """The first K walks from the start, or all of them if there are fewer."""

    walks: Walks
    costs: list[int]
    goal: int | None  # the K-th cost
    answer: Walk | None  # of all walks at that cost, one with the fewest edges


@dataclass(frozen=True, eq=False)
class Kth(Puzzle[Position]):
    graph: Graph
    source: int
    target: int
    k: int
    # Kept as each is finished, so that a search that is cut short need not begin again.
    _walks: list[Walks] = field(default_factory=list, init=False, repr=False)
    _ranking: list[Ranking] = field(default_factory=list, init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "start", Position(self.source))

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(*read_problem(text))

    def text(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        edges = "%d %d %d\n" * len(self.graph) % tuple(self.graph.table().ravel().tolist())
        size = f"{self.graph.vertices} {len(self.graph)}"
        return f"{size}\n{edges}{self.source} {self.target} {self.k}\n"

    def summary(self) -> str:
        return f"{ordinal(self.k)} from {self.source} to {self.target}"

    @cached_property
    def diagram(self) -> Diagram | None:
        """None when there is too much to draw."""
        return diagram(self.graph)

    def ranking(self, budget: Budget | None = None) -> Ranking:
        """The rules themselves need it, with no budget to hand; its work is always bounded."""
        if not self._ranking:
            budget = budget or Budget(float("inf"))
            if not self._walks:
                self._walks.append(Walks(self.graph, self.graph.ways_to(self.target, budget)))
            walks = self._walks[0]
            real = (walk for walk in walks.starting_at(self.source, budget) if walk.length)
            first = list(islice(real, self.k))
            goal = first[-1].cost if len(first) == self.k else None
            answer = next((walk for walk in first if walk.cost == goal), None)
            self._ranking.append(Ranking(walks, [walk.cost for walk in first], goal, answer))
        return self._ranking[0]

    def moves(self, state: Position) -> list[str]:
        return [str(edge + 1) for edge in self.graph.leaving[state.vertex].tolist()]

    def apply(self, state: Position, move: str) -> Position:
        if not _NUMBER.fullmatch(move) or int(move) > len(self.graph):
            edges = count(len(self.graph), "edge")
            raise IllegalMove(f"{quote(move)} is not the number of an edge; there are {edges}.")
        tail, head, weight = self.graph.edge(int(move) - 1)
        if tail != state.vertex:
            raise IllegalMove(f"Edge {move} leaves vertex {tail}, and you are at {state.vertex}.")
        return Position(head, state.cost + weight, True)

    def is_goal(self, state: Position) -> bool:
        return state.moved and state.vertex == self.target and state.cost == self.ranking().goal

    def describe(self, state: Position, move: str) -> str:
        tail, head, weight = self.graph.edge(int(move) - 1)
        way = f"Loop round {tail}" if tail == head else f"Go from {tail} to {head}"
        numbered = "" if self.diagram else f" by edge {move}"
        return f"{way}{numbered} for {weight:,}, making {state.cost + weight:,}"

    def nudge(self, state: Position, move: str) -> str:
        _, head, weight = self.graph.edge(int(move) - 1)
        return f"Pay {weight:,} to reach vertex {head} next."

    def interpret(self, state: Position, gesture: str, detail: str) -> list[str]:
        if gesture == "text":
            return [plain(detail).strip()]
        if gesture != "vertex" or not _NUMBER.fullmatch(detail):
            return []
        edges = self.graph.leaving[state.vertex]
        edges = edges[self.graph.heads[edges] == int(detail)]
        weights = sorted(set(self.graph.weights[edges].tolist()))
        if not weights:
            raise IllegalMove(f"No arrow leads from {state.vertex} to {detail}.")
        if len(weights) > 1:
            raise IllegalMove(f"Arrows to {detail} cost {listing(weights)}. Tap one of those.")
        return [str(edges[0] + 1)]

    def _rest(self, state: Position, budget: Budget) -> tuple[Walk | None, int]:
        """The walk that spends exactly what is left, and how many walks were looked at.

        Each cheaper one completes the player's walk to one of the first K, so there are few.
        """
        ranking = self.ranking(budget)
        if ranking.goal is None or state == self.start:
            return ranking.answer, len(ranking.costs)
        left, seen = ranking.goal - state.cost, 0
        for seen, walk in enumerate(ranking.walks.starting_at(state.vertex, budget), 1):
            if walk.cost >= left:
                return walk if walk.cost == left else None, seen
        return None, seen

    def distances(self, states: Sequence[Position], budget: Budget) -> list[int | None]:
        found: list[int | None] = []
        for state in states:
            walk = self._rest(state, budget)[0]
            found.append(walk.length if walk else None)
        return found

    def solve(
        self, state: Position, budget: Budget, known: Sequence[str] | None = None
    ) -> Solution:
        walk, seen = self._rest(state, budget)
        if walk is None:
            return unsolvable(self._why_not(state), SEARCH, seen)
        if walk.length > limits.MOVES:
            reason = (
                f"The {ordinal(self.k)} walk costs {state.cost + walk.cost:,}, but it has "
                f"{walk.length:,} edges, and at most {limits.MOVES:,} can be listed."
            )
            return gave_up(reason, walk.length, SEARCH, seen)
        edges = self.ranking().walks.edges_of(state.vertex, walk, budget)
        move = cache(lambda edge: str(edge + 1))  # a long walk repeats a few edges
        return solved(map(move, edges), algorithm=SEARCH, expanded=seen)

    def _why_not(self, state: Position) -> str:
        ranking, ends = self.ranking(), f"from {self.source} to {self.target}"
        costs, ways = [f"{cost:,}" for cost in ranking.costs], ranking.walks.ways
        if ranking.goal is None and costs:
            few = count(len(costs), "walk leads", "walks lead")
            return (
                f"K is {self.k:,}, but only {few} {ends}, costing {listing(costs)}. "
                "No cycle lies on the way to make more."
            )
        if ranking.goal is None:
            if others := [vertex for vertex in ways.vertices() if vertex != self.target]:
                return (
                    f"No walk leads {ends}. Vertex {self.target} can be reached only from "
                    f"{listing(others)}, and no edge leads there from {self.source}."
                )
            return f"No walk leads {ends}: no edge enters {self.target} from anywhere else."
        left, cheapest = ranking.goal - state.cost, ways.cost(state.vertex)
        if cheapest is None:
            return f"No walk leads from {state.vertex} to {self.target}."
        if left < 0:
            return f"You have spent {-left:,} too much."
        if cheapest > left:
            return f"You have {left:,} left, and the cheapest way costs {cheapest:,}."
        return f"You have {left:,} left, and no way on costs exactly that."

    answer_fields = (AnswerField("cost", int, "the cost of the K-th shortest walk."),)

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        if solution.status == "gave_up" and not self._ranking:
            return {"cost": None}
        return {"cost": self.ranking().goal}

    def algorithms(self) -> list[Algorithm]:
        return plain_searches(self)

    def problem(self, state: Position) -> Problem:
        return Problem(state, self._affordable, self.is_goal)

    def _affordable(self, state: Position) -> Iterator[tuple[str, Position]]:
        """Leaving out the edges that must overspend makes the graph of positions finite."""
        ranking, graph = self.ranking(), self.graph
        if ranking.goal is not None:
            edges = graph.leaving[state.vertex]
            beyond = ranking.walks.ways.keys[graph.heads[edges]]
            within = graph.weights[edges] + (beyond >> EDGE_BITS) <= ranking.goal - state.cost
            for edge in edges[within & (beyond != NO_WAY)].tolist():
                _, head, weight = graph.edge(edge)
                yield str(edge + 1), Position(head, state.cost + weight, True)

    def node_label(self, node: Position) -> str:
        return f"{node.vertex} for {node.cost}"

    def node_spot(self, node: Position) -> tuple[float, float] | None:
        if self.diagram is None:
            return None
        return beside(self.diagram.spots[node.vertex])

    def node_state(self, node: Position) -> None:
        return None  # a vertex and a cost read better than a tiny graph
