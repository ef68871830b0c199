"""The search page: the plain searches, animated from traces of the real code."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, render_template, request
from markupsafe import Markup

from fewest.web import asked
from fewest.web.opening.linked import Linked, load
from fewest.web.security import allow_embedding
from fewest.web.showing.tracing import is_on_board, trace
from fewest.web.work.budgets import require_worker, search_budget
from fewest.web.work.cache import shared
from solvers import limits
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.search.listings import LANGUAGES, listing
from solvers.search.problem import Node
from solvers.search.snapshot import Snapshot
from solvers.solving import algorithms_for, find_algorithm, problem_of

blueprint = Blueprint("search", __name__)

TREE_STATES = 60


@blueprint.get("/<kind:kind>/<id>/search")
@shared()
def page(kind: AnyKind, id: str) -> str:
    return render_template("search.html", embedded=allow_embedding(), **panel(load(kind, id)))


def panel(linked: Linked, names: Sequence[str] = ()) -> dict[str, Any]:
    """For `parts/search.html`, with the named searches or else all."""
    puzzle = linked.puzzle
    return {
        "linked": linked,
        "kind": linked.kind,
        "algorithms": [find_algorithm(puzzle, name) for name in names] or algorithms_for(puzzle),
        "on_board": is_on_board(puzzle),
        "board": linked.draw(View("still", [puzzle.start]), among_others=True),
        "listing": listing,
        "languages": LANGUAGES,
    }


@blueprint.post("/fragments/<kind:kind>/<id>/trace")
@shared("SOLVE_LIMIT")
def recorded(kind: AnyKind, id: str) -> Response:
    if not current_app.config["IN_BROWSER"]:
        require_worker()  # most traces are heavy, and a class asks for hundreds at once
    linked = load(kind, id)
    algorithm = find_algorithm(linked.puzzle, request.form.get("algorithm"))
    return jsonify(trace(linked, algorithm, search_budget(limits.TRACED_SECONDS)))


@blueprint.post("/fragments/<kind:kind>/<id>/close-up")
@shared()
def close_up(kind: AnyKind, id: str) -> str:
    linked = load(kind, id)
    puzzle, step = linked.puzzle, asked.number("step", 0, 0, limits.TRACED_STEPS)
    algorithm = find_algorithm(puzzle, request.form.get("algorithm"))
    on_board, snapshot = is_on_board(puzzle), None
    if step <= limits.CLOSE_UP_STEPS:
        snapshot = Snapshot(algorithm, problem_of(puzzle, puzzle.start), step, search_budget())

    @cache
    def picture(node: Node) -> Markup | None:
        state = None if on_board else puzzle.node_state(node)
        return None if state is None else linked.draw(View("thumb", [state])).svg

    return render_template(
        "fragments/close_up.html",
        label=puzzle.node_label,
        algorithm=algorithm,
        snapshot=snapshot,
        on_board=on_board,
        picture=picture,
        shows_tree=bool(snapshot and not on_board and snapshot.reached <= TREE_STATES),
        most_steps=limits.CLOSE_UP_STEPS,
    )
