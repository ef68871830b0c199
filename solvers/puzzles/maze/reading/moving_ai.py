"""The Moving AI benchmark's `.map` files."""

import re
from itertools import islice

from solvers.errors import InputError
from solvers.puzzles.maze.reading.sketch import Corners, Sketch, padded, require_side
from solvers.puzzles.maze.walls import Blocks, first_and_last
from solvers.text.numbers import integer
from solvers.text.rows import Row
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, plural

_TYPE = re.compile(r"^[ \t]*+type[ \t]++octile\b.*", re.I | re.M)
_GROUND, _OBSTACLES = ".GS", "@OTW"
_SIDES = {"height": phrase("the height"), "width": phrase("the width")}


def find_header(text: Text) -> re.Match[str] | None:
    return _TYPE.search(text.body, 0, 2000)


def read(text: Text, header: re.Match[str]) -> Sketch:
    top = text.line_at(header.start())
    lines = (Row(number, line.strip()) for number, line in text.lines() if number > top)
    size = _read_size(list(islice(lines, 3)), top)
    height, width = size["height"], size["width"]
    require_side(height, width, top)
    rows = list(islice(lines, height + 1))
    _check_size(rows, height, width, top)
    ground = padded(rows, _GROUND + _OBSTACLES, _why_not).holds(_GROUND)
    return Corners(Blocks(~ground), first_and_last(ground))


def _read_size(header: list[Row], top: int) -> dict[str, int]:
    size = {}
    for row in header[:2]:
        name, *value = row.text.lower().split(None, 1) or [""]
        if name in _SIDES:
            size[name] = integer("".join(value), _SIDES[name], row.line, 1)
    if len(size) < 2 or len(header) < 3 or header[2].text.lower() != "map":
        cause = phrase("after this come three lines: “height N”, “width N” and “map”.")
        raise InputError(cause, top)
    return size


def _check_size(rows: list[Row], height: int, width: int, top: int) -> None:
    if len(rows) > height:
        cause = phrase("the height is {height:,}, but the map has more rows.", height=height)
        raise InputError(cause, top + 1)
    if len(rows) < height:
        cause = plural(
            "the height is {height:,}, but the map has {n:,} row.",
            "the height is {height:,}, but the map has {n:,} rows.",
            len(rows),
            height=height,
        )
        raise InputError(cause, top + 1)
    for row in rows:
        if len(row.text) != width:
            cause = plural(
                "the row has {n:,} cell, but the width is {width:,}.",
                "the row has {n:,} cells, but the width is {width:,}.",
                len(row.text),
                width=width,
            )
            raise InputError(cause, row.line)


def _why_not(column: int, found: str) -> Phrase:
    return phrase(
        "cell {column:,} is {found}; a map has . G or S for ground, and @ O T or W for obstacles.",
        column=column,
        found=found,
    )
