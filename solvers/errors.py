"""What can go wrong. Every message is written for the person who will read it."""

from solvers.words import Phrase, capitalised, phrase, sentences


class Explained(Exception):
    """A failure whose `message` can be shown in the reader's language."""

    def __init__(self, *message: Phrase) -> None:
        super().__init__(*message)
        self.message = message[0] if len(message) == 1 else sentences(*message)


class PuzzleError(Explained, ValueError):
    """A fault in what the user gave us."""


class InputError(PuzzleError):
    """Text, an option or an edit that does not make a puzzle."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        placed = phrase("Line {line}: {cause}", line=line, cause=cause)
        super().__init__(placed if line else capitalised(cause))
        self.line = line


class TooLarge(InputError):
    """Input past one of the limits."""


class UnknownSymbol(InputError):
    """A cell that is none of the usual ones. A reader may go on to guess its role."""


class IllegalMove(PuzzleError):
    """A move that the rules refuse in this position."""


class BadId(PuzzleError):
    """An id that is damaged, or that names nothing."""


class OutOfBudget(Explained):
    """A search ran out of time or memory, or was cancelled. It says nothing about the puzzle."""


def quote(value: object) -> str:
    """A user's own text, cut short enough to stand in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"
