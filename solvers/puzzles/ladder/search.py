"""Breadth-first searches over a word graph, a whole level at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from solvers.puzzles.ladder.graph import UNSEEN, Numbers, WordGraph
from solvers.search.budget import Budget

Word = TypeVar("Word", int, str)  # by its number, or spelt out


@dataclass(frozen=True)
class Meeting(Generic[Word]):
    """`layers[k]` holds every word that is k moves along some shortest way."""

    layers: list[list[Word]]
    expanded: int


@dataclass(frozen=True)
class Island(Generic[Word]):
    """All the words that one end of the search can reach. The other end is not among them."""

    words: list[Word]
    around_goal: bool
    expanded: int


def meet(
    graph: WordGraph, sources: list[int], goal: int, budget: Budget
) -> Meeting[int] | Island[int]:
    """Search from both ends, smaller side first, then keep the words on shortest ways."""
    levels, depths, expanded = [sources, [goal]], [0, 0], 0
    marks = [graph.blank_marks(), graph.blank_marks()]
    for side in (0, 1):
        marks[side][levels[side]] = 0
    middle = [goal] if goal in sources else []
    while not middle:
        budget.check()
        side = int(len(levels[1]) < len(levels[0]))
        if not levels[side]:
            return Island(np.flatnonzero(marks[side] != UNSEEN).tolist(), bool(side), expanded)
        depths[side] += 1
        expanded += len(levels[side])
        levels[side] = graph.spread(levels[side], marks[side], UNSEEN, depths[side])
        other = marks[1 - side].data
        middle = [word for word in levels[side] if other[word] != UNSEEN]
    before, after = (_trace(graph, middle, marks[side], depths[side], budget) for side in (0, 1))
    return Meeting([*reversed(before), middle, *after], expanded)


def flood(graph: WordGraph, origin: int, budget: Budget) -> Numbers:
    """The moves between `origin` and each word."""
    marks, level, depth = graph.blank_marks(), [origin], 0
    marks[origin] = 0
    while level:
        budget.check()
        depth += 1
        level = graph.spread(level, marks, UNSEEN, depth)
    return marks


def _trace(
    graph: WordGraph, level: Sequence[int], marks: Numbers, depth: int, budget: Budget
) -> list[list[int]]:
    """The layers that lead from a level at `depth` back to where its search began."""
    layers = []
    for nearer in reversed(range(depth)):
        budget.check()
        level = graph.spread(level, marks, nearer, UNSEEN)
        layers.append(level)
    return layers
