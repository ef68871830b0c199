"""A file of many puzzles."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from solvers.errors import InputError
from solvers.text.tidy import plain

_FILLER = ' \t,;"\x1a'
_COMMENT = re.compile(r"(?:;+|//+|#+(?= +\w\w))(.*)")
_LIST_OF_ROWS = re.compile(r"\s*\[\s*\[.*\]\s*\]\s*")
_HEADER = re.compile(r"(?:(title|name|标题)|author|credit|copyright|作者) ?:(.+)", re.I)


class Titled(NamedTuple):
    text: str
    title: str = ""


@dataclass(frozen=True)
class Collection:
    """The puzzles of a file, each still as text."""

    levels: Sequence[Titled]
    title: str = ""
    credit: str = ""


def one_a_line(raw: str, canonical: Callable[[str], str]) -> Collection:
    """Empty unless the lines are whole puzzles and their sum is none. `canonical` reads one.

    A comment titles the puzzle below it. `Title:` and `Author:` at the top are the file's.
    """
    levels: list[Titled] = []
    title, credits, comment = "", [], ""
    for typed in raw.splitlines():
        line = plain(typed).strip()
        remark = _COMMENT.fullmatch(line)
        words = (remark[1] if remark else line).strip()
        if not levels and (header := _HEADER.fullmatch(words)):
            title = header[2].strip() if header[1] else title
            credits += [] if header[1] else [header[2].strip()]
        elif remark or not line.strip(_FILLER):
            comment = words.strip(_FILLER)
        else:
            levels.append(Titled(typed, comment))
            comment = ""
            if len(levels) <= 2 and not _is_whole(typed, canonical):
                return Collection([])
    if len(levels) == 3 and not _is_whole(levels[2].text, canonical):
        return Collection([])  # more likely a start, a goal and something else
    is_closed = all(_LIST_OF_ROWS.fullmatch(one.text) for one in levels)
    if len(levels) < 2 or (not is_closed and _read(raw, canonical)):
        return Collection([])
    return Collection(levels, title, ", ".join(credits))


def _is_whole(line: str, canonical: Callable[[str], str]) -> bool:
    """One row of a grid may read as a puzzle too, but then two of them read as a larger one."""
    if not (alone := _read(line, canonical)):
        return False
    return bool(_LIST_OF_ROWS.fullmatch(line)) or _read(f"{line}\n{line}", canonical) in (
        alone,
        None,
    )


def _read(text: str, canonical: Callable[[str], str]) -> str | None:
    with suppress(InputError):
        return canonical(text)
    return None
