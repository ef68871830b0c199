from random import Random

import pytest

from solvers.play.stars import stars_for
from solvers.puzzles import get_kind
from solvers.puzzles.sliding.rules import Sliding
from solvers.search.budget import Budget

KIND = get_kind("sliding")
SHAPES = [(3, 3), (4, 4), (5, 5), (6, 6), (2, 2), (2, 5), (5, 2), (3, 6), (6, 4)]


def shuffled(rng, rows, columns, goal=None):
    cells = range(rows * columns)
    while True:
        start = tuple(rng.sample(cells, len(cells)))
        board = Sliding(rows, columns, start, goal or (*cells[1:], 0))
        if board.solvable:
            return board


def follow(board, state):
    """One move at a time, asking afresh, as a page does."""
    stages = []
    while stage := board.stage(state):
        stages.append(stage)
        state = board.apply(state, stage.moves[0])
        assert len(stages) < 40 * len(state)
    assert board.is_goal(state)
    return stages


@pytest.mark.parametrize(("rows", "columns"), SHAPES)
def test_the_coach_finishes_random_boards_towards_any_goal(rows, columns):
    rng = Random(rows * columns)
    for number in range(20):
        goal = tuple(rng.sample(range(rows * columns), rows * columns)) if number % 2 else None
        board = shuffled(rng, rows, columns, goal)
        follow(board, board.start)


def test_it_goes_row_by_row_and_then_by_columns():
    board = shuffled(Random(1), 4, 4)
    lines = [stage.words.partition(":")[0] for stage in follow(board, board.start)]
    in_order = [
        "Row 1",
        "Row 2",
        "Two rows left, so column 1",
        "Two rows left, so column 2",
        "Last",
    ]
    assert lines == sorted(lines, key=in_order.index)
    assert set(lines) >= set(in_order[:4])


def test_an_unsolvable_board_has_no_stage():
    board = KIND.read("2 1 3/4 5 6/7 8 0")
    assert board.stage(board.start) is None


def test_the_method_earns_two_stars_on_a_shuffled_fifteen_and_par_is_not_needed_for_three():
    for seed in range(5):
        board = KIND.generator.make(str(seed), {"size": "4x4"}, Budget(30))
        par = board.solve(board.start, Budget(30)).length
        assert stars_for(board, par, len(follow(board, board.start))) >= 2
        assert stars_for(board, par, par * 3 // 2) == 3
        assert stars_for(board, par, par * 6) == 1
    assert stars_for(KIND.read("1 2 3/4 5 6/0 7 8"), 2, 4) == 2


def test_slidysim_notation_names_the_way_of_the_tiles():
    board = KIND.read("0 1 2/4 5 3/7 8 6")
    assert board.in_notation(["r", "r", "d", "d"]) == "L2U2"
    assert board.in_notation(["u", "l"]) == "DR"
