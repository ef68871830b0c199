"""One change made in a builder's visual editor."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NoReturn

from solvers.errors import InputError, quote
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase

Point = tuple[float, float]
Cell = tuple[int, int]

_POINT = re.compile(r"(-?[0-9]{1,5}(?:\.[0-9]{1,4})?),(-?[0-9]{1,5}(?:\.[0-9]{1,4})?)")
_MOST_POINTS = 2000


@dataclass(frozen=True)
class Edit:
    """`verb:detail` from a control, with the fields of its group and the chosen tool.

    The board itself sends `stroke` (the points that a pointer crossed; one for a tap),
    `pair` (two picked things, as `first:second`) and `drag` (for `read_drag`).
    """

    verb: str
    detail: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget, compare=False)  # for an edit that searches
    earlier: Any = None  # the puzzle before this group of fields was last changed, if it was

    @property
    def fields(self) -> Options:
        return Options(self.values)

    @property
    def tool(self) -> str:
        return self.values.get("tool", "")

    def size(self, low: int, high: int) -> tuple[int, int]:
        """The rows and columns that `fields.size` sends."""
        given = self.fields
        return given.integer("rows", None, low, high), given.integer("columns", None, low, high)

    def points(self) -> list[Point]:
        """A stroke as (row, column) in cells, with fractions."""
        return [read_point(point) for point in self.detail.split()[:_MOST_POINTS]]

    @property
    def is_tap(self) -> bool:
        """A tap may toggle what is under it. A drag only ever paints."""
        return len(self.points()) == 1

    def cells(self, rows: int, columns: int) -> list[Cell]:
        """The cells of the grid that a stroke crosses, in order, once each."""
        points = self.points()
        line = points[:1]
        for (row, column), (next_row, next_column) in pairwise(points):
            down, across = next_row - row, next_column - column
            steps = min(math.ceil(2 * max(abs(down), abs(across))), 2 * (rows + columns), 500)
            line += [
                (row + down * step / steps, column + across * step / steps)
                for step in range(1, steps + 1)
            ]
        cells = dict.fromkeys((math.floor(row), math.floor(column)) for row, column in line)
        return [(row, column) for row, column in cells if 0 <= row < rows and 0 <= column < columns]

    def unknown(self) -> InputError:
        return InputError(phrase("this editor cannot {verb}.", verb=quote(self.verb)))


def no_editor(_puzzle: object, change: Edit) -> NoReturn:
    """For a kind that is built from text alone."""
    raise change.unknown()


def read_point(text: str) -> Point:
    """`row,column` with fractions, as boards send it."""
    if not (match := _POINT.fullmatch(text)):
        raise InputError(phrase("{text} is not a place on the board.", text=quote(text)))
    return float(match[1]), float(match[2])


def read_drag(text: str) -> tuple[str, Cell]:
    """The name of a dragged piece, and the place where it was set down."""
    name, _, place = text.rpartition(":")
    row, column = read_point(place)
    return name, (round(row), round(column))
