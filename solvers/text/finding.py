"""The parts of a longer text that might be its puzzle: drawings, lists, strings and values."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from solvers import limits
from solvers.text.drawings import drawings
from solvers.text.literals import literals
from solvers.text.tidy import Text

MOST_PARTS = 12
# `target = "0202"`, `Start: 1 2`
_NAMED = re.compile(
    r"""((?:\b[^\W\d]\w{0,30}+ ){0,2}\b[^\W\d]\w{0,30}+)["']? {0,9}"""
    r"(?::=|[=:]|(?= \d++,? \d++$))[ \t]{0,9}"
    r"""("[\w-]++"|'[\w-]++'|-?\d++(?:[ \t,/]++[\dx_]++\b)*+|[\w-]++)(?=[ \t]*+(?:$|[,;#/)}]))""",
    re.M,
)
_WORDS_THEN_NUMBERS = re.compile(r"([^=:]*[^\W\d]{2}) ++(\d++(?:[, ]++\d++){8,}+)")
_COMMENTED = re.compile(r"^[ \t]*+(?:/\*++|\*++/?|//++|#)", re.M)
_NO_PUNCTUATION = str.maketrans("", "", " \t\n,;\"'[]{}()")
_LABEL_LENGTH = 60


class Part(NamedTuple):
    label: str  # what stands just before it
    forms: Sequence[tuple[int, str]]  # each way to take it, with the line on which that begins
    lines: range
    is_call: bool = False  # it is the arguments of one
    around: str = ""  # the short lines that cling to a drawing, such as its size

    @property
    def weight(self) -> int:
        """Roughly its cells."""
        return _weight(self.forms[0][1])


@lru_cache(2)  # every kind in turn may look at one text
def parts_of(body: str) -> list[Part]:
    """In the order of the text."""
    filled = [line for line in body.split("\n") if line.strip()]
    bare = _COMMENTED.sub("", body)
    if all(map(_COMMENTED.match, filled)) and not re.search(r"[#*] ?[#*]|[#*]$", bare, re.M):
        body = bare  # those marks made it one comment, and were no wall
    lines = body.split("\n")
    found = [*_listed(body, lines), *_drawn(lines), *_named(body), *_counted_out(lines)]
    return sorted((part for part in found if part.weight), key=lambda part: part.lines.start)


def likeliest_first(parts: Sequence[Part]) -> list[Part]:
    """The heavy ones as they come, and then the light. A puzzle is printed before its answer."""
    enough = 0.6 * max((part.weight for part in parts), default=0)
    return sorted(parts, key=lambda part: -min(part.weight, enough))[:MOST_PARTS]


def _listed(body: str, lines: Sequence[str]) -> Iterator[Part]:
    line, counted = 1, 0
    for start, end, text, is_mixed in literals(body):
        line, counted = line + body.count("\n", counted, start), start
        before = body[max(0, start - _LABEL_LENGTH) : start].rpartition("\n")[2]
        forms = [(line, text)]
        # A declaration may give a flat list its shape.
        if sizes := re.search(r"\[\w*\] ?\[\w+\] ?= ?$", before):
            forms.insert(0, (line, f"grid{sizes[0]}{text}"))
        if is_mixed:
            forms = [(line, text[1:-1])]
        label = before if re.search(r"\w", before) else _above(lines, line)
        yield Part(label, forms, range(line, line + body.count("\n", start, end) + 1), is_mixed)


def _drawn(lines: Sequence[str]) -> Iterator[Part]:
    for forms, around in drawings(lines):
        texts = [(form[0][0], "\n".join(row for _, row in form)) for form in forms]
        first, last = forms[0][0][0], forms[0][-1][0]
        within = range(first, last + 1)
        below = takewhile(lambda line: not re.search(r"[^\d\s,()]", line), lines[last : last + 5])
        around = (
            "\n".join([around, *below])
            if not lines[last : last + 1] or not lines[last].strip()
            else around
        )
        yield Part(_above(lines, first), list(dict.fromkeys(texts)), within, around=around)


def _named(body: str) -> Iterator[Part]:
    line, counted = 1, 0
    for found in _NAMED.finditer(body):
        line, counted = line + body.count("\n", counted, found.start()), found.start()
        yield Part(found[1], [(line, found[2].strip("\"'"))], range(line, line + 1))


def _counted_out(lines: Sequence[str]) -> Iterator[Part]:
    """A run of numbers that ends a line of words, as in a command."""
    for number, line in enumerate(lines, 1):
        if found := _WORDS_THEN_NUMBERS.fullmatch(line[:2000].rstrip()):
            yield Part(found[1], [(number, found[2])], range(number, number + 1))


def _above(lines: Sequence[str], line: int) -> str:
    near = (one for one in reversed(lines[max(0, line - 3) : line - 1]) if re.search(r"\w", one))
    return next(near, "")[-_LABEL_LENGTH:]


def is_all_grid(text: Text) -> bool:
    """Whether a reader that takes any symbol for a cell may be given it."""
    if text.is_found or len(text.body) > limits.SEARCHED_TEXT:
        return True
    return _weight(text.body) in (part.weight for part in parts_of(text.body))


def _weight(text: str) -> int:
    return len(text.translate(_NO_PUNCTUATION))


def lines_left_out(body: str, used: Sequence[Part]) -> list[str]:
    lines = enumerate(body.split("\n"), 1)
    unused = (line for number, line in lines if not any(number in part.lines for part in used))
    return [line for line in unused if re.search(r"[^\s,;\"'`\[\]{}()]", line)]
