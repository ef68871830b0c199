import pytest
from hypothesis import given, settings

from solvers.building.editing import Edit
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.play.answers import answer_object
from solvers.puzzles.kth import KIND, graph
from solvers.puzzles.kth.contract import oracle as oracle
from solvers.puzzles.kth.wording import ordinal
from solvers.search.budget import Budget
from solvers.search.compiling import Kernel
from solvers.search.remembering import if_known
from solvers.solving import solve

SAMPLE = "2 2\n1 2 5\n2 1 4\n1 2 2\n"
COINS = "3 4\n1 2 1\n2 2 3\n2 2 5\n2 3 1\n1 3 9\n"


def answer(text):
    kth, budget = KIND.read(text), Budget(30)
    return answer_object(kth, solve(kth, budget), budget)


def ring(vertices, target, k, size=None):
    edges = [(vertex, vertex % vertices + 1, 1) for vertex in range(1, vertices + 1)]
    return oracle.text((size or vertices, edges, 1, target, k))


def edited(verb, detail="", **values):
    return KIND.edit(KIND.read(SAMPLE), Edit(verb, detail, values)).text()


@pytest.mark.parametrize(
    "text",
    [
        "2 2 1 2 5 2 1 4 1 2 2",
        "\ufeffThe second walk\r\n2,2,\r\n1,2,5\r\n\r\n2,1,4.0\r\n1,2,2\r\n",
        "输入样例：\n２ ２\n1\t2\t5\n2 1 4 \n1 2 2\n输出样例：\n14",
    ],
)
def test_every_spelling_reads_alike(text):
    assert KIND.read(text).text() == SAMPLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2", "must begin with N M"),
        ("2 2\n1 2\n2 1 4 5\n1 2 2", "Line 2: expected “from to weight”, but the line has 2"),
        ("2 2\n1 2 5\n2 1 4\n1 2", "Line 4: expected “S T K”"),
        ("2 2\n1 2 5\n1 2 2", "Line 3: M promises 2 edges"),
        ("2 1\n1 2 5\n2 1 4\n1 2 2", "Line 4: M promises 1 edge "),
        ("2 2\n1 2 5\n\n2 3 4\n1 2 2", "Line 4: in edge 2, the vertex that it enters .* at most 2"),
        ("2 1\n1 2 0\n1 2 2", "Line 2: in edge 1, its weight must be at least 1"),
        ("2 1\n1 2 x\n1 2 2", "Line 2: .* not “x”"),
        ("2 1\n1 2 1\n0 2 2", "Line 3: the start, S, must be at least 1"),
        ("2 1\n1 2 1\n1 2 0", "Line 3: K must be at least 1"),
    ],
)
def test_errors_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


@pytest.mark.parametrize("text", ["10001 0\n1 1 1", "2 1000001\n1 2 1", "1 0\n1 1 10001"])
def test_sizes_past_the_limits_are_refused(text):
    with pytest.raises(TooLarge, match="the limit is"):
        KIND.read(text)


def test_the_judge_prints_the_cost_or_minus_one():
    texts = (SAMPLE, "1 0\n1 1 1", "1 1\n1 1 3\n1 1 2")
    assert [KIND.judge("acwing-178", text) for text in texts] == ["14", "-1", "6"]


@settings(max_examples=200)
@given(oracle.cases())
def test_the_first_k_costs_and_par_equal_the_oracles(case):
    kth = KIND.read(oracle.text(case))
    assert kth.ranking().costs == oracle.costs(case)
    assert solve(kth, Budget(30)).length == oracle.par(case)


@given(oracle.cases())
def test_both_speeds_of_dijkstra_agree(case):
    kth = KIND.read(oracle.text(case))
    compiled = kth.graph.ways_to(kth.target, Budget(), compiled=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "_dijkstra", Kernel(graph._dijkstra._function))
        plain = kth.graph.ways_to(kth.target, Budget())
    assert (compiled.keys.tolist(), compiled.onward) == (plain.keys.tolist(), plain.onward)


def test_of_equal_costs_the_walk_with_fewest_edges_is_par():
    found = answer("3 3\n1 2 1\n2 3 1\n1 3 2\n1 3 2")
    assert (found["cost"], found["moves"], found["optimal"]) == (2, ["3"], True)


def test_cycles_with_an_unreachable_target_need_no_search():
    found = answer(ring(500, 501, 10_000, size=501))
    assert (found["status"], found["cost"], found["stats"]["expanded"]) == ("unsolvable", None, 0)
    assert "no edge enters 501" in found["reason"]


def test_too_few_walks_are_listed():
    assert (
        "only 3 walks lead from 1 to 4, costing 5, 6 and 7"
        in (answer(KIND.examples[-1].text)["reason"])
    )


def test_a_walk_too_long_to_list_still_has_its_cost():
    found = answer(ring(2_000, 1, 10_000))
    assert (found["status"], found["cost"]) == ("gave_up", 20_000_000)
    assert found["lower_bound"] == 20_000_000


def test_the_heaviest_weights_do_not_overflow():
    edges = [(vertex, vertex + 1, 10**9) for vertex in range(1, 10_000)] + [(1, 10_000, 1)]
    assert answer(oracle.text((10_000, edges, 1, 10_000, 2)))["cost"] == 9_999 * 10**9


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 2 2 2", "You have 3 left, and no way on costs exactly that."),
        ("1 2 2 2 2", "You have 0 left, and the cheapest way costs 1."),
        ("1 3 3 3", "You have spent 3 too much."),
        ("1 4", "You have 11 left, and no way on costs exactly that."),
    ],
)
def test_a_lost_game_says_why(moves, reason):
    kth = KIND.read(COINS)
    assert solve(kth, Budget(), kth.replay(moves.split())[-1]).reason == reason


def test_a_hint_continues_any_walk_of_the_right_cost():
    kth = KIND.read(COINS)
    states = kth.replay(["1", "2", "3", "3"])
    assert solve(kth, Budget(), states[3]).moves == ("2", "4")
    assert kth.distances(states, Budget()) == [5, 4, 3, 2, None]


def test_a_tapped_vertex_is_an_edge_or_is_explained():
    kth = KIND.read(COINS)
    middle = kth.apply(kth.start, "1")
    assert kth.interpret(middle, "vertex", "3") == ["4"]
    for vertex, why in [("1", "No arrow leads from 2 to 1"), ("2", "cost 3 and 5")]:
        with pytest.raises(IllegalMove, match=why):
            kth.interpret(middle, "vertex", vertex)
    with pytest.raises(IllegalMove, match="Edge 4 leaves vertex 2"):
        kth.apply(kth.start, "4")


def test_a_large_graph_shows_the_hinted_edge():
    kth = KIND.read(oracle.text((40, [(1, 2, weight) for weight in range(1, 60)], 1, 2, 50)))
    scene = KIND.scene(kth, View("play", [kth.start], hint="50"))
    assert "5 of 59 ways on" in scene.note
    assert 49 in [arrow.edge for arrow in scene.parts["part"].choices]
    assert scene.parts["costs"][-1] == (50, 50)


@pytest.mark.parametrize("text", [COINS, ring(40, 2, 3)], ids=["whole", "too large to draw"])
def test_a_board_whose_study_ran_out_claims_no_cost_and_does_not_search(text):
    kth = KIND.read(text)
    moves = ["1", "4"] if kth.diagram else ["1"]  # to the target, where `is_goal` needs the cost
    board = draw(KIND, kth, View("play", kth.replay(moves), moves), Budget(0))
    assert f">Spent {board.view.state.cost}<" in board.svg
    assert f"at the cost of the {ordinal(kth.k)} walk." in board.scene.label
    assert not board.part("aside")
    assert if_known(kth.ranking) is None


def test_a_ranking_that_runs_out_gives_no_cost_and_is_tried_again():
    kth, spent = KIND.read(SAMPLE), Budget(0)
    found = answer_object(kth, solve(kth, spent), spent)
    assert (found["status"], found["cost"]) == ("gave_up", None)
    assert kth.ranking(Budget()).goal == 14


def test_ordinals():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 22, 113))) == "1st 2nd 3rd 4th 11th 22nd 113th"


@pytest.mark.parametrize(
    ("tool", "edge"), [("more", "1 2 6"), ("less", "1 2 4"), ("reverse", "2 1 5")]
)
def test_tapping_a_price_applies_the_tool(tool, edge):
    assert edited("edge", "1", tool=tool) == SAMPLE.replace("1 2 5", edge)


def test_the_editor_adds_removes_and_resizes():
    assert edited("pair", "2:2") == "2 3\n1 2 5\n2 1 4\n2 2 1\n1 2 2\n"
    assert "\n2 1 9\n" in edited("add", **{"from": "2", "to": "1", "weight": "9"})
    assert edited("remove", edge="1") == "2 1\n2 1 4\n1 2 2\n"
    assert edited("vertices", vertices="1") == "1 0\n1 1 2\n"
    assert edited("walk", start="2", goal="2", k="7").endswith("\n2 2 7\n")
    with pytest.raises(InputError, match="at most 2"):
        edited("pair", "1:3")


@pytest.mark.parametrize(("size", "most"), [("7", 7), ("10", 9), ("14", 11)])
def test_every_par_of_every_size_is_exact_and_no_cheaper_walk_wins(size, most):
    for par in range(3, most + 1):
        kth = KIND.generator.make("seed", {"size": size}, Budget(30), par=par)
        case = (int(size), kth.graph.table().tolist(), kth.source, kth.target, kth.k)
        assert oracle.par(case) == par
        assert oracle.costs(case)[-2] < oracle.costs(case)[-1]
        assert kth.diagram
