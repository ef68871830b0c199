"""LeetCode's `name = value, ...` text, or the same values bare, one a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvers import limits
from solvers.errors import InputError, TooLarge, quote
from solvers.text.numbers import integer
from solvers.text.tidy import Text
from solvers.words import listing, phrase, plural

UNCLOSED = phrase("a list opens with [ and is never closed.")
TOO_DEEP = phrase("lists are nested more than {most} deep.", most=limits.NESTING)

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
            raise InputError(
                phrase("{name} must be one value, not a list.", name=self.name), self.line
            )
        return self.data

    def integer(self, low: int | None = None, high: int | None = None) -> int:
        return integer(
            self.word(), phrase("the value of {name}", name=self.name), self.line, low, high
        )

    def words(self) -> list[str]:
        if isinstance(self.data, str) or not all(isinstance(item, str) for item in self.data):
            raise InputError(
                phrase("{name} must be one list in [brackets].", name=self.name), self.line
            )
        return list(self.data)

    def rows(self) -> list[list[str]]:
        if isinstance(self.data, str) or any(isinstance(row, str) for row in self.data):
            raise InputError(
                phrase("{name} must be a list of lists, like [[1,2],[3]].", name=self.name),
                self.line,
            )
        item = phrase("each item of {name}", name=self.name)
        return [Value(item, row, self.line).words() for row in self.data]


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
            cause = phrase("{name} is not one of {names}.", name=quote(item.name), names=expected)
            raise InputError(cause, item.line)
        if name in values:
            raise InputError(phrase("{name} is given twice.", name=name), item.line)
        values[name] = Value(name, item.data, item.line)
    if missing := [name for name in names if name not in values]:
        last_line = text.line_at(len(text.body))
        raise InputError(
            phrase("the text ends without {names}.", names=listing(missing)), last_line
        )
    return values


def _no_value(name: str, line: int) -> InputError:
    return InputError(phrase("{name} has no value.", name=quote(name)), line)


def _key(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def _parse(text: Text, most: int) -> list[Value]:
    items: list[Value] = []
    open_lists: list[list[Any]] = []
    name, begins, seen = "", 0, 0
    for token in _TOKEN.finditer(text.body):
        kind = token.lastgroup
        if not open_lists:
            begins = token.start()
        if kind == "stray" or (kind == "close" and not open_lists):
            cause = phrase("{text} is out of place.", text=quote(token[0]))
            raise InputError(cause, text.line_at(token.start()))
        if kind == "name":
            if open_lists:
                break
            if name:
                raise _no_value(name, text.line_at(begins))
            name = token["name"]
            continue
        if kind == "open":
            if len(open_lists) + 1 >= limits.NESTING:
                raise TooLarge(TOO_DEEP, text.line_at(token.start()))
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
                    phrase(
                        "{first} and {second} could be two values or one that was "
                        "cut in two. Put a comma between them, or join them.",
                        first=quote(cut[1]),
                        second=quote(cut[2]),
                    ),
                    text.line_at(token.start("flat") + cut.start()),
                )
        else:
            data = open_lists.pop() if kind == "close" else token[0]
        seen += 1
        if seen > limits.VALUES:
            raise TooLarge(phrase("there are more than {most:,} values.", most=limits.VALUES))
        if open_lists:
            open_lists[-1].append(data)
            continue
        if len(items) == most:
            cause = plural(
                "expected at most {n:,} value, and {text} is one more. Lists go in [brackets].",
                "expected at most {n:,} values, and {text} is one more. Lists go in [brackets].",
                most,
                text=quote(token[0]),
            )
            raise InputError(cause, text.line_at(begins))
        items.append(Value(name, data, text.line_at(begins)))
        name = ""
    if open_lists:
        raise InputError(UNCLOSED, text.line_at(begins))
    if name:
        raise _no_value(name, text.line_at(begins))
    return items
