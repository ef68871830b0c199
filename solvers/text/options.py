"""Options and form fields, which arrive as JSON values or as strings."""

import json
import re
from collections.abc import Mapping, Sequence

from solvers.errors import InputError, quote
from solvers.text.numbers import integer
from solvers.text.tidy import plain
from solvers.words import listing

_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_PAIR = re.compile(r"[\[(]? ?(-?[0-9]+) ?[,;x* ] ?(-?[0-9]+) ?[\])]?")


class Options:
    """Typed access by name. An empty or null value counts as not given."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.given = {
            name: value if isinstance(value, str) else json.dumps(value)
            for name, value in values.items()
            if value is not None and value != ""
        }

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def allow_only(self, names: Sequence[str]) -> None:
        for name in self.given:
            if name not in names:
                offered = f"use {listing(names, 'or')}" if names else "there are none to set"
                raise InputError(f"there is no option {quote(name)} here; {offered}.")

    def text(self, name: str, default: str = "") -> str:
        return plain(self.given.get(name, default)).strip(" ")

    def choice(self, name: str, choices: Sequence[str], default: str) -> str:
        value = self.text(name, default).strip().lower()
        if value not in choices:
            offered = listing([choice for choice in choices if choice], "or")
            raise InputError(f"{name} must be {offered}, not {quote(value)}.")
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.text(name, str(default)).strip().lower()
        if value not in _FLAGS:
            raise InputError(f"{name} must be true or false, not {quote(value)}.")
        return _FLAGS[value]

    def integer(self, name: str, default: int | None, low: int, high: int) -> int:
        if default is None and name not in self:
            raise InputError(f"{name} is empty; it needs a number from {low:,} to {high:,}.")
        return integer(self.text(name, str(default)), f"the value of {name}", None, low, high)

    def cell(self, name: str, rows: int, columns: int) -> tuple[int, int] | None:
        """`row,column`, counting from 0."""
        if name not in self:
            return None
        row, column = self._pair(name, "a cell such as 0,3")
        return (
            integer(row, f"the row of {name} (counting from 0)", None, 0, rows - 1),
            integer(column, f"the column of {name} (counting from 0)", None, 0, columns - 1),
        )

    def size(self, low: int, high: int, name: str = "size") -> tuple[int, int]:
        """`rows x columns`, or one number for a square."""
        text = self.text(name)
        rows, columns = (text, text) if text.isdigit() else self._pair(name, "a size such as 4x4")
        return (
            integer(rows, "the number of rows", None, low, high),
            integer(columns, "the number of columns", None, low, high),
        )

    def _pair(self, name: str, expected: str) -> tuple[str, str]:
        if not (match := _PAIR.fullmatch(" ".join(self.text(name).lower().split()))):
            raise InputError(f"{name} must be {expected}, not {quote(self.text(name))}.")
        return match[1], match[2]
