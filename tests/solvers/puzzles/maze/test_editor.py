import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.maze import KIND
from solvers.search.budget import Budget
from solvers.solving import solve

BLOCKS = KIND.read("S.#.\n....\n.#.G")
THIN = KIND.read(KIND.examples[0].text)
ROOM = KIND.edit(THIN, Edit("clear"))


def stroke(maze, tool, points):
    return KIND.edit(maze, Edit("stroke", points, {"tool": tool}))


def change(maze, verb, **fields):
    return KIND.edit(maze, Edit(verb, "", fields))


def changed_edges(before, after):
    """The changes to `wall_above`, and those to `wall_left`."""
    sides = ("wall_above", "wall_left")
    return [np.argwhere(getattr(before, side) != getattr(after, side)).tolist() for side in sides]


def test_painting_blocks_spares_the_markers():
    assert stroke(BLOCKS, "wall", "0.5,0.5 0.5,3.5 2.5,3.5").text() == "S###\n...#\n.#.G"
    assert stroke(BLOCKS, "wall", "0.5,2.5").text() == "S...\n....\n.#.G"
    assert stroke(BLOCKS, "erase", "0.5,2.5 2.5,1.5").text() == "S...\n....\n...G"
    assert BLOCKS.text() == "S.#.\n....\n.#.G"


def test_markers_go_where_the_stroke_ends():
    assert stroke(BLOCKS, "start", "1.5,1.5 0.5,2.5").text() == "..S.\n....\n.#.G"
    assert stroke(BLOCKS, "goal", "1.2,0.9 -3,0").text() == "S.#.\nG...\n.#.."


def test_a_shaky_drag_draws_straight_lines():
    drawn = stroke(ROOM, "wall", "2.1,1.0 1.6,2.2 2.4,3.1 2,4 3.2,4.3 4,3.9")
    assert changed_edges(ROOM, drawn) == [[[2, 1], [2, 2], [2, 3]], [[2, 4], [3, 4]]]


def test_a_tap_toggles_the_nearest_edge():
    drawn = stroke(ROOM, "wall", "2.5,3.1")
    assert changed_edges(ROOM, drawn) == [[], [[2, 3]]]
    assert stroke(drawn, "wall", "2.5,2.9").text() == ROOM.text()


def test_erasing_opens_what_it_crosses_or_rubs_along():
    solid = KIND.read("\n|S| | |G|\n".join(["+-+-+-+-+"] * 2) + "\n| | | | |\n+-+-+-+-+")
    through = stroke(solid, "erase", "0.5,0.5 0.4,2.5 1.5,2.5")
    assert changed_edges(solid, through) == [[[1, 2]], [[0, 1], [0, 2]]]
    along = stroke(solid, "erase", "1.1,0.1 0.9,2.9")
    assert changed_edges(solid, along) == [[[1, 0], [1, 1], [1, 2]], []]


def test_resizing_keeps_what_fits():
    assert change(BLOCKS, "size", rows="2", columns="5").text() == "S.#..\n...G."
    smaller = change(THIN, "size", rows="4", columns="5")
    assert (smaller.wall_above[:4] == THIN.wall_above[:4, :5]).all()
    assert smaller.wall_above[-1].all()
    assert smaller.goals() == [(3, 4)]
    assert change(THIN, "size", rows="11", columns="12").reachable(Budget(30)).all()
    with pytest.raises(InputError, match="at most 4,096"):
        change(THIN, "size", rows="5000", columns="3")


def test_changing_style_keeps_the_ways():
    blocks = change(THIN, "style", style="blocks")
    assert solve(blocks, Budget()).length == 2 * solve(THIN, Budget()).length
    assert change(blocks, "style", style="thin").text() == THIN.text()
    outlined = change(BLOCKS, "style", style="thin")
    assert outlined.thin
    assert (outlined.reachable(Budget(30)) == BLOCKS.reachable(Budget(30))).all()


def test_diagonal_and_clear():
    diagonal = change(BLOCKS, "diagonal", diagonal="on")
    assert (diagonal.diagonal, change(diagonal, "diagonal").diagonal) == (True, False)
    assert change(BLOCKS, "clear").text() == "S...\n....\n...G"
    assert solve(ROOM, Budget()).length == 16


POINT = st.tuples(st.floats(-3, 12), st.floats(-3, 12)).map(lambda at: f"{at[0]:.2f},{at[1]:.2f}")
SIDE = st.integers(1, 9).map(str)
EDITS = st.builds(
    Edit,
    st.sampled_from(["stroke", "stroke", "size", "style", "diagonal", "clear"]),
    st.lists(POINT, max_size=3).map(" ".join),
    st.fixed_dictionaries(
        {
            "tool": st.sampled_from(["wall", "erase", "start", "goal"]),
            "style": st.sampled_from(["thin", "blocks"]),
            "rows": SIDE,
            "columns": SIDE,
        }
    ),
)


@given(st.sampled_from(KIND.examples), st.lists(EDITS, max_size=6))
def test_any_edits_leave_a_maze_that_can_be_shared(example, edits):
    maze = KIND.read(example.text)
    for edit in edits:
        maze = KIND.edit(maze, edit)
        assert KIND.unpack(maze.pack()).text() == KIND.read(maze.text()).text() == maze.text()
