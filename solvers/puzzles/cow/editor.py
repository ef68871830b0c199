"""The number line's visual editor."""

from dataclasses import replace

from solvers.building.editing import Edit
from solvers.puzzles.cow.rules import END, Cow, landings
from solvers.text.numbers import integer
from solvers.words import phrase

_FIELDS = {"farmer": "start", "cow": "target"}


def edit(cow: Cow, change: Edit) -> Cow:
    match change.verb, change.detail.split(":"):
        case "numbers", _:
            return Cow(*(change.fields.integer(name, None, 0, END) for name in _FIELDS))
        case "shift", [figure, move] if figure in _FIELDS:
            position = getattr(cow, _FIELDS[figure])
            if (number := {**landings(position), "half": position // 2}.get(move)) is not None:
                return _placed(cow, figure, min(max(number, 0), END))
        case "pair", [first, second]:
            return _paired(cow, first, second)
    raise change.unknown()


def _paired(cow: Cow, first: str, second: str) -> Cow:
    """A figure and a mark put the figure there, and the two figures change places."""
    figures = [picked for picked in (first, second) if picked in _FIELDS]
    if len(figures) == 1:
        mark = second if first in _FIELDS else first
        return _placed(cow, figures[0], integer(mark, phrase("the mark"), None, 0, END))
    return Cow(cow.target, cow.start) if len(set(figures)) == 2 else cow


def _placed(cow: Cow, figure: str, number: int) -> Cow:
    return replace(cow, **{_FIELDS[figure]: number})
