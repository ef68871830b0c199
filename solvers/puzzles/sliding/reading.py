"""Boards from text, in every form that people write them."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from math import isqrt

from solvers.errors import InputError, TooLarge, quote
from solvers.puzzles.sliding.board import NAMED_GOALS, Tiles, named_goal
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.text.grid import read_size
from solvers.text.numbers import integer
from solvers.text.options import Options
from solvers.text.rows import Row, read_rows
from solvers.text.tidy import Text, tidy
from solvers.words import count, listing, place

_SIDE = SLIDING_SIDE
_MOST_CELLS = _SIDE * _SIDE
_LONGEST_ROW = 30 * _MOST_CELLS
_GAPS = {"0", "x", "_", "__", ".", "", "null", "none"}
_DELIMITERS = tuple(",;\t|")
_TATHAM = re.compile(r"[ \t\"']*([0-9]{1,9})x([0-9]{1,9}):", re.I)
_LATER_GOAL = re.compile(r"(?<=[\s,;])goal[ \t]{0,8}[=:]", re.I)
_NESTED = re.compile(r"\[\s*+\[")


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    tiles: Tiles


@dataclass(frozen=True)
class _Cell:
    word: str
    line: int

    @property
    def is_gap(self) -> bool:
        return self.word.lower() in _GAPS or not self.word.strip("0.")


def read_puzzle(text: Text, options: Options) -> tuple[Board, Tiles]:
    """The start, and the goal from the option or from a `goal =` after the board."""
    text = text.without_title("x")
    goal = options.text("goal")
    if later := _LATER_GOAL.search(text.body):
        goal = goal or text.body[later.end() :]
        text = Text(text.body[: later.start()].rstrip(" "), text.first_line).trimmed()
    width = options.integer("width", None, 2, _SIDE) if "width" in options else None
    board = read_board(text, width)
    return board, read_goal(goal or NAMED_GOALS[0], board.rows, board.columns)


def read_goal(raw: str, rows: int, columns: int) -> Tiles:
    name = re.sub(r"[ _]", "-", raw.strip().strip("\"'").lower())
    if name in NAMED_GOALS:
        return named_goal(name, rows * columns)
    if not re.search("[0-9]", raw):
        raise InputError(f"the goal must be a board, blank-last or blank-first, not {quote(raw)}.")
    try:
        goal = read_board(tidy(raw), like=(rows, columns))
    except InputError as fault:
        raise type(fault)(f"in the goal, {str(fault)[0].lower()}{str(fault)[1:]}") from None
    if (goal.rows, goal.columns) != (rows, columns):
        raise InputError(
            f"the goal has {goal.rows} rows of {goal.columns}, "
            f"but the board has {rows} rows of {columns}."
        )
    return goal.tiles


def read_board(text: Text, width: int | None = None, like: tuple[int, int] | None = None) -> Board:
    """A flat list takes the shape `like` if it has that many cells and says no other."""
    text = text.without_title("x")
    if tatham := _TATHAM.match(text.body):
        size_line = Row(text.first_line, f"{tatham[2]} {tatham[1]}")
        rows = [size_line, *_rows(Text(text.body[tatham.end() :], text.first_line))]
    else:
        rows = _rows(text)
    size = read_size(rows[0]) if tatham or _starts_with_size(rows) else None
    if size and not 2 <= min(size) <= max(size) <= _SIDE:
        raise _bad_shape(*size, rows[0].line)
    grid = _cells(rows[1:] if size else rows)
    cells = [cell for row in grid for cell in row]
    if len(grid) == 1 and _NESTED.search(text.body):
        raise _bad_shape(1, len(cells), cells[0].line)
    if len(grid) == 1 or len(grid) == len(cells):
        shape = _flat_shape(cells, size, width, like)
    else:
        shape = _grid_shape(grid)
    if size and size != shape:
        cause = f"this says {size[0]} rows of {size[1]}, but there are {shape[0]} of {shape[1]}."
        raise InputError(cause, rows[0].line)
    if width and width != shape[1]:
        raise InputError(f"width is {width}, but the rows have {shape[1]} cells.", cells[0].line)
    if not 2 <= min(shape) <= max(shape) <= _SIDE:
        raise _bad_shape(*shape, cells[0].line)
    return Board(*shape, _tiles(cells, shape[1]))


def _rows(text: Text) -> list[Row]:
    rows = read_rows(text, _MOST_CELLS, "x")
    for row in rows:
        if len(row.text) > _LONGEST_ROW or len(row.cells()) > _MOST_CELLS:
            raise TooLarge(f"the board is over the limit of {_SIDE}×{_SIDE} cells.", row.line)
    if len(rows) == 1 and re.match(r" *[,;\t]", text.body) and not _has_gap(rows):
        # What looks like a spreadsheet's margin is the gap, at the head of a flat list.
        if rows[0].text.endswith(_DELIMITERS):
            raise InputError("the gap could be the first cell or the last; write 0.", rows[0].line)
        rows = [replace(rows[0], text=f",{rows[0].text}")]
    parts = [
        replace(row, text=part) for row in rows for part in row.text.split("/") if part.strip()
    ]
    if not parts:
        raise InputError("the board has no cells.", text.first_line)
    return parts


def _has_gap(rows: list[Row]) -> bool:
    return any(_Cell(word, row.line).is_gap for row in rows for word in row.cells())


def _starts_with_size(rows: list[Row]) -> bool:
    """A board's tiles decide it: with the wrong reading, some would be missing or repeated."""
    size = read_size(rows[0]) if len(rows) > 1 and not rows[0].listed else None
    if size is None or 0 in size:
        return False
    first, below = rows[0].cells(), _cells(rows[1:])
    widths = Counter(map(len, below))
    if "" in first or (_has_gap(rows[:1]) and not _has_gap(rows[1:])):  # as in `3 x 7`
        return False
    if rows[0].text.endswith(_DELIMITERS) and not _has_gap(rows[1:]):
        # The row ends in the gap, unless a spreadsheet has padded the size line.
        return len(below) == size[0] > 1 and any(row[-1].is_gap for row in below)
    if len(below) == widths[1] > 1:  # one cell a line
        return len(below) == size[0] * size[1]
    if len(first) == 1:
        return not (len(first[0]) in widths and _is_unspaced(rows))
    if widths.most_common(1)[0][0] > 2:
        return True
    words = {cell.word for row in below for cell in row}
    return size == (len(below), 2) and set(first) <= words


def _is_unspaced(rows: list[Row]) -> bool:
    """One word a row, most of them longer than one character."""
    words = [row.cells() for row in rows]
    long_words = sum(len(row[0]) > 1 for row in words)
    return all(len(row) == 1 and row[0] for row in words) and 2 * long_words > len(words)


def _cells(rows: list[Row]) -> list[list[_Cell]]:
    unspaced = len(rows) <= 5 and _is_unspaced(rows)  # ten digits fill five rows at most
    grid = [
        [_Cell(word, row.line) for word in (row.cells()[0] if unspaced else row.cells())]
        for row in rows
    ]
    if not any(cell.is_gap for row in grid for cell in row):
        # An empty last cell leaves only its delimiter, and at the end of a text not even a tab.
        row, cells = min(zip(rows, grid, strict=True), key=lambda pair: len(pair[1]))
        trimmed = row is rows[-1] and "\t" in rows[0].text
        short = len(grid) == 1 or len(cells) < max(map(len, grid))
        if short and (trimmed or row.text.rstrip(" ").endswith(_DELIMITERS)):
            cells.append(_Cell("", row.line))
    return grid


def _flat_shape(
    cells: list[_Cell],
    size: tuple[int, int] | None,
    width: int | None,
    like: tuple[int, int] | None,
) -> tuple[int, int]:
    total, line = len(cells), cells[0].line
    if total < 4:
        _tiles(cells, total, complete=False)
        raise InputError(f"a board needs at least 4 cells, and this has {total}.", line)
    if size:
        if total != size[0] * size[1]:
            cause = f"{size[0]} rows of {size[1]} need {size[0] * size[1]} cells, not {total}."
            raise InputError(cause, line)
        return size
    if width:
        if total % width:
            raise InputError(f"{total} cells do not fill rows of {width}.", line)
        return total // width, width
    if like and total == like[0] * like[1]:
        return like
    if isqrt(total) ** 2 == total:
        return isqrt(total), isqrt(total)
    _tiles(cells, total)
    sides = range(2, _SIDE + 1)
    shapes = [
        f"{down} rows of {across}" for down in sides for across in sides if down * across == total
    ]
    if not shapes:
        raise InputError(f"{total} cells make no board from 2×2 to {_SIDE}×{_SIDE}.", line)
    raise InputError(
        f"these {total} cells could be {listing(shapes, 'or')}. Put each row on its own line, "
        f"or give the width, as in the line “width = {shapes[0].split()[-1]}”.",
        line,
    )


def _grid_shape(grid: list[list[_Cell]]) -> tuple[int, int]:
    width = Counter(map(len, grid)).most_common(1)[0][0]
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            gapless = not any(cell.is_gap for cells in grid for cell in cells)
            raise InputError(
                f"row {number} has {count(len(row), 'cell')}, but the others have {width}."
                + (" Write the gap as 0." if gapless else ""),
                row[0].line,
            )
    return len(grid), width


def _bad_shape(rows: int, columns: int, line: int) -> InputError:
    fault = TooLarge if max(rows, columns) > _SIDE else InputError
    return fault(
        f"a board has 2 to {_SIDE} rows and columns, "
        f"and this has {count(rows, 'row')} of {count(columns, 'cell')}.",
        line,
    )


def _tiles(cells: list[_Cell], columns: int, complete: bool = True) -> Tiles:
    def where(index: int) -> str:
        return f"cell {index + 1}" if columns == len(cells) else place(*divmod(index, columns))

    def name(tile: int) -> str:
        return f"tile {tile}" if tile else "the gap"

    tiles = tuple(
        0 if cell.is_gap else integer(cell.word, f"the tile in {where(index)}", cell.line)
        for index, cell in enumerate(cells)
    )
    absent = [name(tile) for tile in range(len(cells)) if tile not in tiles]
    if not absent or not complete:
        return tiles
    missing = f"{listing(absent, most=4)} {'is' if len(absent) == 1 else 'are'} missing"
    advice = "" if 0 in tiles else " Write the gap as 0."
    index, tile = next(
        (index, tile)
        for index, tile in enumerate(tiles)
        if not 0 <= tile < len(cells) or tiles.index(tile) < index
    )
    if 0 <= tile < len(cells):
        cause = f"{name(tile)} is there twice ({where(tiles.index(tile))} and {where(index)})"
    else:
        cause = f"{where(index)} holds {tile}, but this board's tiles are 1 to {len(cells) - 1}"
    raise InputError(f"{cause}, and {missing}.{advice}", cells[index].line)
