import re
from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError, TooLarge
from solvers.puzzles import eight
from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.rules import Sliding
from solvers.words import say, speaking

CENTRE = (1, 2, 3, 4, 0, 5, 6, 7, 8)
FIRST = (0, 1, 2, 3, 4, 5, 6, 7, 8)
LAST = (1, 2, 3, 4, 5, 6, 7, 8, 0)


@pytest.mark.parametrize(
    ("text", "columns", "tiles"),
    [
        ("board = [[1,2,3],[4,0,5]]", 3, (1, 2, 3, 4, 0, 5)),
        ("Input: board = [[1,2,3],[4,0,5]]\nOutput: 1", 3, (1, 2, 3, 4, 0, 5)),
        ("1 2 3/4 0 5", 3, (1, 2, 3, 4, 0, 5)),
        ("123/405", 3, (1, 2, 3, 4, 0, 5)),
        ("1 2 3 4 0 5\nwidth = 2", 2, (1, 2, 3, 4, 0, 5)),
        ("2 3\n1 2 3 4 0 5", 3, (1, 2, 3, 4, 0, 5)),
        ("2x3\n1 2 3\n4 0 5", 3, (1, 2, 3, 4, 0, 5)),
        ("3x2:1,2,3,4,0,5", 3, (1, 2, 3, 4, 0, 5)),
        ("My board\r\n1 2 3\r\n4 _ 5\r\n6 7 8\r\n", 3, CENTRE),
        ("１，２，３\n４，Ｘ，５\n６，７，８", 3, CENTRE),
        ("[1, 2, 3, 4, 0, 5, 6, 7, 8]", 3, CENTRE),
        ('["123", "4.5", "678"]', 3, CENTRE),
        ("123\n4.5\n678", 3, CENTRE),
        ("3\n123\n405\n678", 3, CENTRE),
        ("3\n 1 2 3\n 4 0 5\n 6 7 8\n", 3, CENTRE),
        ("1\n2\n3\n4\n0\n5\n6\n7\n8", 3, CENTRE),
        ("1.0,2.0,3.0\n4.0,0.0,5.0\n6.0,7.0,8.0", 3, CENTRE),
        ("12345678x", 3, LAST),
        ("012\n345\n678", 3, FIRST),
        ("1\t2\t3\n4\t\t5\n6\t7\t8", 3, CENTRE),
        ("\t1\t2\n3\t4\t5\n6\t7\t8", 3, FIRST),
        (",1,2\n3,4,5\n6,7,8", 3, FIRST),
        (",,1,2\n,3,4,5\n,6,7,8", 3, FIRST),
        ("1;2;3\n4;5;6\n7;8;", 3, LAST),
        ("1\t2\t3\n4\t5\t6\n7\t8\t\n", 3, LAST),
        ("1\t2\t3\n4\t5\t6\n7\t8", 3, LAST),
        ("3,2,\n1,4,5\n6,7,8", 3, (3, 2, 0, 1, 4, 5, 6, 7, 8)),
        ("2,\n1,3", 2, (2, 0, 1, 3)),
        ("1\t2\t\n3\t4\t5", 3, (1, 2, 0, 3, 4, 5)),
        ("2 x 3\n1 4 5", 3, (2, 0, 3, 1, 4, 5)),
        ("2 x 3\n1 2 3\n4 0 5", 3, (1, 2, 3, 4, 0, 5)),
        ("1,2\n3,", 2, (1, 2, 3, 0)),
        ("| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |\n| 7 | 8 |   |", 3, LAST),
        (",1,2,3,4,5,6,7,8", 3, FIRST),
        ("1,2,3,4,5,6,7,8,", 3, LAST),
        ("[[1,2,3],[4,null,5],[6,7,8]]", 3, CENTRE),
        # The same first line, as a size and as a row.
        ("3 2\n1 2\n3 4\n5 0", 2, (1, 2, 3, 4, 5, 0)),
        ("3 2\n1 4\n5 6\n7 0", 2, (3, 2, 1, 4, 5, 6, 7, 0)),
        ("2 2\n1 2\n3 0", 2, (1, 2, 3, 0)),
        ("2\n12\n30", 2, (1, 2, 3, 0)),
        ("12\n30", 2, (1, 2, 3, 0)),
    ],
)
def test_reads_each_form(text, columns, tiles):
    puzzle = KIND.read(text)
    assert (puzzle.columns, puzzle.start) == (columns, tiles)


@pytest.mark.parametrize(
    ("text", "options", "goal"),
    [
        ("123/405", {}, (1, 2, 3, 4, 5, 0)),
        ("123/405", {"goal": "Blank First"}, (0, 1, 2, 3, 4, 5)),
        ("123/405", {"goal": [[5, 4, 3], [2, 1, 0]]}, (5, 4, 3, 2, 1, 0)),
        ("123/405", {"goal": "5 4 3\n2 1 0\n"}, (5, 4, 3, 2, 1, 0)),
        ("123/405\ngoal = 54321x", {}, (5, 4, 3, 2, 1, 0)),
        ("1 2 3\n4 0 5\nGoal:\n5 4 3\n2 1 0", {}, (5, 4, 3, 2, 1, 0)),
        ("board = [[1,2,3],[4,0,5]], goal = [[5,4,3],[2,1,0]]", {}, (5, 4, 3, 2, 1, 0)),
    ],
)
def test_reads_each_form_of_goal(text, options, goal):
    assert KIND.read(text, options).goal == goal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "1 2 3\n4 2 6\n7 8 0",
            "Line 2: tile 2 is there twice (row 1, column 2 and row 2, column 2), "
            "and tile 5 is missing.",
        ),
        ("1 2 3\n4 5 6\n7 0 19", "row 3, column 3 holds 19, but this board's tiles are 1 to 8"),
        ("1 0 3\n4 0 5", "the gap is there twice"),
        ("1 2 3\n4 5\n6 7 0", "Line 2: row 2 has 2 cells, but the others have 3."),
        ("1 2 3\n4 5 6\n7 8", "Write the gap as 0."),
        ("1 2 3\n4 q 0", "Line 2: the tile in row 2, column 2 must be a whole number"),
        ("1 2 3 4 0 5", "could be 2 rows of 3 or 3 rows of 2"),
        (",1,2,3,", "the gap could be the first cell or the last"),
        ("1 2 3 4 0", "5 cells make no board"),
        ("1 2 3 4 0 5\nwidth = 4", "6 cells do not fill rows of 4"),
        ("1 2 3\n4 0 5\nwidth = 2", "width is 2, but the rows have 3 cells"),
        ("4\n1 2 3\n4 5 6\n7 8 0", "Line 1: this says 4 rows of 4, but there are 3 of 3."),
        ("3x3:1,2,3,0", "3 rows of 3 need 9 cells, not 4"),
        ("[[1,2,3,0]]", "a board has 2 to 12 rows and columns"),
        ("123/405\ngoal = 12/34/50", "The goal has 3 rows of 2, but the board has 2 rows of 3"),
        ("123/405\ngoal = 123/455", "In the goal, line 1: tile 5 is there twice"),
        ("123/405\ngoal = sorted", "must be a board"),
    ],
)
def test_names_the_fault(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        KIND.read(text)


def test_a_fault_in_the_goal_is_translated_whole():
    class Bracketed(NullTranslations):
        def gettext(self, message):
            return message.replace("goal", "[goal]").replace("Line", "[line]")

    with pytest.raises(InputError) as refusal:
        KIND.read("123/405\ngoal = 123/455")
    with speaking(Bracketed()):
        assert say(refusal.value.message).startswith("In the [goal], [line] 1: tile 5")


def test_refuses_a_board_over_the_limit():
    with pytest.raises(TooLarge):
        KIND.read("\n".join(f"{2 * row} {2 * row + 1}" for row in range(13)))


def test_the_eight_puzzle_has_one_size():
    with pytest.raises(InputError, match="3 rows of 3, not 2 of 3"):
        eight.KIND.read("123/405")
    with pytest.raises(InputError, match="3 rows of 3"):
        eight.KIND.unpack(KIND.read("123/405").pack())


@st.composite
def boards(draw):
    side = st.integers(2, 4) | st.integers(2, 12)
    rows, columns = draw(side), draw(side)
    orders = st.permutations(range(rows * columns)).map(tuple)
    return Sliding(rows, columns, draw(orders), draw(orders))


@given(boards(), st.sampled_from(",;\t"))
def test_any_board_survives_text_ids_and_spreadsheets(puzzle, delimiter):
    assert KIND.read(puzzle.text()) == KIND.unpack(puzzle.pack()) == puzzle
    rows = (delimiter.join(str(tile or "") for tile in row) for row in puzzle.grid(puzzle.start))
    assert KIND.read("\n".join(rows)).start == puzzle.start


@given(st.lists(st.sampled_from([*'0123x_. \t\n,/[]:"-', "12", "2x2", "goal=", "width="])))
def test_any_text_is_a_board_or_a_named_error(pieces):
    try:
        puzzle = KIND.read("".join(pieces))
    except InputError:
        return
    assert sorted(puzzle.start) == sorted(puzzle.goal) == list(range(puzzle.rows * puzzle.columns))


@pytest.mark.parametrize(
    "data", [b"", b"\x22\x00", b"\x12\x00\x00", b"\x22\x03\x00", b"\x22\x00\x18", b"\x22\x02\x00"]
)
def test_refuses_damaged_bytes(data):
    with pytest.raises(InputError):
        KIND.unpack(data)
