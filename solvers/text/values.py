"""LeetCode's `name = value, ...` text, or the same values bare, one a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvers import limits
from solvers.errors import InputError, TooLarge, quote
from solvers.text.numbers import integer
from solvers.text.tidy import Text
from solvers.words import count, listing

_ATOM = r"[^\s,;\"'`\[\]{}()=:]++"
_ATOMS = re.compile(_ATOM)
# Among commas, this is a missing comma or a value that a wrapped line has cut in two.
_NO_COMMA = re.compile(rf"(?<![^\s,;\"'`])({_ATOM})\s++({_ATOM})")
_TOKEN = re.compile(
    rf"(?P<name>{_ATOM})[\"']?[ \t]*+[=:]"
    r"|[\[(](?P<flat>[^\[\]()=:]*+)[\])]"
    rf"|(?P<open>[\[(])|(?P<close>[\])])|(?P<atom>{_ATOM})|(?P<stray>[=:])"
)


@dataclass(frozen=True)
class Value:
    """Strings, in lists. Numbers stay strings until asked for, as leading zeros may matter."""

    name: str
    data: Any
    line: int

    def word(self) -> str:
        if not isinstance(self.data, str):
            raise InputError(f"{self.name} must be one value, not a list.", self.line)
        return self.data

    def integer(self, low: int | None = None, high: int | None = None) -> int:
        return integer(self.word(), f"the value of {self.name}", self.line, low, high)

    def words(self) -> list[str]:
        if isinstance(self.data, str) or not all(isinstance(item, str) for item in self.data):
            raise InputError(f"{self.name} must be one list in [brackets].", self.line)
        return list(self.data)

    def rows(self) -> list[list[str]]:
        if isinstance(self.data, str) or any(isinstance(row, str) for row in self.data):
            raise InputError(f"{self.name} must be a list of lists, like [[1,2],[3]].", self.line)
        return [Value(f"each item of {self.name}", row, self.line).words() for row in self.data]


def read_values(text: Text, names: Sequence[str], optional: Sequence[str] = ()) -> dict[str, Value]:
    """Bare values take `names` and then `optional`, in order. Names match in any case."""
    known = {_key(name): name for name in (*names, *optional)}
    items = _parse(text.without_title(), len(known))
    values: dict[str, Value] = {}
    for item in items:
        if not item.name:
            name = next(name for name in known.values() if name not in values)
        elif not (name := known.get(_key(item.name), "")):
            expected = listing(list(known.values()))
            raise InputError(f"{quote(item.name)} is not one of {expected}.", item.line)
        if name in values:
            raise InputError(f"{name} is given twice.", item.line)
        values[name] = Value(name, item.data, item.line)
    if missing := [name for name in names if name not in values]:
        last_line = text.line_at(len(text.body))
        raise InputError(f"the text ends without {listing(missing)}.", last_line)
    return values


def _key(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def _parse(text: Text, most: int) -> list[Value]:
    text.require_readable()
    items: list[Value] = []
    open_lists: list[list[Any]] = []
    name, begins, seen = "", 0, 0
    for token in _TOKEN.finditer(text.body):
        kind = token.lastgroup
        if not open_lists:
            begins = token.start()
        if kind == "stray" or (kind == "close" and not open_lists):
            raise InputError(f"{quote(token[0])} is out of place.", text.line_at(token.start()))
        if kind == "name":
            if open_lists:
                break
            if name:
                raise InputError(f"{quote(name)} has no value.", text.line_at(begins))
            name = token["name"]
            continue
        if kind == "open":
            if len(open_lists) + 1 >= limits.NESTING:
                cause = f"lists are nested more than {limits.NESTING} deep."
                raise TooLarge(cause, text.line_at(token.start()))
            open_lists.append([])
            continue
        data: Any
        if kind == "flat":
            # Splitting with a cap refuses a huge list before its items are made.
            pieces = token["flat"].replace(",", " ").split(None, limits.VALUES)
            data = _ATOMS.findall(token["flat"]) if len(pieces) <= limits.VALUES else pieces
            seen += len(data)
            if "," in token["flat"] and (cut := _NO_COMMA.search(token["flat"])):
                raise InputError(
                    f"{quote(cut[1])} and {quote(cut[2])} could be two values or one that was "
                    "cut in two. Put a comma between them, or join them.",
                    text.line_at(token.start("flat") + cut.start()),
                )
        else:
            data = open_lists.pop() if kind == "close" else token[0]
        seen += 1
        if seen > limits.VALUES:
            raise TooLarge(f"there are more than {limits.VALUES:,} values.")
        if open_lists:
            open_lists[-1].append(data)
            continue
        if len(items) == most:
            cause = f"expected at most {count(most, 'value')}, and {quote(token[0])} is one more."
            raise InputError(f"{cause} Lists go in [brackets].", text.line_at(begins))
        items.append(Value(name, data, text.line_at(begins)))
        name = ""
    if open_lists:
        raise InputError("a list opens with [ and is never closed.", text.line_at(begins))
    if name:
        raise InputError(f"{quote(name)} has no value.", text.line_at(begins))
    return items
