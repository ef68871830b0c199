"""The solution: the search, the player and the list of steps."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from fewest.web import asked
from fewest.web.opening.linked import Linked, link, load
from fewest.web.showing.walkthrough import GOES_SHOWN, Go, Walkthrough
from fewest.web.work.budgets import NotLight, light_budget, search_budget, with_progress
from fewest.web.work.cache import shared
from fewest.web.work.rates import charge
from solvers import limits
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, OutOfBudget
from solvers.judging.problems import JudgeProblem, problems_of
from solvers.kind import AnyKind
from solvers.play.hints import is_worth_carrying
from solvers.puzzle import Puzzle
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import is_provable
from solvers.words import clauses, phrase, say, sentences

blueprint = Blueprint("solution", __name__)

STEPS_COPIED = 10_000
SMALL_PUZZLE_BYTES = 300


class Question:
    """Solve from the position after `played`. A `plan` in the request is a solution in hand."""

    def __init__(self, linked: Linked) -> None:
        self.linked = linked
        self.played = [] if request.values.get("from") == "start" else asked.moves()
        self.states = linked.replay(self.played)
        self.plan = asked.moves("plan") or None
        # A shared link shows the very steps that were shared, even if shorter ones turn up.
        self.keeps_plan = "longer" not in request.values
        if self.plan:
            Walkthrough(linked, self.played, self.plan).require_goal()

    def search(self, budget: Budget) -> Solution:
        solution = self.linked.solve(budget, self.states[-1], self.plan)
        if solution.status == "unsolvable" and self.played:
            whole = self.linked.solve(budget)  # a dead end is not an unsolvable puzzle
            return whole if whole.status == "unsolvable" else solution
        return self.settle(solution)

    def settle(self, solution: Solution) -> Solution:
        if self.plan and (self.keeps_plan or len(self.plan) <= (solution.length or limits.MOVES)):
            return replace(solution, status="solved", moves=tuple(self.plan), reason=None)
        return solution

    def at_once(self) -> Solution | None:
        if not is_provable(self.linked.puzzle):
            quick = self.search(light_budget(0.03))
            return quick if quick.optimal or quick.status == "unsolvable" else None
        return self.search(light_budget())

    def context(self, solution: Solution | None) -> dict[str, Any]:
        walk = Walkthrough(self.linked, self.played, solution.moves if solution else [])
        step = asked.number("step", 0, 0, len(walk.plan))
        stuck = solution is not None and solution.status == "unsolvable"
        goes = _goes(walk, step)
        still = View("still", self.states, self.played, stuck=stuck)
        return {
            "linked": self.linked,
            "kind": self.linked.kind,
            "solution": solution,
            "is_dead_end": stuck and bool(self.played) and solution != self.linked.best,
            "walk": walk,
            "step": step,
            "board": walk.board(step, goes=goes) if walk.plan else self.linked.draw(still),
            "goes": goes,
            "judged": self._judged(solution) if solution and not self.played else [],
            "longer_seconds": 10 if asked.number("seconds", 0, 0, 10) < 10 else 30,
            "carries_plan": solution is None or is_worth_carrying(solution),
        }

    def _judged(self, solution: Solution) -> list[tuple[JudgeProblem, str | None]]:
        """Each judge that could set this puzzle, and what it expects if that is soon said."""
        kind, puzzle = self.linked.kind, self.linked.puzzle
        is_small = self.linked.packed_size <= SMALL_PUZZLE_BYTES

        def output(problem: JudgeProblem) -> str | None:
            is_proved = solution.optimal or solution.status == "unsolvable"
            if not is_proved or not (problem.exercise.output.is_brief or is_small):
                return None
            with suppress(NotLight, OutOfBudget):
                return kind.judges[problem.name].answer(puzzle, solution, light_budget())
            return None

        return [(one, output(one)) for one in problems_of(kind) if one.exercise.fits(puzzle)]


@blueprint.get("/<kind:kind>/<id>/solution")
@shared("SOLVE_LIMIT")
def page(kind: AnyKind, id: str) -> str:
    question = Question(load(kind, id))
    solution = _answer_at_once(question)
    asked_for = {
        name: request.args.get(name) for name in ("moves", "from", "plan", "step", "follow")
    }
    return render_template("solution.html", asked_for=asked_for, **question.context(solution))


@blueprint.post("/fragments/<kind:kind>/<id>/solve")
@shared("SOLVE_LIMIT")
def solve(kind: AnyKind, id: str) -> str:
    question = Question(load(kind, id))

    def answer(solution: Solution, searching: bool = False) -> str:
        context = question.context(solution)
        return render_template("fragments/answer.html", searching=searching, **context)

    if solution := _answer_at_once(question):
        return answer(solution)
    budget = search_budget(
        asked.number("seconds", int(limits.DEFAULT_SECONDS), 1, int(limits.MAX_SECONDS))
    )
    shown: Solution | None = None

    def progress() -> str:
        nonlocal shown
        best = budget.best and question.settle(budget.best)
        html = render_template("fragments/progress.html", budget=budget, best=best)
        if best and best.moves and (shown is None or best.moves != shown.moves):
            shown = best
            return answer(best, searching=True) + html
        return html

    return answer(with_progress(lambda: question.search(budget), progress))


@blueprint.post("/fragments/<kind:kind>/<id>/frame")
@shared()
def frame(kind: AnyKind, id: str) -> str:
    walk = posted_walkthrough(load(kind, id))
    step = asked.number("step", 0, 0, len(walk.plan))
    shown = asked.number("shown", step, 0, len(walk.plan))
    return render_template(
        "fragments/frame.html",
        walk=walk,
        step=step,
        goes=(goes := _goes(walk, step)),
        board=walk.board(step, shown=shown, goes=goes),
        relist=request.form.get("page", type=int) not in (None, walk.page_of(step)),
    )


@blueprint.post("/fragments/<kind:kind>/<id>/moves")
def moves_as_text(kind: AnyKind, id: str) -> Response:
    charge("SOLVE_LIMIT")
    walk = posted_walkthrough(load(kind, id))
    puzzle, steps = walk.linked.puzzle, range(1, min(len(walk.plan), STEPS_COPIED) + 1)
    if request.form.get("as") == "words":
        lines = [f"{step}. {say(walk.words(step))}" for step in steps]
    elif request.form.get("as") == "notation":
        return Response(puzzle.in_notation(walk.played + walk.plan) + "\n", mimetype="text/plain")
    elif type(puzzle).shorthand is Puzzle.shorthand:
        return Response(" ".join(walk.plan) + "\n", mimetype="text/plain")
    else:
        lines = [say(clauses(puzzle.shorthand(*walk.move_at(step)) for step in steps))]
    if left := len(walk.plan) - len(steps):
        lines.append(say(phrase("… and {n:,} more", n=left)))
    return Response("\n".join(lines) + "\n", mimetype="text/plain")


@blueprint.post("/<kind:kind>/<id>/lost")
def lost(kind: AnyKind, id: str) -> ResponseReturnValue:
    """The builder, with the board as it should stand at this step."""
    charge("SOLVE_LIMIT")
    walk = posted_walkthrough(load(kind, id))
    state, _ = walk.move_at(min(asked.number("step", 0, 0, len(walk.plan)) + 1, len(walk.plan)))
    return redirect(link(kind, walk.linked.puzzle.begun_at(state)).url("builder.page"), 303)


def _goes(walk: Walkthrough, step: int) -> list[Go]:
    """A page that is not being followed marks only the first."""
    return walk.goes(step, GOES_SHOWN if request.values.get("follow") else int(step == 0))


def posted_walkthrough(linked: Linked) -> Walkthrough:
    played, plan = asked.moves(), asked.moves("plan")
    if not plan:
        solution = linked.solve(search_budget(), linked.replay(played)[-1])
        if solution.status != "solved":
            raise IllegalMove(sentences(phrase("There are no steps to show."), solution.reason))
        plan = list(solution.moves)
    return Walkthrough(linked, played, plan)


def _answer_at_once(question: Question) -> Solution | None:
    try:
        return question.at_once()
    except NotLight:
        return None
