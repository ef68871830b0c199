"""What can go wrong. Every message is written for the person who will read it."""


class PuzzleError(ValueError):
    """A fault in what the user gave us."""


class InputError(PuzzleError):
    """Text, an option or an edit that does not make a puzzle."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause[:1].upper() + cause[1:])
        self.line = line


class TooLarge(InputError):
    """Input past one of the limits in `solvers.limits`."""


class IllegalMove(PuzzleError):
    """A move that the rules refuse in this position."""


class BadId(PuzzleError):
    """An id that is damaged, or that names nothing."""


class OutOfBudget(Exception):
    """A search ran out of time or memory, or was cancelled. It says nothing about the puzzle."""


def quote(value: object) -> str:
    """A user's own text, cut short enough to stand in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"
