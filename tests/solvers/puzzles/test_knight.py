import struct
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles.knight import KIND
from solvers.puzzles.knight.contract import oracle
from solvers.puzzles.knight.jumps import free_jumps
from solvers.puzzles.knight.rules import Knight
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.options import Options

FIELD = "4 3\nK..*\n.*..\n...H"


def rows_of(knight):
    return knight.text().split()[2:]


def stroke(knight, tool, points):
    return KIND.edit(knight, Edit("stroke", points, {"tool": tool}))


@pytest.mark.parametrize(
    "text",
    [
        "K..*\n.*..\n...H",
        "4 3\r\nk . . *\r\n. * . .\r\n. . . h\r\n",
        "The meadow\nK,.,.,*\n.,*,.,.\n.,.,.,H",
        '[["K",".",".","*"],[".","*",".","."],[".",".",".","H"]]',
        "输入：\n４ ３\nＫ．．＊\n．＊．．\n．．．Ｈ\n输出：\n3",
    ],
)
def test_every_spelling_reads_the_same(text):
    assert KIND.read(text).text() == FIELD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 5\nK..*\n.*..\n...H", "Line 1: .* The size is columns first"),
        ("K..\n...", "Line 2: the field ends with no H"),
        ("...\n..H", "Line 2: the field ends with no K"),
        ("K..\n.HK", "Line 2: cell 3 is a second K; the knight is already at row 1, column 1"),
        ("K..\n.#H", "Line 2: cell 2 is “#”"),
        ("K..\n..\n..H", "Line 2: row 2 has 2 cells"),
    ],
)
def test_errors_name_the_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_the_limit_is_2000_a_side():
    assert KIND.read("KH" + "." * 1998).shape == (1, 2000)
    with pytest.raises(TooLarge):
        KIND.read("KH" + "." * 1999)


def test_the_id_format_is_frozen():
    data = bytes.fromhex("0003 0004 0000 0000 0002 0003 1400")
    assert KIND.read(FIELD).pack() == data
    assert KIND.unpack(data).text() == FIELD


@pytest.mark.parametrize(
    "data",
    [
        b"",
        struct.pack(">6H", 3, 4, 0, 0, 2, 3) + b"\0",  # cut short
        struct.pack(">6H", 3, 4, 0, 0, 3, 3) + b"\0\0",  # the goal is off the field
        struct.pack(">6H", 3, 4, 1, 1, 1, 1) + b"\0\0",  # the start is the goal
        struct.pack(">6H", 3, 4, 0, 0, 2, 3) + b"\x80\0",  # the start is a rock
        struct.pack(">6H", 1, 2008, 0, 0, 0, 1) + bytes(251),  # over the limit
    ],
)
def test_a_damaged_id_is_refused(data):
    with pytest.raises(InputError, match="does not hold"):
        KIND.unpack(data)


@pytest.mark.parametrize(
    ("move", "message"),
    [("0,3", "cannot land on a rock"), ("2,0", "two squares one way"), ("3,0", "off the board")],
)
def test_a_bad_jump_says_why(move, message):
    with pytest.raises(IllegalMove, match=message):
        KIND.read(FIELD).apply((2, 2), move)


def test_hints_name_the_long_side_first():
    knight = KIND.read(FIELD)
    assert knight.nudge((0, 0), "1,2") == "Jump two right and one down."
    assert knight.nudge((2, 1), "0,0") == "Jump two up and one left."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("...\n.K.\n..H", "Every jump from the knight, at row 2, column 2"),
        ("K..\n.H.\n...", "Every jump from the star"),
        (KIND.examples[-1].text, "only 15 of the 25 open squares"),
    ],
)
def test_unsolvable_fields_say_why(text, reason):
    assert reason in solve(KIND.read(text), Budget(30)).reason
    assert KIND.judge("acwing-188", text) == "-1"


def test_a_stuck_knight_is_tinted_only_if_there_is_time():
    knight = KIND.read(KIND.examples[-1].text)
    view = View("still", [knight.start], stuck=True)
    hurried = KIND.scene(knight, view, Budget(0))
    assert "reach" not in hurried.parts
    assert not hurried.note
    scene = KIND.scene(knight, view, Budget())
    assert scene.parts["reach"]
    assert "tinted" in scene.note


def test_the_judge_prints_the_par():
    assert KIND.judge("acwing-188", KIND.examples[1].text) == "6"


def test_the_estimate_is_exact_on_an_empty_field():
    middle = (15, 15)
    empty = Knight(np.zeros((31, 31), np.bool_), (0, 0), middle)
    cells = [(row, column) for row in range(4, 27) for column in range(4, 27)]
    assert [free_jumps(cell, middle) for cell in cells] == empty.distances(cells, Budget(30))


@settings(max_examples=3)
@given(st.integers(0, 999))
def test_a_large_field_agrees_with_the_oracle(seed):
    rocks = np.random.default_rng(seed).random((190, 230)) < 0.45
    rocks[:4, :4] = rocks[-4:, -4:] = False
    knight = Knight(rocks, (0, 0), (189, 229))
    solution = solve(knight, Budget(30))
    assert solution.length == oracle.par(rows_of(knight))
    assert knight.distances([knight.start], Budget(30)) == [solution.length]
    assert knight.is_goal(knight.replay(solution.moves)[-1]) == (solution.status == "solved")


def test_rocks_are_painted_round_the_markers_and_lifted_by_a_tap():
    knight = stroke(KIND.read(FIELD), "rock", "0.5,0.5 0.5,3.5")
    assert rows_of(knight)[0] == "K***"
    assert rows_of(stroke(knight, "rock", "0.5,2.5"))[0] == "K*.*"
    assert rows_of(stroke(knight, "erase", "0.5,1.5 0.5,3.5"))[0] == "K..."


def test_a_marker_clears_a_rock_or_swaps_with_the_other():
    knight = KIND.read(FIELD)
    assert rows_of(stroke(knight, "star", "1.5,1.5")) == ["K..*", ".H..", "...."]
    swapped = ["H..*", ".*..", "...K"]
    assert rows_of(stroke(knight, "knight", "2.5,3.5")) == swapped
    assert rows_of(stroke(knight, "star", "0.5,0.5")) == swapped


def test_resizing_keeps_both_markers():
    def resized(text, rows, columns):
        return rows_of(
            KIND.edit(KIND.read(text), Edit("size", "", {"rows": rows, "columns": columns}))
        )

    assert resized(FIELD, "2", "5") == ["K..*.", ".*.H."]
    assert resized("..KH", "1", "2") == ["HK"]
    with pytest.raises(InputError, match="two squares"):
        resized(FIELD, "1", "1")


@pytest.mark.parametrize("size", ["4x4", "4x20", *KIND.generator.settings[0].choices])
def test_the_longest_par_has_exactly_one_shortest_way(size):
    par = KIND.generator.pars(Options({"size": size}), Budget(30))[-1]
    knight = KIND.generator.make("seed", {"size": size}, Budget(30), par=par)
    assert oracle.par(rows_of(knight)) == par
    walks = Counter([knight.start])
    for _ in range(par):
        walks, before = Counter(), walks
        for cell, ways in before.items():
            walks.update({landing: ways for _, landing in knight.neighbors(cell)})
    assert walks[knight.goal] == 1


def test_the_largest_field_is_drawn_with_few_shapes():
    rocks = np.random.default_rng(0).random((2000, 2000)) < 0.3
    rocks[0, :2] = False
    knight = Knight(rocks, (0, 0), (0, 1))
    scene = KIND.scene(knight, View("play", [knight.start]))
    assert len(scene.parts["rocks"]) < 100_000
    assert "plain squares" in scene.note
