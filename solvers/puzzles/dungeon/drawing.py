"""What the dungeon's templates need. A large one lies on a picture, with shapes near the walker."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Raster, Scene, View, spelled_out
from solvers.grids import walking
from solvers.grids.outlines import Window, centre, contours, line_through, runs, tint
from solvers.puzzles.dungeon.layout import (
    ARROWS,
    DOOR_BITS,
    DOORS,
    FLOOR,
    GOAL,
    ICE,
    KEYS,
    MOVES,
    PORTALS,
    WALL,
    Layout,
    State,
    letters,
)
from solvers.puzzles.dungeon.limits import DUNGEON_SIDE
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.words import NOTHING, Phrase, clauses, commas, listing, phrase, place, sentences

WHOLE_THUMB_SIDE, THUMB_SIDE = 12, 9
ZOOM_SIDE = 16
SHAPED_CELLS = 2_500
MOST_SHAPES = 100  # of each sort of thing, on a board that zooms
MOST_STILL_SHAPES = 600
THINGS_NAMED = 24
GLIDING_STEPS = 120
RACK = 9  # the height of the shelf that holds the keys

_ARROW_PIXELS = np.array(
    [[0, 0, 1, 0, 0], [0, 1, 1, 1, 0], [1, 0, 1, 0, 1], *[[0, 0, 1, 0, 0]] * 2]
)
_MORTAR = "m1 3.8h8m-5.5 0v-2.6m3 2.6v2.8", "m1 3.8h8m-2.5 0v-2.6m-3 2.6v2.8"
_GLINTS = "m2.5 5 2.5-2.5m-1.4 3.6 1.4-1.4", "m5 7.5 2.5-2.5", "m3 6.5 3.5-3.5"
_QUARTER_TURNS = dict(zip(ARROWS, (0, 2, 1, 3), strict=True))
_FLAG = ","  # every other square of the floor
_PALETTE = {
    "": "#00000000",
    _FLAG: "#b98c4e1f",
    WALL: "#857d73",
    "face": "#5c544b",
    ICE: "#8fcdee",
    "glint": "#d5eefb",
    GOAL: "#f0b429",
    "^": "#c9772b",
    **dict(
        zip(DOORS, ["#c43d2b", "#2268b5", "#2f7d3b", "#a85d00", "#7c4bb3", "#b8357a"], strict=True)
    ),
}


class Thing(NamedTuple):
    mark: str
    cell: Cell
    x: int
    y: int
    name: Phrase


class Findings(NamedTuple):
    reachable: NDArray[np.bool_] | None
    is_trapped: bool


def study(dungeon: Dungeon, view: View, budget: Budget) -> Findings:
    reachable = dungeon.inside(dungeon.reachable(budget)) if view.stuck and not view.moves else None
    could_win = view.mode == "play" and bool(view.moves) and not dungeon.dead_end(dungeon.start)
    return Findings(reachable, could_win and bool(dungeon.dead_end(view.state)))


def aim(dungeon: Dungeon) -> Phrase:
    if dungeon.has_goal:
        return phrase("Reach the star.")
    return phrase("There is no star here: collect every key.")


def givens(dungeon: Dungeon) -> Iterator[Phrase]:
    yield aim(dungeon)
    is_crowded = len(dungeon.places(KEYS + DOORS + ARROWS + GOAL)) > MOST_STILL_SHAPES
    if is_crowded or dungeon.shape[0] * dungeon.shape[1] > SHAPED_CELLS:
        yield from spelled_out(dungeon.text())


def backdrop(dungeon: Dungeon) -> Raster:
    """Five pixels a cell, which is enough to show where an arrow points."""
    colour, side = list(_PALETTE).index, len(_ARROW_PIXELS)
    tiles = np.zeros((128, side, side), np.uint8)
    for mark in WALL + ICE + GOAL + DOORS + _FLAG:
        tiles[ord(mark)] = colour(mark)
    for key in KEYS:
        tiles[ord(key), 1:-1, 1:-1] = colour(key.upper())
    for arrow, turns in _QUARTER_TURNS.items():
        tiles[ord(arrow)] = np.rot90(_ARROW_PIXELS, turns) * colour("^")
    tiles[ord(ICE), (1, 2), (2, 1)] = colour("glint")
    codes = dungeon.inside(dungeon.codes).copy()
    codes[(codes == ord(FLOOR)) & (np.indices(codes.shape).sum(axis=0) % 2 == 1)] = ord(_FLAG)
    pixels = tiles[codes]
    pixels[_faces(codes == ord(WALL)), -1] = colour("face")
    return Raster(pixels.swapaxes(1, 2).reshape(len(codes) * side, -1), list(_PALETTE.values()))


def _faces(walls: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The walls whose near side can be seen."""
    return walls & ~np.pad(walls, ((0, 1), (0, 0)))[1:]


def scene(dungeon: Dungeon, view: View) -> Scene:
    here, shape = dungeon.cell(view.state[0]), dungeon.shape
    window, findings = Window(0, 0, *shape), view.findings or Findings(None, False)
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = Window.around(here, shape, THUMB_SIDE)
    things, are_all = _things(dungeon, window, here, view)
    is_pictured = window.rows * window.columns > SHAPED_CELLS
    zooms = max(shape) > ZOOM_SIDE
    rack = letters(dungeon.all_keys) if view.mode in ("play", "still") else []
    has_rack = bool(rack) and not zooms and len(rack) * 7 <= shape[1] * CELL
    pose = "stuck" if findings.is_trapped else "standing"
    parts: dict[str, Any] = {
        "largest_side": DUNGEON_SIDE,
        "window": window,
        "ground": None if is_pictured else _ground(dungeon.rows, window),
        "has_backdrop": is_pictured or not are_all,
        "things": things,
        "links": _links(dungeon, window),
        "held": letters(view.state[1]),
        "rack": rack,
        "rack_height": RACK * has_rack,
        "start": dungeon.cell(dungeon.start[0]),
        "here": here,
        "walker": centre(here),
        "facing": view.moves[-1] if view.moves else "d",
        "pose": "cheering" if view.moves and dungeon.is_goal(view.state) else pose,
        "hinted": centre(walking.stepped(here, view.hint)) if view.hint else None,
        "reach": None if findings.reachable is None else tint(window.of(findings.reachable)),
        **(_trail(dungeon, view) if window[2:] == shape else {}),
    }
    notes = [
        NOTHING if are_all else phrase("Distant things are drawn as plain marks."),
        phrase("The walker can stop only on the tinted squares.") if parts["reach"] else NOTHING,
        *(
            phrase("Portal {name} has no twin yet, so it leads nowhere.", name=portal)
            for portal in dungeon.lone_portals[:1]
        ),
    ]
    x, y, width, height = window.box
    box = x, y, width, height + parts["rack_height"]
    label = _label(dungeon, view.state, things if view.mode != "thumb" else [])
    return Scene(box, label, parts, sentences(*notes), centre(here) if zooms else None)


@lru_cache(maxsize=64)
def _ground(rows: tuple[str, ...], window: Window) -> dict[str, str]:
    """The paths that no move changes."""
    layout, corner = Layout(rows), (window.top, window.left)
    walls, ice = (window.of(layout.inside(layout.holds(mark))) for mark in WALL + ICE)

    def at_each(mask: NDArray[np.bool_], *shapes: str) -> str:
        return "".join(
            f"M{column * CELL} {row * CELL}{shapes[(row * row // 2 + column) % len(shapes)]}"
            for row, column in (np.argwhere(mask) + corner).tolist()
        )

    is_odd = (np.indices(walls.shape).sum(axis=0) + sum(corner)) % 2 == 1
    faces = (
        f"M{(window.left + column) * CELL} {(window.top + row) * CELL + 7.6}"
        f"h{length * CELL}v1.4q0 1-1 1h-{length * CELL - 2}q-1 0-1-1z"
        for row, column, length in runs(_faces(walls))
    )
    return {
        "flags": at_each(is_odd & ~walls & ~ice, "h10v10h-10z"),
        "ice": contours(ice.view(np.int8), *corner, 2).get(1, ""),
        "frost": at_each(is_odd & ice, "m2 0h6q2 0 2 2v6q0 2-2 2h-6q-2 0-2-2v-6q0-2 2-2z"),
        "glints": at_each(ice, *_GLINTS),
        "walls": contours(walls.view(np.int8), *corner, 1).get(1, ""),
        "faces": "".join(faces),
        "mortar": at_each(walls, *_MORTAR),
    }


def _things(dungeon: Dungeon, window: Window, here: Cell, view: View) -> tuple[list[Thing], bool]:
    """Those that are drawn as shapes, and whether that is all of them."""
    is_whole = view.mode == "still" or max(window[2:]) <= ZOOM_SIDE
    most = MOST_STILL_SHAPES if is_whole else MOST_SHAPES
    things, are_all = [], True
    for family in (ARROWS, DOORS, PORTALS, GOAL + KEYS):
        cells = np.argwhere(window.of(dungeon.inside(dungeon.holds(family)))) + window[:2]
        if len(cells) > most:
            nearest = np.argsort(np.abs(cells - here).max(axis=1), kind="stable")[:most]
            cells, are_all = cells[np.sort(nearest)], False
        for row, column in cells.tolist():
            mark = dungeon.rows[row][column]
            things.append(Thing(mark, (row, column), *centre((row, column)), _name(mark)))
    return things, are_all


@lru_cache(maxsize=32)
def _name(mark: str) -> Phrase:
    if mark in ARROWS:
        direction = walking.direction_words(MOVES[ARROWS.index(mark)])
        return phrase("Arrow {direction}", direction=direction)
    if mark in PORTALS:
        return phrase("Portal {name}", name=mark)
    if mark in KEYS:
        return phrase("Key {name}", name=mark.upper())
    return phrase("Door {name}", name=mark) if mark in DOOR_BITS else phrase("Goal")


def _links(dungeon: Dungeon, window: Window) -> list[tuple[str, str]]:
    """An arc from each portal to its twin."""
    links = []
    for one, other in dungeon.twins.items():
        cells = dungeon.cell(one), dungeon.cell(other)
        if one < other and all(map(window.holds, cells)):
            (x, y), (far_x, far_y) = map(centre, cells)
            across, down = far_x - x, far_y - y
            # It bows towards the middle, and so stays on the board.
            middle = centre((window.top + window.rows // 2, window.left + window.columns // 2))
            bow = 0.12 if (middle[0] - x) * down > (middle[1] - y) * across else -0.12
            bend = f"{across / 2 + down * bow:g} {down / 2 - across * bow:g}"
            links.append((dungeon.marks[one], f"M{x} {y}q{bend} {across} {down}"))
    return links


def _stretches(dungeon: Dungeon, states: Sequence[State]) -> list[list[Cell]]:
    """The cells that were stopped on, cut at each portal."""
    stretches = [[dungeon.cell(states[0][0])]]
    for at, _ in states[1:]:
        if at in dungeon.twins:
            stretches[-1].append(dungeon.cell(dungeon.twins[at]))
            stretches.append([])
        stretches[-1].append(dungeon.cell(at))
    return stretches


def _trail(dungeon: Dungeon, view: View) -> dict[str, Any]:
    """A game shows the way since the last key, which would else be lost among the earlier ways."""
    states = view.states
    fresh = view.fresh if view.mode != "thumb" and view.fresh <= GLIDING_STEPS else 0
    settled, first = len(states) - fresh, 0
    if view.mode == "play" and not dungeon.is_goal(view.state):
        keys = states[max(0, len(states) - 1 - max(fresh, 1))][1]
        first = bisect_left(states, keys, key=lambda state: state[1])
    latest = _stretches(dungeon, states[settled - 1 :])
    warps = len(latest) > 1
    glide = [*_squares_along(latest[-1 - warps])][1:] if fresh else []
    if warps:  # a third of the way each: walking in, shrinking, and flying to the twin
        flight = np.linspace(glide[-1], latest[-1][-1], len(glide) + 1)[1:].tolist()
        glide += [glide[-1]] * len(glide) + flight
    return {
        "trail": "".join(map(line_through, _stretches(dungeon, states[first:settled]))),
        "fresh_trail": "".join(map(line_through, latest)),
        "via": " ".join("{:g},{:g}".format(*centre(cell)) for cell in glide[:-1]),
        "warps": warps,
    }


def _squares_along(stops: Sequence[Cell]) -> Iterator[Any]:
    yield stops[0]
    for (row, column), (far_row, far_column) in pairwise(stops):
        down, across = far_row - row, far_column - column
        length = abs(down + across)
        for step in range(1, length + 1):
            yield row + down * step // length, column + across * step // length


def _label(dungeon: Dungeon, state: State, things: Sequence[Thing]) -> Phrase:
    (row, column), held = dungeon.cell(state[0]), letters(state[1])
    lying = [one for one in things if one.mark not in KEYS or one.mark.upper() not in held]
    lying.sort(
        key=lambda one: (
            one.mark not in GOAL + KEYS,
            abs(one.cell[0] - row) + abs(one.cell[1] - column),
        )
    )
    named = [
        phrase("{thing} at {place}", thing=one.name, place=place(*one.cell))
        for one in lying[:THINGS_NAMED]
    ]
    ways = [
        phrase("{direction} over ice", direction=walking.direction_words(move))
        if dungeon.marks[state[0] + dungeon.offsets[move]] == ICE
        else walking.direction_words(move)
        for move in dungeon.moves(state)
    ]
    return sentences(
        phrase("A dungeon, {summary}.", summary=dungeon.summary()),
        aim(dungeon),
        phrase("You are at {place}.", place=place(row, column)),
        phrase("Keys held: {names}.", names=listing(held)) if held else None,
        phrase("Ways open: {ways}.", ways=commas(ways)) if ways else phrase("Ways open: none."),
        phrase("On the board: {things}.", things=clauses(named)) if named else None,
    )
