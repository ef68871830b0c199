"""Work done as the server starts, so that its first visitors do not wait for it."""

import os
import subprocess
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from fewest.cli.serving.lifeline import end_when_closed
from fewest.translations import TRANSLATED, catalogue, words_for_scripts
from solvers import limits
from solvers.drawing.templating import board_templates
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget

if TYPE_CHECKING:
    from flask import Flask


def begin(app: "Flask") -> None:
    """Compiling kernels holds the interpreter's lock, so a child process does that."""
    program = f"import sys; sys.path[:] = {sys.path!r}; import {__name__} as it; it.fill_caches()"
    child = subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE)
    app.extensions["warming"] = child  # it lasts as long as this holds its standard input open
    for templates in (app.jinja_env, board_templates()):
        for name in templates.list_templates():
            templates.get_template(name)
    for tag in TRANSLATED:
        catalogue(tag)
        words_for_scripts(tag)
    import_module("numba")  # loading its libraries would pause a worker for a tenth of a second
    app.test_client().get("/healthz")  # a first request compiles the routes


def fill_caches() -> None:
    """Those on disk: compiled kernels and the default tables."""
    end_when_closed(sys.stdin.fileno())
    if hasattr(os, "nice"):
        os.nice(10)
    for work in dict.fromkeys(kind.warming.warm_up for kind in all_kinds()):
        if work:
            work(Budget(limits.MAX_SECONDS))
