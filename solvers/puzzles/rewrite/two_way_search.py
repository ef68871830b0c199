"""Bidirectional breadth-first search over strings: a whole level at a time, smaller side first.

It differs from the plain one in never building a string whose length is too far from the other
end's for the steps left, and in not keeping the last level, which is by far the largest.
"""

from collections.abc import Sequence

from solvers.errors import OutOfBudget, quote
from solvers.puzzles.rewrite.matching import Match, Rule
from solvers.puzzles.rewrite.meter import Meter
from solvers.search.budget import Budget
from solvers.search.solution import Solution, gave_up, solved, unsolvable
from solvers.words import NOTHING, Phrase, listing, phrase, plural

NAME = "bidirectional-pruned"
_STRINGS_LISTED = 6
_MATCHES_AT_ONCE = 255


class _Side:
    """The strings reached from one end, each with the string, rule and position it came from."""

    def __init__(self, origin: str, other_end: str, rules: Sequence[Rule]) -> None:
        self.parents: dict[str, tuple[str, int, int] | None] = {origin: None}
        self.level = [origin]
        self.depth = self.expanded = 0
        self.complete = True  # no string was left out for its length
        self._goal_length = len(other_end)
        self._rules = [
            (number, left, right, len(right) - len(left))
            for number, (left, right) in enumerate(rules, 1)
        ]

    def grow(self, other: "_Side", steps: int, meter: Meter) -> str | None:
        """Take one more level. Returns the first string that the other side has too."""
        self.depth += 1
        growths = [0, *(growth for *_, growth in self._rules)]
        shortest = self._goal_length - (steps - self.depth) * max(growths)
        longest = self._goal_length - (steps - self.depth) * min(growths)
        keeping = self.depth + other.depth < steps
        own, theirs, following = self.parents, other.parents, list[str]()
        for string in self.level:
            self.expanded += 1
            made, before = len(self._rules), len(following)
            widest = len(string)
            for number, left, right, growth in self._rules:
                if (position := string.find(left)) < 0:
                    continue
                length = len(string) + growth
                if not shortest <= length <= longest:
                    self.complete = False
                    continue
                widest = max(widest, length)
                while position >= 0:
                    child = string[:position] + right + string[position + len(left) :]
                    if child in theirs:
                        own[child] = (string, number, position)
                        return child
                    if keeping and child not in own:
                        own[child] = (string, number, position)
                        following.append(child)
                    if (made := made + 1) > _MATCHES_AT_ONCE:
                        meter.count(made, len(following) - before, widest)
                        made, before = 0, len(following)
                    position = string.find(left, position + 1)
            meter.count(made, len(following) - before, widest)
        self.level = following
        self.complete &= keeping
        return None

    def moves_from(self, string: str) -> list[str]:
        """The moves between this string and the side's own end, nearest first."""
        moves = []
        while link := self.parents[string]:
            string, number, position = link
            moves.append(Match(number, position).move)
        return moves


def meet(string: str, target: str, rules: Sequence[Rule], steps: int, budget: Budget) -> Solution:
    """The two strings must differ."""
    onward = _Side(string, target, rules)
    backward = _Side(target, string, [rule.backwards() for rule in rules])
    meter, middle, stop = Meter(budget), None, NOTHING
    try:
        while not middle and onward.level and backward.level:
            side, other = sorted((onward, backward), key=lambda one: len(one.level))
            middle = side.grow(other, steps, meter)
    except OutOfBudget as error:
        stop = error.message
    expanded = onward.expanded + backward.expanded
    if stop:
        return gave_up(stop, onward.depth + backward.depth, NAME, expanded)
    if middle:
        moves = onward.moves_from(middle)[::-1] + backward.moves_from(middle)
        return solved(moves, algorithm=NAME, expanded=expanded)
    return unsolvable(_why_apart(onward, backward, steps), NAME, expanded)


def _why_apart(onward: _Side, backward: _Side, steps: int) -> Phrase:
    if onward.complete and not onward.level:
        start, *made = onward.parents
        if not made:
            return phrase("No rule fits {start}.", start=quote(start))
        return phrase(
            "From {start} the rules only ever make {strings}, never the target.",
            start=quote(start),
            strings=_a_few(made),
        )
    if backward.complete and not backward.level:
        target, *sources = backward.parents
        if not sources:
            return phrase(
                "No rule's right side occurs in the target, {target}, so no step can end on it.",
                target=quote(target),
            )
        return phrase(
            "The target, {target}, can only come from {strings}, which cannot be reached.",
            target=quote(target),
            strings=_a_few(sources),
        )
    return plural(
        "No way fits in {n:,} step: a search from both ends tried every string "
        "that could lie on one, and the two sides never met.",
        "No way fits in {n:,} steps: a search from both ends tried every string "
        "that could lie on one, and the two sides never met.",
        steps,
    )


def _a_few(strings: Sequence[str]) -> Phrase:
    shown = [quote(string) for string in strings[:_STRINGS_LISTED]]
    if more := len(strings) - len(shown):
        shown.append(plural("{n:,} other string", "{n:,} other strings", more))
    return listing(shown)
