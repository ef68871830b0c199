"""What a reader had to guess, for whoever asked it to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from solvers.words import Phrase

Point = tuple[float, float]


@dataclass(frozen=True)
class Choice:
    """Another reading, a tap away: the same input with these options, or an edit of the result."""

    label: Phrase
    options: Mapping[str, str] = field(default_factory=dict)
    edit: str = ""


@dataclass(frozen=True)
class Guess:
    said: Phrase
    choices: Sequence[Choice]
    is_doubt: bool  # the input itself gives reason to think it wrong
    picks: Sequence[object] = ()  # the pieces that it is about, as the editor's `pick` names them


@dataclass(frozen=True)
class Photo:
    """A small copy of a picture, as a data URI, and the puzzle's corners as shares of its sides."""

    uri: str
    corners: Sequence[Point]


@dataclass
class Notes:
    guesses: list[Guess] = field(default_factory=list)
    legend: dict[str, str] = field(default_factory=dict)  # each symbol's role, an option's name
    photo: Photo | None = None
    puzzles: int = 1  # that the text holds
    levels: str = ""  # a text of many puzzles, packed, for the button that opens them all
    share: float = 1  # the size of the part that was read, against the text's largest

    def take(self, other: "Notes") -> None:
        self.guesses += other.guesses
        self.legend |= other.legend

    def guess(self, said: Phrase, *choices: Choice) -> None:
        self.guesses.append(Guess(said, choices, False))

    def doubt(self, said: Phrase, *choices: Choice, picks: Sequence[object] = ()) -> None:
        self.guesses.append(Guess(said, choices, True, picks))
