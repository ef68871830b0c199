import tracemalloc
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.grids.outlines import contours
from solvers.puzzles.flood import KIND, filled
from solvers.puzzles.flood.contract import oracle
from solvers.puzzles.flood.rules import Flood
from solvers.search.budget import Budget
from solvers.search.problem import Watch
from solvers.solving import solve

POOLS = "WW..\n..W.\nW.WW"


def pours(flood, state=None, algorithm=None):
    return list(solve(flood, Budget(30), state, algorithm).moves)


@pytest.mark.parametrize(
    "text",
    [
        POOLS,
        f"3 4\r\n{POOLS.lower()}\r\n\r\n",
        f"Lake counting, 10 points\n{POOLS}",
        "Two wet fields.\n1 1 0 0\n0 0 1 0\n1 0 1 1",
        "1.0,1.0,0.0,0.0\n0.0,0.0,1.0,0.0\n1.0,0.0,1.0,1.0",
        'Input: grid = [\n["1","1","0","0"],\n["0","0","1","0"],\n["1","0","1","1"]\n]\nOutput: 3',
    ],
)
def test_every_form_gives_the_same_board(text):
    assert KIND.read(text).text() == f"3 4\n{POOLS}"


def test_a_size_line_of_ones_is_no_row_of_lakes():
    assert KIND.read("1\nW").text() == "1 1\nW"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("W..\nW0.\n..W", "Line 2: cell 2 is “0”; it must be “W” or “.”"),
        ("110\n010\n01#", "Line 3: cell 3 is “#”"),
        ("W..\nW.\n..W", "Line 2: row 2 has 2 cells"),
        ("W.\ndiagonal = maybe", "true or false"),
        ("[]", "no cells"),
    ],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(TooLarge, match="4,096"):
        KIND.read("W\n" * 4097)


def test_only_acwing_lets_water_cross_corners():
    assert KIND.judge("leetcode-200", POOLS) == "3"
    assert KIND.judge("acwing-1097", POOLS) == "2"
    assert KIND.judge("leetcode-200", "000") == "0"


def test_the_link_format_is_frozen():
    packed = bytes.fromhex("0100030004c2b0")
    assert KIND.read(POOLS, {"diagonal": True}).pack() == packed
    assert KIND.unpack(packed).text() == f"3 4\n{POOLS}\ndiagonal = true"


def test_any_cell_of_a_dry_region_takes_a_pour():
    flood = KIND.read(POOLS)
    state = flood.apply(flood.start, "2,3")
    assert flood.describe(flood.start, "2,3") == "Pour at row 3, column 4 to fill 3 cells"
    assert list(flood.moves(state)) == ["0,0", "0,1", "2,0"]
    assert pours(flood, state) == ["0,0", "2,0"]
    for move, reason in (("1,2", "already full"), ("1,1", "no hollow"), ("3,0", "off the board")):
        with pytest.raises(IllegalMove, match=reason):
            flood.apply(state, move)


def test_a_known_solution_replays_like_any_other_moves():
    flood = KIND.read(POOLS)
    moves = pours(flood)
    assert flood.replay(moves) == KIND.read(POOLS).replay(moves)
    with pytest.raises(IllegalMove, match="Move 4"):
        flood.replay([*moves, moves[0]])


def test_gestures():
    flood = KIND.read(POOLS)
    assert flood.interpret(0, "at", "0.5,1.5") == ["0,1"]
    assert flood.interpret(0, "at", "1.2,1.5") == ["0,1"]  # a near miss
    assert flood.interpret(1, "at", "1.2,1.5") == ["1,1"]  # but not of a full region
    assert flood.interpret(0, "at", "1.5,1.5") == ["1,1"]
    assert flood.interpret(1, "next", "") == ["1,2"]


def test_edits():
    flood = KIND.read(POOLS)
    assert len(pours(KIND.edit(flood, Edit("diagonal", "", {"diagonal": "true"})))) == 2
    assert len(pours(KIND.edit(flood, Edit("stroke", "1.5,0.5 1.5,1.5", {"tool": "mark"})))) == 1
    assert KIND.edit(flood, Edit("invert")).text() == "3 4\n..WW\nWW.W\n.W.."
    with pytest.raises(InputError, match="tool"):
        KIND.edit(flood, Edit("stroke", "1,1"))


@given(oracle.cases())
def test_regions_equal_the_oracle(case):
    regions, expected = KIND.read(oracle.text(case)).regions(), oracle.regions(case)
    found = [set(map(tuple, np.argwhere(regions.labels == n + 1))) for n in range(len(regions))]
    assert found == expected
    assert regions.sizes.tolist() == list(map(len, expected))


@pytest.mark.parametrize("diagonal", [False, True])
def test_the_compiled_fill_equals_the_plain_ones(diagonal):
    flood = Flood(np.random.default_rng(2).random((190, 230)) < 0.4, diagonal)
    assert pours(flood) == pours(flood, None, "bfs") == pours(flood, None, "dfs")


def test_a_region_is_carried_from_one_slice_of_work_to_the_next():
    hollows = np.ones((1100, 1100), np.bool_)
    hollows[:, -2] = False
    assert Flood(hollows).regions().sizes.tolist() == [1100 * 1098, 1100]


def test_the_plain_fill_visits_each_cell_once():
    flood = KIND.read(POOLS)
    for algorithm in flood.algorithms():
        assert algorithm.run(flood.problem(flood.start), Watch(Budget())).expanded == 6


def test_out_of_time_keeps_the_count_if_it_is_known():
    flood = KIND.read(POOLS)
    assert solve(flood, Budget(0)).status == "gave_up"
    assert not flood.is_goal(flood.start)
    late = solve(flood, Budget(0))
    assert (late.status, late.lower_bound) == ("gave_up", 3)


@given(st.sets(st.integers(0, 9) | st.integers(0, 2**23)), st.randoms())
def test_a_state_is_its_set_of_regions_whatever_the_order(regions, rng):
    states = []
    for _ in range(2):
        state = 0
        for region in rng.sample(sorted(regions), len(regions)):
            assert not filled.is_full(state, region)
            state = filled.with_region(state, region)
        states.append(state)
    assert len(set(states)) == 1
    assert filled.how_many(state) == len(regions)
    assert all(filled.is_full(state, region) for region in regions)
    assert {*range(filled.first_dry(state)), *filled.full_ahead(state)} == regions


def test_states_stay_small_among_many_regions():
    flood = Flood(np.indices((800, 800)).sum(axis=0) % 2 == 0)
    moves = Random(1).sample(pours(flood), 3000)
    tracemalloc.start()
    states = flood.replay(moves)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert flood.distances(states[-1:], Budget()) == [320_000 - 3000]
    assert held < 1000 * len(states)


@given(st.integers(3, 9), st.integers(3, 9), st.booleans(), st.data())
def test_every_par_can_be_made(rows, columns, diagonal, data):
    most = (rows + 1) // 2 * ((columns + 1) // 2) if diagonal else (rows * columns + 1) // 2
    par, options = data.draw(st.integers(1, most)), {"size": f"{rows}x{columns}"}
    flood = KIND.generator.make("s", {**options, "diagonal": diagonal}, Budget(30), par=par)
    assert oracle.par(([map(str, row) for row in flood.hollows * 1], diagonal)) == par


def test_outlines_have_holes_and_necks():
    def loops(rows, diagonal):
        found = contours(np.array(rows), 0, 0, 4, diagonal)
        return {label: path.count("M") for label, path in found.items()}

    assert loops([[1, 1, 1], [1, 0, 1], [1, 1, 1]], False) == {1: 2}
    assert loops([[1, 0], [0, 2]], False) == {1: 1, 2: 1}
    assert loops([[1, 0], [0, 1]], True) == {1: 1}


def test_a_large_board_paints_exactly_the_full_regions():
    flood = Flood(np.random.default_rng(3).random((70, 90)) < 0.4)
    moves = pours(flood)[::7]
    scene = KIND.scene(flood, View("play", flood.replay(moves), moves))
    [(box, water)] = scene.parts["waters"]
    assert box == [0, 0, 900, 700]
    assert np.array_equal(water.pixels > 0, flood.regions().labels % 7 == 1)
    assert "latest pour" in scene.note


@pytest.mark.parametrize("side", [6, 70])
def test_without_time_for_the_regions_the_hollows_are_drawn_dry(side):
    flood = Flood(np.eye(side, dtype=np.bool_))
    board = draw(KIND, flood, View("edit", [flood.start]), Budget(0))
    assert board.scene.label == f"A {side}×{side} board."
    assert "no water is shown" in board.scene.note
    assert "flood-bed" in board.svg
    assert not board.part("aside").strip()


def test_without_time_for_its_surges_a_pour_still_fills_its_region():
    flood = KIND.read(POOLS)
    view = View("play", flood.replay(["0,0"]), ["0,0"], fresh=1)
    for seconds, surges in ((30, 2), (0, 0)):
        basin = KIND.scene(flood, view, Budget(seconds)).parts["basins"][0]
        assert (basin.full, len(basin.surges)) == (True, surges)
