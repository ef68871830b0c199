"""The home page."""

from flask import Blueprint, render_template

from fewest.web import asked
from fewest.web.opening.linked import load
from fewest.web.pages.packs import covers
from fewest.web.work.budgets import drawing_budget
from fewest.web.work.cache import shared
from solvers.drawing.board import Board, draw
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.puzzles import all_kinds
from solvers.solving import solve

blueprint = Blueprint("home", __name__)

PACKS_SHOWN = 4

_portraits: dict[AnyKind, Board] = {}


@blueprint.get("/")
@shared()
def page() -> str:
    boards = list(map(portrait, all_kinds()))
    return render_template("home.html", boards=boards, covers=covers(PACKS_SHOWN))


@blueprint.post("/fragments/<kind:kind>/<id>/thumb")
def thumb(kind: AnyKind, id: str) -> str:
    """A game that the player may go back to."""
    return load(kind, id).thumb(asked.moves()).svg


@blueprint.get("/healthz")
def health() -> tuple[str, dict[str, str]]:
    return "ok\n", {"Content-Type": "text/plain", "Cache-Control": "no-store"}


def portrait(kind: AnyKind) -> Board:
    """The kind's first example, half played. With no worker free it is unplayed, and not kept."""
    if kind in _portraits:
        return _portraits[kind]
    puzzle, budget = kind.read(kind.examples[0].text), drawing_budget()
    solution = solve(puzzle, budget)
    played = solution.moves[: len(solution.moves) // 2]
    board = draw(kind, puzzle, View("thumb", puzzle.replay(played), played), budget)
    return _portraits.setdefault(kind, board) if solution.optimal else board
