"""A board given as a list of its pieces. Lists differ, so each habit of writing one is tried."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from solvers.building.editing import Cell
from solvers.pieces.reading import EMPTY, LETTERS
from solvers.pieces.tracks import Piece, rectangle
from solvers.text.finding import Part
from solvers.words import phrase

_ITEM_ENDS = re.compile(r"(?<=[\])}]), ?(?=[\w ]{0,20}+[\[({](?:[^\[\](){},]*+,){2})|;(?= *\w)")
_OBJECT = re.compile(r"\{[^{}:]{0,99}+:[^{}]{0,400}+\}")
_NUMBER = re.compile(r"(?<![\w.])\d{1,2}(?!\w)")
# A flag may mean either direction.
_ACROSS = re.compile(r"(?<![^\W_])(?:h|hor\w*|true)(?![^\W_])|,-,|[, ]R\W*+$", re.I)
_DOWN = re.compile(r"(?<![^\W_])(?:v|ver\w*|false)(?![^\W_])|,\|,|[, ]D\W*+$", re.I)
_COMPACT = re.compile(r"[A-Z]\d\d[2-4]?[HV]")
_LORRY = re.compile(r"truck|lorry|^[OPQR]\b", re.I)  # the toy gives them these letters
_KEY = re.compile(r"""\w++["']? ?[:=]""")
_FEWEST, _LONGEST_SIDE = 2, 4

Box = tuple[int, int, int, int]  # top, left, height, width


class _Item(NamedTuple):
    line: int
    name: str
    numbers: list[int]
    is_across: bool | None


# Takes the pieces in the order of the list, and gives the board's size and its hero if they fit.
Fit = Callable[[Sequence[Piece]], tuple[Cell, Piece] | None]


def listed(lines: Sequence[str], fit: Fit) -> Iterator[Part]:
    body = _OBJECT.sub(
        lambda one: one[0].replace("\n", " ") + "\n" * one[0].count("\n"), "\n".join(lines)
    )
    items = (
        _item(number, text)
        for number, line in enumerate(body.split("\n"), 1)
        for text in _ITEM_ENDS.split(line[:2000])
        if re.search(r"\w", text)
    )
    for is_piece, group in groupby(items, lambda item: 3 <= len(item.numbers) <= 6):
        if is_piece and _FEWEST <= len(run := list(group)) < len(LETTERS):
            boards = ((fitted, pieces) for pieces in _layouts(run) if (fitted := fit(pieces)))
            if best := min(boards, key=lambda one: one[0][0], default=None):
                said = phrase("The lines were read as a list of pieces. Check the board.")
                first, text = run[0].line, _drawn(*best[0], best[1])
                yield Part("", [(first, text)], range(first, run[-1].line + 1), doubt=said)


def _item(line: int, text: str) -> _Item:
    text = " ".join(text) if _COMPACT.fullmatch(text) else _KEY.sub(" ", text)
    ways = [
        (found.start(), way is _ACROSS) for way in (_ACROSS, _DOWN) for found in way.finditer(text)
    ]
    name = re.search(r"\b(?:[A-Za-z]|[Rr]ed|RED)\b", text)
    numbers = list(map(int, _NUMBER.findall(text)))
    if ways and len(numbers) == 2:
        numbers.append(3 if _LORRY.search(text) else 2)
    return _Item(line, name[0].upper() if name else "", numbers, max(ways)[1] if ways else None)


def _layouts(items: Sequence[_Item]) -> Iterator[list[Piece]]:
    """Those in which no two pieces overlap, the commonest habit first."""
    has_ways = all(item.is_across is not None for item in items)
    fewest = min(len(item.numbers) for item in items)
    # A piece's own number may come first.
    for count, skipped in ((4, 1), (4, 0), (3, 1), (3, 0))[: 4 if has_ways else 2]:
        if count + skipped > fewest:
            continue
        rows = [item.numbers[skipped:][:count] for item in items]
        ways = [int(bool(item.is_across)) for item in items]
        readings = zip(*map(_cars, rows, ways) if count == 3 else map(_boxes, rows), strict=True)
        for boxes, first in product(readings, (0, 1)):
            if all(
                min(box[:2]) >= first and 0 < min(box[2:]) <= max(box[2:]) <= _LONGEST_SIDE
                for box in boxes
            ):
                pieces = [
                    Piece(item.name, rectangle(height, width), (top - first, left - first))
                    for item, (top, left, height, width) in zip(items, boxes, strict=True)
                ]
                cells = [cell for piece in pieces for cell in piece.cells]
                if len(set(cells)) == len(cells):
                    yield pieces


def _cars(numbers: Sequence[int], way: int) -> Iterator[Box]:
    a, b, c = numbers
    for is_across in (way == 1, way != 1):
        for one, other, length in ((a, b, c), (b, c, a)):
            size = (1, length) if is_across else (length, 1)
            yield from ((one, other, *size), (other, one, *size))


def _boxes(numbers: Sequence[int]) -> Iterator[Box]:
    """A corner and a size in either order; two corners; or a car with its direction as a digit."""
    a, b, c, d = numbers
    for (one, other), (down, across) in (((a, b), (c, d)), ((c, d), (a, b))):
        yield from ((one, other, down, across), (other, one, across, down))
        yield from ((one, other, across, down), (other, one, down, across))
    yield from ((a, b, c - a + 1, d - b + 1), (b, a, d - b + 1, c - a + 1))
    for at in (3, 2, 0):
        yield from _cars([*numbers[:at], *numbers[at + 1 :]], numbers[at])


def _drawn(size: Cell, hero: Piece, pieces: Sequence[Piece]) -> str:
    others = (piece for piece in pieces if piece != hero)
    marks = {
        cell: mark
        for mark, one in zip(LETTERS, [hero, *others], strict=False)
        for cell in one.cells
    }
    return str([[marks.get((r, c), EMPTY) for c in range(size[1])] for r in range(size[0])])


def extent(pieces: Sequence[Piece]) -> Cell:
    rows, columns = zip(*(cell for piece in pieces for cell in piece.cells), strict=True)
    return max(rows) + 1, max(columns) + 1
