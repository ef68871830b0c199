import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.grids.walking import STRAIGHT, moves_of, take_step
from solvers.puzzles.forest import KIND, tour
from solvers.puzzles.forest.contract import oracle
from solvers.puzzles.forest.rules import Forest
from solvers.search.budget import Budget
from solvers.search.grid import GridGraph
from solvers.search.grid_legs import NO_WAY, search_legs
from solvers.solving import solve
from solvers.text.options import Options

HEIGHTS = [[1, 12, 3], [0, 0, 4], [7, 6, 5]]
LANE = "1 1 1 1 1 1\n0 0 0 1 0 3\n2 1 1 1 1 1"


def stroke(forest, tool, points):
    return KIND.edit(forest, Edit("stroke", points, {"tool": tool}))


def shuffled(side):
    return Forest(2 + np.random.default_rng(side).permutation(side * side).reshape(side, side))


@pytest.mark.parametrize(
    "text",
    [
        "Input: forest = [[1,12,3],[0,0,4],[7,6,5]]\nOutput: 6",
        "3 3\r\n1 12 3\r\n0 0 4\r\n7 6 5",
        "My wood\n1\t12\t3\n0\t0\t4\n7\t6\t5",
        "1;12;3\n0;0;4\n7;6;5",
    ],
)
def test_every_spelling_reads_the_same(text):
    assert KIND.read(text).heights.tolist() == HEIGHTS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 -5 6", "Line 2: cell 2 must be at least 0"),
        ("1 2 3\n4 5 2.5", "Line 2: cell 3 must be a whole number"),
        ("[[1,2,3],\n[4,5,6],\n[7,8]]", "Line 3: row 3 has 2 cells"),
    ],
)
def test_errors_name_the_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_the_largest_forest_of_the_tallest_trees_fits_its_own_link():
    forest = Forest(np.full((200, 200), 10**18 - 1))
    assert (KIND.unpack(KIND.pack(forest)).heights == forest.heights).all()
    with pytest.raises(TooLarge):
        KIND.read(str([[1] * 201]))


@pytest.mark.parametrize(
    ("heights", "answer"),
    [
        ([[2, 3]], "1"),  # the first tree is underfoot
        ([[3, 2]], "2"),  # a higher one there must wait
        ([[1, 3, 2, 3]], "5"),  # equal trees go in reading order
        ([[1, 1]], "0"),
        ([[0, 2]], "-1"),
        ([[1, 0, 2]], "-1"),
    ],
)
def test_the_judge(heights, answer):
    assert KIND.judge("leetcode-675", f"forest = {heights}") == answer


@pytest.mark.parametrize(
    ("heights", "reason"),
    [
        ([[0, 2]], "start, at the top left, is in the water"),
        ([[2, 0, 9, 5]], "height 5, at row 1, column 4, nor to 1 other."),
    ],
)
def test_unsolvable_forests_say_why(heights, reason):
    assert reason in solve(KIND.read(str(heights)), Budget(30)).reason


def test_only_the_next_tree_falls_and_that_cannot_be_walked_back():
    forest = KIND.read(str(HEIGHTS))
    _, passing, cutting = forest.replay("rr")
    assert (passing[1], cutting[1]) == (0, 1)
    assert forest.describe(passing, "r") == "Go right and cut the tree of height 3"
    assert (forest.reverse(forest.start, "r"), forest.reverse(passing, "r")) == ("l", None)


@pytest.mark.parametrize(
    ("state", "gesture", "detail", "moves"),
    [
        (((0, 0), 0), "key", "right", "r"),
        (((0, 0), 0), "swipe", "right", "rrr"),  # to the turning
        (((0, 5), 0), "swipe", "down", "dd"),  # through a tree whose turn has not come
        (((0, 5), 1), "swipe", "down", "d"),
        (((0, 0), 0), "at", "0.5,4.5", "rrrr"),
        (((0, 0), 0), "at", "1.1,4.5", "rrrr"),  # a near miss
        (((2, 3), 0), "at", "0.5,3.5", "uu"),
        (((0, 0), 0), "at", "0.5,0.5", ""),
        (((0, 0), 0), "at", "-1,0.5", ""),
    ],
)
def test_gestures(state, gesture, detail, moves):
    assert KIND.read(LANE).interpret(state, gesture, detail) == list(moves)


def test_a_tap_never_finds_the_way():
    forest = KIND.read(LANE)
    with pytest.raises(IllegalMove, match="your own row or column"):
        forest.interpret(forest.start, "at", "2.5,3.5")
    with pytest.raises(IllegalMove, match="Water is in the way"):
        forest.replay(forest.interpret(forest.start, "at", "2.5,0.5"))


@given(st.integers(0, 10**6), st.integers(1, 14), st.integers(1, 14))
def test_each_leg_is_as_short_as_breadth_first(seed, rows, columns):
    rng = np.random.default_rng(seed)
    graph = GridGraph.over(rng.random((rows, columns)) > 0.3, STRAIGHT)
    sources, targets = rng.integers((rows, columns), size=(2, 12, 2))
    (legs,) = search_legs(graph, sources, targets, Budget(30))
    moves = iter(moves_of(legs.steps))
    for source, target, length in zip(sources, targets, legs.lengths, strict=True):
        cell, shortest = tuple(source), graph.field([source], Budget(30)).distance(tuple(target))
        assert length == (NO_WAY if shortest is None else shortest)
        for _ in range(length):
            cell = take_step(graph, cell, next(moves))
        assert length == NO_WAY or cell == tuple(target)


def test_the_compiled_search_agrees_with_the_oracle():
    tour.warm_up(Budget(30))
    heights = shuffled(24).heights * (np.random.default_rng(1).random((24, 24)) > 0.25)
    heights[:2, :2] = 1
    forest = Forest(heights * Forest(heights).reachable(Budget(30)))
    solution = solve(forest, Budget(30))
    assert solution.length == oracle.par((forest.heights.tolist(), False)) > 1000
    states = forest.replay(solution.moves)
    assert forest.distances(states, Budget(30)) == list(range(solution.length, -1, -1))


def test_a_small_forest_does_not_import_numba():
    code = (
        "import sys; from solvers.puzzles.forest import KIND;"
        f"KIND.judge('leetcode-675', '{shuffled(20).heights.tolist()}');"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_walk_too_long_to_list_is_not_called_unsolvable(monkeypatch):
    monkeypatch.setattr("solvers.puzzles.forest.tour.FOREST_STEPS", 100)
    solution = solve(shuffled(10), Budget(30))
    assert (solution.status, "too long" in solution.reason) == ("gave_up", True)


def test_trees_are_planted_highest_and_change_by_taps_only():
    forest = stroke(KIND.read("[[1,5,1,0]]"), "tree", "0.5,0.5 0.5,3.5")
    assert forest.heights.tolist() == [[6, 5, 7, 8]]
    assert stroke(forest, "tree", "0.5,1.5").heights.tolist() == [[6, 6, 7, 8]]
    assert stroke(forest, "trim", "0.5,1.5").heights.tolist() == [[6, 4, 7, 8]]
    assert stroke(KIND.read("[[1,1]]"), "trim", "0.5,1.5").heights.tolist() == [[1, 1]]


def test_water_spares_the_start_and_a_tap_drains_it():
    forest = stroke(KIND.read("[[4,5,1]]"), "water", "0.5,0.5 0.5,2.5")
    assert forest.heights.tolist() == [[4, 0, 0]]
    assert stroke(forest, "water", "0.5,1.5").heights.tolist() == [[4, 1, 0]]
    assert stroke(forest, "grass", "0.5,0.5 0.5,2.5").heights.tolist() == [[1, 1, 1]]


def test_resizing_adds_grass():
    forest = KIND.edit(KIND.read(str(HEIGHTS)), Edit("size", "", {"rows": "2", "columns": "4"}))
    assert forest.heights.tolist() == [[1, 12, 3, 1], [0, 0, 4, 1]]


@pytest.mark.parametrize("size", ["4x4", "4x12", "5x5", "9x9", "16x16"])
@pytest.mark.parametrize("trees", ["1", "20"])
def test_both_ends_of_the_range_of_pars_can_be_made(size, trees):
    options = {"size": size, "trees": trees}
    pars = KIND.generator.pars(Options(options), Budget(30))
    for par in (pars[0], pars[-1]):
        forest = KIND.generator.make("seed", options, Budget(30), par=par)
        assert oracle.par((forest.heights.tolist(), False)) == par


def test_the_board_shows_stumps_and_marks_the_next_tree():
    forest = KIND.read(str(HEIGHTS))
    parts = KIND.scene(forest, View("play", forest.replay("rr"), "rr", fresh=2)).parts
    assert [tree.label for tree in parts["stumps"]] == ["3"]
    assert parts["falling"] == parts["stumps"]
    assert parts["next_tree"] == (25, 15)


def test_ground_out_of_reach_is_tinted_if_there_is_time_to_find_it():
    forest = KIND.read("[[1,0,2]]")
    view = View("still", [forest.start], stuck=True)
    hurried, studied = (KIND.scene(forest, view, Budget(seconds)) for seconds in (0, 30))
    assert ("out_of_reach" in hurried.parts, hurried.note) == (False, "")
    assert studied.parts["out_of_reach"]
    assert "tinted ground" in studied.note


def test_long_heights_are_shown_as_their_order():
    forest = KIND.read("[[1,54581641,6408]]")
    scene = KIND.scene(forest, View("play", [forest.start]))
    assert [tree.label for tree in scene.parts["standing"]] == ["2", "1"]
    assert "numbered in order" in scene.note


def test_numbers_are_spoken_of_only_where_trees_have_them():
    about, ordered, free = (
        KIND.about,
        KIND.read("1 2 1\n3 1 1"),
        KIND.read("1 2 1\n3 1 1\norder = any"),
    )
    assert "number" not in f"{about.intro} {about.rules} {about.own_rules(free)}".lower()
    assert "lowest number" in about.own_rules(ordered)
