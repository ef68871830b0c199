from functools import reduce
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.errors import IllegalMove, InputError
from solvers.puzzles.magic import KIND
from solvers.puzzles.magic.contract import oracle as oracle
from solvers.puzzles.magic.rules import Magic
from solvers.search.budget import Budget
from solvers.solving import solve

BOARDS = st.permutations("12345678").map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "2 6 8 4 5 7 3 1",
        "26845731",
        "target = [2,6,8,4,5,7,3,1]",
        "2\n6\n8\n4\n5\n7\n3\n1",
        "\ufeffMagic squares\r\n２\t6\t8\t4\t5\t7\t3\t1\r\n\r\n",
        "Input: 2 6 8 4 5 7 3 1\nOutput: 7",
    ],
)
def test_forms(text):
    assert KIND.read(text) == Magic("26845731")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3 4 5 6", "has 6 squares, not 8: it lacks 7 and 8"),
        ("1 2 3 4 5 6 7 8\n1", "Line 2: the board has 8 squares"),
        ("1 2 3\n3 5 6 7 8", "Line 2: square 3 appears twice"),
        ("0 1 2 3 4 5 6 7", "at least 1"),
        ("1 2 3 4 5 6 7 x", "whole number, not “x”"),
        ("2 6 8 4\n1 3 7 5", "list 2 6 8 4 1 3 7 5, or .* is 2 6 8 4 5 7 3 1"),
        ("[[2,6,8,4],[1,3,7,5]]", "two ways"),
        ("2684/1375", "two ways"),
    ],
)
def test_errors(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_judge_prints_moves_only_when_there_are_some():
    assert KIND.judge("acwing-1107", "2 6 8 4 5 7 3 1\n") == "7\nBCABCCB"
    assert KIND.judge("acwing-1107", "1 2 3 4 5 6 7 8\n") == "0"


@given(BOARDS, st.text("ABC", max_size=6))
def test_the_answer_is_alphabetically_first_from_any_board(board, scramble):
    here = tuple(board[:4]), tuple(board[:3:-1])
    there = reduce(oracle.moved, scramble, here)
    ways = (way for length in range(7) for way in product("ABC", repeat=length))
    first = next(way for way in ways if reduce(oracle.moved, way, here) == there)
    magic = KIND.read(oracle.text(there))
    assert solve(magic, Budget(), board).moves == first
    assert solve(magic, Budget(), board, "bfs").moves == first


@given(BOARDS, BOARDS)
def test_the_estimate_never_overestimates(board, target):
    magic = Magic(target)
    assert magic.least_moves(board) <= magic.distances([board], Budget())[0]


def test_the_hardest_board_takes_22_moves():
    magic = KIND.generator.make("seed", {}, Budget(), "hardest")
    assert solve(magic, Budget(30), algorithm="bidirectional").length == 22


@pytest.mark.parametrize(
    ("gesture", "detail", "moves"),
    [
        ("swipe", "down", ["A"]),
        ("swipe", "right", ["B"]),
        ("key", "left", ["C"]),
        ("at", "1.5,2.5", ["C"]),
        ("at", "1.5,3.5", []),
    ],
)
def test_gestures(gesture, detail, moves):
    assert Magic("26845731").interpret("12345678", gesture, detail) == moves


def test_a_swipe_to_the_left_is_explained():
    with pytest.raises(IllegalMove, match="only move to the right"):
        Magic("26845731").interpret("12345678", "swipe", "left")


def test_editor():
    magic = Magic("26845731")
    assert KIND.edit(magic, Edit("pair", "2:1")).target == "16845732"
    assert KIND.edit(magic, Edit("pair", "2:2")) == magic
    assert KIND.edit(magic, Edit("move", "A")).target == "13754862"
    assert KIND.edit(magic, Edit("reset")).target == "12345678"
    with pytest.raises(InputError):
        KIND.edit(magic, Edit("pair", "2:9"))
