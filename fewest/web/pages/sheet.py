"""A sheet of puzzles to print, with the answers on a page of their own."""

import secrets
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from fewest.web import asked
from fewest.web.addresses import public
from fewest.web.opening.linked import Linked, link
from fewest.web.opening.new_puzzles import requested_puzzle
from fewest.web.showing.qr import qr_code
from fewest.web.showing.walkthrough import Walkthrough
from fewest.web.work.budgets import search_budget
from solvers import limits
from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.errors import InputError, OutOfBudget
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.text.options import Options

blueprint = Blueprint("sheet", __name__)

SOLVING_SECONDS = 6
TRIES_FOR_ANOTHER = 25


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
    names = ["level", "par", "mode", *(setting.name for setting in kind.generator.settings)]
    chosen: dict[str, Any] = {name: given.text(name) for name in names if name in given}
    if "seed" not in given:  # so that the address gives the same sheet again
        count, seed = given.text("count") or None, secrets.token_hex(3)
        chosen.setdefault("mode", "game")
        return redirect(url_for(".page", kind=kind, **chosen, count=count, seed=seed))
    wanted = given.integer("count", 6, 1, limits.PRINTED_PUZZLES)
    chosen.setdefault("level", "easy")
    form = {"kind": kind, "chosen": chosen, "wanted": wanted}
    try:
        puzzles = _different_puzzles(kind, Options({**chosen, "seed": given.text("seed")}), wanted)
    except (InputError, OutOfBudget) as error:
        return render_template("sheet.html", fault=error.message, **form), 422
    exercises = exercises_of([link(kind, puzzle) for puzzle in puzzles])
    return render_template("sheet.html", exercises=exercises, **form)


def exercises_of(puzzles: list[Linked]) -> list[Exercise]:
    budget = search_budget(SOLVING_SECONDS)
    return [
        _exercise(linked, budget.part(budget.left / (len(puzzles) - number)))
        for number, linked in enumerate(puzzles)
    ]


def _different_puzzles(kind: AnyKind, options: Options, wanted: int) -> list[AnyPuzzle]:
    """Only a repeat is drawn again, so a seed keeps its other puzzles. There may be too few."""
    drawn = [requested_puzzle(kind, options, f" {number}") for number in range(wanted)]
    seen = {puzzle.text() for puzzle in drawn}
    more = (
        requested_puzzle(kind, options, f" again {n}") for n in range(TRIES_FOR_ANOTHER + wanted)
    )
    others = (puzzle for puzzle in more if puzzle.text() not in seen)
    kept: dict[str, AnyPuzzle] = {}
    for puzzle in drawn:
        if chosen := next(others, None) if puzzle.text() in kept else puzzle:
            kept[chosen.text()] = chosen
            seen.add(chosen.text())
    return list(kept.values())


def _exercise(linked: Linked, budget: Budget) -> Exercise:
    solution = linked.solve(budget)
    states = linked.replay(solution.moves)
    return Exercise(
        linked.draw(View("still", states[:1]), among_others=True),
        linked.draw(View("still", states, solution.moves), among_others=True),
        solution,
        Walkthrough(linked, [], solution.moves),
        qr_code(public(linked.url())),
    )
