"""The text of a rewriting puzzle. Almost any characters make a string, so little is tidied."""

import csv
import re
from collections.abc import Sequence

from solvers.errors import InputError, TooLarge, quote
from solvers.puzzles.rewrite.limits import REWRITE_CHARACTERS, REWRITE_RULES
from solvers.text.tidy import Text, tidy
from solvers.words import Phrase, phrase, plural

Pair = tuple[str, str]

START, TARGET = phrase("the start"), phrase("the target")

_ITS_RIGHT_SIDE = phrase("its right side")
_ARROWS = ("->", "-->", "=>", "→")
_ARROW = re.compile("-->|->|=>|→")
_TITLE_WORD = re.compile(
    r"\b(?:example|sample|puzzle|problem|test|case|acwing|luogu|noip|rewrit|string|title)",
    re.I,
)
# As in `190. 字串变换` and `P1032 字串变换`.
_PROBLEM_NUMBER = re.compile(r"[0-9]{1,5}[.、:：]|[A-Z]{1,3}[0-9]{3,5}")
_TITLE_LINES = 4
_LONGEST_ROW = 5 * REWRITE_CHARACTERS
# The shared reader looks for labels and options no deeper into a line than 8 spaces.
_DEEP_INDENT = " " * 9


def read_pairs(text: Text) -> list[Pair]:
    """The start and the target, and then the two sides of each rule."""
    lines = _lines(text)
    for _ in range(_TITLE_LINES):
        if len(lines) > 1 and _is_title(lines[0][1], [line for _, line in lines[1:]]):
            del lines[0]
    if len(lines) > REWRITE_RULES + 1:
        raise too_many_rules(lines[REWRITE_RULES + 1][0])
    # Commas are ordinary characters unless no line at all is split by spaces.
    tabular = all(len(line.split(None, 1)) == 1 for _, line in lines)
    pairs = []
    for index, (number, line) in enumerate(lines):
        first, second = _names(index)
        sides = _cells(line.strip()) if tabular else _words(line)
        if len(sides) != 2:
            raise InputError(_not_a_pair(first, second, len(sides)), number)
        pairs.append((checked(sides[0], first, number), checked(sides[1], second, number)))
    if not pairs:
        raise InputError(phrase("there is no puzzle here yet: the text is empty."))
    return pairs


def write_pairs(pairs: Sequence[Pair]) -> str:
    """A line that would pass for a title, label, option or blank row gets an arrow to tell."""
    lines = [" ".join(pair) for pair in pairs]
    for index, line in enumerate(lines):
        if not _survives_tidying(line) or (index == 0 and _is_title(line, lines[1:])):
            lines[index] = _DEEP_INDENT + " -> ".join(pairs[index])
    return "\n".join(lines)


def checked(string: str, what: Phrase, line: int | None = None) -> str:
    if not string:
        raise InputError(phrase("{what} is empty.", what=what), line)
    if len(string) > REWRITE_CHARACTERS:
        cause = phrase(
            "{what} has {n:,} characters; the limit is {most}.",
            what=what,
            n=len(string),
            most=REWRITE_CHARACTERS,
        )
        raise TooLarge(cause, line)
    for character in string:
        if character == " " or not character.isprintable():
            raise InputError(_cannot_contain(what, string, character), line)
    return string


def too_many_rules(line: int | None = None) -> TooLarge:
    return TooLarge(phrase("a puzzle has at most {most} rules.", most=REWRITE_RULES), line)


def left_side(number: int) -> Phrase:
    return phrase("the left side of rule {number}", number=number)


def _names(index: int) -> tuple[Phrase, Phrase]:
    """What messages call the two strings of a pair."""
    return (left_side(index), _ITS_RIGHT_SIDE) if index else (START, TARGET)


def _not_a_pair(first: Phrase, second: Phrase, found: int) -> Phrase:
    if found > 3:  # `_words` splits no further
        return phrase(
            "expected {first} and {second}, with a space between, but found more than 3.",
            first=first,
            second=second,
        )
    return plural(
        "expected {first} and {second}, with a space between, but found {n:,} string.",
        "expected {first} and {second}, with a space between, but found {n:,} strings.",
        found,
        first=first,
        second=second,
    )


def _cannot_contain(what: Phrase, string: str, character: str) -> Phrase:
    slots = {"what": what, "text": quote(string)}
    if character == " ":
        return phrase("{what}, {text}, cannot contain a space.", **slots)
    code = f"U+{ord(character):04X}"
    return phrase("{what}, {text}, cannot contain the character {code}.", code=code, **slots)


def _survives_tidying(line: str) -> bool:
    try:
        return tidy(line, verbatim=True).take_options(["max_steps"])[0].body == line
    except InputError:
        return False


def _lines(text: Text) -> list[tuple[int, str]]:
    """Unlike `Text.lines`, this keeps a line of commas and quotes: they can be a rule."""
    lines = []
    for number, line in enumerate(text.body.split("\n"), text.first_line):
        if line.strip():
            lines.append((number, line))
        if len(lines) > REWRITE_RULES + 1 + _TITLE_LINES:
            break
    return lines


def _words(line: str) -> list[str]:
    words = line.split(None, 3)
    return words[::2] if len(words) == 3 and words[1] in _ARROWS else words


def _cells(line: str) -> list[str]:
    """A line with no space in it: `left->right`, or a row of a spreadsheet's export."""
    if len(sides := _ARROW.split(line, 2)) == 2:
        return sides
    if len(line) <= _LONGEST_ROW:
        for delimiter in ",;":
            cells = [cell for cell in next(csv.reader([line], delimiter=delimiter)) if cell]
            if len(cells) == 2:
                return cells
    return [line]


def _is_title(line: str, rest: Sequence[str]) -> bool:
    """Prose that cannot be a start and a target. A mistyped first line is left to be reported."""
    words = _words(line)
    if len(words) == 2:
        # Two words make a puzzle, unless they name one and the rules could never spell the second.
        unwritable = set(words[1]) - set(words[0]) - set("".join(rest))
        is_named = any(word[0].isupper() for word in words) and _TITLE_WORD.search(line)
        is_named = is_named or _PROBLEM_NUMBER.fullmatch(words[0])
        return bool(rest and unwritable and is_named) and len(line.split()) == 2
    if len(words) == 1 and len(_cells(words[0])) == 2:
        return False
    is_prose = Text(f"{line}\n.").without_title().body == "."
    is_marked = line.startswith("# ") or line.rstrip().endswith(":")
    is_heading = is_marked or words[0].istitle() or not line.isascii()
    return is_prose and bool(is_heading or _TITLE_WORD.search(line))
