"""Counting characters: quick proofs that there is no way, and a bound on the steps needed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from solvers.errors import quote
from solvers.puzzles.rewrite.limits import REWRITE_STEPS
from solvers.puzzles.rewrite.matching import Rule
from solvers.words import Phrase, phrase, plural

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

    def objection(self, string: str, steps: int) -> Phrase:
        """Why `steps` are too few."""
        gap = self.wanted - self.of(string)
        pace = self.most_added if gap > 0 else self.most_removed
        slots = {"amount": self._amount(self.of(string)), "wanted": self.wanted}
        if not pace and gap > 0:
            return phrase(
                "The string has {amount} and the target has {wanted:,}, "
                "but no rule adds more than it removes.",
                **slots,
            )
        if not pace:
            return phrase(
                "The string has {amount} and the target has {wanted:,}, "
                "but no rule removes more than it adds.",
                **slots,
            )
        if gap % self.stride:
            return phrase(
                "The string has {amount} and the target has {wanted:,}, "
                "but the rules change that number only by multiples of {stride}.",
                stride=self.stride,
                **slots,
            )
        if gap > 0:
            return plural(
                "The string has {amount} and the target has {wanted:,}, "
                "but no rule adds more than {pace}, so {n:,} step cannot be enough.",
                "The string has {amount} and the target has {wanted:,}, "
                "but no rule adds more than {pace}, so {n:,} steps cannot be enough.",
                steps,
                pace=pace,
                **slots,
            )
        return plural(
            "The string has {amount} and the target has {wanted:,}, "
            "but no rule removes more than {pace}, so {n:,} step cannot be enough.",
            "The string has {amount} and the target has {wanted:,}, "
            "but no rule removes more than {pace}, so {n:,} steps cannot be enough.",
            steps,
            pace=pace,
            **slots,
        )

    def _amount(self, n: int) -> Phrase:
        if self.character:
            return phrase("{n:,} of {character}", n=n, character=quote(self.character))
        return plural("{n:,} character", "{n:,} characters", n)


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
