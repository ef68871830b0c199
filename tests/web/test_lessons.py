"""A lesson's puzzle shows what its "Try this" promises, and a judge's page reads paths aright."""

import pytest

from app import create_app
from fewest.web.showing.lessons import LESSONS
from solvers.judging.marking import mark_output_or_path
from solvers.judging.problems import find_problem
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget
from solvers.search.problem import Watch
from solvers.search.snapshot import Snapshot
from solvers.solving import find_algorithm, problem_of

KINDS = {technique: kind for kind in all_kinds() for technique in kind.lessons}


class Lesson:
    def __init__(self, technique, edit=str, algorithm=0):
        shown = KINDS[technique].lessons[technique]
        self.puzzle = KINDS[technique].read(edit(shown.text))
        self.algorithm = find_algorithm(self.puzzle, shown.algorithms[algorithm])
        self.problem = problem_of(self.puzzle, self.puzzle.start)
        self.solution = self.algorithm.run(self.problem, Watch(Budget(60)))
        self.found = self.puzzle.what_was_found(self.solution.moves)

    def shot(self, step=10_000):
        return Snapshot(self.algorithm, self.problem, step, Budget(60))

    @property
    def beats(self):
        shots = map(self.shot, range(self.solution.expanded + 1))
        return [beat for shot in shots for beat in shot.beats]


def test_every_lesson_has_a_puzzle():
    assert set(KINDS) == set(LESSONS)


def test_the_ring_grows_and_depth_first_goes_astray():
    depths = [beat.entry.g for beat in Lesson("bfs").beats if beat.mark == "take"]
    assert depths == sorted(depths)
    assert Lesson("bfs", algorithm=1).solution.length > Lesson("bfs").solution.length


def test_parents_are_shown():
    client = create_app().test_client()
    page = client.get("/learn/path").text
    url = page.partition('id="close-up" hx-post="')[2].partition('"')[0]
    shown = client.post(url, data={"algorithm": "bfs", "step": 1}).text
    assert "whose parent is" in shown
    assert "<small>← " in shown


def test_diagonals_join_regions():
    assert Lesson("flood-fill").found == "counted 4 regions"
    assert (
        Lesson("flood-fill", lambda text: f"{text}\ndiagonal = true").found != "counted 4 regions"
    )


@pytest.mark.parametrize("edit", [str, lambda text: text[:-1] + "1"])
def test_many_sources_take_no_cell_twice(edit):
    taken = [beat.node for beat in Lesson("multi-source", edit).beats if beat.mark == "take"]
    assert len(set(taken)) == len(taken) > 10


def test_some_board_adds_fewer_than_three():
    assert "skip" in [beat.mark for beat in Lesson("states").beats]


def test_free_wires_jump_the_queue_and_breadth_first_turns_more():
    lesson = Lesson("0-1-bfs")
    assert "front" in [beat.mark for beat in lesson.beats]
    assert 0 < lesson.solution.length < Lesson("0-1-bfs", algorithm=2).solution.length


def test_both_ends_take_turns_and_expand_fewer():
    lesson = Lesson("bidirectional")
    assert {beat.entry.backward for beat in lesson.beats if beat.mark == "take"} == {True, False}
    assert lesson.solution.expanded < Lesson("bidirectional", algorithm=1).solution.expanded


def test_a_larger_k_goes_round_the_loop():
    assert Lesson("kth-shortest").found.startswith("the walk costs")
    moves = Lesson("kth-shortest", lambda text: text[:-1] + "30").solution.moves
    assert len(set(moves)) < len(moves)


def test_ida_star_needs_another_round():
    assert (
        len({beat.entry.arrival for beat in Lesson("ida-star").beats if beat.mark == "start"}) > 1
    )


@pytest.mark.parametrize("technique", ["a-star", "0-1-bfs", "ida-star", "kth-shortest"])
def test_the_goal_is_taken_before_the_search_returns(technique):
    lesson = Lesson(technique)
    *_, taken, found = (last := lesson.shot()).beats
    assert (taken.mark, lesson.problem.is_goal(taken.node), found.mark) == ("take", True, "found")
    assert taken.entry not in last.waiting()


def marked(name, given, path):
    problem = find_problem(name)
    return mark_output_or_path(problem.exercise, problem.kind.judged(name, given), path, Budget(60))


def test_advice_counts_cells_as_the_path_does():
    why = marked("acwing-844", "2 2\n0 0\n0 0", "(0,0) (0,1) (0,0)").why
    assert "Go down to row 1, column 1" in why


def test_squares_are_not_rolls_and_dashes_are_not_signs():
    board = "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"
    assert "squares" in marked("leetcode-909", board, "2 9").walk.form.name
    assert marked("acwing-1100", "5 9", "5-10-9").verdict == "right"
