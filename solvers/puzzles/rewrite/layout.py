"""Laying a string out as rows of tiles, with a tab under each place where a rule fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from solvers.drawing.scene import CELL
from solvers.puzzles.rewrite.matching import Match, Rule, matches

# With this many tiles to a row, each is a 44 px target on a small phone.
TILES_ACROSS = 7
MOST_ACROSS, MOST_ROWS = 14, 3
_MOST_LANES = {1: 6, 2: 4, 3: 3}  # by the number of rows
_ROW_GAP = 1


@dataclass(frozen=True)
class Tab:
    match: Match
    x: float
    y: float
    width: float
    tiles_y: float


@dataclass(frozen=True)
class Layout:
    tiles: dict[int, tuple[float, float]]  # the corner of each tile shown, by its position
    tabs: list[Tab]
    hidden: int  # matches on the tiles shown that found no room
    height: float


def window(length: int, columns: int, focus: int) -> range:
    """The positions to show: all of them, or the rows round `focus`."""
    rows = -(-length // columns)
    first = max(0, min(focus // columns - 1, rows - MOST_ROWS))
    return range(first * columns, min(length, (first + MOST_ROWS) * columns))


def lay_out(
    string: str, shown: range, columns: int, rules: Sequence[Rule], needed: Match | None = None
) -> Layout:
    """Tabs that overlap go in lanes, one under another. `needed` always gets a place."""
    rows = [shown[first : first + columns] for first in range(0, len(shown), columns)]
    tiles: dict[int, tuple[float, float]] = {}
    tabs, hidden, y = [], 0, 0.0
    for row in rows:
        indent = (columns - len(row)) * CELL / 2 if len(rows) == 1 else 0
        tiles |= {position: (indent + (position - row.start) * CELL, y) for position in row}
        found = sorted(matches(string, rules, row.start, row.stop), key=attrgetter("position"))
        spans = {
            match: range(match.position, row.stop)[: len(rules[match.number - 1].left)]
            for match in found
        }
        lanes = _lanes(spans, _MOST_LANES[len(rows)])
        if needed and needed in spans and needed not in lanes:
            lanes = _lanes({needed: spans[needed], **spans}, _MOST_LANES[len(rows)])
        for match, lane in lanes.items():
            x = tiles[match.position][0]
            tabs.append(Tab(match, x, y + (lane + 1) * CELL, len(spans[match]) * CELL, y))
        hidden += len(spans) - len(lanes)
        y += (max(lanes.values(), default=-1) + 2) * CELL + _ROW_GAP
    return Layout(tiles, tabs, hidden, y - _ROW_GAP)


def _lanes(spans: dict[Match, range], most: int) -> dict[Match, int]:
    """Each match in turn takes the first lane with room for it, if there is one."""
    taken: list[set[int]] = [set() for _ in range(most)]
    lanes = {}
    for match, span in spans.items():
        lane = next((lane for lane in range(most) if taken[lane].isdisjoint(span)), None)
        if lane is not None:
            taken[lane].update(span)
            lanes[match] = lane
    return lanes
