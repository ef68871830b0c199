from itertools import combinations

import pytest

from solvers.building.editing import Edit
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError
from solvers.puzzles import eight
from solvers.puzzles.sliding import KIND
from solvers.search.budget import Budget
from solvers.solving import solve

BOARD = KIND.read("1 2 3/4 5 6/7 8 0")


def edited(puzzle, verb, detail="", **values):
    return KIND.edit(puzzle, Edit(verb, detail, values))


def test_words_and_arrows_follow_the_tile():
    assert BOARD.describe(BOARD.start, "l") == "Slide 8 right"
    assert BOARD.interpret(BOARD.start, "key", "right") == ["l"]
    assert BOARD.interpret(BOARD.start, "swipe", "down") == ["u"]
    with pytest.raises(IllegalMove, match="no tile below the gap"):
        BOARD.interpret(BOARD.start, "key", "up")


def test_a_tile_in_line_with_the_gap_slides_the_run():
    assert BOARD.interpret(BOARD.start, "tile", "7") == ["l", "l"]
    assert BOARD.interpret(BOARD.start, "tile", "3") == ["u", "u"]
    assert BOARD.interpret(BOARD.start, "tile", "99") == []
    with pytest.raises(IllegalMove, match="Tile 5 cannot slide"):
        BOARD.interpret(BOARD.start, "tile", "5")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 2 1/4 5 6/7 8 0", "3 pairs of them are in the opposite order"),
        ("1 2 3 4/5 6 7 8/9 10 11 0/12 13 14 15", "0 + 1 = 1"),
    ],
)
def test_the_parity_argument_uses_the_boards_own_numbers(text, words):
    solution = solve(KIND.read(text), Budget())
    assert solution.status == "unsolvable"
    assert words in solution.reason


def test_the_mending_swap_leaves_the_board_closest():
    puzzle = KIND.read("8 1 2/0 4 3/7 6 5")
    swaps = [edited(puzzle, "pair", f"{a}:{b}") for a, b in combinations(range(1, 9), 2)]
    closest = min(solve(swap, Budget()).length for swap in swaps)
    assert solve(edited(puzzle, "mend"), Budget()).length == closest
    assert KIND.read("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").mending_swap() == (14, 15)
    assert edited(BOARD, "mend") == BOARD


def test_an_unsolvable_board_marks_and_offers_its_mending_swap():
    puzzle = KIND.read("2 1 3/4 5 6/7 8 0")
    board = draw(KIND, puzzle, View("edit", [puzzle.start], stuck=True), Budget())
    assert board.scene.parts["marked"] == {1, 2}
    assert "Swap 1 and 2 to mend it" in board.part("mend")


def test_the_tool_chooses_the_board_to_edit():
    swapped = (0, 2, 3, 4, 5, 6, 7, 8, 1)
    assert edited(BOARD, "pair", "1:0").start == swapped
    other_goal = edited(BOARD, "pair", "1:0", tool="goal")
    assert (other_goal.start, other_goal.goal) == (BOARD.start, swapped)
    assert edited(BOARD, "tiles", tiles="023456781", tool="goal") == other_goal
    assert edited(other_goal, "reset").start == swapped
    assert edited(other_goal, "goal", "blank-last") == BOARD


def test_another_size_keeps_a_named_goal():
    blank_first = edited(BOARD, "goal", "blank-first")
    assert edited(blank_first, "size", rows="2", columns="3").goal == (0, 1, 2, 3, 4, 5)
    assert edited(blank_first, "tiles", tiles="12/30").text() == "1 2\n3 0\ngoal = blank-first"


def test_refuses_edits_that_make_no_board():
    with pytest.raises(InputError, match="at most 8"):
        edited(BOARD, "pair", "1:9")
    with pytest.raises(InputError, match="The goal has 2 rows of 2"):
        edited(BOARD, "tiles", tiles="12/30", tool="goal")
    with pytest.raises(InputError, match="3 rows of 3"):
        edited(eight.KIND.read("123456780"), "size", rows="4", columns="4")
