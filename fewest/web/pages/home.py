"""The home page."""

from flask import Blueprint, render_template

from fewest.web.guards import drawing_budget
from solvers.drawing.board import Board, draw
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.puzzles import CORE, all_kinds
from solvers.solving import solve

blueprint = Blueprint("home", __name__)

_portraits: dict[AnyKind, Board] = {}


@blueprint.get("/")
def page() -> str:
    return render_template("home.html", boards=list(map(portrait, all_kinds())), core=len(CORE))


@blueprint.get("/healthz")
def health() -> tuple[str, dict[str, str]]:
    return "ok\n", {"Content-Type": "text/plain", "Cache-Control": "no-store"}


def portrait(kind: AnyKind) -> Board:
    """The kind's first example, half played. With no slot free it is unplayed, and not kept."""
    if kind in _portraits:
        return _portraits[kind]
    puzzle, budget = kind.read(kind.examples[0].text), drawing_budget()
    solution = solve(puzzle, budget)
    played = solution.moves[: len(solution.moves) // 2]
    board = draw(kind, puzzle, View("thumb", puzzle.replay(played), played), budget)
    return _portraits.setdefault(kind, board) if solution.optimal else board
