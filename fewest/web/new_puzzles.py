"""Generating the puzzle that a form or query string asks for."""

import secrets

from fewest.web.guards import charge, search_budget
from solvers import limits
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.text.options import Options

GENERATING_SECONDS = 10


def requested_puzzle(kind: AnyKind, asked: Options, seed_suffix: str = "") -> AnyPuzzle:
    charge("SOLVE_LIMIT")
    names = [setting.name for setting in kind.generator.settings]
    return kind.generator.make(
        (asked.text("seed") or secrets.token_hex(8)) + seed_suffix,
        {name: asked.text(name) for name in names},
        search_budget(GENERATING_SECONDS),
        asked.text("level"),
        asked.integer("par", None, -limits.MOVES, 100 * limits.MOVES) if "par" in asked else None,
    )
