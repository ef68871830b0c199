"""A word's letters: where two words differ, and how a letter is shown and named."""

from solvers.words import Phrase, phrase

_FIRST_LETTERS = (
    phrase("the first letter"),
    phrase("the second letter"),
    phrase("the third letter"),
    phrase("the fourth letter"),
    phrase("the fifth letter"),
    phrase("the sixth letter"),
    phrase("the seventh letter"),
    phrase("the eighth letter"),
)


def differences(word: str, other: str) -> list[int]:
    return [place for place, letter in enumerate(word) if letter != other[place]]


def tile(letter: str) -> str:
    """A letter as its tile shows it: a capital, if it has a single one."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def which_letter(place: int) -> Phrase:
    """`the third letter`, or `letter 12`, for a place that counts from 0."""
    if place < len(_FIRST_LETTERS):
        return _FIRST_LETTERS[place]
    return phrase("letter {number}", number=place + 1)
