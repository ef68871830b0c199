"""A judge's problem: its statement, the inputs to test with, and the form of its answers."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.exercises.outputs import Output
from solvers.exercises.paths import PathForm
from solvers.words import Phrase

Case = Any  # one input, in whatever shape is easy to make and to shrink
LARGEST_SIZE = 10


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def one_a_line(arguments: Iterable[object]) -> str:
    """As LeetCode's box of test cases has them."""
    return "\n".join(map(as_json, arguments))


def spaced(rows: Iterable[Iterable[object]], between: str = " ") -> str:
    return "\n".join(between.join(map(str, row)) for row in rows)


@dataclass(frozen=True)
class Statement:
    title: Phrase
    task: Phrase
    given: Phrase  # the input, with its constraints
    wanted: Phrase  # the output


@dataclass(frozen=True)
class Method:
    """What LeetCode calls on a `class Solution`. Types are Python's, with `char` as well."""

    name: str
    parameters: Mapping[str, str]
    returns: str = "int"

    @property
    def starter(self) -> str:
        parameters = ", ".join(map(": ".join, self.parameters.items())).replace("char", "str")
        heading = f"def {self.name}(self, {parameters}) -> {self.returns}:"
        return f"class Solution:\n    {heading}\n        "


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """`random` and `smaller` may break the constraints: only what `allows` accepts is used."""

    sample: Case
    edges: Sequence[Case]  # each is aimed at a mistake that people make
    random: Callable[[Random, int], Case]  # of a size from 1 to LARGEST_SIZE
    largest: Callable[[Random], Case]  # it takes a slow program longest
    # The other ends of the constraints: the longest answer, the thinnest grid, the deepest detour.
    extremes: Callable[[Random], Iterable[Case]] = lambda _rng: ()
    every: Callable[[], Iterable[Case]] = tuple  # where there are few, or few that are small
    smaller: Callable[[Case], Iterable[Case]]  # the boldest cuts first
    write: Callable[[Case], str] = one_a_line
    allows: Callable[[Case], bool] = lambda _case: True
    is_always_solvable: bool = False  # the judge promises a solution
    rounds: int = 200  # fewer where even a right program is slow on a small input


@dataclass(frozen=True, kw_only=True)
class Exercise:
    statement: Statement
    techniques: Sequence[str]  # names of lessons, the most needed first
    inputs: Inputs
    output: Output
    paths: Sequence[PathForm]  # how people write a way through it
    is_length_judged: bool = True  # if not, any way to the goal is right
    method: Method | None = None
    seconds: float = 2.0  # for one input, in Python on a quick machine
    # Whether a puzzle, however it was made, could be this judge's input.
    fits: Callable[[Any], bool] = lambda _puzzle: True

    @property
    def method_name(self) -> str | None:
        return self.method.name if self.method else None

    @property
    def sample(self) -> str:
        """As the problem's statement would show it."""
        text = self.inputs.write(self.inputs.sample)
        if self.method is None:
            return text
        values = zip(self.method.parameters, text.splitlines(), strict=True)
        return ", ".join(map(" = ".join, values))


@dataclass(frozen=True)
class Demonstration:
    """A small puzzle for a lesson, and the searches to offer on it."""

    text: str
    algorithms: Sequence[str]
