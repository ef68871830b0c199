"""Boards from text, in every form that people write them."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import isqrt
from urllib.parse import unquote

from solvers.errors import InputError, TooLarge, quote
from solvers.puzzles.sliding.board import NAMED_GOALS, Tiles, named_goal, snail_goal
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.puzzles.sliding.parity import is_solvable
from solvers.puzzles.sliding.reading.cells import (
    Cell,
    board_rows,
    cells_in,
    is_hexadecimal,
    starts_with_size,
)
from solvers.puzzles.sliding.reading.tiles import GAP_ADVICE, tiles_of, with_usual_gap
from solvers.text.grid import read_size
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.text.rows import Row
from solvers.text.tidy import Text, tidy
from solvers.words import Phrase, listing, phrase, plural, sentences, uncapitalised

_SIDE = SLIDING_SIDE
_TATHAM = re.compile(
    r"[ \t\"']*(?:https?://[^#\s]{1,200}#)?([0-9]{1,9})x([0-9]{1,9})(:|%3A|#|%23)", re.I
)
# The generator of the 42 school's n-puzzle project says this, and means the snail.
_SNAIL_HEADER = re.compile(r"# This puzzle is (?:un)?solvable", re.I)
_GOALS = {
    "blank-last": (
        phrase("Gap last"),
        phrase("The goal was taken to be the tiles in order, with the gap last."),
    ),
    "blank-first": (
        phrase("Gap first"),
        phrase("The goal was taken to be the gap, and then the tiles in order."),
    ),
    "snail": (
        phrase("Snail"),
        phrase("The goal was taken to be the snail, which winds in from the top left."),
    ),
}
_LATER_GOAL = re.compile(r"(?<=[\s,;])goal[ \t]{0,8}[=:]", re.I)
_BETWEEN_BOARDS = re.compile(r"[ \t]*+[-=]++>[ \t]*+|[ \t]{4,}+(?![-=]++>)")
_NESTED = re.compile(r"\[\s*+\[")


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    tiles: Tiles


def read_puzzle(text: Text, options: Options) -> tuple[Board, Tiles]:
    """The start, and the goal from the option or from a `goal =` after the board."""
    usual = "snail" if _SNAIL_HEADER.match(text.body) else NAMED_GOALS[0]
    text = _without_title(text)
    goal = options.text("goal")
    if later := _LATER_GOAL.search(text.body):
        goal = goal or text.body[later.end() :]
        text = Text(text.body[: later.start()].rstrip(" "), text.first_line).trimmed()
    width = options.integer("width", None, 2, _SIDE) if "width" in options else None
    try:
        board = read_board(text, width, notes=options.notes)
    except InputError:
        if goal or not (pair := _two_boards(text, width)):
            raise
        options.notes.doubt(phrase("The second board was taken for the goal."))
        return pair[0], pair[1].tiles
    return board, goal_for(board, goal, options.notes, usual)


def _two_boards(text: Text, width: int | None) -> tuple[Board, Board] | None:
    """One under the other, perhaps after a size line, or one beside the other."""
    lines = [line for _, line in islice(text.lines(), 2 * _SIDE + 2)]
    halves = [_BETWEEN_BOARDS.split(line.strip()[:1000]) for line in lines]
    if all(len(half) == 2 for half in halves):
        lines = [half[side] for side in (0, 1) for half in halves]
    middle = len(lines) - len(lines) // 2
    with suppress(InputError):
        first = read_board(Text("\n".join(lines[:middle])), width)
        shape = first.rows, first.columns
        second = read_board(Text("\n".join(lines[middle:])), like=shape)
        if (
            (second.rows, second.columns) == shape
            and second != first
            and len(lines) < 2 * _SIDE + 2
        ):
            return first, second
    return None


def goal_for(board: Board, given: str, notes: Notes, usual: str = NAMED_GOALS[0]) -> Tiles:
    if given:
        return read_goal(given, board.rows, board.columns)
    goals = {name: read_goal(name, board.rows, board.columns) for name in _GOALS}
    reached = [name for name in goals if is_solvable(board.tiles, goals[name], board.columns)]
    others = [name for name in (goals if usual in reached else reached) if name != usual]
    choices = [Choice(_GOALS[name][0], {"goal": name}) for name in others]
    if usual in reached or not others:
        notes.guess(_GOALS[usual][1], *choices)
    else:
        meant = phrase("That one cannot be reached, but another usual goal can.")
        notes.doubt(sentences(_GOALS[usual][1], meant), *choices)
    return goals[usual]


def _without_title(text: Text) -> Text:
    """An address is all words, and a row of hexadecimal tiles may be."""
    return (
        text if _TATHAM.match(text.body) or is_hexadecimal(text.body) else text.without_title("x")
    )


def read_goal(raw: str, rows: int, columns: int) -> Tiles:
    name = re.sub(r"[ _]", "-", raw.strip().strip("\"'").lower())
    if name in NAMED_GOALS:
        return named_goal(name, rows * columns)
    if name in ("snail", "spiral"):
        return snail_goal(rows, columns)
    if not re.search("[0-9]", raw):
        raise InputError(
            phrase(
                "the goal must be a board, blank-last, blank-first or snail, not {text}.",
                text=quote(raw),
            )
        )
    try:
        goal = read_board(tidy(raw), like=(rows, columns))
    except InputError as fault:
        cause = uncapitalised(fault.message)
        raise type(fault)(phrase("in the goal, {cause}", cause=cause)) from None
    if (goal.rows, goal.columns) != (rows, columns):
        raise InputError(
            phrase(
                "the goal has {goal_rows} rows of {goal_columns}, "
                "but the board has {rows} rows of {columns}.",
                goal_rows=goal.rows,
                goal_columns=goal.columns,
                rows=rows,
                columns=columns,
            )
        )
    return goal.tiles


def read_board(
    text: Text,
    width: int | None = None,
    like: tuple[int, int] | None = None,
    notes: Notes | None = None,
) -> Board:
    """A flat list takes the shape `like` if it has that many cells and says no other."""
    text = _without_title(text)
    if tatham := _TATHAM.match(text.body):
        if tatham[3] in ("#", "%23"):
            cause = phrase("this is a random seed. Copy the game ID, which has a colon, instead.")
            raise InputError(cause, text.first_line)
        size_line = Row(text.first_line, f"{tatham[2]} {tatham[1]}")
        rows = [size_line, *board_rows(Text(unquote(text.body[tatham.end() :]), text.first_line))]
    else:
        rows = board_rows(text)
    size = read_size(rows[0]) if tatham or starts_with_size(rows) else None
    if size and not 2 <= min(size) <= max(size) <= _SIDE:
        raise _bad_shape(*size, rows[0].line)
    grid = with_usual_gap(cells_in(rows[1:] if size else rows), notes or Notes())
    cells = [cell for row in grid for cell in row]
    if len(grid) == 1 and _NESTED.search(text.body):
        raise _bad_shape(1, len(cells), cells[0].line)
    if len(grid) in (1, len(cells)) or _is_wrapped(text, grid, size or width or like, notes):
        shape = _flat_shape(cells, size, width, like)
    else:
        shape = _grid_shape(grid)
    if size and size != shape:
        cause = phrase(
            "this says {said_rows} rows of {said_columns}, but there are {rows} of {columns}.",
            said_rows=size[0],
            said_columns=size[1],
            rows=shape[0],
            columns=shape[1],
        )
        raise InputError(cause, rows[0].line)
    if width and width != shape[1]:
        cause = phrase("width is {width}, but the rows have {n} cells.", width=width, n=shape[1])
        raise InputError(cause, cells[0].line)
    if not 2 <= min(shape) <= max(shape) <= _SIDE:
        raise _bad_shape(*shape, cells[0].line)
    return Board(*shape, tiles_of(cells, shape[1]))


def _is_wrapped(text: Text, grid: list[list[Cell]], shape: object, notes: Notes | None) -> bool:
    """Whether these are the lines of one flat list, broken only where they grew long."""
    total, width = sum(map(len, grid)), len(grid[0])
    if len(re.findall(r"[\[{(]", text.body)) != 1:
        return False
    if shape or total != width * len(grid):
        return True
    if isqrt(total) ** 2 != total or width == len(grid):
        return False
    if notes:
        as_written = Choice(phrase("A line is a row"), {"width": str(width)})
        notes.guess(phrase("The list was taken for a square board."), as_written)
    return True


def _flat_shape(
    cells: list[Cell],
    size: tuple[int, int] | None,
    width: int | None,
    like: tuple[int, int] | None,
) -> tuple[int, int]:
    total, line = len(cells), cells[0].line
    if total < 4:
        tiles_of(cells, total, complete=False)
        raise InputError(phrase("a board needs at least 4 cells, and this has {n}.", n=total), line)
    if size:
        if total != size[0] * size[1]:
            cause = phrase(
                "{rows} rows of {columns} need {needed} cells, not {n}.",
                rows=size[0],
                columns=size[1],
                needed=size[0] * size[1],
                n=total,
            )
            raise InputError(cause, line)
        return size
    if width:
        if total % width:
            cause = phrase("{n} cells do not fill rows of {width}.", n=total, width=width)
            raise InputError(cause, line)
        return total // width, width
    if like and total == like[0] * like[1]:
        return like
    if isqrt(total) ** 2 == total:
        return isqrt(total), isqrt(total)
    tiles_of(cells, total)
    raise InputError(_why_no_shape(total), line)


def _why_no_shape(total: int) -> Phrase:
    """For a flat list, which fits either no board or several."""
    sides = range(2, _SIDE + 1)
    shapes = [(down, across) for down in sides for across in sides if down * across == total]
    if not shapes:
        return phrase("{n} cells make no board from 2×2 to {most}×{most}.", n=total, most=_SIDE)
    named = [
        phrase("{rows} rows of {columns}", rows=down, columns=across) for down, across in shapes
    ]
    return phrase(
        "these {n} cells could be {shapes}. Put each row on its own line, "
        "or give the width, as in the line “width = {width}”.",
        n=total,
        shapes=listing(named, "or"),
        width=shapes[0][1],
    )


def _grid_shape(grid: list[list[Cell]]) -> tuple[int, int]:
    width = Counter(map(len, grid)).most_common(1)[0][0]
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            gapless = not any(cell.is_gap for cells in grid for cell in cells)
            cause = plural(
                "row {row} has {n:,} cell, but the others have {width}.",
                "row {row} has {n:,} cells, but the others have {width}.",
                len(row),
                row=number,
                width=width,
            )
            raise InputError(sentences(cause, GAP_ADVICE if gapless else None), row[0].line)
    return len(grid), width


def _bad_shape(rows: int, columns: int, line: int) -> InputError:
    fault = TooLarge if max(rows, columns) > _SIDE else InputError
    cause = plural(
        "a board has 2 to {most} rows and columns, and this has {n:,} row of {cells}.",
        "a board has 2 to {most} rows and columns, and this has {n:,} rows of {cells}.",
        rows,
        most=_SIDE,
        cells=plural("{n:,} cell", "{n:,} cells", columns),
    )
    return fault(cause, line)
