from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.building.generating import LEVELS
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles.bus import KIND, network
from solvers.puzzles.bus.contract import oracle as oracle
from solvers.puzzles.bus.limits import BUS_STOPS
from solvers.search.budget import Budget
from solvers.search.compiling import Kernel
from solvers.solving import solve

SAMPLE = "routes = [[1,2,7],[3,6,7]], source = 1, target = 6"


def edited(text, verb, detail="", **values):
    return KIND.edit(KIND.read(text), Edit(verb, detail, values))


@pytest.mark.parametrize(
    "text",
    [
        "[[1,2,7],[3,6,7]]\n1\n6",
        f"\ufeffExample 1:\r\nInput: {SAMPLE}\r\nOutput: 2\r\n",
        "输入：routes = ［［１，２，７］，［３，６，７］］, source = １, target = ６",
        '{"target": 6, "Source": 1, "routes": [[1, 2, 7.0],\n [3, 6, 7]]}',
    ],
)
def test_every_spelling_reads_alike(text):
    assert KIND.read(text).text() == SAMPLE.replace(" source", "\nsource")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1,2],\n[3,x]]\n1\n3", "Line 2: stop 2 of route 2 must be a whole number, not “x”"),
        ("[[1,2],\n[3],\n[-2]]\n1\n3", "Line 3: stop 1 of route 3 must be at least 0"),
        ("[[1,2.5]]\n1\n3", "stop 2 of route 1 must be a whole number"),
        ("[1,2]\n1\n2", "routes must be a list of lists"),
        ("[[1,2]]\n1", "ends without target"),
        ("[[1,2]]\n-1\n2", "Line 2: the value of source must be at least 0"),
        (f"[[{'9' * 19}]]\n1\n2", "more than 18 digits"),
    ],
)
def test_errors_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_too_many_stops_are_refused():
    with pytest.raises(TooLarge, match="1,000,001 stops in all"):
        KIND.read(f"[[{'1,' * BUS_STOPS}2]]\n1\n2")


def test_the_judge_prints_par_or_minus_one():
    ends = ("1\n6", "1\n9", "9\n9")
    printed = [KIND.judge("leetcode-815", f"[[1,2,7],[3,6,7]]\n{pair}") for pair in ends]
    assert printed == ["2", "-1", "0"]


def test_moves_count_routes_from_zero_and_words_from_one():
    bus = KIND.read(SAMPLE)
    assert solve(bus, Budget()).moves == ("0:7", "1:6")
    assert bus.describe(1, "0:7") == "Take line 1 from stop 1 to stop 7"
    for move, why in [("1:6", "Line 2 does not call at stop 1"), ("0:1", "already"), ("2:7", "no")]:
        with pytest.raises(IllegalMove, match=why):
            bus.apply(1, move)


def test_a_tapped_stop_is_a_ride_or_is_explained():
    bus = KIND.read(SAMPLE)
    assert bus.interpret(7, "stop", "3") == bus.interpret(7, "text", " ３") == ["1:3"]
    with pytest.raises(IllegalMove, match="It is on line 2"):
        bus.interpret(1, "stop", "6")


def test_the_reason_lists_all_that_can_be_reached():
    reason = solve(KIND.read(KIND.examples[-1].text), Budget()).reason
    assert "only lines 2 and 4, and reach only 4 stops (4, 5, 15 and 19)" in reason
    assert solve(KIND.read("[[1,2]]\n1\n3"), Budget()).reason == "No line calls at stop 3."


def test_a_stuck_map_shows_the_stops_that_are_cut_off():
    bus = KIND.read(KIND.examples[-1].text)
    stops = KIND.scene(bus, View("still", [bus.start], stuck=True)).parts["sheet"].stops
    assert [stop.number for stop in stops if stop.is_cut_off] == [6, 7, 9, 12, 13]


def test_searches_are_kept_for_the_start_and_the_target_alone():
    bus = KIND.read(SAMPLE)
    kept = [bus.reach(stop, Budget()) is bus.reach(stop, Budget()) for stop in (1, 6, 7)]
    assert kept == [True, True, False]


@given(oracle.cases())
def test_both_speeds_of_the_search_agree_with_the_oracle(case):
    routes, _, target = case
    bus = KIND.read(oracle.text(case))
    stops = bus.network.numbers.tolist()
    expected = [oracle.par((routes, stop, target)) for stop in stops]
    compiled = bus.network.spread(target, Budget(), compiled=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "_spread", Kernel(network._spread._function))
        plain = bus.network.spread(target, Budget())
    for reach in (compiled, plain):
        assert [reach.rides_from(stop) for stop in stops] == expected


def test_plain_searches_board_a_long_line_once():
    bus = KIND.read(f"{[list(range(20_000)), [19_999, 20_000]]}\n0\n20000")
    assert solve(bus, Budget(30), algorithm="bfs").length == 2


@given(oracle.cases())
def test_tracks_join_their_stops_and_pass_through_no_other(case):
    if chart := KIND.read(oracle.text(case)).map:
        spots = set(chart.spots.values())
        assert len(spots) == len(chart.spots)
        for line in chart.lines:
            for (start, end), hop in zip(pairwise(line.stops), line.hops, strict=False):
                assert hop[0] == pytest.approx(chart.spots[start], abs=4)
                assert hop[-1] == pytest.approx(chart.spots[end], abs=4)
                assert spots.isdisjoint(hop[1:-1])


def test_a_large_network_shows_the_hinted_ride():
    routes = [[0, *range(100 * line, 100 * line + 50)] for line in range(1, 30)]
    bus = KIND.read(f"{routes}\n0\n2020")
    scene = KIND.scene(bus, View("play", [0], hint="19:2020"))
    assert "Too much for one map" in scene.note
    assert [stop.number for stop in scene.parts["sheet"].stops if stop.is_marked] == [2020]
    assert bus.node_spot(0) is None


@pytest.mark.parametrize(
    ("stop", "tool", "lines"),
    [
        ("14", "1", [[12, 13, 14], [13]]),
        ("11", "1", [[11, 12, 13], [13]]),
        ("13", "1", [[12], [13]]),
        ("13", "2", [[12, 13]]),
        ("22", "3", [[12, 13], [13], [22]]),
        ("13", "erase", [[12]]),
    ],
)
def test_tapping_a_stop_edits_the_chosen_line(stop, tool, lines):
    assert edited("[[12,13],[13]]\n12\n13", "stop", stop, tool=tool).lists() == lines


def test_the_editors_fields():
    assert edited(SAMPLE, "stop", "3", tool="start").start == 3
    assert edited(SAMPLE, "stop", "3", tool="goal").target == 3
    assert solve(edited(SAMPLE, "ends", source="2", target="7"), Budget()).length == 1
    assert edited(SAMPLE, "add", stops="[1, 6]").lists()[-1] == [1, 6]
    assert edited(SAMPLE, "remove", line="1").lists() == [[3, 6, 7]]
    with pytest.raises(InputError, match="at most 2"):
        edited(SAMPLE, "remove", line="3")
    with pytest.raises(InputError, match="whole number"):
        edited(SAMPLE, "add", stops="1 two")


@pytest.mark.parametrize(("size", "most"), [("4x4", 4), ("5x5", 6), ("6x6", 8)])
def test_every_par_of_every_town_is_exact_and_drawn_on_its_plan(size, most):
    for par in range(1, most + 1):
        bus = KIND.generator.make("seed", {"size": size}, Budget(30), par=par)
        assert oracle.par((bus.lists(), bus.start, bus.target)) == par
        assert bus.map.is_plan


@given(st.integers(0, 5))
def test_levels_rise(seed):
    made = [KIND.generator.make(str(seed), {}, Budget(30), level) for level in LEVELS]
    easy, medium, hard = (solve(bus, Budget()).length for bus in made)
    assert easy < medium < hard
