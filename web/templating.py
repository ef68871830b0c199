"""What every template may use."""

from flask import Flask

from solvers.answers import headline
from solvers.notation import write_moves
from solvers.scene import CELL
from solvers.words import count
from web.boards import png_uri


def short(number: float) -> str:
    """A coordinate with no more digits than a drawing needs."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def install(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(CELL=CELL, count=count, headline=headline)
    environment.filters.update(n=short, png_uri=png_uri, notation=write_moves, commas="{:,}".format)
