"""The K-th shortest walk. The game is to reach the target at exactly its cost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from solvers import limits
from solvers.abilities import (
    AnswerField,
    ExtraFields,
    Gestures,
    KnownDistances,
    OwnGraph,
    OwnSearches,
    OwnSolver,
)
from solvers.errors import IllegalMove, quote
from solvers.graphs.layout import beside
from solvers.puzzle import Puzzle
from solvers.puzzles.kth.diagram import Diagram, diagram
from solvers.puzzles.kth.graph import EDGE_BITS, NO_WAY, Graph
from solvers.puzzles.kth.ranking import Position, Ranking
from solvers.puzzles.kth.reading import read_problem
from solvers.puzzles.kth.searching import plain_searches
from solvers.puzzles.kth.walks import Walk, Walks
from solvers.puzzles.kth.wording import ordinal, why_lost, why_too_few
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Problem
from solvers.search.remembering import if_known, remembered
from solvers.search.solution import Solution, gave_up, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text, plain
from solvers.words import (
    Phrase,
    listing,
    phrase,
    plural,
)

SEARCH = "dijkstra-astar"

_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


@dataclass(frozen=True, eq=False)
class Kth(
    Puzzle[Position],
    Gestures,
    OwnSolver,
    KnownDistances,
    ExtraFields,
    OwnSearches,
    OwnGraph,
):
    answer_fields = (AnswerField("cost", int, "the cost of the K-th shortest walk."),)

    graph: Graph
    source: int
    target: int
    k: int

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

    def summary(self) -> Phrase:
        return phrase(
            "{kth} from {source} to {target}",
            kth=ordinal(self.k),
            source=self.source,
            target=self.target,
        )

    @cached_property
    def diagram(self) -> Diagram | None:
        """None when there is too much to draw."""
        return diagram(self.graph)

    @remembered
    def _walks(self, budget: Budget) -> Walks:
        """Kept apart, so that a ranking that is cut short need not begin again."""
        return Walks(self.graph, self.graph.ways_to(self.target, budget))

    @remembered
    def ranking(self, budget: Budget) -> Ranking:
        return Ranking.of(self._walks(budget), self.source, self.k, budget)

    def moves(self, state: Position) -> list[str]:
        return [str(edge + 1) for edge in self.graph.leaving[state.vertex].tolist()]

    def apply(self, state: Position, move: str) -> Position:
        if not _NUMBER.fullmatch(move) or int(move) > len(self.graph):
            raise IllegalMove(
                plural(
                    "{move} is not the number of an edge; there are {n:,} edge.",
                    "{move} is not the number of an edge; there are {n:,} edges.",
                    len(self.graph),
                    move=quote(move),
                )
            )
        tail, head, weight = self.graph.edge(int(move) - 1)
        if tail != state.vertex:
            raise IllegalMove(
                phrase(
                    "Edge {edge} leaves vertex {tail}, and you are at {vertex}.",
                    edge=move,
                    tail=tail,
                    vertex=state.vertex,
                )
            )
        return Position(head, state.cost + weight, True)

    def is_goal(self, state: Position) -> bool:
        return state.moved and state.vertex == self.target and state.cost == self.ranking().goal

    def describe(self, state: Position, move: str) -> Phrase:
        tail, head, weight = self.graph.edge(int(move) - 1)
        slots = {"tail": tail, "head": head, "price": weight, "total": state.cost + weight}
        if self.diagram:
            if tail == head:
                return phrase("Loop round {tail} for {price:,}, making {total:,}", **slots)
            return phrase("Go from {tail} to {head} for {price:,}, making {total:,}", **slots)
        if tail == head:
            return phrase(
                "Loop round {tail} by edge {edge} for {price:,}, making {total:,}",
                edge=move,
                **slots,
            )
        return phrase(
            "Go from {tail} to {head} by edge {edge} for {price:,}, making {total:,}",
            edge=move,
            **slots,
        )

    def shorthand(self, state: Position, move: str) -> str:
        _, head, weight = self.graph.edge(int(move) - 1)
        return phrase("to {head} for {price}", head=head, price=weight)

    def nudge(self, state: Position, move: str) -> Phrase:
        _, head, weight = self.graph.edge(int(move) - 1)
        return phrase("Pay {price:,} to reach vertex {head} next.", price=weight, head=head)

    def interpret(self, state: Position, gesture: str, detail: str) -> list[str]:
        if gesture == "text":
            return [plain(detail).strip()]
        if gesture != "vertex" or not _NUMBER.fullmatch(detail):
            return []
        edges = self.graph.leaving[state.vertex]
        edges = edges[self.graph.heads[edges] == int(detail)]
        weights = sorted(set(self.graph.weights[edges].tolist()))
        if not weights:
            raise IllegalMove(
                phrase("No arrow leads from {tail} to {head}.", tail=state.vertex, head=detail)
            )
        if len(weights) > 1:
            raise IllegalMove(
                phrase(
                    "Arrows to {head} cost {prices}. Tap one of those.",
                    head=detail,
                    prices=listing(weights),
                )
            )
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
            return unsolvable(self._why_not(state, budget), SEARCH, seen)
        if walk.length > limits.MOVES:
            reason = plural(
                "The {kth} walk costs {cost:,}, but it has {n:,} edge, "
                "and at most {most:,} can be listed.",
                "The {kth} walk costs {cost:,}, but it has {n:,} edges, "
                "and at most {most:,} can be listed.",
                walk.length,
                kth=ordinal(self.k),
                cost=state.cost + walk.cost,
                most=limits.MOVES,
            )
            return gave_up(reason, walk.length, SEARCH, seen)
        edges = self._walks(budget).edges_of(state.vertex, walk, budget)
        move = cache(lambda edge: str(edge + 1))  # a long walk repeats a few edges
        return solved(map(move, edges), algorithm=SEARCH, expanded=seen)

    def _why_not(self, state: Position, budget: Budget) -> Phrase:
        ranking = self.ranking(budget)
        if ranking.goal is None:
            return why_too_few(ranking, self.source, self.target, self.k)
        return why_lost(ranking.walks.ways, state.vertex, self.target, ranking.goal - state.cost)

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        ranking = if_known(self.ranking) if solution.status == "gave_up" else self.ranking(budget)
        return {"cost": ranking.goal if ranking else None}

    def what_was_found(self, moves: Sequence[str]) -> Phrase:
        return phrase("the walk costs {cost:,}", cost=self.replay(moves)[-1].cost)

    def algorithms(self) -> list[Algorithm]:
        return plain_searches(self.graph, self.ranking)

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

    def node_label(self, node: Position) -> Phrase:
        return phrase("{vertex} for {cost}", vertex=node.vertex, cost=node.cost)

    def node_spot(self, node: Position) -> tuple[float, float] | None:
        if self.diagram is None:
            return None
        return beside(self.diagram.spots[node.vertex])
