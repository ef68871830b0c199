"""A circuit as text and as bytes.

The bytes are the rows and the columns as big-endian 16-bit numbers, then a bit for each tile in
reading order, highest bit first: 1 for a backslash.
"""

import re
import struct
from contextlib import suppress
from dataclasses import replace

import numpy as np

from solvers.errors import InputError
from solvers.puzzles.circuit.limits import CIRCUIT_SIDE
from solvers.puzzles.circuit.repair_search import Wires
from solvers.text.grid import read_characters, write_characters
from solvers.text.numbers import integer
from solvers.text.tidy import Text, tidy
from solvers.words import phrase, plural

_HEADER = struct.Struct(">HH")
# A lone number is a count of boards only where a size follows it.
_COUNT = re.compile(r"[ \t\"]*+([0-9]++)[ \t,;\"]*+\n[\s,;\"]*+(?=[0-9])")
_SIZE_LINE = re.compile(r"^[ \t\"]*+[0-9]", re.M)


def read(text: Text) -> Wires:
    boards, rest = _take_count(text)
    if boards is not None and boards != 1:
        raise InputError(
            plural(
                "this says {n:,} board. Give one at a time; “{command}” answers a whole file.",
                "this says {n:,} boards. Give one at a time; “{command}” answers a whole file.",
                boards,
                command="fewest judge acwing-175",
            ),
            text.without_title().first_line,
        )
    return _read_board(rest)


def split_boards(raw: str) -> list[str]:
    """The boards after a count line. Each is checked here, where its line numbers are known."""
    text = tidy(raw).without_title()
    expected, rest = _take_count(text)
    if expected is None:
        return [raw]
    starts = [match.start() for match in _SIZE_LINE.finditer(rest.body)]
    if len(starts) != expected:
        cause = plural(
            "this says {boards}, but has {n:,} size line.",
            "this says {boards}, but has {n:,} size lines.",
            len(starts),
            boards=plural("{n:,} board", "{n:,} boards", expected),
        )
        raise InputError(cause, text.first_line)
    boards, line = [], rest.first_line
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        boards.append(rest.body[start:end])
        _read_board(Text(boards[-1], line).trimmed())
        line += boards[-1].count("\n")
    return boards


def _take_count(text: Text) -> tuple[int | None, Text]:
    body = text.without_title()
    if not (match := _COUNT.match(body.body)):
        return None, text
    return integer(match[1], phrase("the count of boards"), body.first_line), body.split_first()[1]


def _read_board(text: Text) -> Wires:
    """Between quotes, two backslashes may be a program's way of writing one."""
    text = replace(text, body=text.body.replace("╱", "/").replace("╲", "\\"))
    body, unescaped = text.body, None
    if ('"' in body or "'" in body) and 0 < body.count("\\") == 2 * body.count("\\\\"):
        with suppress(InputError):
            unescaped = _read_grid(replace(text, body=body.replace("\\\\", "\\")))
    try:
        wires = _read_grid(text)
    except InputError:
        if unescaped is None:
            raise
        return unescaped
    if unescaped is not None:
        raise InputError(
            phrase(
                "“\\\\” could be two wires, or one written as in a program. "
                "Write the rows on lines, without quotes, to settle it."
            ),
            text.first_line,
        )
    return wires


def _read_grid(text: Text) -> Wires:
    return read_characters(text, "/\\", CIRCUIT_SIDE).holds("\\")


def write(wires: Wires) -> str:
    characters = np.where(wires, np.uint8(ord("\\")), np.uint8(ord("/")))
    return "{} {}\n".format(*wires.shape) + write_characters(characters)


def pack(wires: Wires) -> bytes:
    return _HEADER.pack(*wires.shape) + np.packbits(wires).tobytes()


def unpack(data: bytes) -> Wires:
    rows, columns = _HEADER.unpack_from(data) if len(data) >= _HEADER.size else (0, 0)
    allowed = min(rows, columns) > 0 and max(rows, columns) <= CIRCUIT_SIDE
    if not allowed or len(data) != _HEADER.size + (rows * columns + 7) // 8:
        raise InputError(phrase("this link does not hold a circuit."))
    bits = np.unpackbits(np.frombuffer(data, np.uint8, offset=_HEADER.size), count=rows * columns)
    return bits.view(np.bool_).reshape(rows, columns)
