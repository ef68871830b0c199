"""A car park given as a list of its cars: a name perhaps, a direction, a place and a length."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from solvers.building.editing import Cell
from solvers.pieces.reading import EMPTY, LETTERS, Marks
from solvers.puzzles.traffic.limits import TRAFFIC_SIDE
from solvers.text.notes import Notes
from solvers.text.tidy import Text
from solvers.words import phrase

EXIT_ROW = 2
_USUAL_SIDE = 6
_DIRECTION = re.compile(r"[-|hv]|horizontal|vertical", re.I)


class _Car(NamedTuple):
    is_red: bool
    lies_along_a_row: bool
    numbers: list[int]


def listed_marks(text: Text, notes: Notes) -> Marks | None:
    """Lists differ in the order of their numbers, and in where they count from."""
    lines = text.body.split("\n", len(LETTERS))
    cars = [car for line in lines if (car := _car(re.findall(r"\w+|(?<=,)[-|](?=,)", line[:200])))]
    if not max(1, len(lines) - 5) < len(cars) < len(LETTERS):
        return None
    cars.sort(key=lambda car: not car.is_red)
    parks = (_parked(cars, *habit) for habit in product((2, 0), (1, -1), (0, 1)))
    if not (cells := min(filter(None, parks), key=len, default=None)):
        return None
    notes.doubt(phrase("The lines were read as a list of cars. Check the board."))
    return Marks(cells, [text.first_line] * TRAFFIC_SIDE)


def _parked(cars: Sequence[_Car], length_at: int, order: int, first: int) -> dict[Cell, str]:
    """Empty if cars overlap, or if the red one has no way out."""
    cells: dict[Cell, str] = {}
    letters = list(LETTERS[:0:-1])
    for is_red, is_flat, numbers in cars:
        length, others = numbers[length_at], numbers[:length_at] + numbers[length_at + 1 :]
        row, column = (one - first for one in others[::order])
        body = [(row, column + n) if is_flat else (row + n, column) for n in range(length)]
        may_leave = is_flat and row == EXIT_ROW and "A" not in cells.values()
        if not 2 <= length <= 4 or cells.keys() & body or (is_red and not may_leave):
            return {}
        cells |= dict.fromkeys(body, "A" if may_leave else letters.pop())
    side = max(_USUAL_SIDE, 1 + max(map(max, cells)))
    if "A" not in cells.values() or min(map(min, cells)) < 0 or side > TRAFFIC_SIDE:
        return {}
    return {(r, c): cells.get((r, c), EMPTY) for r in range(side) for c in range(side)}


def _car(words: list[str]) -> _Car | None:
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 3]
    directions = [word for word in words if _DIRECTION.fullmatch(word)]
    if not directions or len(numbers) not in (3, 4) or len(words) > 6:
        return None
    return _Car(words[0].lower() in ("x", "red"), directions[-1][0] in "hH-", numbers[-3:])
