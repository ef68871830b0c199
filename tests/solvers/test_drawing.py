"""Drawing never searches, and a turn needs none of the heavy libraries."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.errors import OutOfBudget
from solvers.folders import KINDS_FOLDER
from solvers.play.answers import link_fields
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.servers import ROOT

pytestmark = pytest.mark.parametrize("name", NAMES)


def views_of(kind, text):
    solution = solve(kind.read(text), Budget(1))
    stuck = solution.status == "unsolvable"
    for made in {0, len(solution.moves) // 2, len(solution.moves)}:
        moves = solution.moves[:made]
        states = kind.read(text).replay(moves)
        for mode in ("play", "still", "thumb") if made else ("play", "edit", "still", "thumb"):
            yield View(mode, states, moves, min(made, 1), before=states[0], stuck=stuck)


def draw_whole(kind, puzzle, view):
    board = Board(kind, puzzle, replace(view, findings=None), kind.drawing.scene(puzzle, view))
    parts = ("editor", "mend") if view.mode == "edit" else ("controls", "aside", "more")
    return board.svg + "".join(map(board.part, parts))


def test_only_the_study_uses_a_budget(name, monkeypatch):
    kind = get_kind(name)
    for example in kind.examples:
        for view in views_of(kind, example.text):
            puzzle, budget = kind.read(example.text), Budget(30)
            with monkeypatch.context() as patch:
                if kind.drawing.study:
                    view = replace(view, findings=kind.drawing.study(puzzle, view, budget))
                for method in ("__init__", "spent"):
                    patch.setattr(Budget, method, lambda *_: pytest.fail("a drawing searched"))
                assert "<svg" in draw_whole(kind, puzzle, view)


def test_a_board_is_drawn_even_if_its_study_runs_out(name):
    def give_up(*_):
        raise OutOfBudget

    kind = get_kind(name)
    hurried = replace(kind, drawing=replace(kind.drawing, study=give_up))
    for example in kind.examples:
        for view in views_of(kind, example.text):
            puzzle = kind.read(example.text)
            assert hurried.scene(puzzle, view).label
            assert "<svg" in draw_whole(kind, puzzle, view)


def test_a_kind_makes_no_budget_of_its_own(name):
    files = (KINDS_FOLDER / name).rglob("*.py")
    assert [file.name for file in files if re.search(r"\bBudget\(", file.read_text("utf-8"))] == []


A_TURN = """
import sys
sys.modules.update(dict.fromkeys(["flask", "werkzeug", "numba", "PIL"]))  # importing one now fails

from solvers.play.turn import take_turn
from solvers.puzzles import get_kind

name, puzzle_id, first, *others = sys.argv[1:]
turn = take_turn(get_kind(name), puzzle_id, "", [f"move:{first}", "move:no such move"])
assert turn.refused and turn.game.moves == [first], turn.message
turn = take_turn(get_kind(name), puzzle_id, turn.game.history, [f"move:{m}" for m in others])
board = turn.board()
print(turn.message, board.svg, board.part("controls"), board.part("aside"))
"""


def test_a_turn_needs_no_flask_numba_or_pillow(name):
    kind = get_kind(name)
    puzzle = kind.read(kind.examples[0].text)
    moves, puzzle_id = solve(puzzle, Budget(30)).moves, link_fields(kind, puzzle)["id"]
    command = [sys.executable, "-X", "utf8", "-c", A_TURN, name, puzzle_id, *moves]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert ran.stdout.startswith(f"Solved in {len(moves)} moves <svg"), ran.stderr
