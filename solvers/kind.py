"""A kind of puzzle: its rules, with everything that the site shows around them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from solvers import limits
from solvers.budget import Budget
from solvers.editing import Edit
from solvers.errors import InputError, OutOfBudget, TooLarge
from solvers.generating import Generator, P
from solvers.scene import Raster, Scene, View
from solvers.solution import Solution
from solvers.solving import solve
from solvers.text.options import Options
from solvers.text.tidy import decode, tidy

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.S)


@dataclass(frozen=True)
class Example:
    title: str
    text: str


@dataclass(frozen=True)
class Judge(Generic[P]):
    """How an online judge prints its answer. `split` cuts an input into its test cases."""

    answer: Callable[[P, Solution, Budget], str]
    options: Mapping[str, object] = field(default_factory=dict)
    split: Callable[[str], Sequence[str]] = lambda text: [text]


def par_or(no_solution: str) -> Callable[[Any, Solution, Budget], str]:
    return lambda _puzzle, solution, _budget: (
        no_solution if solution.length is None else str(solution.length)
    )


@dataclass(frozen=True)
class Picture(Generic[P]):
    """A puzzle read from a picture, and where the whole picture lies in its board's SVG units."""

    puzzle: P
    box: tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Kind(Generic[P]):
    name: str
    title: str
    tagline: str  # one line on the home page
    rules: str  # two or three sentences for a new player
    controls: str  # how to move by touch, mouse and keyboard
    input_help: str  # the forms of text that it reads
    puzzle: type[P]
    generator: Generator[P]
    edit: Callable[[P, Edit], P]
    scene: Callable[[P, View], Scene]
    examples: Sequence[Example]  # the first is solvable, and is the kind's picture
    judges: Mapping[str, Judge[P]]
    options: Sequence[str] = ()
    text_limit: int = limits.SMALL_TEXT
    verbatim: bool = False  # leave full-width characters and curly quotes as typed
    looks_like: str = ""  # the kind whose templates and static files it uses
    backdrop: Callable[[P], Raster] | None = None  # the unchanging picture under a large board
    read_picture: Callable[[bytes, Options], Picture[P]] | None = None
    warm_up: Callable[[], None] | None = None  # compiles kernels and builds default tables
    build_tables: Callable[[bool, Budget], None] | None = None  # `fewest tables [--large]`

    @property
    def folder(self) -> str:
        return self.looks_like or self.name

    def read(self, raw: str, options: Mapping[str, object] | None = None) -> P:
        """Read any form of this kind's text. `options` override option lines in the text."""
        if len(raw) > self.text_limit:
            megabytes = self.text_limit // limits.MEGABYTE
            raise TooLarge(f"the text is over this puzzle's limit of {megabytes} MB.")
        given = Options(options or {})
        given.allow_only(self.options)
        text, written = tidy(raw, self.verbatim).take_options(self.options)
        text.require_content()
        return self.puzzle.read(text, Options({**written, **given.given}))

    def read_file(
        self, data: bytes, options: Mapping[str, object] | None = None
    ) -> tuple[P, Picture[P] | None]:
        """Read a file of text or, where the kind can, a picture."""
        if not _PICTURE.match(data):
            return self.read(decode(data), options), None
        picture = self.picture(data, options)
        return picture.puzzle, picture

    def picture(self, data: bytes, options: Mapping[str, object] | None = None) -> Picture[P]:
        if self.read_picture is None:
            raise InputError("this puzzle is read from text, not from a picture.")
        given = Options(options or {})
        given.allow_only(self.options)
        return self.read_picture(data, given)

    def unpack(self, data: bytes) -> P:
        return self.puzzle.unpack(data) or self.read(data.decode(errors="replace"))

    def judge(self, name: str, raw: str) -> str:
        """What the judge expects for this input. Raises `OutOfBudget` without a proof."""
        judge, answers = self.judges[name], []
        for case in judge.split(raw):
            puzzle, budget = self.read(case, judge.options), Budget(limits.MAX_SECONDS)
            solution = solve(puzzle, budget)
            if solution.status != "unsolvable" and not solution.optimal:
                raise OutOfBudget(solution.reason or "No solution was proved shortest in time.")
            answers.append(judge.answer(puzzle, solution, budget))
        return "\n".join(answers)


AnyKind = Kind[Any]
