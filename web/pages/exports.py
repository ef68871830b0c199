"""Pictures of a board: downloads, link previews, and the backdrop of a large grid."""

from flask import Blueprint, Response, abort, request

from solvers.kind import AnyKind
from solvers.scene import View
from web import forms
from web.boards import Board, draw, png
from web.guards import charge, take_slot
from web.images import board_svg, solution_svg, svg_to_png
from web.loading import Linked, load
from web.pages.solution import posted_walkthrough

blueprint = Blueprint("exports", __name__)

DAY = 24 * 3600
# Packed bytes past which drawing a whole board is heavy work.
HEAVY_PUZZLE = 500_000


@blueprint.get("/<kind:kind>/<id>/board.<any(svg, png):extension>")
def board(kind: AnyKind, id: str, extension: str) -> Response:
    """The position after `moves` or, with `step`, that step of the solution."""
    return _download(board_svg(_requested_board(load(kind, id))), kind.name, extension)


@blueprint.get("/<kind:kind>/<id>/solution.<any(svg, png):extension>")
def solution(kind: AnyKind, id: str, extension: str) -> Response:
    linked = _admitted(load(kind, id))
    walk = posted_walkthrough(linked)
    return _download(solution_svg(walk), f"{kind.name}-solution", extension)


@blueprint.get("/<kind:kind>/<id>/preview.png")
def preview(kind: AnyKind, id: str) -> Response:
    linked = load(kind, id)
    svg = board_svg(_requested_board(linked), kind.title, linked.puzzle.summary())
    return _cached(svg_to_png(svg), "image/png")


@blueprint.get("/<kind:kind>/<id>/backdrop.png")
def backdrop(kind: AnyKind, id: str) -> Response:
    if kind.backdrop is None:
        abort(404)
    charge("SOLVE_LIMIT")
    return _cached(png(kind.backdrop(load(kind, id).puzzle)), "image/png")


def _admitted(linked: Linked) -> Linked:
    charge("SOLVE_LIMIT")
    if linked.packed_size > HEAVY_PUZZLE:
        take_slot()
    return linked


def _requested_board(linked: Linked) -> Board:
    _admitted(linked)
    moves = forms.moves()
    if "step" in request.args:
        plan = posted_walkthrough(linked).plan
        moves += plan[: forms.number("step", len(plan), 0, len(plan))]
    return draw(linked.kind, linked.puzzle, View("still", linked.replay(moves), moves))


def _download(svg: str, name: str, extension: str) -> Response:
    if extension == "png":
        response = _cached(svg_to_png(svg), "image/png")
    else:
        response = _cached(svg.encode(), "image/svg+xml")
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
        response.headers["Content-Security-Policy"] = policy
    response.headers["Content-Disposition"] = f"inline; filename=fewest-{name}.{extension}"
    return response


def _cached(body: bytes, mimetype: str) -> Response:
    return Response(body, mimetype=mimetype, headers={"Cache-Control": f"public, max-age={DAY}"})
