"""Options and form fields, which arrive as JSON values or as strings."""

import json
import re
from collections.abc import Mapping, Sequence

from solvers.errors import InputError, quote
from solvers.text.notes import Notes
from solvers.text.numbers import integer
from solvers.text.tidy import plain
from solvers.words import Phrase, listing, phrase

_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_PAIR = re.compile(r"[\[(]? ?(-?[0-9]+) ?[,;x* ] ?(-?[0-9]+) ?[\])]?")


class Options:
    """Typed access by name. An empty or null value counts as not given.

    A reader that lacks an option and has to guess says so in `notes`.
    """

    def __init__(self, values: Mapping[str, object], notes: Notes | None = None) -> None:
        self.notes = notes or Notes()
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
                raise InputError(_no_such_option(quote(name), names))

    def text(self, name: str, default: str = "") -> str:
        return plain(self.given.get(name, default)).strip(" ")

    def choice(self, name: str, choices: Sequence[str], default: str) -> str:
        value = self.text(name, default).strip().lower()
        if value not in choices:
            offered = listing([choice for choice in choices if choice], "or")
            raise _must_be(name, offered, value)
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.text(name, str(default)).strip().lower()
        if value not in _FLAGS:
            raise _must_be(name, listing(["true", "false"], "or"), value)
        return _FLAGS[value]

    def integer(self, name: str, default: int | None, low: int, high: int) -> int:
        if default is None and name not in self:
            raise InputError(
                phrase(
                    "{name} is empty; it needs a number from {low:,} to {high:,}.",
                    name=name,
                    low=low,
                    high=high,
                )
            )
        what = phrase("the value of {name}", name=name)
        return integer(self.text(name, str(default)), what, None, low, high)

    def is_pair(self, name: str) -> bool:
        return bool(_PAIR.fullmatch(self._squeezed(name)))

    def cell(self, name: str, rows: int, columns: int) -> tuple[int, int] | None:
        """`row,column`, counting from 0."""
        if name not in self:
            return None
        row, column = self._pair(name, phrase("a cell such as 0,3"))
        return (
            integer(
                row, phrase("the row of {name} (counting from 0)", name=name), None, 0, rows - 1
            ),
            integer(
                column,
                phrase("the column of {name} (counting from 0)", name=name),
                None,
                0,
                columns - 1,
            ),
        )

    def size(self, low: int, high: int, name: str = "size") -> tuple[int, int]:
        """`rows x columns`, or one number for a square."""
        text = self.text(name)
        expected = phrase("a size such as 4x4")
        rows, columns = (text, text) if text.isdigit() else self._pair(name, expected)
        return (
            integer(rows, phrase("the number of rows"), None, low, high),
            integer(columns, phrase("the number of columns"), None, low, high),
        )

    def _squeezed(self, name: str) -> str:
        return " ".join(self.text(name).lower().split())

    def _pair(self, name: str, expected: Phrase) -> tuple[str, str]:
        if not (match := _PAIR.fullmatch(self._squeezed(name))):
            raise _must_be(name, expected, self.text(name))
        return match[1], match[2]


def _no_such_option(name: str, known: Sequence[str]) -> Phrase:
    if not known:
        return phrase("there is no option {name} here; there are none to set.", name=name)
    names = listing(known, "or")
    return phrase("there is no option {name} here; use {names}.", name=name, names=names)


def _must_be(name: str, expected: Phrase, value: str) -> InputError:
    return InputError(
        phrase(
            "{name} must be {expected}, not {text}.",
            name=name,
            expected=expected,
            text=quote(value),
        )
    )
