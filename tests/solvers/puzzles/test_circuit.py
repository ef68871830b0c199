import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles.circuit import KIND
from solvers.puzzles.circuit.contract import oracle
from solvers.puzzles.circuit.limits import CIRCUIT_SIDE
from solvers.puzzles.circuit.rules import Circuit
from solvers.puzzles.circuit.turned import Turned
from solvers.search.budget import Budget
from solvers.solving import solve

BOARD = "2 4\n\\\\//\n/\\/\\\n"


def random_circuit(seed, rows, columns, share=0.5):
    return Circuit(np.random.default_rng(seed).random((rows, columns)) < share)


def generate(seed, par=None, level=None, **options):
    return KIND.generator.make(str(seed), options, Budget(30), level, par)


@pytest.mark.parametrize(
    "text",
    [
        "1\n" + BOARD,
        "My circuit\n1\n\n" + BOARD,
        "\ufeffInput:\r\n1\r\n2 4\r\n\\\\// \r\n/\\/\\\r\nOutput:\r\n0",
        "\\\\//\n/\\/\\",
        "\\\t\\\t/\t/\n/\t\\\t/\t\\",
        "1,,,\n2,4,,\n\\,\\,/,/\n/,\\,/,\\",
        "２ ４\n＼＼／／\n／＼／＼",
        "╲╲╱╱\n╱╲╱╲",
        r'["\\//", "/\/\"]',
        "2 4\n" + r'"\\\\//"' + "\n" + r'"/\\/\\"',
        r'[["\\","\\","/","/"],["/","\\","/","\\"]]',
    ],
)
def test_every_form_reads_the_same(text):
    assert KIND.read(text).text() == BOARD


def test_a_lone_1_above_one_tile_is_its_size():
    assert KIND.read("1\n/").text() == KIND.read("1\n1 1\n/").text() == "1 1\n/\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n2 2\n//\n/x", "Line 4: cell 2 is “x”"),
        ("3 2\n//\n//", "Line 1: this says 3 rows of 2 cells"),
        ("///\n//\n///", "Line 2: row 2 has 2 cells"),
        ("2\n1 1\n/\n1 1\n/", "Line 1: this says 2 boards. Give one at a time"),
        ("0\n1 1\n/", "Line 1: this says 0 boards"),
        (r'["\\//", "//\\"]', "could be two wires, or one"),
    ],
)
def test_errors_name_the_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_the_size_is_limited():
    with pytest.raises(TooLarge):
        KIND.read("/" * (CIRCUIT_SIDE + 1))


def test_the_judge_answers_each_board():
    text = "3\n1 1\n/\n\n1 2\n//\n2 2\n\\/\n/\\\n"
    assert KIND.judge("acwing-175", text) == "1\nNO SOLUTION\n0"
    assert KIND.judge("acwing-175", "1 1\n/") == "1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2\n1 1\n/\n\n2 2\n//\n/?", "Line 7: cell 2"),
        ("3\n1 1\n/\n1 1\n/", "Line 1: this says 3 boards, but has 2 size lines"),
    ],
)
def test_the_judge_counts_lines_through_the_whole_file(text, message):
    with pytest.raises(InputError, match=message):
        KIND.judge("acwing-175", text)


def test_the_packed_format_is_frozen():
    assert KIND.read(BOARD).pack() == b"\0\2\0\4\xc5"
    assert KIND.unpack(b"\0\2\0\4\xc5").text() == BOARD


@pytest.mark.parametrize("data", [b"", b"\0\0\0\0", b"\0\2\0\4", b"\x07\xd1\0\1" + bytes(251)])
def test_damaged_bytes_are_refused(data):
    with pytest.raises(InputError, match="does not hold a circuit"):
        KIND.unpack(data)


@given(st.lists(st.sampled_from([0, 1, 1023, 1024, 16_384, 262_144, CIRCUIT_SIDE**2 - 1])))
def test_a_state_is_the_set_of_tiles_turned(tiles):
    state, expected = Turned(), set()
    for tile in tiles:
        state, expected = state.toggled(tile), expected ^ {tile}
    assert list(state) == sorted(expected)
    assert {tile for tile in tiles if tile in state} == expected
    direct = Turned()
    for tile in expected:
        direct = direct.toggled(tile)
    assert len({state, direct}) == 1


def test_states_stay_small_on_the_largest_board():
    side = CIRCUIT_SIDE
    circuit = Circuit(np.zeros((side, side), np.bool_))
    tracemalloc.start()
    states = circuit.replay(f"{step},{step}" for step in range(side))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1000 * side
    assert [circuit.is_goal(state) for state in states[-2:]] == [False, True]


@settings(max_examples=6)
@given(st.integers(0, 999), st.sampled_from([(202, 202), (21, 1999)]), st.floats(0, 1))
def test_the_compiled_search_matches_the_plain_one(seed, shape, share):
    circuit = random_circuit(seed, *shape, share)
    solution = solve(circuit, Budget(30))
    assert solution.length == solve(circuit, Budget(30), algorithm="zero-one-bfs").length
    assert circuit.is_goal(circuit.replay(solution.moves)[-1])


@given(oracle.cases(), st.integers(0, 99))
def test_the_lamp_is_lit_exactly_when_no_turn_is_needed(case, turns):
    circuit = KIND.read(oracle.text(case))
    state = circuit.replay(solve(circuit, Budget(30)).moves[:turns])[-1]
    left = oracle.par(Circuit(circuit.wires_in(state)).text().split()[2:])
    assert circuit.is_goal(state) == (left == 0)


def test_a_spent_budget_gives_up_but_parity_needs_none():
    assert solve(KIND.read(BOARD), Budget(0)).status == "gave_up"
    assert "1 row + 2 columns is odd" in solve(KIND.read("//"), Budget(0)).reason


def test_typed_tiles_count_from_one():
    circuit = KIND.read(BOARD)
    assert circuit.interpret(circuit.start, "text", "row 2, column 4") == ["1,3"]
    for typed in ("0 1", "3 1", "12", "-1 1", "1 2 3"):
        with pytest.raises(IllegalMove, match="from 1 1 to 2 4"):
            circuit.interpret(circuit.start, "text", typed)


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        (Edit("turn", "0,3"), "\\\\/\\ /\\/\\"),
        (Edit("turn-at", "", {"row": "2", "column": "1"}), "\\\\// \\\\/\\"),
        (Edit("turn-all"), "//\\\\ \\/\\/"),
        (Edit("size", "", {"rows": "3", "columns": "1"}), "\\ / \\"),
    ],
)
def test_edits(change, rows):
    circuit = KIND.read(BOARD)
    assert KIND.edit(circuit, change).text().split()[2:] == rows.split()
    assert circuit.text() == BOARD


def test_an_edit_off_the_board_is_refused():
    with pytest.raises(InputError, match="not a tile"):
        KIND.edit(KIND.read(BOARD), Edit("turn", "2,0"))


@pytest.mark.parametrize(("shape", "mended"), [((1, 2000), (2, 2000)), ((3, 2), (3, 3))])
def test_mending_makes_the_size_even(shape, mended):
    assert KIND.edit(random_circuit(0, *shape), Edit("mend")).wires.shape == mended


@pytest.mark.parametrize(("size", "most"), [("2x2", 2), ("3x7", 7), ("6x6", 6)])
def test_every_par_can_be_generated(size, most):
    for par in range(1, most + 1):
        assert oracle.par(generate(par, par, size=size).text().split()[2:]) == par


@pytest.mark.parametrize("seed", range(5))
def test_on_a_hard_circuit_the_straight_way_costs_more(seed):
    circuit = generate(seed, level="hard")
    assert solve(circuit, Budget(30), algorithm="bfs").length > solve(circuit, Budget(30)).length


def test_a_size_that_cannot_be_lit_is_not_generated():
    with pytest.raises(InputError, match="must be even"):
        generate(0, size="4x5")
    assert KIND.generator.options_like(random_circuit(0, 1, 2000)) == {"size": "2x500"}


def test_a_large_board_shows_the_part_that_matters():
    circuit = random_circuit(1, 60, 60)
    hinted = KIND.scene(circuit, View("play", [circuit.start], hint="41,17"))
    stepped = KIND.scene(circuit, View("still", circuit.replay(["59,3"]), ["59,3"]))
    assert hinted.parts["window"].holds((41, 17))
    assert stepped.parts["window"].holds((59, 3))
    assert "Too large to draw whole" in stepped.note
    assert circuit.node_spot((0, 0)) is None


def test_without_time_to_trace_the_current_a_board_does_not_say_that_its_lamp_is_off():
    circuit = KIND.read("\\")
    view = View("play", [circuit.start])
    hurried, studied = (KIND.scene(circuit, view, Budget(seconds)) for seconds in (0, 30))
    assert studied.label == "A 1×1 circuit. Current reaches 2 corners. The lamp is lit."
    assert hurried.label == "A 1×1 circuit."
    assert "not shown" in hurried.note
