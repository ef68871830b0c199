import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.play.answers import answer_object
from solvers.puzzles.distance import KIND
from solvers.puzzles.distance.contract import oracle
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.budget import Budget
from solvers.solving import solve

ACWING = "3 4\n0001\n0011\n0110\n"
TABLE = [[3, 2, 1, 0], [2, 1, 0, 0], [1, 0, 0, 1]]


def answer(puzzle, seconds=30):
    budget = Budget(seconds)
    return answer_object(puzzle, solve(puzzle, budget), budget)


def digits(puzzle):
    return puzzle.text().split("\n")[1:]


@pytest.mark.parametrize(
    "text",
    [
        ACWING,
        "0 0 0 1\n0 0 1 1\n0 1 1 0",
        "My grid\r\n0,0,0,1\r\n0,0,1,1\r\n0,1,1,0\r\n",
        "Input: mat = [[1,1,1,0],[1,1,0,0],[1,0,0,1]]\nOutput: [[9]]",
        "mat = [[1,1,1,0],[1,1,0,0],[1,0,0,1]]\nsource = 0",
    ],
)
def test_every_form_gives_the_same_map(text):
    assert answer(KIND.read(text))["distances"] == TABLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("010\n021\n000", "Line 2: cell 2 is “2”"),
        ("0100\n010\n0000", "Line 2: row 2 has 3 cells"),
        ("3 4\n0001\n0011", "Line 1: this says 3 rows"),
        ("010\nsource = 2", "source must be at most 1"),
    ],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(TooLarge, match="4,096"):
        KIND.read("1" * 4097)


def test_judges():
    assert KIND.judge("acwing-173", ACWING) == "3 2 1 0\n2 1 0 0\n1 0 0 1"
    assert KIND.judge("leetcode-542", "mat = [[0,1],[1,1]]") == "[[0,1],[1,2]]"
    assert KIND.judge("acwing-173", "1 2\n00") == "-1 -1"


def test_with_no_source_there_are_no_distances():
    result = answer(KIND.read("111\n111", {"source": 0}))
    assert (result["status"], result["distances"]) == ("unsolvable", None)
    assert "no cell holds 0" in result["reason"]


def test_out_of_time_is_not_unsolvable():
    result = answer(KIND.read(ACWING), seconds=0)
    assert (result["status"], result["distances"]) == ("gave_up", None)


@given(oracle.cases())
def test_search_and_sweeps_equal_the_oracle(case):
    puzzle, table = KIND.read(oracle.text(case)), oracle.table(case)
    assert answer(puzzle)["distances"] == table
    if table:
        assert puzzle.heat.tolist() == table
        flat = [distance for row in table for distance in row]
        assert puzzle.start == divmod(flat.index(max(flat)), len(table[0]))


@pytest.mark.parametrize("shape", [(230, 310), (4096, 11), (11, 4096)])
def test_the_compiled_search_equals_the_sweeps(shape):
    puzzle = DistanceMap(np.random.default_rng(1).random(shape) < 0.0002)
    assert puzzle.source_count
    assert answer(puzzle)["distances"] == puzzle.heat.tolist()


def test_gestures():
    puzzle = KIND.read(ACWING)
    assert puzzle.interpret((0, 0), "swipe", "down") == ["d"]
    assert puzzle.interpret((2, 3), "at", "2.5,1.2") == ["l", "l"]
    assert puzzle.interpret((2, 3), "at", "0.5,3.5") == ["u", "u"]
    assert puzzle.interpret((2, 3), "at", "9,9") == []
    with pytest.raises(IllegalMove, match="row or column"):
        puzzle.interpret((0, 0), "at", "1.5,1.5")
    with pytest.raises(IllegalMove, match="edge"):
        puzzle.apply((0, 0), "u")


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        (Edit("stroke", "0.5,0.5 0.5,2.5", {"tool": "mark"}), ["111", "010"]),
        (Edit("stroke", "1.5,1.5", {"tool": "mark"}), ["000", "000"]),
        (Edit("stroke", "1.4,1.4 1.6,1.6", {"tool": "mark"}), ["000", "010"]),
        (Edit("stroke", "1.5,0.5 1.5,9", {"tool": "erase"}), ["000", "000"]),
        (Edit("size", "", {"rows": "3", "columns": "2"}), ["00", "01", "00"]),
        (Edit("source", "", {"source": "0"}), ["000", "010", "source = 0"]),
        (Edit("clear"), ["000", "000"]),
    ],
)
def test_edits(change, rows):
    puzzle = KIND.read("000\n010")
    assert digits(KIND.edit(puzzle, change)) == rows
    assert digits(puzzle) == ["000", "010"]


def test_the_link_format_is_frozen():
    packed = bytes.fromhex("01000300041360")
    assert KIND.read(ACWING).pack() == packed
    assert answer(KIND.unpack(packed))["distances"] == TABLE
    for damaged in (b"", packed[:-1], packed + b"\0", b"\2" + packed[1:], bytes(5)):
        with pytest.raises(InputError, match="does not hold a grid"):
            KIND.unpack(damaged)


@given(st.integers(3, 12), st.integers(3, 12), st.data())
def test_every_par_can_be_made(rows, columns, data):
    par, seed = data.draw(st.integers(1, rows + columns - 2)), data.draw(st.text(max_size=2))
    puzzle = KIND.generator.make(seed, {"size": f"{rows}x{columns}"}, Budget(30), par=par)
    assert oracle.par((puzzle.sources.tolist(), 1)) == par


def test_a_large_map_is_a_picture_with_numbers_near_the_marble():
    sources = np.zeros((400, 300), np.bool_)
    sources[0, 0] = True
    puzzle = DistanceMap(sources)
    scene, picture = KIND.scene(puzzle, View("play", [puzzle.start])), KIND.drawing.backdrop(puzzle)
    assert [wave.distance for wave in scene.parts["waves"]] == list(range(650, 699))
    assert "near the marble" in scene.note
    assert np.array_equal(picture.pixels == 0, sources)
    assert picture.pixels.max() == len(picture.palette) - 1
