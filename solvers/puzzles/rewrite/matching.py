"""Rules, and the places where they fit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    left: str
    right: str

    def backwards(self) -> "Rule":
        return Rule(self.right, self.left)

    def applied(self, string: str, position: int) -> str:
        return string[:position] + self.right + string[position + len(self.left) :]


class Match(NamedTuple):
    number: int  # of the rule, from 1
    position: int

    @classmethod
    def of(cls, move: str) -> "Match":
        number, _, position = move.partition("@")
        return cls(int(number), int(position))

    @property
    def move(self) -> str:
        return f"{self.number}@{self.position}"


def matches(
    string: str, rules: Sequence[Rule], first: int = 0, stop: int | None = None
) -> Iterator[Match]:
    """Rule by rule, those that begin in `range(first, stop)`. They may overlap."""
    for number, (left, _) in enumerate(rules, 1):
        end = None if stop is None else stop + len(left) - 1
        position = string.find(left, first, end)
        while position >= 0:
            yield Match(number, position)
            position = string.find(left, position + 1, end)


def rewritings(string: str, rules: Sequence[Rule]) -> Iterator[tuple[str, str]]:
    """Each move, and the string that it makes."""
    for match in matches(string, rules):
        yield match.move, rules[match.number - 1].applied(string, match.position)
