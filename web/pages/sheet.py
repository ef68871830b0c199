"""A sheet of puzzles to print, with the answers on a page of their own."""

import secrets
from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from solvers import limits
from solvers.budget import Budget
from solvers.kind import AnyKind
from solvers.scene import View
from solvers.solution import Solution
from solvers.text.options import Options
from web import forms
from web.boards import Board
from web.guards import search_budget
from web.loading import Linked, link
from web.new_puzzles import requested_puzzle
from web.qr import qr_code
from web.walkthrough import Walkthrough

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
    asked = forms.options()
    if "seed" not in asked:  # so that the address gives the same sheet again
        level, count = (asked.text(name) or None for name in ("level", "count"))
        seed = secrets.token_hex(3)
        return redirect(url_for(".page", kind=kind, level=level, count=count, seed=seed))
    how_many = asked.integer("count", 6, 1, limits.PRINTED_PUZZLES)
    level = asked.text("level") or "easy"
    options = Options({"seed": asked.text("seed"), "level": level})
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
