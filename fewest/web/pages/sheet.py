"""A sheet of puzzles to print, with the answers on a page of their own."""

import secrets
from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from fewest.web import asked
from fewest.web.guards import search_budget
from fewest.web.loading import Linked, link
from fewest.web.new_puzzles import requested_puzzle
from fewest.web.qr import qr_code
from fewest.web.walkthrough import Walkthrough
from solvers import limits
from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.text.options import Options

blueprint = Blueprint("sheet", __name__)

SOLVING_SECONDS = 6


@dataclass(frozen=True)
class Exercise:
    start: Board
    end: Board
    solution: Solution
    walk: Walkthrough
    qr: Markup


@blueprint.get("/<kind:kind>/print")
def page(kind: AnyKind) -> ResponseReturnValue:
    given = asked.options()
    if "seed" not in given:  # so that the address gives the same sheet again
        level, count = (given.text(name) or None for name in ("level", "count"))
        seed = secrets.token_hex(3)
        return redirect(url_for(".page", kind=kind, level=level, count=count, seed=seed))
    how_many = given.integer("count", 6, 1, limits.PRINTED_PUZZLES)
    level = given.text("level") or "easy"
    options = Options({"seed": given.text("seed"), "level": level})
    budget = search_budget(SOLVING_SECONDS)
    exercises = [
        _exercise(
            link(kind, requested_puzzle(kind, options, f" {number}")),
            budget.part(budget.left / (how_many - number)),
        )
        for number in range(how_many)
    ]
    return render_template("sheet.html", kind=kind, exercises=exercises, level=level)


def _exercise(linked: Linked, budget: Budget) -> Exercise:
    solution = linked.solve(budget)
    states = linked.replay(solution.moves)
    return Exercise(
        linked.draw(View("still", states[:1]), among_others=True),
        linked.draw(View("still", states, solution.moves), among_others=True),
        solution,
        Walkthrough(linked, [], solution.moves),
        qr_code(linked.url(_external=True)),
    )
