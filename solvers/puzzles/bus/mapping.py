"""Where a small network's stops, lines and line numbers go on its map."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from solvers.graphs.adjacency import Adjacency
from solvers.graphs.layout import Point, arrange
from solvers.puzzles.bus.tracks import Peg, Tracks

PITCH = 20  # SVG units between neighbouring stops
PLAN_SIDE = 7
MOST_LINES, MOST_STOPS, MOST_CALLS, MOST_DIGITS = 16, 49, 90, 4
# A stop has eight ways out, and four lines fit side by side in each.
_MOST_WAYS, _MOST_LANES, _LANE = 8, 4, 2.6

Hop = tuple[int, int]  # two stops that follow each other on a line, the lower number first


@dataclass(frozen=True)
class Line:
    stops: Sequence[int]
    hops: Sequence[Sequence[Point]]  # from each stop to the next
    badges: Sequence[Point]

    def ride(self, start: int, end: int) -> list[Point]:
        """The shorter way, where the line calls at a stop twice."""
        boards, leaves = (
            [place for place, stop in enumerate(self.stops) if stop == wanted]
            for wanted in (start, end)
        )
        _, on, off = min((abs(on - off), on, off) for on in boards for off in leaves)
        points = [point for hop in self.hops[min(on, off) : max(on, off)] for point in hop]
        return points if on < off else points[::-1]


@dataclass(frozen=True)
class TransitMap:
    spots: Mapping[int, Point]
    lines: Sequence[Line]
    is_plan: bool


def is_street_plan(stops: Iterable[int]) -> bool:
    """Whether each number reads as a row and a column, as those of generated puzzles do."""
    return all(1 <= digit <= PLAN_SIDE for stop in stops for digit in divmod(stop, 10))


def plan_spot(stop: int) -> Point:
    return stop % 10 * PITCH, stop // 10 * PITCH


def transit_map(routes: Adjacency, source: int, target: int) -> TransitMap | None:
    if len(routes) > MOST_LINES or len(routes.items) > MOST_CALLS:
        return None
    lines = [_without_pauses(routes[line].tolist()) for line in range(len(routes))]
    stops = list(dict.fromkeys([source, *routes.items.tolist(), target]))
    users: dict[Hop, list[int]] = defaultdict(list)
    for number, line in enumerate(lines):
        for hop in dict.fromkeys(map(_hop, pairwise(line))):
            users[hop].append(number)
    if (
        len(stops) > MOST_STOPS
        or max(stops) >= 10**MOST_DIGITS
        or any(len(sharing) > _MOST_LANES for sharing in users.values())
        or any(sum(stop in hop for hop in users) > _MOST_WAYS for stop in stops)
    ):
        return None
    is_plan = is_street_plan(stops)
    seats = map(plan_spot, stops) if is_plan else _arranged(stops, users)
    spots = dict(zip(stops, seats, strict=True))
    return TransitMap(spots, _laid(lines, spots, users), is_plan)


def _without_pauses(stops: list[int]) -> list[int]:
    return stops[:1] + [stop for before, stop in pairwise(stops) if stop != before]


def _hop(ends: Sequence[int]) -> Hop:
    return min(ends), max(ends)


def _arranged(stops: Sequence[int], hops: Iterable[Hop]) -> list[Point]:
    side = min(math.ceil(math.sqrt(1.3 * len(stops))), PLAN_SIDE)
    # Back and forth, so that a network of one long line needs no arranging.
    seats = [
        ((side - 1 - column if row % 2 else column) * PITCH, row * PITCH)
        for row in range(side)
        for column in range(side)
    ]
    return arrange(len(stops), ((stops.index(a), stops.index(b)) for a, b in hops), seats)


def _laid(
    lines: Sequence[list[int]], spots: Mapping[int, Point], users: Mapping[Hop, list[int]]
) -> list[Line]:
    half = PITCH // 2
    pegs = {stop: (int(x) // half, int(y) // half) for stop, (x, y) in spots.items()}
    tracks = Tracks(pegs.values())
    shortest_first = sorted(users, key=lambda hop: math.dist(pegs[hop[0]], pegs[hop[1]]))
    laid = {hop: tracks.lay(pegs[hop[0]], pegs[hop[1]]) for hop in shortest_first}
    taken: list[Point] = []
    drawn = []
    for number, stops in enumerate(lines):
        hops: list[list[Point]] = []
        places: list[tuple[int, Point]] = []
        for ends in pairwise(stops):
            track, sharing = laid[_hop(ends)], users[_hop(ends)]
            points = _in_lane(track, sharing.index(number) - (len(sharing) - 1) / 2)
            # The bus stands just above a stop, where it would hide a number.
            crowds = (
                2 * (tracks.traffic[x, y] + len(sharing)) + (x % 2 == 0) for x, y in track[1:-1]
            )
            between = list(zip(crowds, points[1:-1], strict=True))
            forward = 1 if ends[0] < ends[1] else -1
            hops.append(points[::forward])
            places += between[::forward]
        if len(stops) == 1:
            x, y = spots[stops[0]]
            hops.append([(x, y), (x - 0.4 * PITCH, y + 0.4 * PITCH)])
            places.append((0, hops[0][1]))
        drawn.append(Line(stops, hops, _badges(places, taken)))
    return drawn


def _in_lane(track: Sequence[Peg], lane: float) -> list[Point]:
    """The track in SVG units, moved sideways to make room for the lines that share it."""
    across, down = track[-1][0] - track[0][0], track[-1][1] - track[0][1]
    shift = lane * _LANE / math.hypot(across, down)
    return [(x * PITCH / 2 - down * shift, y * PITCH / 2 + across * shift) for x, y in track]


def _badges(places: Sequence[tuple[int, Point]], taken: list[Point]) -> list[Point]:
    """The least crowded place near each end of a line; one place on a short line."""

    def crowding(place: tuple[int, Point]) -> int:
        return place[0] + 20 * sum(math.dist(place[1], other) < 6 for other in taken)

    middle = len(places) // 2
    halves = [places[:middle], places[middle:][::-1]] if len(places) > 2 else [places]
    chosen = [min(half, key=crowding)[1] for half in halves if half]
    taken += chosen
    return chosen
