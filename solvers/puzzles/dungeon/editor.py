"""The dungeon's visual editor. A tap places a thing, or changes the one that is there."""

from solvers.building.editing import Cell, Edit, Point, read_drag, read_point
from solvers.errors import InputError
from solvers.puzzles.dungeon.layout import (
    ARROW_OF,
    DOORS,
    FLOOR,
    GOAL,
    ICE,
    KEYS,
    PORTALS,
    START,
    THINGS,
    WALL,
)
from solvers.puzzles.dungeon.limits import DUNGEON_SIDE
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.words import phrase

Changes = dict[int, str]

_GROUNDS = {"wall": WALL, "ice": ICE}
_CLOCKWISE = ">v<^"
_KEEP_THE_START = phrase("the walker is on that square. Drag it away first.")


def edit(dungeon: Dungeon, change: Edit) -> Dungeon:
    match change.verb:
        case "size":
            return _resized(dungeon, *change.size(1, DUNGEON_SIDE))
        case "stroke" | "tap":
            return dungeon.with_marks(_painted(dungeon, change))
        case "drag":
            return dungeon.with_marks(_dragged(dungeon, *read_drag(change.detail)))
        case "clear":
            return Dungeon.of(
                [START if one == START else FLOOR for one in row] for row in dungeon.rows
            )
    raise change.unknown()


def _resized(dungeon: Dungeon, rows: int, columns: int) -> Dungeon:
    """A start or a last goal that is cut off comes in to the nearest free square."""
    kept = [*dungeon.rows, *[""] * rows][:rows]
    resized = Dungeon.of(row[:columns].ljust(columns, FLOOR) for row in kept)
    for mark in START + GOAL:
        if mark in dungeon.marks and mark not in resized.marks:
            row, column = dungeon.cell(dungeon.marks.index(mark))
            free = resized.places(FLOOR) or [resized.place((0, 0))] * (mark == START)
            gaps = [abs(r - row) + abs(c - column) for r, c in map(resized.cell, free)]
            if free:
                resized = resized.with_marks({free[gaps.index(min(gaps))]: mark})
    return resized


def _place_at(dungeon: Dungeon, point: Point) -> int | None:
    is_inside = all(0 <= value < side for value, side in zip(point, dungeon.shape, strict=True))
    return dungeon.place((int(point[0]), int(point[1]))) if is_inside else None


def _dragged(dungeon: Dungeon, name: str, to: Cell) -> Changes:
    """Things change places. One that is dropped off the board is removed."""
    origin, target = _place_at(dungeon, read_point(name)), _place_at(dungeon, to)
    if origin is None or (mark := dungeon.marks[origin]) not in THINGS:
        return {}
    if target is None:
        return {} if mark == START else {origin: FLOOR}
    other = dungeon.marks[target]
    return {origin: other if other in THINGS else FLOOR, target: mark}


def _painted(dungeon: Dungeon, change: Edit) -> Changes:
    marks, tool = dungeon.marks, change.tool
    places = list(map(dungeon.place, change.cells(*dungeon.shape)))
    if not places or tool == "pan":
        return {}
    if tool == "start":
        return {dungeon.start[0]: FLOOR, places[-1]: START}
    if places == [dungeon.start[0]]:
        raise InputError(_KEEP_THE_START)
    places = [place for place in places if marks[place] != START]
    last, mark = places[-1], marks[places[-1]]
    match tool:
        case "erase":
            return dict.fromkeys(places, FLOOR)
        case "wall" | "ice" if change.is_tap:
            return {last: FLOOR if mark == _GROUNDS[tool] else _GROUNDS[tool]}
        case "wall" | "ice":
            return {place: _GROUNDS[tool] for place in places if marks[place] not in THINGS}
        case "goal":
            others = dict.fromkeys(dungeon.places(GOAL), FLOOR)
            return {last: FLOOR} if mark == GOAL else {**others, last: GOAL}
        case "arrow" if change.is_tap:
            return {last: _after(mark, _CLOCKWISE)}
        case "arrow":
            arrow = _arrow_along(change.points())
            return {place: arrow for place in places if marks[place] in FLOOR + WALL + ICE}
        case "key":
            return {last: _lettered(dungeon, mark, KEYS)}
        case "door":
            return {last: _lettered(dungeon, mark, DOORS)}
        case "portal":
            return _portals(dungeon, places)
    raise InputError(phrase("choose a tool that paints first."))


def _after(mark: str, cycle: str) -> str:
    """The first, for a mark that is not among them."""
    return cycle[(cycle.find(mark) + 1) % len(cycle)]


def _arrow_along(points: list[Point]) -> str:
    down, right = (end - start for start, end in zip(points[0], points[-1], strict=True))
    return ARROW_OF["ud"[down > 0] if abs(down) > abs(right) else "lr"[right > 0]]


def _lettered(dungeon: Dungeon, mark: str, family: str) -> str:
    """The next letter for one that is there. A new one matches whatever lacks its partner."""
    if mark in family:
        # A door goes only one letter past the last key, so that it soon comes round to them again.
        is_short = family == DOORS and dungeon.all_keys
        return _after(mark, family[: dungeon.all_keys.bit_length() + 1] if is_short else family)
    unused = [one for one in family if one not in dungeon.marks]
    awaited = [one for one in unused if one.swapcase() in dungeon.marks]
    return (awaited or unused or family)[0]


def _portals(dungeon: Dungeon, places: list[int]) -> Changes:
    """A tap places one end, and a drag places both. A tap on an end takes it away."""
    ends = dict.fromkeys((places[0], places[-1]))
    if len(ends) == 1 and dungeon.marks[places[0]] in PORTALS:
        return {places[0]: FLOOR}
    unused = [portal for portal in PORTALS if portal not in dungeon.marks]
    if not (choices := dungeon.lone_portals * (len(ends) == 1) + unused):
        raise InputError(phrase("all nine pairs of portals are in use."))
    return dict.fromkeys(ends, choices[0])
