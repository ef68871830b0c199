"""The search page: the plain searches, animated from traces of the real code."""

from flask import Blueprint, Response, jsonify, render_template, request

from fewest.web import asked
from fewest.web.guards import charge, search_budget
from fewest.web.loading import load
from fewest.web.security import allow_embedding
from fewest.web.tracing import is_on_board, trace
from solvers import limits
from solvers.abilities import NamedNodes, NodesAsBoards
from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.search.snapshot import Entry, Snapshot
from solvers.solving import algorithms_for, find_algorithm, problem_of

blueprint = Blueprint("search", __name__)


@blueprint.get("/<kind:kind>/<id>/search")
def page(kind: AnyKind, id: str) -> str:
    linked = load(kind, id)
    return render_template(
        "search.html",
        linked=linked,
        kind=kind,
        embedded=allow_embedding(),
        algorithms=algorithms_for(linked.puzzle),
        on_board=is_on_board(linked.puzzle),
        board=linked.draw(View("still", [linked.puzzle.start]), among_others=True),
    )


@blueprint.post("/fragments/<kind:kind>/<id>/trace")
def recorded(kind: AnyKind, id: str) -> Response:
    charge("SOLVE_LIMIT")
    linked = load(kind, id)
    algorithm = find_algorithm(linked.puzzle, request.form.get("algorithm"))
    return jsonify(trace(linked, algorithm, search_budget(limits.TRACED_SECONDS)))


@blueprint.post("/fragments/<kind:kind>/<id>/close-up")
def close_up(kind: AnyKind, id: str) -> str:
    linked = load(kind, id)
    puzzle, step = linked.puzzle, asked.number("step", 0, 0, limits.TRACED_STEPS)
    algorithm = find_algorithm(puzzle, request.form.get("algorithm"))
    on_board, snapshot = is_on_board(puzzle), None
    if step <= limits.CLOSE_UP_STEPS:
        snapshot = Snapshot(algorithm, problem_of(puzzle, puzzle.start), step, search_budget())

    def picture(entry: Entry) -> Board | None:
        if on_board or not isinstance(puzzle, NodesAsBoards):
            return None
        state = puzzle.node_state(entry.node)
        return None if state is None else linked.draw(View("thumb", [state]))

    return render_template(
        "fragments/close_up.html",
        label=puzzle.node_label if isinstance(puzzle, NamedNodes) else str,
        algorithm=algorithm,
        snapshot=snapshot,
        on_board=on_board,
        picture=picture,
        most_steps=limits.CLOSE_UP_STEPS,
    )
