"""Rows of letters, or a whole car park in one word, as in Michael Fogleman's database."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import isqrt

from solvers.building.editing import Cell
from solvers.errors import InputError, quote
from solvers.pieces import reading
from solvers.pieces.listing import extent, listed
from solvers.pieces.reading import EMPTY, LETTERS, WALL, Marks
from solvers.pieces.tracks import Piece, patches
from solvers.puzzles.traffic.limits import TRAFFIC_SIDE
from solvers.text.finding import Part
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import phrase, place

EXIT_ROW = 2
_USUAL_SIDE = 6
_RED_MARKS = "XAR"
_FRAME = re.compile(r"\+-{4,12}\+|([*=+])\1{5,13}")
_IN_ONE_WORD = re.compile(r"(?<![\w.])[\w.]{36}(?![\w.])")
# Perhaps the fewest moves, the board, and perhaps the number of positions.
_LINE = re.compile(r"(?:[0-9]{1,9}[ \t,;]+)?([\w.#-]{13,999})(?:[ \t,;]+[0-9]{1,18})?")


def read_car_park(text: Text, options: Options) -> tuple[Cell, list[Cell], tuple[Piece, ...]]:
    """The size, the walls, and the cars with the red one first."""
    marks = _with_floor(reading.in_capitals(_with_foglemans_marks(_marks(text, options))), options)
    cars = _with_signs_as_letters(marks).pieces()
    for car in cars:
        _check(car, marks)
    hero = _red_car(cars, marks, options)
    if len({car.name for car in cars}) < len(cars):
        options.notes.guess(phrase("Cars that had the same letter were given new ones."))
    return marks.size, marks.holding(WALL), reading.told_apart(hero, cars, LETTERS)


def usual_red_car(cars: Sequence[Piece], row: int | None = EXIT_ROW) -> Piece | None:
    along = [car for car in cars if car.height == 1 and row in (None, car.corner[0])]
    return next((car for mark in _RED_MARKS for car in along if car.name == mark), None)


def glean(lines: Sequence[str]) -> Iterator[Part]:
    yield from listed(lines, _parked)
    for number, line in enumerate(lines, 1):
        if (word := _IN_ONE_WORD.search(line)) and word[0] != line.strip():
            yield Part("", [(number, word[0])], range(number, number + 1))


def _parked(cars: Sequence[Piece]) -> tuple[Cell, Piece] | None:
    """The red car is the one so named, or else the first along the exit's row."""
    side = max(_USUAL_SIDE, *extent(cars))
    along = [car for car in cars if car.height == 1 and car.corner[0] == (side - 1) // 2]
    red = [car for car in cars if car.name in ("X", "RED")] or along[:1]
    is_sound = side <= TRAFFIC_SIDE and all(_is_car(car.cells) for car in cars)
    return ((side, side), red[0]) if is_sound and red and red[0] in along else None


def _with_foglemans_marks(marks: Marks) -> Marks:
    """His o is an empty cell and his x a wall, but among small letters they may be cars."""
    found = set(marks.cells.values())
    has_capitals = any(map(str.isupper, found))
    if not has_capitals and EMPTY in found and _is_car(marks.holding("x") or [(0, 0)]):
        return marks
    is_x_a_wall = has_capitals or bool(found & {"o", EMPTY})
    return marks.reading({"o": EMPTY, "x": WALL if is_x_a_wall else EMPTY})


def _marks(text: Text, options: Options) -> Marks:
    text = _without_exit(_without_frame(text))
    lines = list(islice(text.lines(), 2 * TRAFFIC_SIDE))
    words = [(number, _LINE.fullmatch(line.strip(" \t,;\"'"))) for number, line in lines]
    boards = [(number, found[1]) for number, found in words if found]
    if len(boards) > 1 and min(len(word) for _, word in boards) >= 36:
        raise InputError(phrase("a second input starts here. Paste one at a time."), boards[1][0])
    if not (len(boards) == 1 and words[-1][1] and (len(lines) == 1 or len(boards[0][1]) >= 25)):
        return reading.read_marks(text, TRAFFIC_SIDE, options.notes, (_USUAL_SIDE, _USUAL_SIDE))
    line, word = boards[0]
    if (side := isqrt(len(word))) ** 2 != len(word):
        cause = phrase(
            "this has {n:,} characters, which make no square. A 6×6 car park has 36.", n=len(word)
        )
        raise InputError(cause, line)
    rows = [list(word[at : at + side]) for at in range(0, len(word), side)]
    marks = reading.read_marks(Text(str(rows), line), TRAFFIC_SIDE, options.notes)
    return replace(marks, lines=[line] * side)


def _without_frame(text: Text) -> Text:
    """A border of one sign, perhaps with corners and a way out, in which a space is empty."""
    top, *rows = (row.strip() for row in text.body.split("\n", 2 * TRAFFIC_SIDE))
    if len(rows) < 5 or not _FRAME.fullmatch(top) or rows.pop() != top:
        return text
    inner = (row[1 : len(top) - 1].ljust(len(top) - 2).replace(" ", EMPTY) for row in rows)
    is_framed = all(row[:1] in (top[1], "|") for row in rows)
    return Text("\n".join(inner), text.first_line + 1) if is_framed else text


def _without_exit(text: Text) -> Text:
    """One row may stick out by a sign for the way out."""
    rows = [row.rstrip() for row in text.body.split("\n", 2 * TRAFFIC_SIDE)]
    *others, longest = sorted(rows[-5:], key=len)
    if len(others) < 3 or {len(row) for row in others} != {len(longest) - 1}:
        return text
    if text.body.count(longest[-1]) > 1:
        return text
    return replace(text, body=text.body.replace(longest, longest[:-1]))


def _with_floor(marks: Marks, options: Options) -> Marks:
    """With no usual sign for an empty cell, it is the one mark that makes no cars."""
    found = dict.fromkeys(marks.cells.values())
    odd = [
        mark
        for mark in found
        if mark != WALL and not all(map(_is_car, patches(marks.holding(mark))))
    ]
    if EMPTY in found or len(odd) != 1 or len(found) < 3:
        return marks
    options.notes.guess(phrase("{mark} was taken for an empty cell.", mark=quote(odd[0])))
    return marks.reading({odd[0]: EMPTY})


def _with_signs_as_letters(marks: Marks) -> Marks:
    """A sign such as * among letters is the red car."""
    signs = {mark for mark in marks.cells.values() if not mark.isalnum()} - {EMPTY, WALL}
    if len(signs) != 1 or not _is_car(cells := marks.holding(*signs)) or cells[0][0] != EXIT_ROW:
        return marks
    return marks.renaming([marks.holding("X")]).reading({signs.pop(): "X"})


def _is_car(cells: Iterable[Cell]) -> bool:
    piece = Piece.over("", cells)
    return min(piece.height, piece.width) == 1 and 1 < len(piece.shape) <= 4


def _check(car: Piece, marks: Marks) -> None:
    slots = {"name": quote(car.name), "place": place(*car.cells[0])}
    if len(car.shape) == 1:
        cause = phrase(
            "the car {name} at {place} has only one cell. A car needs two, and a wall is x.",
            **slots,
        )
    elif min(car.height, car.width) > 1:
        cause = phrase(
            "the car {name} at {place} is bent. A car lies along one row or one column.", **slots
        )
    else:
        return
    raise InputError(cause, marks.lines[car.corner[0]])


def _red_car(cars: Sequence[Piece], marks: Marks, options: Options) -> Piece:
    if "hero" in options:
        hero = reading.named_hero(cars, options.text("hero"))
        if hero.height > 1:
            cause = phrase("the red car must lie along a row, since it leaves to the right.")
            raise InputError(cause, marks.lines[hero.corner[0]])
        return hero
    if usual := usual_red_car(cars):
        return usual
    if marks.size != (6, 6) and (other := usual_red_car(cars, None)):
        options.notes.guess(phrase("{name} was taken for the red car.", name=quote(other.name)))
        return other
    if along := [car for car in cars if car.height == 1 and car.corner[0] == EXIT_ROW]:
        said = phrase("{name} was taken for the red car.", name=quote(along[-1].name))
        (options.notes.doubt if along[1:] else options.notes.guess)(said)
        return along[-1]
    raise InputError(
        phrase(
            "there is no red car: no car lies along the third row. "
            "To name one, add a line such as hero = B."
        )
    )
