"""A combination lock whose wheels must never show a dead end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers import limits
from solvers.budget import Budget
from solvers.errors import IllegalMove, InputError, quote
from solvers.puzzle import Puzzle
from solvers.puzzles.lock.waves import UNREACHED, Distances, bordering, flood
from solvers.search import catalogue
from solvers.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.text.values import read_values
from solvers.words import count, listing

_MOVE = re.compile(r"([1-9])([+-])")


def turned(code: str, wheel: int, by: int) -> str:
    return f"{code[:wheel]}{(int(code[wheel]) + by) % 10}{code[wheel + 1 :]}"


def read_code(word: str, what: str, wheels: int | None, line: int | None = None) -> str:
    if not (word.isascii() and word.isdigit()):
        raise InputError(f"{what} {quote(word)} must be digits only.", line)
    if wheels is None and len(word) > limits.LOCK_WHEELS:
        cause = f"{what} has {len(word):,} digits; a lock has at most {limits.LOCK_WHEELS} wheels."
        raise InputError(cause, line)
    if wheels is not None and len(word) != wheels:
        zeros = " Leading zeros matter." if len(word) < wheels else ""
        raise InputError(
            f"{what} {quote(word)} has {count(len(word), 'digit')}, "
            f"but the target has {wheels}.{zeros}",
            line,
        )
    return word


@dataclass(frozen=True)
class Lock(Puzzle[str]):
    start: str
    target: str
    dead_ends: frozenset[str]

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        values = read_values(text, ["deadends", "target"], ["start"])
        target = read_code(values["target"].word(), "the target", None, values["target"].line)
        start = "0" * len(target)
        if given := values.get("start"):
            start = read_code(given.word(), "the start", len(target), given.line)
        dead = values["deadends"]
        codes = (read_code(word, "dead end", len(target), dead.line) for word in dead.words())
        return cls(start, target, frozenset(codes))

    def text(self) -> str:
        dead = ",".join(f'"{code}"' for code in sorted(self.dead_ends))
        start = f', start = "{self.start}"' if int(self.start) else ""
        return f'deadends = [{dead}], target = "{self.target}"{start}'

    def summary(self) -> str:
        return f"{self.start} to {self.target}"

    @property
    def wheels(self) -> int:
        return len(self.target)

    def turns(self, code: str) -> Iterator[tuple[str, str]]:
        """Every turn of one wheel, dead ends included."""
        for wheel in range(self.wheels):
            yield f"{wheel + 1}+", turned(code, wheel, 1)
            yield f"{wheel + 1}-", turned(code, wheel, -1)

    def neighbors(self, state: str) -> Iterator[tuple[str, str]]:
        if state not in self.dead_ends:
            yield from (turn for turn in self.turns(state) if turn[1] not in self.dead_ends)

    def moves(self, state: str) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def apply(self, state: str, move: str) -> str:
        match = _MOVE.fullmatch(move)
        if not match or int(match[1]) > self.wheels:
            raise IllegalMove(f"{quote(move)} is not a turn; use 1+ to {self.wheels}-.")
        if state in self.dead_ends:
            raise IllegalMove(f"{state} is a dead end, so the wheels are stuck.")
        code = turned(state, int(match[1]) - 1, 1 if match[2] == "+" else -1)
        if code in self.dead_ends:
            raise IllegalMove(f"{code} is a dead end.")
        return code

    def is_goal(self, state: str) -> bool:
        return state == self.target

    def goals(self) -> list[str]:
        return [self.target]

    def reverse(self, state: str, move: str) -> str:
        return move[0] + ("-" if move[1] == "+" else "+")

    def describe(self, state: str, move: str) -> str:
        direction = "up" if move[1] == "+" else "down"
        return f"Turn wheel {move[0]} {direction} to show {self.apply(state, move)}"

    def nudge(self, state: str, move: str) -> str:
        return f"Turn wheel {move[0]}."

    def algorithms(self) -> list[catalogue.Algorithm]:
        estimate = catalogue.Estimate(
            "turns", "turns left", "the turns left if there were no dead ends", self.free_turns
        )
        return [
            catalogue.BFS,
            catalogue.BIDIRECTIONAL,
            catalogue.astar(estimate),
            catalogue.greedy(estimate),
            catalogue.DFS,
        ]

    def node_state(self, node: str) -> None:
        return None  # a code reads better than a tiny padlock

    def free_turns(self, code: str) -> int:
        gaps = (
            abs(int(shown) - int(wanted)) for shown, wanted in zip(code, self.target, strict=True)
        )
        return sum(min(gap, 10 - gap) for gap in gaps)

    @cached_property
    def _turns_left(self) -> Distances:
        return flood(self.target, self.dead_ends)

    def distances(self, states: Sequence[str], budget: Budget) -> list[int | None]:
        found = (int(self._turns_left[int(code)]) for code in states)
        return [None if turns == UNREACHED else turns for turns in found]

    def solve(self, state: str, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if state == self.target:
            return solved([], algorithm="table")
        left = self._turns_left
        searched = int((left != UNREACHED).sum())
        if left[int(state)] == UNREACHED:
            return unsolvable(self._why_sealed(state), "table", searched)
        moves = []
        while state != self.target:
            move, state = min(self.neighbors(state), key=lambda turn: left[int(turn[1])])
            moves.append(move)
        return solved(moves, algorithm="table", expanded=searched)

    def seal(self, state: str) -> tuple[str, int, list[str]]:
        """For a sealed lock: the more tightly shut end, its codes, and the dead ends round them."""
        for code in (state, self.target):
            if code in self.dead_ends:
                return code, 0, [code]
        regions = {state: flood(state, self.dead_ends), self.target: self._turns_left}
        sizes = {code: int((region != UNREACHED).sum()) for code, region in regions.items()}
        end = min(sizes, key=sizes.__getitem__)
        return end, sizes[end], bordering(regions[end], self.dead_ends, self.wheels)

    def _why_sealed(self, state: str) -> str:
        end, size, walls = self.seal(state)
        name = "The target" if end == self.target else "The start"
        if size == 0:
            return f"{name}, {end}, is itself a dead end."
        room = f"from {end}" if size == 1 else f"out of the {size:,} codes around {end}"
        return f"{name} is sealed in: every turn {room} hits a dead end ({listing(walls)})."
