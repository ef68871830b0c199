"""Values from query strings and forms."""

from types import UnionType
from typing import Any

from flask import abort, request

from fewest.web.opening.links import fetch_moves
from solvers import limits
from solvers.text.json_text import read_json
from solvers.text.options import Options
from solvers.words import phrase


def number(name: str, default: int, low: int, high: int) -> int:
    """Brought into range: a step past the end shows the end."""
    value = request.values.get(name, default, type=int)
    return max(low, min(high, value))


def moves(name: str = "moves") -> list[str]:
    return fetch_moves(request.values.get(name, ""))


def options() -> Options:
    return Options(request.values.to_dict())


def queued(name: str, item_type: type | UnionType, most: int = limits.INPUTS_AT_ONCE) -> list[Any]:
    """The JSON list of inputs that a page's queue sends."""
    items = read_json(request.form.get(name, "[]"))
    if not isinstance(items, list) or not all(isinstance(item, item_type) for item in items):
        abort(400, phrase("{name} must be a JSON list of at most 1 MB.", name=name))
    if len(items) > most:
        abort(413, phrase("At most {most} inputs can be sent at once.", most=most))
    return items
