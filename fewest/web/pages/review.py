"""The review of a game: where distance was wasted, and what would have been better."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from fewest.web import asked
from fewest.web.opening import links
from fewest.web.opening.linked import Linked, load
from fewest.web.opening.packs import requested_place
from fewest.web.showing.chart import Chart
from fewest.web.work.budgets import search_budget
from fewest.web.work.cache import shared
from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.kind import AnyKind
from solvers.play.review import Review, review
from solvers.search.budget import Budget
from solvers.words import Phrase

blueprint = Blueprint("review", __name__)

REVIEW_SECONDS = 3
DETOURS_SHOWN = 24


@dataclass(frozen=True)
class Detour:
    moves: range
    cost: int | None  # None: it left no way to the goal
    proved: bool
    played: Phrase
    better: Phrase | None
    board: Board


@blueprint.get("/<kind:kind>/<id>/review")
@shared("SOLVE_LIMIT")
def page(kind: AnyKind, id: str) -> str:
    linked, moves = load(kind, id), asked.moves()
    states = linked.replay(moves)
    found = review(linked.puzzle, moves, states, search_budget(REVIEW_SECONDS))
    runs, budget = found.detours, search_budget()
    return render_template(
        "review.html",
        linked=linked,
        kind=kind,
        place=requested_place(linked),
        moves=moves,
        solved=linked.puzzle.is_goal(states[-1]),
        review=found,
        chart=Chart(found),
        runs=runs,
        detours=[
            _detour(linked, moves, states, found, run, budget) for run in runs[:DETOURS_SHOWN]
        ],
    )


@blueprint.get("/<kind:kind>/<id>/resume")
def resume(kind: AnyKind, id: str) -> ResponseReturnValue:
    """The game after its first `step` moves."""
    linked, moves = load(kind, id), asked.moves()
    kept = moves[: asked.number("step", len(moves), 0, len(moves))]
    linked.replay(kept)
    return redirect(linked.url(moves=links.save_moves(kept, links.room_beside(id))))


def _detour(
    linked: Linked,
    moves: Sequence[str],
    states: Sequence[Any],
    found: Review,
    run: range,
    budget: Budget,
) -> Detour:
    state, describe = states[run.start], linked.puzzle.describe
    better = found.better_move(linked.puzzle, state, run.start, budget)
    view = View("thumb", states[: run.start + 1], moves[: run.start], hint=better)
    return Detour(
        run,
        None if found.is_fatal(run[-1]) else sum(found.waste(index) or 0 for index in run),
        all(found.proved[run.start : run.stop + 1]),
        describe(state, moves[run.start]),
        describe(state, better) if better else None,
        linked.draw(view),
    )
