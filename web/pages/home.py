"""The home page."""

from functools import cache

from flask import Blueprint, render_template

from solvers.budget import Budget
from solvers.kind import AnyKind
from solvers.puzzles import CORE, all_kinds
from solvers.scene import View
from solvers.solving import solve
from web.boards import Board, draw

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    return render_template("home.html", boards=list(map(portrait, all_kinds())), core=len(CORE))


@blueprint.get("/healthz")
def health() -> tuple[str, dict[str, str]]:
    return "ok\n", {"Content-Type": "text/plain", "Cache-Control": "no-store"}


@cache
def portrait(kind: AnyKind) -> Board:
    """The kind's first example, half played."""
    puzzle = kind.read(kind.examples[0].text)
    moves = solve(puzzle, Budget()).moves
    played = moves[: len(moves) // 2]
    return draw(kind, puzzle, View("thumb", puzzle.replay(played), played))
