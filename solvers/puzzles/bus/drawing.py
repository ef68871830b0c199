"""What the transit map's templates need: the whole map, or the trip's own part of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from solvers.drawing.scene import Scene, View
from solvers.graphs.layout import Point, bounds, written
from solvers.puzzles.bus.limits import BUS_STOPS
from solvers.puzzles.bus.mapping import MOST_LINES, PITCH, PLAN_SIDE, TransitMap, plan_spot
from solvers.puzzles.bus.network import Reach
from solvers.puzzles.bus.rules import Bus, name_lines, read_move
from solvers.search.budget import Budget
from solvers.words import (
    NOTHING,
    Phrase,
    commas,
    phrase,
    plural,
)

RIM, MARGIN = 3.5, 12.5
RIDES_LISTED = 8
_RIDES_TRACED = 60
# A network too large for a map shows the last rides, and a row for each line that calls here.
_RIDES_SHOWN, _ROWS, _STOPS_A_ROW, _SPACING = 3, 4, 4, 26


@dataclass(frozen=True)
class Stop:
    key: str
    number: int
    spot: Point
    line: int | None  # the only line that calls here
    is_open: bool  # one ride away
    is_marked: bool = False
    is_cut_off: bool = False


@dataclass(frozen=True)
class Track:
    line: int
    path: str
    badges: Sequence[Point]


@dataclass
class Sheet:
    """What is on the board."""

    bus: Point
    stops: list[Stop] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    vacant: dict[int, Point] = field(default_factory=dict)  # where the editor can add a stop
    ridden: list[list[Point]] = field(default_factory=list)
    extent: list[Point] = field(default_factory=list)
    feeders: str = ""  # a path from the bus to the rows of lines that it can take
    note: Phrase = NOTHING


def study(bus: Bus, view: View, budget: Budget) -> Reach | None:
    """What can be reached from the start, so that a stuck map can show the rest as cut off."""
    return bus.reach(bus.start, budget) if view.stuck and bus.map else None


def givens(bus: Bus) -> Iterator[Phrase]:
    yield phrase("From stop {start} to stop {target}.", start=bus.start, target=bus.target)
    for line, stops in enumerate(bus.lists(), 1):
        yield phrase("Line {line} stops at {stops}.", line=line, stops=commas(stops))


def scene(bus: Bus, view: View) -> Scene:
    here = bus.network.lines(view.state)
    hint = read_move(view.hint) if view.hint else None
    sheet = _whole(bus, bus.map, view, here, hint) if bus.map else _own_part(bus, view, here, hint)
    spots = [*(stop.spot for stop in sheet.stops), *sheet.vacant.values(), *sheet.extent]
    left, top, width, height = bounds(spots, MARGIN)
    # A tiny network is not blown up to fill the page.
    wider, taller = max(0, 4 * PITCH - width), max(0, 3 * PITCH - height)
    left, top, width, height = left - wider / 2, top - taller / 2, width + wider, height + taller
    fresh = sheet.ridden[-1] if sheet.ridden else []
    return Scene(
        (left - RIM, top - RIM, width + 2 * RIM, height + 2 * RIM),
        _label(view.state, here, bus.target),
        {
            "sheet": sheet,
            "area": (left, top, width, height),
            "rim": RIM,
            "trail": "".join(dict.fromkeys(f"M{written(ride)}" for ride in sheet.ridden[:-1])),
            "fresh_trail": f"M{written(fresh)}" if fresh else "",
            "via": written(fresh[1:-1]) if view.fresh == 1 else "",
            "hinted_line": hint[0] if hint else None,
            "trip": [read_move(move) for move in view.moves[-RIDES_LISTED:]],
            "line_tools": min(len(bus.routes) + 1, MOST_LINES),
        },
        sheet.note,
    )


def _label(stop: int, lines: Sequence[int], target: int) -> Phrase:
    if not lines:
        return phrase(
            "A transit map. You are at stop {stop}, where no line calls. "
            "The goal is stop {target}.",
            stop=stop,
            target=target,
        )
    return phrase(
        "A transit map. You are at stop {stop}, on {lines}. The goal is stop {target}.",
        stop=stop,
        lines=name_lines(lines),
        target=target,
    )


def _whole(
    bus: Bus, chart: TransitMap, view: View, here: list[int], hint: tuple[int, int] | None
) -> Sheet:
    sheet = Sheet(chart.spots[view.state])
    reach: Reach | None = view.findings
    for number, spot in sorted(chart.spots.items()):
        lines = bus.network.lines(number)
        stop = Stop(
            str(number),
            number,
            spot,
            lines[0] if len(lines) == 1 else None,
            is_open=number != view.state and not set(lines).isdisjoint(here),
            is_marked=hint is not None and hint[1] == number,
            is_cut_off=bool(reach and number != bus.start and reach.rides_from(number) is None),
        )
        sheet.stops.append(stop)
    for number, line in enumerate(chart.lines):
        path = "".join(f"M{written(hop)}" for hop in line.hops)
        sheet.tracks.append(Track(number, path, line.badges))
    first = max(0, len(view.moves) - _RIDES_TRACED)
    for stop_before, move in zip(view.states[first:], view.moves[first:], strict=False):
        taken, stop_after = read_move(move)
        sheet.ridden.append(chart.lines[taken].ride(stop_before, stop_after))
    if view.mode == "edit":
        sheet.vacant = _vacancies(chart)
    return sheet


def _vacancies(chart: TransitMap) -> dict[int, Point]:
    if not chart.is_plan:
        left, top, width, height = bounds(chart.spots.values(), 0)
        return {max(chart.spots) + 1: (left + width + PITCH, top + height)}
    used = max(digit for stop in chart.spots for digit in divmod(stop, 10))
    digits = range(1, min(max(used, 5), PLAN_SIDE) + 1)
    plan = (10 * row + column for row in digits for column in digits)
    return {stop: plan_spot(stop) for stop in plan if stop not in chart.spots}


def _own_part(bus: Bus, view: View, here: list[int], hint: tuple[int, int] | None) -> Sheet:
    visited = view.states[-_RIDES_SHOWN - 1 :]
    spots = [(place * _SPACING * 4 / 3, 0.0) for place in range(len(visited))]
    sheet = Sheet(spots[-1], extent=[(0, 0), (_STOPS_A_ROW * _SPACING, _ROWS * PITCH + 4)])
    for place, (number, spot) in enumerate(zip(visited, spots, strict=True)):
        sheet.stops.append(Stop(f"trip-{place}", number, spot, None, False))
    for place, move in enumerate(view.moves[-_RIDES_SHOWN:]):
        ends = spots[place : place + 2]
        middle = ((ends[0][0] + ends[1][0]) / 2, 0)
        sheet.tracks.append(Track(read_move(move)[0], f"M{written(ends)}", [middle]))
    lines = here[:_ROWS]
    if hint and hint[0] not in lines:
        lines[-1] = hint[0]
    for row, line in enumerate(lines, 1):
        hinted = hint[1] if hint and hint[0] == line else None
        y = row * PITCH + 4
        stops = _worth_showing(bus, line, view.state, hinted)
        for place, number in enumerate(stops, 1):
            only = line if len(bus.network.lines(number)) == 1 else None
            spot = (place * _SPACING, y)
            sheet.stops.append(Stop(f"{row}-{place}", number, spot, only, True, number == hinted))
        sheet.tracks.append(Track(line, f"M0 {y}h{len(stops) * _SPACING}", [(0, y)]))
    if lines:
        sheet.feeders = f"M{written([sheet.bus])}V12H0V{len(lines) * PITCH + 4}"
    sheet.note = phrase(
        "Too much for one map ({lines} and {stops}): showing the trip, and some rides on from it.",
        lines=plural("{n:,} line", "{n:,} lines", len(bus.routes)),
        stops=plural("{n:,} stop", "{n:,} stops", len(bus.network.numbers)),
    )
    return sheet


def _worth_showing(bus: Bus, line: int, here: int, hinted: int | None) -> list[int]:
    """A few of a line's stops, in its order: the hint and the target, then the busiest."""
    indexes, first = bus.network.stops_on[line], bus.network.lines_at.first
    numbers = bus.routes[line]
    worth = first[indexes + 1] - first[indexes]
    worth[(numbers == bus.target) | (numbers == hinted)] = BUS_STOPS + 1
    worth[numbers == here] = 0
    shown: dict[int, int] = {}
    while len(shown) < _STOPS_A_ROW and worth[place := int(np.argmax(worth))]:
        shown[place] = int(numbers[place])
        worth[numbers == numbers[place]] = 0
    return [shown[place] for place in sorted(shown)]
