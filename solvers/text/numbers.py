"""Whole numbers, one at a time or by the million."""

import re

import numpy as np
from numpy.typing import NDArray

from solvers import limits
from solvers.errors import InputError, TooLarge, quote
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase

# Spreadsheets and data frames write 7 as 7.0.
_INTEGER = re.compile(r"([+-]?[0-9]+)(?:\.0+)?")
# NumPy writes 12 as 1.200000000000000000e+01.
_SCIENTIFIC = re.compile(r"([+-]?[0-9])\.?((?<=\.)[0-9]{1,30}|)[eE]\+([0-9]{1,2})")
_SEPARATORS = " \t\n,;\"'"
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS, " "))
_TOKEN = re.compile(f"[^{_SEPARATORS}]+")
_CLEAN = re.compile(rf"(?: *+[+-]?[0-9]{{1,{limits.DIGITS}}}+(?![^ ]))*+ *+")


def integer(
    token: str,
    what: Phrase,
    line: int | None = None,
    low: int | None = None,
    high: int | None = None,
) -> int:
    """`what` names the number in a message: `the target stop`."""
    if not (match := _INTEGER.fullmatch(_written_out(token.strip()))):
        cause = phrase("{what} must be a whole number, not {text}.", what=what, text=quote(token))
        raise InputError(cause, line)
    if len(match[1].lstrip("+-")) > limits.DIGITS:
        cause = phrase("{what} has more than {most} digits.", what=what, most=limits.DIGITS)
        raise TooLarge(cause, line)
    value = int(match[1])
    if low is not None and value < low:
        cause = phrase("{what} must be at least {low:,}, not {n:,}.", what=what, low=low, n=value)
        raise InputError(cause, line)
    if high is not None and value > high:
        cause = phrase("{what} must be at most {high:,}, not {n:,}.", what=what, high=high, n=value)
        raise InputError(cause, line)
    return value


def integers(text: Text, most: int) -> NDArray[np.int64]:
    """Every number in the text, however it is spread over lines. See also `line_of`."""
    spaced = text.body.translate(_TO_SPACES)
    solid = np.frombuffer(f" {spaced}".encode(), np.uint8) != ord(" ")
    found = np.count_nonzero(solid[1:] > solid[:-1])
    if found > most:
        raise TooLarge(phrase("there are more than {most:,} numbers.", most=most))
    if found and _CLEAN.fullmatch(spaced):
        return np.fromstring(spaced, np.int64, sep=" ")
    what = phrase("each value")
    values = [
        integer(token, what, number)
        for number, line in text.lines()
        for token in _TOKEN.findall(line)
    ]
    return np.array(values, np.int64)


def line_of(text: Text, index: int) -> int:
    """The line that holds number `index` of `integers(text)`, or the last line."""
    for position, token in enumerate(_TOKEN.finditer(text.body)):
        if position == index:
            return text.line_at(token.start())
    return text.line_at(len(text.body))


def _written_out(token: str) -> str:
    """Not where digits were rounded away, as a spreadsheet's 1.23457E+11 has them."""
    if (match := _SCIENTIFIC.fullmatch(token)) and (shift := int(match[3])) <= len(match[2]):
        return f"{match[1]}{match[2][:shift]}.{match[2][shift:]}0"
    return token
