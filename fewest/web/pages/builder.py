"""The builder."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from fewest.web import asked
from fewest.web.errors import explain
from fewest.web.opening.collections import as_pack
from fewest.web.opening.drafts import Draft, posted, required_puzzle
from fewest.web.opening.linked import link, load
from fewest.web.opening.new_puzzles import for_a_page, requested_puzzle
from fewest.web.opening.packs import save_pack
from fewest.web.store import StoreDown, StoreFull
from fewest.web.work.budgets import (
    NotLight,
    admit_puzzle,
    drawing_budget,
    light_budget,
    search_budget,
)
from fewest.web.work.rates import charge
from solvers import limits
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import OutOfBudget, PuzzleError
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.search.solution import Solution
from solvers.solving import is_provable, solve
from solvers.text.notes import Notes
from solvers.text.tidy import decode
from solvers.words import phrase

blueprint = Blueprint("builder", __name__)

GLANCE_SECONDS = 0.03


@blueprint.get("/<kind:kind>")
def page(kind: AnyKind) -> str:
    draft = Draft(kind)
    if puzzle_id := request.args.get("id"):
        draft.take(load(kind, puzzle_id).puzzle)
    else:
        draft.try_change("example:0", {})
    return _render("builder.html", draft)


@blueprint.post("/<kind:kind>")
def submit(kind: AnyKind) -> ResponseReturnValue:
    """With scripts, only the draft comes. Without, the text has the last word."""
    admit_puzzle(kind)
    draft = Draft(kind, text=request.form.get("text") or None)
    try:
        if "levels" in request.form:
            return _open_as_pack(kind, decode(posted("levels")))
        puzzle = draft.read(draft.text) if draft.text else required_puzzle(kind)
        draft.take(puzzle)
        is_unseen = "review" in request.form and draft.packed != request.form.get("draft")
        if draft.notes.guesses and is_unseen:
            return _render("builder.html", draft)
        linked = link(kind, puzzle)
    except (PuzzleError, OutOfBudget, StoreDown, StoreFull, HTTPException) as error:
        status, draft.error, _ = explain(error)
        if "levels" in request.form:
            draft.text = decode(posted("levels"))
        draft.take(draft.puzzle or kind.read(kind.examples[0].text))
        return _render("builder.html", draft), status
    endpoint = "solution.page" if request.form.get("then") == "solve" else "play.page"
    return redirect(linked.url(endpoint), 303)


def _open_as_pack(kind: AnyKind, text: str) -> ResponseReturnValue:
    charge("SOLVE_LIMIT")
    collection = kind.collection(text) or abort(400, phrase("The draft is damaged."))
    pack, remarks = as_pack(kind, collection, search_budget(limits.MAX_SECONDS))
    within = save_pack(pack) if pack.levels else None
    if within and not remarks:
        return redirect(within.url(), 303)
    return render_template("pack_remarks.html", pack=pack, within=within, remarks=remarks)


@blueprint.post("/fragments/<kind:kind>/build")
def build(kind: AnyKind) -> str:
    """Applies the queued changes in order, and tells the page what each made."""
    admit_puzzle(kind)
    draft, steps, action = Draft(kind), [], ""
    for change in asked.queued("changes", dict):
        action = str(change.pop("action", ""))
        steps.append(draft.try_change(action, {name: str(one) for name, one in change.items()}))
        if draft.notes != Notes():
            steps[-1]["reading"] = render_template("parts/reading.html", notes=draft.notes)
    written = None if action == "text" else draft.written()
    return _render(
        "fragments/draft.html", draft, steps=steps, written=written, photo=draft.notes.photo
    )


@blueprint.post("/fragments/<kind:kind>/check")
def check(kind: AnyKind) -> str:
    """The verdict on a draft that was too hard to judge at a glance."""
    admit_puzzle(kind)
    charge("SOLVE_LIMIT")
    draft = Draft(kind, required_puzzle(kind))
    return _render("fragments/verdict_later.html", draft, thorough=True)


@blueprint.get("/<kind:kind>/new")
def new(kind: AnyKind) -> ResponseReturnValue:
    given = for_a_page(asked.options())
    linked = link(kind, requested_puzzle(kind, given))
    return redirect(linked.url(level=given.text("level").lower(), timed=given.text("timed")))


def _render(template: str, draft: Draft, thorough: bool = False, **more: Any) -> str:
    kind, puzzle = draft.kind, draft.puzzle
    if puzzle is not None:
        verdict = _verdict(puzzle, thorough)
        stuck = verdict is not None and verdict.status == "unsolvable"
        board = draw(kind, puzzle, View("edit", [puzzle.start], stuck=stuck), drawing_budget())
        more |= {"verdict": verdict, "board": board}
    return render_template(template, kind=kind, draft=draft, **more)


def _verdict(puzzle: AnyPuzzle, thorough: bool) -> Solution | None:
    if thorough:
        return solve(puzzle, search_budget(1 if is_provable(puzzle) else 0.3))
    try:
        solution = solve(puzzle, light_budget(GLANCE_SECONDS))
    except NotLight:
        return None
    return solution if solution.optimal or solution.status == "unsolvable" else None
