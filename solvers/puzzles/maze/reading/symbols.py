"""Mazes in any symbols. Each symbol's role comes from the options, or is guessed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from solvers.errors import InputError, quote
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.reading.sketch import (
    GOALS,
    MARKERS,
    STARTS,
    Corners,
    Sketch,
    corners,
    dedented,
    goal_cells,
    require_side,
    with_ends_for_digits,
)
from solvers.puzzles.maze.walls import Blocks, first_cell
from solvers.text.grid import read_size
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.text.rows import Row, read_rows
from solvers.text.tidy import Text
from solvers.words import Phrase, as_written, listing, phrase

ROLES = ("wall", "open", "start", "goal")
SPACE = "space"  # in an option

# From the likeliest ground to the likeliest wall. Any other symbol lies at the question mark.
_OPENNESS = " .·_-□⬜░O0C?~+|=1@*WX%▒▓■⬛🧱█#"
_STARTS, _GOALS = STARTS + "@I2M🟢🐭", GOALS + "TDX$*349🔴🏁🧀"
_MOST_SYMBOLS, _LONGEST_SYMBOL = 24, 8
_RULE = re.compile(r"\s*[-=_]{3,}\s*")
_TOO_MANY = phrase("a maze may be drawn with {most} different symbols at most.", most=_MOST_SYMBOLS)


class NoMaze(Exception):
    """The symbols are more likely a slip in one of the usual forms."""


def are_named(options: Options) -> bool:
    ends = (name in options and not options.is_pair(name) for name in ROLES[2:])
    return "wall" in options or "open" in options or any(ends)


def read(text: Text, options: Options) -> Sketch:
    rows = _rows(text)
    symbols, cells = _cells(rows)
    counts = dict(
        zip(symbols, np.bincount(cells.ravel(), minlength=len(symbols)).tolist(), strict=True)
    )
    counts = {symbol: n for symbol, n in counts.items() if n}
    named = _named_roles(list(counts), options)
    border = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
    legend = _guessed_roles(counts, named, symbols[np.bincount(border).argmax()])
    _say(legend, named, options.notes)
    wall, _, start, goal = (
        np.array([legend.get(symbol) == role for symbol in symbols])[cells] for role in ROLES
    )
    if np.count_nonzero(start) > 1:
        raise InputError(phrase("the start's symbol is there more than once."), rows[0].line)
    walls = Blocks(wall)
    if all(symbol.lstrip("-").isdigit() or legend[symbol] in ROLES[2:] for symbol in legend):
        sketch = Corners(walls, corners(walls), first_cell(start), goal_cells(goal), legend)
        return with_ends_for_digits(sketch, options)
    return Sketch(walls, walls.openings(), first_cell(start), goal_cells(goal), legend)


def swapping(legend: dict[str, str]) -> Choice:
    """The reading in which walls and ground change places."""
    walls, ground = (
        [symbol.strip() or SPACE for symbol in legend if legend[symbol] == role]
        for role in ROLES[:2]
    )
    options = {"wall": " ".join(ground), "open": " ".join(walls)}
    return Choice(phrase("Swap walls and ground"), options)


def _rows(text: Text) -> list[Row]:
    body = text.body.replace("\ufe0f", "")  # it only asks for an emoji's coloured form
    if re.search(r"[\[{(,;\t]", body[:200]):
        rows = read_rows(Text(body, text.first_line), GRID_SIDE)
    else:
        rows = [Row(number, line) for number, line in Text(body, text.first_line).lines()]
    if len(rows) > 2 and _RULE.fullmatch(rows[-1].text) and len(rows[-1].text) != len(rows[0].text):
        rows.pop()
    if (
        len(rows) > 2
        and (size := read_size(rows[0]))
        and len(rows) - 1 in size
        and not rows[0].listed
    ):
        rows.pop(0)
    if not rows:
        raise NoMaze
    require_side(len(rows), max(len(row.text) for row in rows) // _LONGEST_SYMBOL, rows[0].line)
    return rows


def _cells(rows: list[Row]) -> tuple[list[str], NDArray[np.uint8]]:
    """The symbols, and each cell's place among them."""
    lines: list[Sequence[str]]
    if any(re.search("[,;\t]", row.text.strip()) for row in rows):
        lines = [[cell or " " for cell in row.cells()] for row in rows]
    else:
        lines = [row.text for row in dedented(rows)]
        widths = {len(row.text.split()) for row in rows}
        has_ground = len(set("".join(row.text for row in rows[:50]).replace(" ", ""))) > 1
        is_spaced = all(not row.text.strip()[1::2].strip() or "-1" in row.text for row in rows)
        if len(widths) == 1 and is_spaced and has_ground:
            lines = [row.text.split() for row in rows]
    width = max(map(len, lines))
    require_side(len(lines), width, rows[0].line)
    places: defaultdict[str, int] = defaultdict(count(1).__next__, {" ": 0})
    cells = np.zeros((len(lines), width), np.uint8)
    for row, line, into in zip(rows, lines, cells, strict=True):
        numbers = list(map(places.__getitem__, line))
        if len(places) > _MOST_SYMBOLS + 1:
            raise InputError(_TOO_MANY, row.line)
        into[: len(line)] = numbers
    if len(set(map(len, lines))) > 1 and not any(" " in line for line in lines):
        raise NoMaze  # spaces are not the ground, so a short row has lost a cell
    return list(places), cells


def _named_roles(symbols: list[str], options: Options) -> dict[str, str]:
    roles: dict[str, str] = {}
    for role in ROLES:
        if role in ROLES[2:] and options.is_pair(role):
            continue
        given = options.text(role) or (SPACE if role in options else "")
        for word in given.replace(",", " ").split():
            whole = " " if word.lower() == SPACE else word
            for part in [whole] if whole in symbols or len(whole) == 1 else whole:
                alike = [one for one in symbols if one.upper() == part.upper()]
                if not alike:
                    cause = phrase(
                        "{role} names {symbol}, which is not in the maze.",
                        role=role,
                        symbol=quote(word),
                    )
                    raise InputError(cause)
                roles |= dict.fromkeys([part] if part in alike else alike, role)
    return roles


def _guessed_roles(counts: dict[str, int], named: dict[str, str], on_border: str) -> dict[str, str]:
    roles = dict(named)
    singles = [symbol for symbol in counts if counts[symbol] == 1 and symbol not in roles]
    for role, usual in (("start", _STARTS), ("goal", _GOALS)):
        fitting = [one for one in singles if one not in roles and _index(usual, one) >= 0]
        if fitting and role not in roles.values():
            roles[min(fitting, key=lambda one: _index(usual, one))] = role
    strangers = [one for one in singles if one not in roles and _index(_OPENNESS, one) < 0]
    missing = [role for role in ROLES[2:] if role not in roles.values()]
    if len(strangers) == len(missing) and (len(missing) == 2 or len(roles) > len(named)):
        roles |= zip(strangers, missing, strict=True)
    rest = sorted(
        (symbol for symbol in counts if symbol not in roles),
        key=lambda one: (_openness(one), one == on_border),
    )
    if "wall" in named.values():
        return roles | dict.fromkeys(rest, "open")
    if "open" in named.values():
        return roles | dict.fromkeys(rest, "wall")
    has_lines = set(rest[1:]) <= set("+-|#") and len(rest) > 3
    marks = list(roles)
    is_stray = any(counts[one] == 1 for one in rest) or (
        len(marks) == 1 and _index(MARKERS, marks[0]) < 0
    )
    if not named and (is_stray or len(rest) < 2 or (len(rest) > 2 and not has_lines)):
        raise NoMaze
    return roles | dict.fromkeys(rest[:1], "open") | dict.fromkeys(rest[1:], "wall")


def _index(symbols: str, symbol: str) -> int:
    return symbols.find(symbol.upper()) if len(symbol) == 1 else -1


def _openness(symbol: str) -> int:
    return index if (index := _index(_OPENNESS, symbol)) >= 0 else _OPENNESS.index("?")


def _say(legend: dict[str, str], named: dict[str, str], notes: Notes) -> None:
    def guessed(role: str) -> list[Phrase]:
        symbols = (one for one in legend if legend[one] == role and one not in named)
        return [phrase("a space") if one == " " else as_written(quote(one)) for one in symbols]

    if (walls := guessed("wall")) and "open" not in named.values():
        said = phrase(
            "The walls were taken to be {walls}, and the ground {ground}.",
            walls=listing(walls),
            ground=listing(guessed("open")),
        )
        notes.guess(said, swapping(legend))
    for symbol in guessed("start"):
        notes.guess(phrase("The start was taken to be {symbol}.", symbol=symbol))
    for symbol in guessed("goal"):
        notes.guess(phrase("The goal was taken to be {symbol}.", symbol=symbol))
