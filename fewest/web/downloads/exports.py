"""Pictures of a board: downloads and link previews."""

from flask import Blueprint, Response, request

from fewest.web import asked
from fewest.web.downloads.images import board_svg, solution_svg, svg_to_png
from fewest.web.opening.linked import Linked, load
from fewest.web.pages.backdrop import cached
from fewest.web.pages.solution import posted_walkthrough
from fewest.web.work.budgets import drawing_budget, require_worker
from fewest.web.work.cache import shared
from solvers.drawing.board import Board, draw
from solvers.drawing.scene import View
from solvers.kind import AnyKind

blueprint = Blueprint("exports", __name__)

# Packed bytes past which drawing a whole board is heavy work.
HEAVY_PUZZLE = 20_000


@blueprint.get("/<kind:kind>/<id>/board.<any(svg, png):extension>")
@shared("SOLVE_LIMIT")
def board(kind: AnyKind, id: str, extension: str) -> Response:
    """The position after `moves` or, with `step`, that step of the solution."""
    return _download(board_svg(_requested_board(load(kind, id))), kind.name, extension)


@blueprint.get("/<kind:kind>/<id>/solution.<any(svg, png):extension>")
@shared("SOLVE_LIMIT")
def solution(kind: AnyKind, id: str, extension: str) -> Response:
    require_worker()  # it draws every step
    walk = posted_walkthrough(load(kind, id))
    return _download(solution_svg(walk), f"{kind.name}-solution", extension)


@blueprint.get("/<kind:kind>/<id>/preview.png")
@shared("SOLVE_LIMIT")
def preview(kind: AnyKind, id: str) -> Response:
    linked = load(kind, id)
    svg = board_svg(_requested_board(linked), kind.about.title, linked.puzzle.summary())
    return cached(svg_to_png(svg), "image/png")


def _requested_board(linked: Linked) -> Board:
    if linked.packed_size > HEAVY_PUZZLE or request.path.endswith(".png"):
        require_worker()
    moves = asked.moves()
    if "step" in request.args:
        plan = posted_walkthrough(linked).plan
        moves += plan[: asked.number("step", len(plan), 0, len(plan))]
    view = View("still", linked.replay(moves), moves)
    return draw(linked.kind, linked.puzzle, view, drawing_budget())


def _download(svg: str, name: str, extension: str) -> Response:
    if extension == "png":
        response = cached(svg_to_png(svg), "image/png")
    else:
        response = cached(svg.encode(), "image/svg+xml")
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
        response.headers["Content-Security-Policy"] = policy
    response.headers["Content-Disposition"] = f"inline; filename=fewest-{name}.{extension}"
    return response
