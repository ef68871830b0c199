"""The unchanging picture under a very large board."""

from flask import Blueprint, Response, abort

from fewest.web.opening.linked import load
from fewest.web.work.cache import shared
from solvers.drawing.rasters import png
from solvers.kind import AnyKind

blueprint = Blueprint("backdrop", __name__)

DAY = 24 * 3600


@blueprint.get("/<kind:kind>/<id>/backdrop.png")
@shared("SOLVE_LIMIT")
def picture(kind: AnyKind, id: str) -> Response:
    if kind.drawing.backdrop is None:
        abort(404)
    return cached(png(kind.drawing.backdrop(load(kind, id).puzzle)), "image/png")


def cached(body: bytes, mimetype: str) -> Response:
    return Response(body, mimetype=mimetype, headers={"Cache-Control": f"public, max-age={DAY}"})
