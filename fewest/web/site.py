"""The pages, and what they stand on. A server and the engine in a browser both answer with them."""

from flask import Flask

from fewest.web import errors, languages, pages, templating
from fewest.web.opening import linked
from fewest.web.work import budgets


def install(app: Flask) -> None:
    for part in (languages, linked, budgets, errors, templating, pages):
        part.install(app)
