"""Recordings and snapshots show the real search, and do not change it."""

from collections import Counter
from itertools import pairwise

import pytest

from solvers.puzzles import NAMES, get_kind
from solvers.search import recording
from solvers.search.budget import Budget
from solvers.search.catalogue import BFS
from solvers.search.problem import Problem, Watch
from solvers.search.recording import Recording
from solvers.search.snapshot import Snapshot
from solvers.solving import algorithms_for, problem_of


def endless_line():
    return Problem(0, lambda node: [("+", node + 1)], lambda node: False)


@pytest.mark.parametrize("name", NAMES)
def test_the_frontier_is_listed_in_the_order_it_is_taken(name):
    puzzle = get_kind(name).read(get_kind(name).examples[0].text)
    problem, compared = problem_of(puzzle, puzzle.start), 0
    for algorithm in algorithms_for(puzzle):
        snapshots = [Snapshot(algorithm, problem, step, Budget(30)) for step in range(16)]
        for before, after in pairwise(snapshots):
            if after.expanded > before.expanded:
                assert before.waiting(after.current.backward)[0].node == after.current.node
                compared += 1
    assert compared


def test_a_long_recording_is_summarised_and_loses_no_count():
    watch = Recording(Budget(30), lambda node, g: node % 7)
    solution = BFS.run(endless_line(), watch)
    assert (solution.status, solution.expanded) == ("gave_up", 200_000)
    steps = [frame.step for frame in watch.frames]
    assert steps[: recording.EXACT_STEPS + 1] == list(range(recording.EXACT_STEPS + 1))
    assert steps[-1] == 200_000
    assert steps[-2] - steps[-3] == watch.stride
    assert len(steps) <= 1 + recording.EXACT_STEPS + recording.LATER_FRAMES
    expanded = sum((frame.expanded for frame in watch.frames), Counter())
    assert expanded == Counter(2 * (node % 7) for node in range(200_000))


def test_a_recording_counts_as_a_plain_watch_does():
    puzzle = get_kind("eight").read("413726580")
    for algorithm in algorithms_for(puzzle)[:-1]:
        plain, recorded = Watch(Budget(30)), Recording(Budget(30), lambda node, g: g)
        problem = problem_of(puzzle, puzzle.start)
        assert algorithm.run(problem, plain) == algorithm.run(problem, recorded)
        assert recorded.peak_frontier == max(frame.frontier for frame in recorded.frames)
        assert recorded.frames[-1].step == plain.expanded


def test_large_states_fill_the_memory_budget_sooner():
    def held_at_the_end(cells):
        start, watch = (0,) * cells, Watch(Budget(30, states=5_000))
        line = Problem(start, lambda node: [("+", (node[0] + 1, *node[1:]))], lambda node: False)
        assert BFS.run(line, watch).reason == "The search ran out of memory."
        return watch.held

    assert held_at_the_end(16) >= 5_000
    assert held_at_the_end(144) < 1_300
