from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.building.generating import LEVELS
from solvers.errors import IllegalMove, InputError
from solvers.puzzles.cow import KIND, ruler
from solvers.puzzles.cow.contract import oracle
from solvers.puzzles.cow.rules import END, Cow
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.options import Options

POSITIONS = st.integers(0, END) | st.integers(0, 40) | st.integers(END - 9, END)


@pytest.mark.parametrize(
    "text",
    [
        "5 17",
        "5\n17\n",
        "5,17",
        "[5, 17]",
        "k = 17, n = 5",
        "\ufeffCatch that cow\r\n\r\n５\t１７ \r\n",
        "输入样例：\n5 17\n输出样例：\n4",
    ],
)
def test_forms(text):
    assert KIND.read(text) == Cow(5, 17)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5", "Line 1: the text ends without K"),
        ("5 17\n9", "Line 2: expected at most 2 values"),
        ("5\nx", "Line 2: the cow's number, K, must be a whole number"),
        ("-1 4", "farmer's number, N, must be at least 0"),
        ("1 1000001", "at most 1,000,000"),
        ("100,000", "could be one number or two"),
    ],
)
def test_errors(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_judge():
    assert KIND.judge("acwing-1100", "5 17\n") == "4"


def test_every_small_chase_has_the_plain_par():
    for target in range(70):
        pars = [oracle.par((start, target)) for start in range(90)]
        assert Cow(0, target).distances(range(90), Budget()) == pars


@given(POSITIONS, POSITIONS)
def test_from_anywhere_the_best_move_gains_exactly_one(position, target):
    cow = Cow(0, target)
    here, *around = cow.distances(
        [position, *(after for _, after in cow.neighbors(position))], Budget()
    )
    assert here == (0 if position == target else min(around) + 1)
    assert cow.least_moves(position) <= here


def test_solves_from_far_beyond_the_cow():
    cow = Cow(5, 17)
    far = cow.replay(["*2"] * 17)[-1]
    assert solve(cow, Budget(), far).moves == ("-1",) * (5 * 2**17 - 17)


def test_the_last_odd_number_is_reached_by_overshooting():
    assert solve(Cow(END // 2, END - 1), Budget()).moves == ("*2", "-1")


@pytest.mark.parametrize(
    ("position", "move", "message"),
    [(0, "-1", "below 0"), (END, "+1", "ends at"), (END // 2 + 1, "*2", "ends at")],
)
def test_the_line_has_two_ends(position, move, message):
    assert move not in Cow(0, 7).moves(position)
    with pytest.raises(IllegalMove, match=message):
        Cow(0, 7).apply(position, move)


@given(POSITIONS, POSITIONS, POSITIONS)
def test_the_ruler_holds_both_figures(position, target, previous):
    line = ruler.fitting(position, target, previous)
    assert all(number in line for number in (position, target, previous))
    assert 0 <= line.low < line.high <= END
    assert 5 <= len(line.marks) <= 41


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (Edit("numbers", values={"farmer": "2", "cow": "90"}), "2 90"),
        (Edit("shift", "cow:*2"), "5 34"),
        (Edit("shift", "farmer:half"), "2 17"),
        (Edit("pair", "cow:12"), "5 12"),
        (Edit("pair", "3:farmer"), "3 17"),
        (Edit("pair", "farmer:cow"), "17 5"),
        (Edit("pair", "cow:cow"), "5 17"),
        (Edit("pair", "3:4"), "5 17"),
    ],
)
def test_editor(change, text):
    assert KIND.edit(Cow(5, 17), change).text() == text


def test_the_editor_keeps_figures_on_the_line():
    assert KIND.edit(Cow(0, 9), Edit("shift", "farmer:-1")).start == 0
    assert KIND.edit(Cow(0, END - 1), Edit("shift", "cow:*2")).target == END
    with pytest.raises(InputError, match="at least 0"):
        KIND.edit(Cow(0, 9), Edit("pair", "cow:-4"))


@pytest.mark.parametrize("size", ["10", *KIND.generator.settings[0].choices])
def test_every_par_can_be_made(size):
    options = Options({"size": size})
    for par in KIND.generator.pars(options, Budget()):
        cow = KIND.generator.with_par(Random(par), options, par, Budget())
        assert solve(cow, Budget()).length == par
        assert cow.target <= int(size)


def test_levels_differ_and_need_a_step_back():
    pars = []
    for level in LEVELS:
        cows = [KIND.generator.make(str(seed), {}, Budget(), level) for seed in range(20)]
        ways = [solve(cow, Budget()).moves for cow in cows]
        assert all({"*2", "-1"} <= set(way) for way in ways)
        pars.append(sorted(map(len, ways)))
    assert pars[0][-1] < pars[1][0]
    assert pars[1][-1] < pars[2][0]
