import textwrap

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError, PuzzleError, TooLarge
from solvers.puzzles.maze import KIND
from solvers.search.budget import Budget
from solvers.solving import solve

DIGITS = "0 1 0\n0 0 0\n1 1 0"
DRAWN = "#####\n#S# #\n#   G\n#####"
THIN = "+--+--+--+\n|S |     |\n+  +  +--+\n|      G |\n+--+--+--+"
MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n@.T\nWGS"
PACMAN = "%%%%%%\n%P G.%\n%o%%.%\n%%%%%%"
FORMS = [DIGITS, DRAWN, THIN, MOVING_AI, PACMAN]


def test_each_form_is_understood():
    assert KIND.read(DIGITS).text() == "S#.\n...\n##G"
    assert KIND.read(DRAWN).text() == "#####\n#S#.#\n#...G\n#####"
    assert KIND.read(MOVING_AI).text() == "#S#\n#.G"
    assert KIND.read(PACMAN).text() == "######\n#S..G#\n#.##G#\n######"
    thin = KIND.read(THIN)
    assert (thin.thin, thin.start, thin.goals()) == (True, (0, 0), [(1, 2)])
    assert thin.wall_above.astype(int).tolist() == [[1, 1, 1], [0, 0, 1], [1, 1, 1]]
    assert thin.wall_left.astype(int).tolist() == [[1, 1, 0, 1], [1, 0, 0, 1]]


@pytest.mark.parametrize("clean", FORMS)
@pytest.mark.parametrize(
    "untidy",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
        lambda text: f"\n\nMy favourite maze\n\n{text}\n\n",
        lambda text: f"Input:\n{text}\nOutput:\n8",
        lambda text: f"```\n{text}\n```",
        lambda text: textwrap.indent(text, "    "),
        lambda text: textwrap.indent(text, "\t"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace("\n", "\t\n"),
        lambda text: text.replace("\n", "\n\n"),
        str.lower,
    ],
)
def test_untidy_text_reads_the_same(clean, untidy):
    assert KIND.read(untidy(clean)).pack() == KIND.read(clean).pack()


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("3\n" + DIGITS, DIGITS),
        ("3 3\n010\n000\n110", DIGITS),
        ("grid = [[0,1,0],[0,0,0],[1,1,0]]", DIGITS),
        ("S,1,0\n0,0,0\n1,1,E", DIGITS),
        ("4 5\n" + DRAWN, DRAWN),
        ("S,,#\n,,\n#,,E", "S.#\n...\n#.G"),
        ("S\t\t\n\t\t\n\t\tE", "S..\n...\n..G"),
        ("S#E\n   \n###", "S#G\n...\n###"),
        ("S,.,#\n,,\n#,.,E", "S.#\n#.G"),
        ("█████\n█A█ █\n█   B\n█████", DRAWN),
        ("# # # # #\n# S # . #\n# . . . G\n# # # # #", DRAWN),
        ("# # # # #\n# S #   #\n#       G\n# # # # #", DRAWN),
        ("#,#,#,#,#\n#,S,#,,#\n#,,,,G\n#,#,#,#,#", DRAWN),
        ('["#####", "#S# #", "#   G", "#####"]', DRAWN),
        ('[["S","#"],[".","G"]]', "S#\n.G"),
        ("S#\n\n# G", "S#.\n...\n#.G"),
        ("S###\n.\n###G", "S###\n....\n###G"),
        ("+-+-+-+\n|S|   |\n+ + +-+\n|    G|\n+-+-+-+", THIN),
        ("o---o---o---o\n| S |       |\no   o   o---o\n|         G |\no---o---o---o", THIN),
        ("+--+-----+\n|S |     |\n+  +  +--+\n|      G |\n+--------+", THIN),
        ("┌──┬─────┐\n│S │     │\n│  ╵  ╶──┤\n│      G │\n└────────┘", THIN),
        (
            "+--+--+--+\n|S |     |\n|  |     |\n+  +  +--+\n|        |\n|      G |\n+--+--+--+",
            THIN,
        ),
    ],
)
def test_other_spellings(text, same_as):
    assert KIND.read(text).text() == KIND.read(same_as).text()


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        ("# ###\n#   #\n###.#", (0, 1), (2, 3)),
        ("#####\n    #\n### #", (1, 0), (2, 3)),
        ("# ###\n# S #\n#####", (1, 2), (0, 1)),
        ("+-+ +\n|   |\n+ +-+\n    |\n+-+-+", (0, 1), (1, 0)),
        ("+-+S+\n|   |\n+ +-+\n|    G\n+-+-+", (0, 1), (1, 1)),
        ("  +-+-+\nS     |\n  + +-+\n  |     G\n  +-+-+", (0, 0), (1, 1)),
        ("+ + +\n\n+ + +", (0, 0), (0, 1)),
    ],
)
def test_openings_stand_in_for_markers(text, start, goal):
    maze = KIND.read(text)
    assert (maze.start, maze.goals()) == (start, [goal])


def test_options_override_markers():
    maze = KIND.read(DRAWN + "\nstart = 1,3", {"goal": [2, 1], "diagonal": True})
    assert (maze.start, maze.goals(), maze.diagonal) == ((1, 3), [(2, 1)], True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 1 0\n0 0\n0 0 0", "Line 2: row 2 has 2 cells"),
        ("#S#\n#.S\n#G#", "Line 2: there is a second start here; the first is on line 1"),
        ("###\n#G#\n###", "no start"),
        ("###\n#S#\n###", "no goal"),
        ("S #\n# G", "could be open ground, or could only separate"),
        ("%%%%%\n%S.G%\n%%%%%", "Line 2: the goal could be this letter or"),
        ("#,#\nS,G#", "Line 2: cell 2 holds more than one"),
        (THIN.replace("|S |     |", "|S  |    |"), r"Line 2: a “\|” at character 5 does not line"),
        (THIN.replace("+  +  +--+", "+  + +---+"), "Line 3: a post at character 6"),
        (THIN.replace("+  +  +--+", "+- +  +--+"), "Line 3: the wall at character 1 is only"),
        (THIN.replace("      G ", "  G     "), "Line 4: the marker at character 4 stands between"),
        (THIN.replace(" G", "*G"), r"Line 4: character 7 is “\*”"),
        (THIN.rpartition("\n")[0], r"Line 4: a “\|” at character 1 does not line up"),
        ("+--+--+\n|S  G |", "needs a line of posts below"),
        (MOVING_AI.replace("height 2", "height 3"), "the height is 3, but the map has 2 rows"),
        (MOVING_AI + ".", "Line 6: the row has 4 cells, but the width is 3"),
        (MOVING_AI.replace("\nmap", ""), "three lines"),
        (DIGITS + "\ngoal = 3,0", "row of goal"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "0" * 4097,
        "#" * 4097,
        "#\n" * 4097,
        "# #" + "\n" * 5000 + "#",
        "+-" * 4097 + "+\n|\n+-+",
        "+-+\n| |\n" * 4097 + "+-+",
        "type octile\nheight 99999\nwidth 1\nmap\n.",
        "S\n" + ("G" * 400 + "\n") * 400,
    ],
    ids=lambda text: repr(text[:8]),
)
def test_limits(text):
    with pytest.raises(TooLarge):
        KIND.read(text)


def assert_round_trips(maze):
    assert KIND.read(maze.text()).pack() == maze.pack()
    assert KIND.unpack(maze.pack()).text() == maze.text()


@pytest.mark.parametrize(
    "text",
    [
        "1",
        "0",
        "1 0\n0 1",
        "G.G\n.#.\nstart = 0,0",
        "G.G\n.#.\nstart = 1,1\ndiagonal = yes",
        "+ +\n\n+ +",
        "+" + "-+" * 50 + "\n|S G\n+" + " +" * 50,
    ],
)
def test_awkward_mazes_round_trip(text):
    assert_round_trips(KIND.read(text))


def test_the_packed_form_never_changes():
    assert KIND.read(DIGITS).pack().hex() == "000003000300000000" + "00000001" + "00000008" + "4300"
    assert KIND.read(THIN).pack().hex() == "010002000300000000" + "00000001" + "00000005" + "e780d9"


def assert_maze_or_refusal(load, source):
    try:
        maze = load(source)
    except PuzzleError:
        return
    assert_round_trips(maze)
    assert solve(maze, Budget(30)).status != "gave_up"


PIECES = st.text('01 \n\t,;#%.█SGPo+-|[]"=2ßé', max_size=4)


@given(st.sampled_from(FORMS), st.lists(st.tuples(st.integers(0, 60), st.integers(0, 4), PIECES)))
def test_any_damaged_text_is_a_maze_or_is_refused(text, changes):
    for at, cut, piece in changes:
        text = text[:at] + piece + text[at + cut :]
    assert_maze_or_refusal(KIND.read, text)


@given(st.text() | st.lists(PIECES).map("".join) | st.text("+-| \nSG"))
def test_any_text_is_a_maze_or_is_refused(text):
    assert_maze_or_refusal(KIND.read, text)


@given(st.sampled_from(FORMS), st.integers(0, 24), st.integers(0, 2), st.binary(max_size=2))
def test_any_damaged_link_is_a_maze_or_is_refused(text, at, cut, piece):
    data = KIND.read(text).pack()
    assert_maze_or_refusal(KIND.unpack, data[:at] + piece + data[at + cut :])


def test_a_link_that_claims_more_than_it_holds_is_refused():
    header = np.array([4096, 4096, 0, 0, 0, 1], ">u2").tobytes()
    with pytest.raises(InputError, match="does not hold a maze"):
        KIND.unpack(b"\x00" + header + bytes(100))


WALLED = "5 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 0\n1 1 1 1 1"


@pytest.mark.parametrize(
    "text", [WALLED, WALLED[4:].replace("1", "2"), WALLED.replace("0", "S", 1)]
)
def test_walled_digits_run_between_their_openings(text):
    maze = KIND.read(text)
    assert (maze.start, maze.goal_set) == ((0, 1), {(3, 4)})


def test_judges_and_grids_with_no_wall_round_them_keep_to_the_corners():
    assert [KIND.judge(name, WALLED) for name in KIND.judges] == ["-1"] * 3
    assert KIND.read("1 0\n0 0\n0 0").start == (0, 0)
