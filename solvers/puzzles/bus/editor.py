"""The transit map's visual editor."""

import math
from dataclasses import replace

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.bus.limits import BUS_STOPS
from solvers.puzzles.bus.mapping import is_street_plan, plan_spot
from solvers.puzzles.bus.reading import EACH_STOP, LAST_STOP, routes_of
from solvers.puzzles.bus.rules import Bus
from solvers.text.numbers import integer
from solvers.words import phrase


def edit(bus: Bus, change: Edit) -> Bus:
    match change.verb:
        case "stop":
            return _touched(bus, integer(change.detail, phrase("the stop"), low=0), change.tool)
        case "ends":
            source = change.fields.integer("source", None, 0, LAST_STOP)
            target = change.fields.integer("target", None, 0, LAST_STOP)
            return replace(bus, start=source, target=target)
        case "add":
            words = change.fields.text("stops").strip("[]").replace(",", " ").split()
            if not words:
                raise InputError(phrase("type the new line's stops first, such as 1 2 7."))
            stops = [integer(word, EACH_STOP, low=0) for word in words]
            return _with_lines(bus, [*bus.lists(), stops])
        case "remove":
            if not (lines := bus.lists()):
                raise InputError(phrase("there is no line to remove."))
            del lines[change.fields.integer("line", None, 1, len(lines)) - 1]
            return _with_lines(bus, lines)
        case "clear":
            return Bus(routes_of([]), 11, 55)
    raise change.unknown()


def _with_lines(bus: Bus, lines: list[list[int]]) -> Bus:
    return replace(bus, routes=routes_of(lines))


def _touched(bus: Bus, stop: int, tool: str) -> Bus:
    """The tool is `start`, `goal`, `erase` or a line's number; past the last, a new line."""
    if tool == "start":
        return replace(bus, start=stop)
    if tool == "goal":
        return replace(bus, target=stop)
    lines = bus.lists()
    if tool == "erase":
        chosen = bus.network.lines(stop)
    else:
        number = min(integer(tool, phrase("the line"), None, 1, BUS_STOPS + 1) - 1, len(lines))
        if number == len(lines):
            return _with_lines(bus, [*lines, [stop]])
        if stop not in lines[number]:
            lines[number] = _extended(lines[number], stop)
            return _with_lines(bus, lines)
        chosen = [number]
    left = {number: [other for other in lines[number] if other != stop] for number in chosen}
    kept = (left.get(number, line) for number, line in enumerate(lines) if left.get(number) != [])
    return _with_lines(bus, list(kept))


def _extended(line: list[int], stop: int) -> list[int]:
    """On a street plan a line grows at its nearer end; otherwise at its last stop."""
    if line and is_street_plan([*line, stop]):
        head, tail = (math.dist(plan_spot(stop), plan_spot(end)) for end in (line[0], line[-1]))
        if head < tail:
            return [stop, *line]
    return [*line, stop]
