import pytest
from hypothesis import given

from solvers.building.editing import Edit
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles.snakes import KIND
from solvers.puzzles.snakes.contract import oracle as oracle
from solvers.puzzles.snakes.generator import greedy_rolls
from solvers.puzzles.snakes.limits import SNAKES_SIDE
from solvers.puzzles.snakes.rules import Snakes
from solvers.puzzles.snakes.track import hopeful_rolls
from solvers.search.budget import Budget
from solvers.solving import solve

JUMPS = {2: 7, 6: 1}


def generate(seed, par=None, level=None, **options):
    return KIND.generator.make(str(seed), options, Budget(30), level, par)


def par_of(board):
    return solve(board, Budget(30), algorithm="bfs").length


@pytest.mark.parametrize(
    "text",
    [
        "board = [[-1,-1,-1],[1,-1,-1],[-1,7,-1]]",
        "Input: board = [[-1,-1,-1],[1,-1,-1],[-1,7,-1]]\nOutput: 2",
        "My board\r\n3\r\n-1 -1 -1\r\n1 -1 -1\r\n-1 7 -1\r\n",
        "-1\t-1\t-1\n1\t-1\t-1\n-1\t7\t-1",
        "【【－１，－１，－１】，【１，－１，－１】，【－１，７，－１】】",
        "[[7,8,9],[1,5,4],[1,7,3]]",
    ],
)
def test_every_form_reads_the_same(text):
    board = KIND.read(text)
    assert (board.side, board.jumps) == (3, JUMPS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("-1 -1 -1\n-1 -1 -1", "Line 2: the board must be square, but it has 2 rows of 3"),
        ("-1 -1\n-1 5", "Line 2: cell 2 of row 2 is 5; .* from 1 to 4"),
        ("0 -1\n-1 -1", "Line 1: cell 1 of row 1 is 0; it must be -1 for a plain square"),
        ("-1 -1\n-1 x", "Line 2: cell 2 must be a whole number"),
    ],
)
def test_errors_name_the_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_the_size_is_limited():
    with pytest.raises(TooLarge):
        KIND.read("-1 " * (SNAKES_SIDE + 1))


def test_the_judge_prints_par_or_minus_one():
    assert KIND.judge("leetcode-909", "[[-1,-1],[-1,3]]") == "1"
    assert KIND.judge("leetcode-909", "[[1,1,-1],[1,1,1],[-1,1,1]]") == "-1"


def test_the_packed_format_is_frozen():
    assert Snakes(3, JUMPS).pack() == b"\3\0\2\0\7\0\6\0\1"
    assert KIND.unpack(b"\3\0\2\0\7\0\6\0\1").jumps == JUMPS


@pytest.mark.parametrize(
    "data", [b"", b"\0", b"\xc9", b"\3\0", b"\3\0\2\0\x0a", b"\3\0\2\0\2", b"\3\0\2\0\7\0\2\0\6"]
)
def test_damaged_bytes_are_refused(data):
    with pytest.raises(InputError, match="does not hold a board"):
        KIND.unpack(data)


def test_a_roll_takes_one_jump_and_never_passes_the_end():
    board = Snakes(3, {2: 7, 7: 3})
    assert board.replay(["1"]) == [1, 7]
    assert board.describe(1, "6") == "Roll 6 to square 7, and slide down the snake to 3"
    with pytest.raises(IllegalMove, match="pass the last square"):
        board.apply(7, "3")


@given(oracle.cases())
def test_the_table_matches_a_plain_search_and_the_estimate_never_exceeds_it(case):
    board = KIND.read(oracle.text(case))
    squares, hopeful = range(1, board.last + 1), hopeful_rolls(board.jumps, board.last)
    for square, left in zip(squares, board.distances(squares, Budget()), strict=True):
        assert left == solve(board, Budget(30), square, "bfs").length
        assert left is None or hopeful[square] <= left


@pytest.mark.parametrize(
    ("jumps", "reason"),
    [
        (dict.fromkeys(range(9, 15), 2), "beyond square 8: the 6 squares after it"),
        ({16: 2}, "beyond square 15: the last square, 16, is a snake's head"),
    ],
)
def test_an_unsolvable_board_names_its_barrier(jumps, reason):
    assert reason in solve(Snakes(4, jumps), Budget()).reason


def test_only_a_stuck_board_shows_its_barrier():
    board = Snakes(4, dict.fromkeys(range(9, 15), 2))
    scenes = (KIND.scene(board, View("still", [1], stuck=stuck)) for stuck in (True, False))
    assert [list(scene.parts["barrier"]) for scene in scenes] == [[9, 10, 11, 12, 13, 14], []]


def test_a_tap_on_a_square_ahead_is_that_roll():
    board = Snakes(4, {})
    assert board.interpret(1, "at", "2.5,3.5") == ["4"]
    assert board.interpret(1, "at", "-0.2,1") == []
    with pytest.raises(IllegalMove, match="Square 16 is out of reach"):
        board.interpret(1, "at", "0.5,0.5")


@pytest.mark.parametrize(
    ("change", "jumps"),
    [
        (Edit("pair", "3:8"), {**JUMPS, 3: 8}),
        (Edit("pair", "2:2"), {6: 1}),
        (Edit("add", "", {"from": "6", "to": "4"}), {2: 7, 6: 4}),
        (Edit("remove", "6"), {2: 7}),
        (Edit("clear"), {}),
        (Edit("size", "", {"side": "5"}), JUMPS),
        (Edit("size", "", {"side": "2"}), {}),
    ],
)
def test_edits(change, jumps):
    assert KIND.edit(Snakes(3, JUMPS), change).jumps == jumps


@pytest.mark.parametrize(
    ("detail", "message"),
    [("1:5", "first square or the last"), ("2:10", "at most 9"), ("2", "give both squares")],
)
def test_bad_edits_are_explained(detail, message):
    with pytest.raises(InputError, match=f"(?i){message}"):
        KIND.edit(Snakes(3, JUMPS), Edit("pair", detail))


@pytest.mark.parametrize(("size", "most"), [("5x5", 4), ("7x7", 8)])
def test_every_par_can_be_generated(size, most):
    for par in range(1, most + 1):
        assert par_of(generate(par, par, size=size)) == par


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_greedy_roll_loses_on_generated_boards(level):
    for seed in range(5):
        board = generate(seed, level=level)
        assert greedy_rolls(board.jumps, board.last) > par_of(board)


def test_only_some_hard_boards_are_won_by_going_down_a_snake():
    def needs_a_snake(board):
        ladders = {foot: top for foot, top in board.jumps.items() if top > foot}
        return par_of(Snakes(board.side, ladders)) > par_of(board)

    assert {needs_a_snake(generate(seed, level="hard")) for seed in range(8)} == {True, False}
    assert not any(needs_a_snake(generate(seed, level="medium")) for seed in range(4))


def test_the_largest_board_shows_the_next_six_squares():
    board = Snakes(SNAKES_SIDE, {20_003: 39_000})
    scene = KIND.scene(board, View("play", [19_998]))
    tags = {square.number: square.tag for square in scene.parts["squares"]}
    assert set(range(19_998, 20_005)) <= set(tags)
    assert tags[20_003] == 39_000
    assert "Too large to draw whole" in scene.note
    assert board.node_spot(1) is None
