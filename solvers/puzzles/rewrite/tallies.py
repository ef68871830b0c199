"""Counting characters: quick proofs that there is no way, and a bound on the steps needed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from solvers.errors import quote
from solvers.puzzles.rewrite.limits import REWRITE_STEPS
from solvers.puzzles.rewrite.matching import Rule
from solvers.words import count

NEVER = REWRITE_STEPS + 1


@dataclass(frozen=True)
class Tally:
    """How often one character occurs, and the most that a rule adds to that or takes from it."""

    character: str  # empty for the length of the string
    wanted: int
    most_added: int
    most_removed: int
    stride: int  # every rule changes it by a multiple of this

    def of(self, string: str) -> int:
        return string.count(self.character) if self.character else len(string)

    def steps(self, string: str) -> int:
        """The fewest steps that could bring it to the target's."""
        if not (gap := self.wanted - self.of(string)):
            return 0
        pace = self.most_added if gap > 0 else self.most_removed
        return min(-(-abs(gap) // pace), NEVER) if pace and gap % self.stride == 0 else NEVER

    def objection(self, string: str, steps: int) -> str:
        """Why `steps` are too few."""
        gap = self.wanted - self.of(string)
        verb, pace = ("adds", self.most_added) if gap > 0 else ("removes", self.most_removed)
        if not pace:
            why = f"no rule {verb} more than it {'removes' if gap > 0 else 'adds'}"
        elif gap % self.stride:
            why = f"the rules change that number only by multiples of {self.stride}"
        else:
            why = f"no rule {verb} more than {pace}, so {count(steps, 'step')} cannot be enough"
        have = self.of(string)
        has = f"{have:,} of {quote(self.character)}" if self.character else count(have, "character")
        return f"The string has {has} and the target has {self.wanted:,}, but {why}."


def tallies(target: str, rules: Sequence[Rule], start: str) -> list[Tally]:
    """For the length, and for each character of the two ends."""
    changes = []
    for left, right in rules:
        change = Counter(right)
        change.subtract(left)
        change[""] = len(right) - len(left)
        changes.append(change)
    found = []
    for character in dict.fromkeys(["", *target, *start]):
        gains = [0, *(change[character] for change in changes)]
        wanted = target.count(character) if character else len(target)
        found.append(Tally(character, wanted, max(gains), -min(gains), gcd(*gains)))
    return found
