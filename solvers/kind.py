"""A kind of puzzle: its rules, with everything that the site shows around them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple

from solvers import limits
from solvers.abilities import Compact
from solvers.building.editing import Edit, no_editor
from solvers.building.games import GameMaker
from solvers.building.generating import Generator, P
from solvers.drawing.scene import Raster, Scene, View
from solvers.errors import InputError, OutOfBudget, TooLarge
from solvers.exercises.exercise import Demonstration, Exercise
from solvers.released.kind_fields import with_released_fields
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve
from solvers.text.notes import Notes
from solvers.text.options import Options
from solvers.text.source_code import renamed
from solvers.text.tidy import decode, tidy
from solvers.words import NOTHING, Phrase, phrase

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|\0...ftyp", re.S
)
_DOCUMENT = re.compile(rb"%PDF-|(?:\xef\xbb\xbf)?\s*+(?:<[?!][^>]{0,500}>\s*+){0,5}<svg\b")

Given = Mapping[str, object] | None


@dataclass(frozen=True)
class About:
    title: Phrase
    tagline: Phrase  # one line on the home page
    rules: Phrase  # two or three sentences for a new player
    controls: Phrase  # how to move by touch, mouse and keyboard
    input_help: Phrase  # the forms of text that it reads
    intro: Phrase = NOTHING  # the goal and how to move, in three short lines on a phone
    own_rules: Callable[[Any], Phrase] = lambda _puzzle: NOTHING  # what one puzzle adds to `rules`


@dataclass(frozen=True)
class Example:
    title: Phrase
    text: str


@dataclass(frozen=True)
class Drawing(Generic[P]):
    """`scene` never searches. What needs a search, `study` finds first, for `View.findings`."""

    scene: Callable[[P, View], Scene]
    study: Callable[[P, View, Budget], Any] | None = None
    backdrop: Callable[[P], Raster] | None = None  # the unchanging picture under a large board
    # What someone with only the board on paper must also be told, such as a lock's dead ends.
    givens: Callable[[P], Iterable[Phrase]] = lambda _puzzle: ()
    looks_like: str = ""  # the kind whose templates and static files it uses


@dataclass(frozen=True)
class Picture(Generic[P]):
    """A puzzle read from a picture, and where the whole picture lies in its board's SVG units."""

    puzzle: P
    box: tuple[float, float, float, float]
    uri: str = ""  # the picture as it was straightened, where the file itself would not fit


@dataclass(frozen=True)
class Reading(Generic[P]):
    options: Sequence[str] = ()
    text_limit: int = limits.SMALL_TEXT
    verbatim: bool = False  # leave full-width characters and curly quotes as typed
    picture: Callable[[bytes, Options], Picture[P]] | None = None
    picture_options: Sequence[str] = ()  # besides `options`
    # What people also call its values and options: {"destination": "target"}. Keys are lower case.
    other_names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Warming:
    """Work that can be done ahead of need."""

    warm_up: Callable[[Budget], None] | None = None  # as the server starts: kernels, small tables
    build_tables: Callable[[bool, Budget], None] | None = None  # `fewest tables [--large]`


@dataclass(frozen=True)
class Judge(Generic[P]):
    """How an online judge prints its answer. `split` cuts an input into its test cases."""

    answer: Callable[[P, Solution, Budget], str]
    options: Mapping[str, object] = field(default_factory=dict)
    split: Callable[[str], Sequence[str]] = lambda text: [text]
    exercise: Exercise | None = None  # without it, there is no page and no stress test


class Judged(NamedTuple):
    """One of the puzzles in a judge's input."""

    puzzle: Any
    solution: Solution
    output: str


def par_or(no_solution: str) -> Callable[[Any, Solution, Budget], str]:
    return lambda _puzzle, solution, _budget: (
        no_solution if solution.length is None else str(solution.length)
    )


@with_released_fields
@dataclass(frozen=True, eq=False, kw_only=True)
class Kind(Generic[P]):
    name: str  # that of its folder
    about: About
    puzzle: type[P]
    generator: Generator[P]
    drawing: Drawing[P]
    examples: Sequence[Example]  # three or more; the first is solvable, and is the kind's picture

    game: GameMaker[P] | None = None  # without it, the kind is a tool
    edit: Callable[[P, Edit], P] = no_editor
    reading: Reading[P] = field(default_factory=Reading)
    judges: Mapping[str, Judge[P]] = field(default_factory=dict)
    lessons: Mapping[str, Demonstration] = field(default_factory=dict)  # by technique
    warming: Warming = field(default_factory=Warming)

    @property
    def folder(self) -> str:
        return self.drawing.looks_like or self.name

    def maker(self, mode: str) -> Generator[P] | GameMaker[P]:
        return self.game if mode == "game" and self.game else self.generator

    def read(self, raw: str, options: Given = None, notes: Notes | None = None) -> P:
        """Read any form of this kind's text. `options` override option lines in the text.

        Whatever had to be guessed is added to `notes`.
        """
        reading = self.reading
        if len(raw) > reading.text_limit:
            most = reading.text_limit // limits.MEGABYTE
            raise TooLarge(phrase("the text is over this puzzle's limit of {most} MB.", most=most))
        given = _allowed(options, reading.options)
        text = tidy(raw, reading.verbatim)
        if reading.other_names:
            text = replace(text, body=renamed(text.body, reading.other_names))
        text, written = text.take_options(reading.options)
        text.require_content()
        return self.puzzle.read(text, Options({**written, **given}, notes))

    def read_file(
        self, data: bytes, options: Given = None, notes: Notes | None = None
    ) -> tuple[P, Picture[P] | None]:
        """Read a file of text or, where the kind can, a picture."""
        if not is_picture(data):
            return self.read(decode(data), options, notes), None
        picture = self.picture(data, options, notes)
        return picture.puzzle, picture

    def picture(self, data: bytes, options: Given = None, notes: Notes | None = None) -> Picture[P]:
        reading = self.reading
        if reading.picture is None:
            raise InputError(phrase("this puzzle is read from text, not from a picture."))
        if _DOCUMENT.match(data):
            raise InputError(
                phrase("PDF and SVG files cannot be read. Take a screenshot of the puzzle instead.")
            )
        given = _allowed(options, [*reading.options, *reading.picture_options])
        return reading.picture(data, Options(given, notes))

    def pack(self, puzzle: P) -> bytes:
        """What the puzzle's id holds."""
        return puzzle.pack() if isinstance(puzzle, Compact) else puzzle.text().encode()

    def unpack(self, data: bytes) -> P:
        puzzle: Any = self.puzzle.unpack(data) if issubclass(self.puzzle, Compact) else None
        return puzzle or self.read(data.decode(errors="replace"))

    def scene(self, puzzle: P, view: View, budget: Budget | None = None) -> Scene:
        """If the budget runs out, the board is drawn without what its study would have found."""
        if self.drawing.study:
            budget = budget or Budget(limits.MAX_SECONDS)
            try:
                view = replace(view, findings=self.drawing.study(puzzle, view, budget))
            except OutOfBudget:
                budget.on_giving_up()
        return self.drawing.scene(puzzle, view)

    def judge(self, name: str, raw: str, notes: Notes | None = None) -> str:
        """What the judge expects for this input. Raises `OutOfBudget` without a proof."""
        return "\n".join(one.output for one in self.judged(name, raw, notes=notes))

    def judged(
        self, name: str, raw: str, budget: Budget | None = None, notes: Notes | None = None
    ) -> list[Judged]:
        """Without a `budget`, each puzzle gets the longest."""
        judge, answers = self.judges[name], []
        for case in judge.split(raw):
            puzzle = self.read(case, judge.options, notes)
            allowed = budget or Budget(limits.MAX_SECONDS)
            solution = solve(puzzle, allowed)
            if solution.status != "unsolvable" and not solution.optimal:
                unproved = phrase("No solution was proved shortest in time.")
                raise OutOfBudget(solution.reason or unproved)
            answers.append(Judged(puzzle, solution, judge.answer(puzzle, solution, allowed)))
        return answers


AnyKind = Kind[Any]


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data) or _DOCUMENT.match(data))


def _allowed(options: Given, names: Sequence[str]) -> Mapping[str, str]:
    given = Options(options or {})
    given.allow_only(names)
    return given.given
