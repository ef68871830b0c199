"""A combination lock whose wheels must never show a dead end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, Self

from solvers.abilities import KnownDistances, KnownGoals, OwnSearches, OwnSolver, Reversible
from solvers.errors import IllegalMove, InputError, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.lock.dead_ends import ANY, DeadEnds
from solvers.puzzles.lock.limits import LOCK_WHEELS
from solvers.puzzles.lock.waves import UNREACHED, Distances, bordering, flood
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.text.values import read_values
from solvers.words import Phrase, capitalised, listing, phrase, plural, sentences

START, TARGET, DEAD_END = phrase("the start"), phrase("the target"), phrase("dead end")

_MOVE = re.compile(r"([1-9])([+-])")


def turned(code: str, wheel: int, by: int) -> str:
    return f"{code[:wheel]}{(int(code[wheel]) + by) % 10}{code[wheel + 1 :]}"


def read_code(word: str, what: Phrase, wheels: int | None, line: int | None = None) -> str:
    digits = word.replace(ANY, "0") if what is DEAD_END else word
    if not (digits.isascii() and digits.isdigit()):
        cause = phrase("{what} {code} must be digits only.", what=what, code=quote(word))
        if what is DEAD_END:
            cause = sentences(cause, phrase("A * stands for any digit."))
    elif wheels is None and len(word) > LOCK_WHEELS:
        cause = phrase(
            "{what} has {n:,} digits; a lock has at most {most} wheels.",
            what=what,
            n=len(word),
            most=LOCK_WHEELS,
        )
    elif wheels is not None and len(word) != wheels:
        cause = plural(
            "{what} {code} has {n:,} digit, but the target has {wheels}.",
            "{what} {code} has {n:,} digits, but the target has {wheels}.",
            len(word),
            what=what,
            code=quote(word),
            wheels=wheels,
        )
        if len(word) < wheels:
            cause = sentences(cause, phrase("Leading zeros matter."))
    else:
        return word
    raise InputError(cause, line)


class Seal(NamedTuple):
    """The more tightly shut end of a lock that cannot be opened."""

    end: str
    codes: int  # those that can be reached from it
    walls: list[str]  # the dead ends around them


@dataclass(frozen=True)
class Lock(Puzzle[str], Reversible, OwnSolver, KnownDistances, OwnSearches, KnownGoals):
    start: str
    target: str
    dead_ends: frozenset[str]

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        values = read_values(text, ["deadends", "target"], ["start"])
        target = read_code(values["target"].word(), TARGET, None, values["target"].line)
        start = "0" * len(target)
        if given := values.get("start"):
            start = read_code(given.word(), START, len(target), given.line)
        dead = values["deadends"]
        codes = (read_code(word, DEAD_END, len(target), dead.line) for word in dead.words())
        return cls(start, target, frozenset(codes))

    def text(self) -> str:
        dead = ",".join(f'"{code}"' for code in sorted(self.dead_ends))
        start = f', start = "{self.start}"' if int(self.start) else ""
        return f'deadends = [{dead}], target = "{self.target}"{start}'

    def in_one_go(self, state: str, moves: Sequence[str]) -> tuple[int, Phrase]:
        count = len(list(takewhile(moves[0].__eq__, moves)))
        for move in moves[: count - 1]:
            state = self.apply(state, move)
        return count, self.describe(state, moves[0])

    def begun_at(self, state: str) -> Self:
        return replace(self, start=state)

    def summary(self) -> Phrase:
        return phrase("{start} to {target}", start=self.start, target=self.target)

    @property
    def wheels(self) -> int:
        return len(self.target)

    @cached_property
    def dead(self) -> DeadEnds:
        return DeadEnds(self.dead_ends, self.wheels)

    def turns(self, code: str) -> Iterator[tuple[str, str]]:
        """Every turn of one wheel, dead ends included."""
        for wheel in range(self.wheels):
            yield f"{wheel + 1}+", turned(code, wheel, 1)
            yield f"{wheel + 1}-", turned(code, wheel, -1)

    def neighbors(self, state: str) -> Iterator[tuple[str, str]]:
        if state not in self.dead:
            yield from (turn for turn in self.turns(state) if turn[1] not in self.dead)

    def moves(self, state: str) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def apply(self, state: str, move: str) -> str:
        match = _MOVE.fullmatch(move)
        if not match or int(match[1]) > self.wheels:
            raise IllegalMove(
                phrase(
                    "{move} is not a turn; use 1+ to {last}-.", move=quote(move), last=self.wheels
                )
            )
        if state in self.dead:
            raise IllegalMove(phrase("{code} is a dead end, so the wheels are stuck.", code=state))
        code = turned(state, int(match[1]) - 1, 1 if match[2] == "+" else -1)
        if code in self.dead_ends:
            raise IllegalMove(phrase("{code} is a dead end.", code=code))
        if walls := self.dead.matching(code):
            raise IllegalMove(
                phrase("{code} is a dead end: it fits {wall}.", code=code, wall=walls[0])
            )
        return code

    def is_goal(self, state: str) -> bool:
        return state == self.target

    def goals(self) -> list[str]:
        return [self.target]

    def reverse(self, state: str, move: str) -> str:
        return move[0] + ("-" if move[1] == "+" else "+")

    def describe(self, state: str, move: str) -> Phrase:
        slots = {"wheel": move[0], "code": self.apply(state, move)}
        if move[1] == "+":
            return phrase("Turn wheel {wheel} up to show {code}", **slots)
        return phrase("Turn wheel {wheel} down to show {code}", **slots)

    def nudge(self, state: str, move: str) -> Phrase:
        return phrase("Turn wheel {wheel}.", wheel=move[0])

    def algorithms(self) -> list[catalogue.Algorithm]:
        meaning = phrase("the turns left if there were no dead ends")
        return catalogue.usual(
            catalogue.Estimate("turns", phrase("turns left"), meaning, self.free_turns)
        )

    def free_turns(self, code: str) -> int:
        gaps = (
            abs(int(shown) - int(wanted)) for shown, wanted in zip(code, self.target, strict=True)
        )
        return sum(min(gap, 10 - gap) for gap in gaps)

    @remembered
    def _turns_left(self, _budget: Budget) -> Distances:
        return flood(self.target, self.dead)

    def distances(self, states: Sequence[str], budget: Budget) -> list[int | None]:
        found = (int(self._turns_left(budget)[int(code)]) for code in states)
        return [None if turns == UNREACHED else turns for turns in found]

    def solve(self, state: str, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if state == self.target:
            return solved([], algorithm="table")
        left = self._turns_left(budget)
        searched = int((left != UNREACHED).sum())
        if left[int(state)] == UNREACHED:
            return unsolvable(self._why_sealed(self.seal(state, budget)), "table", searched)
        moves = []
        while state != self.target:
            move, state = min(self.neighbors(state), key=lambda turn: left[int(turn[1])])
            moves.append(move)
        return solved(moves, algorithm="table", expanded=searched)

    def seal(self, state: str, budget: Budget) -> Seal:
        for code in (state, self.target):
            if code in self.dead:
                return Seal(code, 0, self.dead.matching(code))
        regions = {state: flood(state, self.dead), self.target: self._turns_left(budget)}
        sizes = {code: int((region != UNREACHED).sum()) for code, region in regions.items()}
        end = min(sizes, key=sizes.__getitem__)
        return Seal(end, sizes[end], bordering(regions[end], self.dead))

    def _why_sealed(self, seal: Seal) -> Phrase:
        what = capitalised(TARGET if seal.end == self.target else START)
        if seal.codes == 0:
            return phrase("{what}, {code}, is itself a dead end.", what=what, code=seal.end)
        slots = {"what": what, "code": seal.end, "walls": listing(seal.walls)}
        if seal.codes == 1:
            return phrase(
                "{what} is sealed in: every turn from {code} hits a dead end ({walls}).", **slots
            )
        return phrase(
            "{what} is sealed in: every turn out of the {n:,} codes around {code} "
            "hits a dead end ({walls}).",
            n=seal.codes,
            **slots,
        )
