"""The builder. Its draft travels with the form, so nothing is stored until it is played."""

import base64
import binascii
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from fewest.web import asked
from fewest.web.errors import explain
from fewest.web.guards import (
    NotLight,
    admit_puzzle,
    charge,
    drawing_budget,
    light_budget,
    search_budget,
)
from fewest.web.loading import link, load
from fewest.web.new_puzzles import GENERATING_SECONDS, requested_puzzle
from fewest.web.store import StoreDown, StoreFull
from solvers.building.editing import Edit
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import InputError, OutOfBudget, PuzzleError
from solvers.kind import AnyKind, Picture
from solvers.play import ids
from solvers.puzzle import AnyPuzzle
from solvers.search.solution import Solution
from solvers.solving import is_provable, solve
from solvers.text.options import Options
from solvers.text.tidy import decode
from solvers.words import phrase

blueprint = Blueprint("builder", __name__)

# Longer text makes a browser's text box crawl; the draft holds the puzzle instead.
TEXT_BOX_CHARACTERS = 100_000
GLANCE_SECONDS = 0.03


@dataclass
class Draft:
    kind: AnyKind
    puzzle: AnyPuzzle | None = None
    text: str | None = None  # for the text box, when it should change
    error: str | None = None
    picture: Picture[Any] | None = None

    def show(self, puzzle: AnyPuzzle) -> None:
        """Take a puzzle that did not come from the text box."""
        self.puzzle = puzzle
        text = puzzle.text()
        self.text = text if len(text) <= TEXT_BOX_CHARACTERS else ""

    def change(self, verb: str, detail: str, fields: dict[str, str]) -> None:
        match verb:
            case "text":
                self.puzzle = self.kind.read(request.form.get("text", ""))
            case "upload":
                self._upload(request.files["file"].read())
            case "example":
                last = len(self.kind.examples) - 1
                example = self.kind.examples[Options({"n": detail}).integer("n", 0, 0, last)]
                self.puzzle, self.text = self.kind.read(example.text), example.text
            case "random":
                self.show(requested_puzzle(self.kind, Options(fields)))
            case _:
                edit = Edit(verb, detail, fields, search_budget(GENERATING_SECONDS))
                self.show(self.kind.edit(self.puzzle or _posted_draft(self.kind), edit))

    def _upload(self, data: bytes) -> None:
        text = decode(data[: TEXT_BOX_CHARACTERS + 1])
        if len(data) <= TEXT_BOX_CHARACTERS and "\x00" not in text:
            self.text = text  # so that a fault in it can be mended in the box
        self.puzzle, self.picture = self.kind.read_file(data)
        if self.text is None:
            self.show(self.puzzle)

    def render(self, template: str, thorough: bool = False) -> str:
        if self.puzzle is None:
            return render_template(template, kind=self.kind, draft=self)
        verdict = _verdict(self.puzzle, thorough)
        stuck = verdict is not None and verdict.status == "unsolvable"
        view = View("edit", [self.puzzle.start], stuck=stuck)
        squeezed = ids.squeeze(self.kind.pack(self.puzzle))
        return render_template(
            template,
            kind=self.kind,
            draft=self,
            verdict=verdict,
            board=draw(self.kind, self.puzzle, view, drawing_budget()),
            packed=base64.urlsafe_b64encode(squeezed).decode(),
            inline_id=ids.inline_id(squeezed),
        )


@blueprint.get("/<kind:kind>")
def page(kind: AnyKind) -> str:
    draft = Draft(kind)
    if puzzle_id := request.args.get("id"):
        draft.show(load(kind, puzzle_id).puzzle)
    else:
        draft.change("example", "0", {})
    return draft.render("builder.html")


@blueprint.post("/<kind:kind>")
def submit(kind: AnyKind) -> ResponseReturnValue:
    admit_puzzle(kind)
    draft = Draft(kind, text=request.form.get("text", ""))
    try:
        draft.puzzle = kind.read(draft.text) if draft.text else _posted_draft(kind)
        linked = link(kind, draft.puzzle)
    except (PuzzleError, StoreDown, StoreFull, HTTPException) as error:
        status, draft.error, _ = explain(error)
        draft.puzzle = draft.puzzle or kind.read(kind.examples[0].text)
        return draft.render("builder.html"), status
    endpoint = "solution.page" if request.form.get("then") == "solve" else "play.page"
    return redirect(linked.url(endpoint, _anchor=request.form.get("anchor") and "picture"), 303)


@blueprint.post("/fragments/<kind:kind>/build")
def build(kind: AnyKind) -> str:
    """Applies the queued changes in order. One that fails leaves the draft as it was."""
    admit_puzzle(kind)
    draft = Draft(kind)
    for change in asked.queued("changes", dict):
        verb, _, detail = str(change.pop("action", "")).partition(":")
        try:
            draft.change(verb, detail, {name: str(value) for name, value in change.items()})
            draft.error = None
        except (InputError, OutOfBudget) as error:
            draft.error = explain(error)[1]
    return draft.render("fragments/draft.html")


@blueprint.post("/fragments/<kind:kind>/check")
def check(kind: AnyKind) -> str:
    """The verdict on a draft that was too hard to judge at a glance."""
    admit_puzzle(kind)
    charge("SOLVE_LIMIT")
    return Draft(kind, _posted_draft(kind)).render("fragments/verdict_later.html", thorough=True)


@blueprint.get("/<kind:kind>/new")
def new(kind: AnyKind) -> ResponseReturnValue:
    linked = link(kind, requested_puzzle(kind, asked.options()))
    return redirect(linked.url(level=asked.options().text("level").lower()))


def _posted_draft(kind: AnyKind) -> AnyPuzzle:
    if not (packed := request.form.get("draft")):
        raise InputError(phrase("there is no puzzle here yet: the text is empty."))
    try:
        return kind.unpack(ids.expand(base64.urlsafe_b64decode(packed.encode())))
    except binascii.Error:
        abort(400, phrase("The draft is damaged."))


def _verdict(puzzle: AnyPuzzle, thorough: bool) -> Solution | None:
    if thorough:
        return solve(puzzle, search_budget(1 if is_provable(puzzle) else 0.3))
    try:
        solution = solve(puzzle, light_budget(GLANCE_SECONDS))
    except NotLight:
        return None
    return solution if solution.optimal or solution.status == "unsolvable" else None
