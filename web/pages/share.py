"""The share sheet, and the long way round for moves that do not fit in a link."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solvers.kind import AnyKind
from solvers.notation import write_moves
from solvers.words import count
from web import forms, links
from web.loading import load
from web.qr import qr_code

blueprint = Blueprint("share", __name__)


@blueprint.post("/fragments/<kind:kind>/<id>/share")
def sheet(kind: AnyKind, id: str) -> str:
    linked, moves = load(kind, id), forms.moves()
    solved = linked.puzzle.is_goal(linked.replay(moves)[-1])
    choices = {"puzzle": "The puzzle"}
    if "step" in request.form:
        choices["step"] = "This step"
    elif moves:
        choices["position"] = "My position"
        if solved:
            choices["challenge"] = "A challenge"
    what = request.form.get("what", "step")
    what = what if what in choices else "puzzle"
    text = f"{kind.title}, {linked.puzzle.summary()}. What is the fewest you can do it in?"
    endpoint, query = "play.page", {}
    if what == "position":
        query = {"moves": links.save_moves(moves, links.room_beside(id))}
    elif what == "challenge":
        query = {"challenge": links.save(write_moves(moves).encode(), links.room_beside(id))}
        text = f"{kind.title}: solved in {count(len(moves), 'move')}. Can you do better?"
    elif what == "step":
        room = links.room_beside(id, 2)
        endpoint, text = "solution.page", f"{kind.title}: the solution, step by step."
        query = {
            "moves": links.save_moves(moves, room),
            "plan": links.save_moves(forms.moves("plan"), room),
            "step": str(forms.number("step", 0, 0, 10**9)),
        }
    url = linked.url(endpoint, _external=True, **query)
    return render_template(
        "fragments/share.html",
        linked=linked,
        choices=choices,
        what=what,
        url=url,
        text=text,
        picture={} if what == "challenge" else query,
        qr=qr_code(url),
    )


@blueprint.post("/<kind:kind>/<id>/with-moves")
def with_moves(kind: AnyKind, id: str) -> ResponseReturnValue:
    linked, moves = load(kind, id), forms.moves()
    linked.replay(moves)
    endpoint = "review.page" if request.form.get("to") == "review" else "solution.page"
    return redirect(linked.url(endpoint, moves=links.save_moves(moves, links.room_beside(id))), 303)
