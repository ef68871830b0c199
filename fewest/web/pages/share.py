"""The share sheet, and the long way round for moves that do not fit in a link."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from fewest.web import asked
from fewest.web.addresses import public
from fewest.web.opening import links
from fewest.web.opening.linked import load
from fewest.web.opening.packs import requested_place
from fewest.web.showing.qr import qr_code
from solvers.kind import AnyKind
from solvers.play.challenges import Challenge
from solvers.words import (
    Phrase,
    phrase,
    plural,
)

blueprint = Blueprint("share", __name__)


@blueprint.post("/fragments/<kind:kind>/<id>/share")
def sheet(kind: AnyKind, id: str) -> str:
    linked, moves = load(kind, id), asked.moves()
    solved = linked.puzzle.is_goal(linked.replay(moves)[-1])
    choices = {"puzzle": phrase("The puzzle")}
    if "step" in request.form:
        choices["step"] = phrase("This step")
    elif moves:
        choices["position"] = phrase("My position")
        if solved:
            choices["challenge"] = phrase("A challenge")
    what = request.form.get("what", "step")
    what = what if what in choices else "puzzle"
    title = kind.about.title
    text = phrase(
        "{title}, {summary}. What is the fewest you can do it in?",
        title=title,
        summary=linked.puzzle.summary(),
    )
    # The pack goes along only where leaving it out would turn hints on.
    place = requested_place(linked)
    pack = place.within.id if place and not place.within.pack.has_hints else ""
    endpoint, query, room = "play.page", {}, links.room_beside(id + pack)
    if what == "position":
        query = {"moves": links.save_moves(moves, room)}
    elif what == "challenge":
        challenge = Challenge(moves, asked.options().flag("helped"))
        query = {"challenge": links.save(challenge.pack(), room)}
        text = _boast(title, challenge)
    elif what == "step":
        room = links.room_beside(id, 2)
        endpoint = "solution.page"
        text = phrase("{title}: the solution, step by step.", title=title)
        query = {
            "moves": links.save_moves(moves, room),
            "plan": links.save_moves(asked.moves("plan"), room),
            "step": str(asked.number("step", 0, 0, 10**9)),
        }
    link = public(linked.plain_url(endpoint, **query, pack=pack))
    return render_template(
        "fragments/share.html",
        linked=linked,
        choices=choices,
        what=what,
        link=link,
        frame_url=public(linked.plain_url(embed=1, pack=pack)),
        text=text,
        picture={} if what == "challenge" else query,
        qr=qr_code(link),
    )


@blueprint.post("/<kind:kind>/<id>/with-moves")
def with_moves(kind: AnyKind, id: str) -> ResponseReturnValue:
    linked, moves = load(kind, id), asked.moves()
    linked.replay(moves)
    endpoint = {"review": "review.page", "search": "search.page"}.get(
        request.form.get("to", ""), "solution.page"
    )
    return redirect(linked.url(endpoint, moves=links.save_moves(moves, links.room_beside(id))), 303)


def _boast(title: Phrase, challenge: Challenge) -> Phrase:
    if challenge.helped:
        return plural(
            "{title}: solved in {n:,} move, with hints. Can you do better?",
            "{title}: solved in {n:,} moves, with hints. Can you do better?",
            len(challenge.moves),
            title=title,
        )
    return plural(
        "{title}: solved in {n:,} move. Can you do better?",
        "{title}: solved in {n:,} moves. Can you do better?",
        len(challenge.moves),
        title=title,
    )
