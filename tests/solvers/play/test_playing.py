"""Games, hints and reviews, which are written once for every kind."""

import pytest

from solvers.errors import IllegalMove, TooLarge
from solvers.play.game import Game
from solvers.play.hints import find_hint
from solvers.play.notation import read_moves, write_moves
from solvers.play.review import review
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import solve


def reviewed(puzzle, moves, seconds=30):
    return review(puzzle, moves, puzzle.replay(moves), Budget(seconds))


def test_undo_and_redo_reach_across_a_restart():
    puzzle = get_kind("lock").read('deadends = [], target = "55"')
    game = Game(puzzle)
    game.play(["1+", "1+"])
    game.restart()
    game.play(["2-"])
    seen = []
    for step in ["undo"] * 3 + ["redo"] * 3:
        game = Game(puzzle, game.history)
        getattr(game, step)()
        seen.append(game.state)
    assert seen == ["00", "20", "00", "20", "00", "09"]


def test_a_turn_stops_at_the_goal():
    game = Game(get_kind("lock").read('deadends = [], target = "2"'))
    game.play(["1+"] * 4)
    assert game.moves == ["1+", "1+"]
    with pytest.raises(IllegalMove, match="finished"):
        game.play(["1+"])


def test_runs_of_moves_are_written_once():
    assert write_moves(list("rdddl")) == "r.d~3.l"
    assert read_moves("r d~3.l") == list("rdddl")
    with pytest.raises(TooLarge):
        read_moves("r~999999999")


@pytest.mark.parametrize("name", NAMES)
def test_following_hints_takes_par_and_wastes_nothing(name):
    puzzle = get_kind(name).generator.make("hints", {}, Budget(30), "easy")
    par, moves, plan = solve(puzzle, Budget(30)).length, [], []
    for left in range(par, 0, -1):
        hint = find_hint(puzzle, moves, puzzle.replay(moves), plan, Budget(30))
        assert (hint.solution.length, hint.solution.optimal) == (left, True)
        moves, plan = [*moves, hint.move], hint.plan
    found = reviewed(puzzle, moves)
    assert found.remaining == list(range(par, -1, -1))
    assert all(found.proved)
    assert found.mistakes == []


def test_hints_on_a_large_board_never_lose_ground():
    puzzle = get_kind("sliding").generator.make("large", {"size": "7x7"}, Budget())
    hint = find_hint(puzzle, [], [puzzle.start], [], Budget(0.2))
    left, moves = hint.solution.length, []
    for turn in range(9):
        state = puzzle.replay(moves)[-1]
        strays = turn % 3 == 2
        moves.append(next(m for m in puzzle.moves(state) if (m != hint.move) == strays))
        hint = find_hint(puzzle, moves, puzzle.replay(moves), hint.plan, Budget(0.05))
        assert hint.solution.length <= left + (1 if strays else -1)
        left = hint.solution.length


@pytest.mark.parametrize(
    ("name", "text", "moves", "remaining", "better"),
    [
        ("eight", "123456078", "r u d r", [2, 1, 2, 1, 0], "r"),
        ("sliding", "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", "r u d r", [2, 1, 2, 1, 0], "r"),
        ("lock", 'deadends = [], target = "02"', "2+ 1+ 1- 2+", [2, 1, 2, 1, 0], "2+"),
        ("maze", "S.G\n...", "r d u r", [2, 1, 2, 1, 0], "r"),
    ],
)
def test_a_review_marks_exactly_the_wasted_move(name, text, moves, remaining, better):
    puzzle, moves = get_kind(name).read(text), moves.split()
    found = reviewed(puzzle, moves)
    assert (found.remaining, found.mistakes, found.waste(1)) == (remaining, [1], 2)
    assert found.better_move(puzzle, puzzle.replay(moves)[1], 1, Budget()) == better


def test_a_review_says_what_it_did_not_prove():
    puzzle = get_kind("sliding").generator.make("large", {"size": "7x7"}, Budget())
    found = reviewed(puzzle, [next(iter(puzzle.moves(puzzle.start)))], 0.3)
    assert None not in found.remaining
    assert not any(found.proved)


def test_a_move_is_reported_and_not_ordered():
    game = Game(get_kind("maze").read("S.\n.G"))
    assert game.play(["d"]) == "You played: Go down to row 2, column 1."


def test_given_moves_stay_borrowed_until_the_player_begins_afresh():
    game = Game(get_kind("maze").read("S...G"), "r/r", given=2)
    steps = [
        (game.undo, True),
        (game.redo, True),
        (lambda: game.play(["r"]), True),
        (game.restart, False),
        (game.undo, True),
        *[(game.undo, True)] * 2,
        (game.undo, False),
        (lambda: game.play(["r"]), False),
    ]
    for step, is_borrowed in steps:
        step()
        assert game.is_borrowed == is_borrowed
