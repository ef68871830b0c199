"""The game. The server remembers no player: each request brings the whole history."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request

from solvers.errors import PuzzleError
from solvers.game import Game
from solvers.generating import LEVELS
from solvers.kind import AnyKind
from solvers.notation import read_moves
from solvers.scene import View
from solvers.solution import Solution
from solvers.words import count
from web import forms, links
from web.days import is_daily, read_day
from web.guards import NotLight, charge, light_budget, search_budget
from web.loading import Linked, load
from web.playing import WHICH_WAY, Table

blueprint = Blueprint("play", __name__)


@blueprint.get("/<kind:kind>/<id>")
def page(kind: AnyKind, id: str) -> str:
    linked = load(kind, id)
    table = Table(linked, Game(linked.puzzle))
    try:
        table.game = Game(linked.puzzle, Game.history_of(forms.moves()))
    except PuzzleError as error:
        table.said = f"The moves in this link are damaged, so this is the start. {error}"
        table.refused = True
    par = quick_par(linked)
    if par and par.status == "unsolvable":
        table.said = table.said or f"This puzzle has no solution. {par.reason}"
    context = _context(table, table.game.state)
    if context["daily"] and not is_daily(linked, context["daily"]):
        context["daily"] = None
    return render_template("play.html", **context)


@blueprint.post("/fragments/<kind:kind>/<id>/play")
def play(kind: AnyKind, id: str) -> str:
    linked = load(kind, id)
    game = Game(linked.puzzle, request.form.get("history", ""))
    table = Table(linked, game, strength=forms.number("strength", 0, 0, WHICH_WAY))
    table.plan = read_moves(request.form.get("plan", ""))
    before = game.state
    for entry in forms.queued("inputs", str):
        table.take(entry)
    if game.solved:
        quick_par(linked)
    return render_template("fragments/turn.html", **_context(table, before))


@blueprint.post("/fragments/<kind:kind>/<id>/par")
def par(kind: AnyKind, id: str) -> str:
    charge("SOLVE_LIMIT")
    return render_template("fragments/par.html", par=load(kind, id).solve(search_budget()))


def quick_par(linked: Linked) -> Solution | None:
    """Par, if it is known or costs next to nothing."""
    if linked.best is None and linked.puzzle.provable:
        with suppress(NotLight):
            linked.solve(light_budget())
    return linked.best


def _challenge(linked: Linked) -> int | None:
    """The length of the game that the link boasts of, if that game really solves the puzzle."""
    try:
        moves = read_moves(links.fetch(request.args["challenge"]).decode(errors="replace"))
        return len(moves) if linked.puzzle.is_goal(linked.replay(moves)[-1]) else None
    except PuzzleError:
        return None


def _context(table: Table, before: Any) -> dict[str, Any]:
    linked, game = table.linked, table.game
    view = View(
        "play",
        game.states,
        game.moves,
        table.fresh,
        table.hint.move if table.hint and table.strength == WHICH_WAY else None,
        before,
        stuck=linked.best is not None and linked.best.status == "unsolvable",
    )
    level = request.args.get("level")
    return {
        "linked": linked,
        "kind": linked.kind,
        "table": table,
        "game": game,
        "board": linked.draw(view),
        "par": linked.best,
        "said": f"Solved in {count(len(game.moves), 'move')}" if game.solved else table.said,
        "url_moves": links.moves_if_short(game.moves, 2 * links.room_beside("")),
        "level": level if level in LEVELS else None,
        "daily": read_day(request.args.get("daily", "")),
        "challenged": "challenge" in request.args,
        "challenge": _challenge(linked) if "challenge" in request.args else None,
    }
