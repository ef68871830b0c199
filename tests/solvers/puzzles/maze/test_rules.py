import pytest

from solvers.drawing.scene import View
from solvers.errors import IllegalMove
from solvers.puzzles.maze import KIND
from solvers.search.budget import Budget
from solvers.solving import solve

CORRIDORS = KIND.read("""
S..#...
##.#.#.
.....#.
.###.#G
""")
HALL = KIND.read("""
S.....#
......#
......#
###.###
###G###
""")


def gesture(maze, cell, name, detail):
    return "".join(maze.interpret(cell, name, detail))


def test_a_key_is_one_step():
    assert gesture(CORRIDORS, (0, 0), "key", "right") == "r"
    assert gesture(CORRIDORS, (0, 1), "key", "down-right") == ""
    assert gesture(CORRIDORS, (0, 0), "text", "right") == ""
    diagonal = KIND.read(CORRIDORS.text(), {"diagonal": True})
    assert diagonal.interpret((0, 1), "key", "down-right") == ["dr"]


@pytest.mark.parametrize("name", ["key", "swipe"])
@pytest.mark.parametrize(("direction", "words"), [("down", "A wall"), ("up", "the edge")])
def test_a_bump_says_why(name, direction, words):
    with pytest.raises(IllegalMove, match=words):
        CORRIDORS.interpret((0, 0), name, direction)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize(
    ("cell", "direction", "moves"),
    [((0, 0), "right", "rrdd"), ((2, 2), "left", "lld"), ((2, 4), "up", "uurrddd")],
)
def test_a_swipe_follows_bends_to_a_junction_dead_end_or_goal(diagonal, cell, direction, moves):
    maze = KIND.read(CORRIDORS.text(), {"diagonal": diagonal})
    assert gesture(maze, cell, "swipe", direction) == moves


def test_a_swipe_crosses_a_room_and_stops_at_its_doorways():
    assert gesture(HALL, (0, 0), "swipe", "right") == "rrrrr"
    assert gesture(HALL, (1, 0), "swipe", "right") == "rrrrr"
    assert gesture(HALL, (2, 0), "swipe", "right") == "rrr"
    assert gesture(HALL, (0, 3), "swipe", "down") == "dddd"
    assert gesture(HALL, (3, 3), "swipe", "up") == "u"


def test_a_swipe_round_a_ring_ends_where_it_began():
    assert gesture(KIND.read("S..#G\n.#.##\n...##"), (0, 0), "swipe", "right") == "rrddlluu"


def test_a_click_stops_on_its_cell_but_solves_no_junction():
    assert gesture(CORRIDORS, (0, 0), "at", "1.5,2.5") == "rrd"
    assert gesture(CORRIDORS, (0, 0), "at", "3.5,6.5") == "rrdd"
    assert gesture(CORRIDORS, (2, 4), "at", "2.5,6.5") == "uurrdd"
    assert gesture(CORRIDORS, (2, 0), "at", "2.5,4.5") == "rrrr"
    assert gesture(HALL, (0, 0), "at", "1.5,3.5") == "rrr"
    assert gesture(HALL, (0, 0), "at", "0.5,0.5") == gesture(HALL, (0, 0), "at", "-1,9") == ""
    with pytest.raises(IllegalMove, match="wall"):
        CORRIDORS.interpret((0, 0), "at", "3.5,0.5")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0 0 1 0\n0 1 0 0", "it reaches 3 of the 6 open cells, and the goal is not among them"),
        ("S#G", "it reaches 1 of the 2 open cells, and the goal is not there"),
        ("S#GG", "it reaches 1 of the 3 open cells, and no goal is there"),
        ("S.#GG", "it reaches 2 of the 4 open cells, and no goal is among them"),
        ("1 0 0\n0 0 0", "The start, at row 1, column 1, is inside a wall"),
        ("0 0 0\n0 0 1", "The goal, at row 2, column 3, is inside a wall"),
    ],
)
def test_an_unsolvable_maze_says_why(text, reason):
    assert reason in solve(KIND.read(text), Budget()).reason


def test_reachable_cells():
    reached = KIND.read("S.#G\n.#..").reachable(Budget())
    assert reached.astype(int).tolist() == [[1, 1, 0, 0], [1, 0, 0, 0]]


def test_a_stuck_maze_is_tinted_only_if_there_is_time():
    maze, view = KIND.read("S.#G\n.#.."), View("still", [(0, 0)], stuck=True)
    hurried = KIND.scene(maze, view, Budget(0))
    assert "reach" not in hurried.parts
    assert not hurried.note
    scene = KIND.scene(maze, view, Budget())
    assert scene.parts["reach"].pixels.tolist() == [[1, 1, 0, 0], [1, 0, 0, 0]]
    assert "tinted" in scene.note


def test_the_nearest_goal_is_taken_by_every_exact_search():
    maze = KIND.read("G....\n####.\nG#G.S")
    for name in ("auto", "bfs", "bidirectional", "astar", "astar-euclidean", "astar-chebyshev"):
        assert solve(maze, Budget(), algorithm=name).moves == ("l", "l")
    assert maze.distances([(2, 4), (0, 3), (2, 0), (1, 1)], Budget()) == [2, 3, 0, None]


def test_estimates_among_many_goals_never_overestimate():
    maze = KIND.read("S.........\n" + ".....#..GG\n" * 10)
    assert solve(maze, Budget(), algorithm="astar").length == 9


def test_judges():
    assert KIND.judge("acwing-844", "2 3\n0 0 1\n1 0 0") == "3"
    assert KIND.judge("acwing-1076", "3\n0 0 1\n1 0 1\n1 0 0") == "0 0\n0 1\n1 1\n2 1\n2 2"
    assert KIND.judge("acwing-1076", "1\r\n0\r\n") == "0 0"
    for judge in ("acwing-844", "acwing-1076"):
        assert KIND.judge(judge, "2\n0 1\n1 0") == "-1"
