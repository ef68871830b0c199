"""Generating the puzzle that a form or query string asks for."""

import secrets

from fewest.web.work.budgets import search_budget
from fewest.web.work.rates import charge
from solvers import limits
from solvers.building.games import MODES
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.search.compiling import is_making_do, making_do
from solvers.text.options import Options

GENERATING_SECONDS = 10


def requested_puzzle(kind: AnyKind, asked: Options, seed_suffix: str = "") -> AnyPuzzle:
    charge("SOLVE_LIMIT")
    names = [setting.name for setting in kind.generator.settings]
    par = asked.integer("par", None, -limits.MOVES, 100 * limits.MOVES) if "par" in asked else None
    # Making do might give another puzzle, and a seed must give the same one everywhere.
    with making_do(is_making_do() and not asked.text("seed")):
        return kind.maker(asked.choice("mode", MODES, "classic")).make(
            (asked.text("seed") or secrets.token_hex(8)) + seed_suffix,
            {name: asked.text(name) for name in names},
            search_budget(GENERATING_SECONDS),
            asked.text("level"),
            par,
        )


def for_a_page(asked: Options) -> Options:
    """A level means game mode, unless a seed is given: released seeds keep their puzzles."""
    is_game = "level" in asked and "seed" not in asked
    return Options({"mode": "game" if is_game else None, **asked.given})
