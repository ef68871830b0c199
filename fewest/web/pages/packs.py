"""The list of packs, one pack, its sheet, and a player's results."""

from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fewest.web import asked
from fewest.web.addresses import public
from fewest.web.opening import links
from fewest.web.opening.linked import Linked
from fewest.web.opening.packs import LinkedPack, load_level, load_pack
from fewest.web.pages.sheet import SOLVING_SECONDS, exercises_of
from fewest.web.showing.qr import qr_code
from fewest.web.work.budgets import search_budget
from fewest.web.work.cache import shared
from fewest.web.work.rates import charge
from solvers import limits
from solvers.drawing.board import Board
from solvers.errors import IllegalMove
from solvers.play.challenges import Challenge
from solvers.play.packs import PackLevel, Results, built_in_names
from solvers.play.stars import Par, stars_for
from solvers.puzzles import get_kind
from solvers.search.budget import Budget

blueprint = Blueprint("packs", __name__)

# The level that stands for a built-in pack: one of medium size.
COVER = 12


@dataclass(frozen=True)
class Checked:
    """A game from a player's results, replayed."""

    within: LinkedPack
    linked: Linked
    game: Challenge | None
    par: Par | None = None  # None unless the game solves it

    @property
    def is_solved(self) -> bool:
        return self.par is not None

    @property
    def url(self) -> str | None:
        """Of the game's review or, with hints off, of the game. None if it would be too long."""
        room = links.room_beside(self.linked.id + self.within.id)
        moves = self.game and links.moves_if_short(self.game.moves, room)
        endpoint = "review.page" if self.within.pack.has_hints else "play.page"
        return self.linked.url(endpoint, moves=moves, pack=self.within.id) if moves else None

    @property
    def stars(self) -> int:
        if not (self.game and self.par and self.par.length is not None):
            return 0
        return stars_for(self.linked.puzzle, self.par.length, len(self.game.moves))


def covers(most: int | None = None) -> list[tuple[LinkedPack, Board]]:
    packs = map(load_pack, sorted(built_in_names(), key=_rank)[:most])
    return [(one, load_level(one.pack.levels[COVER]).thumb()) for one in packs]


def _rank(name: str) -> int:
    game = get_kind(name).game
    return game.pack_rank if game else 0


@blueprint.get("/packs")
@shared()
def index() -> str:
    return render_template("packs.html", covers=covers())


@blueprint.get("/pack/<id>")
@shared("SOLVE_LIMIT")
def page(id: str) -> str:
    within, link = load_pack(id), public(url_for(".page", id=id))
    numbers = _asked_page(within)
    boards = [linked.thumb() for linked in within.puzzles(numbers)]
    shown = {"numbers": numbers, "boards": boards, "link": link, "qr": qr_code(link)}
    return render_template("pack.html", within=within, **shown)


def _asked_page(within: LinkedPack) -> range:
    return within.pages[asked.number("page", 1, 1, len(within.pages)) - 1]


@blueprint.get("/pack/<id>/print")
def sheet(id: str) -> str:
    charge("SOLVE_LIMIT")
    within = load_pack(id)
    exercises = exercises_of(within.puzzles(numbers := _asked_page(within)))
    return render_template("pack_sheet.html", within=within, exercises=exercises, first=numbers[0])


@blueprint.post("/pack/<id>/results")
def send_results(id: str) -> ResponseReturnValue:
    games = asked.queued("games", str | None, limits.PACK_LEVELS)[: len(load_pack(id).pack.levels)]
    results = Results.of(request.form.get("name", "").strip(), games)
    saved = links.save(results.pack(), links.room_beside(id))
    return redirect(url_for(".results", id=id, results_id=saved), 303)


@blueprint.get("/pack/<id>/results/<results_id>")
def results(id: str, results_id: str) -> str:
    charge("SOLVE_LIMIT")
    within, sent = load_pack(id), Results.unpack(links.fetch(results_id))
    games, budget = iter(sent.games), search_budget(SOLVING_SECONDS)
    share = SOLVING_SECONDS / max(1, sum(game is not None for game in sent.games))
    checked = [
        _check(within, level, next(games, None), budget.part(share)) for level in within.pack.levels
    ]
    return render_template("results.html", within=within, name=sent.name, checked=checked)


def _check(within: LinkedPack, level: PackLevel, game: Challenge | None, budget: Budget) -> Checked:
    linked, par = load_level(level), None
    with suppress(IllegalMove):
        if game and linked.puzzle.is_goal(linked.replay(game.moves)[-1]):
            par = within.par_of(level) if within.is_built_in else Par.of(linked.solve(budget))
    return Checked(within, linked, game, par)
