"""Work done as the server starts, so that its first visitors do not wait for it."""

from flask import Flask

from fewest.cli.serving.workers import step_back
from fewest.translations import TRANSLATED, catalogue, words_for_scripts
from solvers import limits
from solvers.drawing.templating import board_templates
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget
from solvers.solving import solve


def load(app: Flask) -> None:
    """What each process needs. The examples bring in the small tables that easy hints use."""
    for templates in (app.jinja_env, board_templates()):
        for name in templates.list_templates():
            templates.get_template(name)
    for tag in TRANSLATED:
        catalogue(tag)
        words_for_scripts(tag)
    for kind in all_kinds():
        solve(kind.read(kind.examples[0].text), Budget())
    app.test_client().get("/healthz")  # a first request compiles the routes


def fill_caches() -> None:
    """Those on disk: compiled kernels and the default tables. It has a process of its own."""
    step_back(12)  # behind the workers too
    for work in dict.fromkeys(kind.warming.warm_up for kind in all_kinds()):
        if work:
            work(Budget(limits.MAX_SECONDS))
