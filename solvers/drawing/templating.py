"""Where boards' templates are found, and what every template may use."""

from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, Template
from markupsafe import Markup

from solvers import words
from solvers.drawing.rasters import png_uri
from solvers.drawing.scene import CELL
from solvers.folders import KINDS_FOLDER

SHARED_TEMPLATES = FileSystemLoader(Path(__file__).with_name("templates"))


def short(number: float) -> str:
    """A coordinate with no more digits than a drawing needs."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def html_phrase(message: str, /, **slots: object) -> Markup:
    """A phrase with tags in it. Its slots are escaped."""
    return Markup(words.language().gettext(message)).format(**slots)


def html_plural(one: str, many: str, n: int, /, **slots: object) -> Markup:
    return Markup(words.language().ngettext(one, many, n)).format(n=n, **slots)


def equip(environment: Environment) -> Environment:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(
        CELL=CELL,
        phrase=words.phrase,
        plural=words.plural,
        html_phrase=html_phrase,
        html_plural=html_plural,
        sentences=words.sentences,
    )
    environment.filters.update(n=short, png_uri=png_uri, commas="{:,}".format, say=words.say)
    return environment


@cache
def board_templates() -> Environment:
    """`lock/board.svg` is `solvers/puzzles/lock/templates/board.svg`."""
    kinds: dict[str, BaseLoader] = {
        folder.parent.name: FileSystemLoader(folder) for folder in KINDS_FOLDER.glob("*/templates")
    }
    loader = ChoiceLoader([SHARED_TEMPLATES, PrefixLoader(kinds)])
    return equip(Environment(loader=loader, autoescape=True, auto_reload=False))


@cache
def part_of(folder: str, name: str) -> Template | None:
    """One of a kind's optional templates."""
    exists = (KINDS_FOLDER / folder / "templates" / f"{name}.html").is_file()
    return board_templates().get_template(f"{folder}/{name}.html") if exists else None
