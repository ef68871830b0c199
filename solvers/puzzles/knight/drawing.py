"""What the knight's templates need. A large field is a picture, with shapes near the knight."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import Raster, Scene, View
from solvers.grids.outlines import Window, centre, filled, line_through, tint
from solvers.puzzles.knight.limits import KNIGHT_SIDE
from solvers.puzzles.knight.rules import Knight
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.words import Phrase, phrase, place, plural, sentences

WHOLE_THUMB_SIDE, THUMB_SIDE = 12, 7
ZOOM_SIDE = 16
SHAPED_SIDE = 45
NUMBERED_JUMPS = 99
TRAIL_JUMPS = 5_000
# More jumps than this in one go are not animated one by one.
HOPPING_JUMPS = 12
HOP_HEIGHT = 5
# A rock's body and its lit face, each from the centre of its square.
ROCKS = (
    (
        "m-3.4 2.6-.2-2.4 1.5-2.5 3-.8 2.2 1.8.5 3.7-3.3.7z",
        "m-2.7 0 1.1-1.8 2.3-.6 1.3 1.1-2 1.5z",
    ),
    (
        "m-3.5 2.4.5-3.2 2.2-2.3 2.6.7 1.7 2.9-.5 2.2-3.7.4z",
        "m-2.2-.6 1.6-1.7 1.9.5.3 1.3-2.1.9z",
    ),
    (
        "m-3.2 2.8-.4-3 1.7-1.4 1.5.1 1.5-1.3 2.2 1.5.3 3.5-2.6.9z",
        "m-2.8.1 1.2-1 1.5.1 1.3-1.2 1.2.9-2.5 1.7z",
    ),
)


def study(knight: Knight, view: View, budget: Budget) -> NDArray[np.bool_] | None:
    """The squares to tint in an unsolvable field."""
    return knight.reachable(budget) if view.stuck else None


def scene(knight: Knight, view: View) -> Scene:
    here, shape, is_thumb = view.state, knight.shape, view.mode == "thumb"
    window, visited = Window(0, 0, *shape), view.states[-TRAIL_JUMPS:]
    shaped = Window.around(here, shape, SHAPED_SIDE)
    if is_thumb and max(shape) > WHOLE_THUMB_SIDE:
        window = shaped = Window.around(here, shape, THUMB_SIDE)
        visited = list(takewhile(window.holds, visited[:-NUMBERED_JUMPS:-1]))[::-1]
    fresh = view.fresh if not is_thumb and view.fresh <= HOPPING_JUMPS else 0
    settled = len(visited) - fresh
    jumps = dict(knight.neighbors(here))
    offering = view.mode == "play" and not knight.is_goal(here)
    parts: dict[str, Any] = {
        "largest_side": KNIGHT_SIDE,
        "window": window,
        "shaped": shaped,
        **_rock_paths(knight, shaped),
        "trail": line_through(visited[:settled]),
        "fresh_trail": line_through(visited[settled - 1 :]),
        "prints": _hoofprints(view, visited),
        "via": _hops(visited[settled - 1 :]),
        "piece": centre(here),
        "faces_right": _faces_right(knight, view),
        "goal": centre(knight.goal) if window.holds(knight.goal) else None,
        "jumps": [
            (move, centre(cell), knight.describe(here, move))
            for move, cell in (jumps.items() if offering else ())
        ],
        "hint_line": _hint_line(here, jumps[view.hint]) if view.hint in jumps else "",
    }
    notes = []
    if shaped != window:
        notes.append(phrase("Far from the knight, rocks are drawn as plain squares."))
    if view.findings is not None:
        parts.update(_reach(view.findings, window, shaped))
        notes.append(phrase("The knight can get to the tinted squares only."))
    focus = centre(here) if max(shape) > ZOOM_SIDE else None
    return Scene(window.box, _label(knight, here, len(jumps)), parts, sentences(*notes), focus)


def backdrop(knight: Knight) -> Raster:
    return Raster(knight.rocks.astype(np.uint8), ["#00000000", "#8f877d"])


def _label(knight: Knight, here: Cell, jumps: int) -> Phrase:
    return plural(
        "A {size} field. The knight is at {place}, with {n:,} jump open. The star is at {goal}.",
        "A {size} field. The knight is at {place}, with {n:,} jumps open. The star is at {goal}.",
        jumps,
        size=knight.summary(),
        place=place(*here),
        goal=place(*knight.goal),
    )


def _rock_paths(knight: Knight, window: Window) -> dict[str, str]:
    bodies, faces = [], []
    for row, column in (np.argwhere(window.of(knight.rocks)) + window[:2]).tolist():
        body, face = ROCKS[(row * row + 2 * column + row * column) % len(ROCKS)]
        origin = "M{} {}".format(*centre((row, column)))
        bodies.append(origin + body)
        faces.append(origin + face)
    return {"rocks": "".join(bodies), "rock_faces": "".join(faces)}


def _hoofprints(view: View, visited: Sequence[Cell]) -> dict[tuple[int, int], str]:
    """The squares left behind, each with the number of the last jump onto it."""
    made = len(view.states) - 1
    numbered = view.mode != "thumb" and made <= NUMBERED_JUMPS
    left = visited[-NUMBERED_JUMPS - 1 : -1]
    return {
        centre(cell): str(jump) if numbered and jump else ""
        for jump, cell in enumerate(left, made - len(left))
        if cell != view.state
    }


def _hops(cells: Sequence[Cell]) -> str:
    """The points that the knight passes: the top of each jump, and each landing but the last."""
    points: list[tuple[int, int]] = []
    for (x, y), landing in pairwise(map(centre, cells)):
        points += [((x + landing[0]) // 2, (y + landing[1]) // 2 - HOP_HEIGHT), landing]
    return " ".join(f"{x},{y}" for x, y in points[:-1])


def _hint_line(origin: Cell, landing: Cell) -> str:
    """The jump's L, long side first."""
    is_tall = abs(landing[0] - origin[0]) == 2
    corner = (landing[0], origin[1]) if is_tall else (origin[0], landing[1])
    return line_through([origin, corner, landing])


def _faces_right(knight: Knight, view: View) -> bool:
    """The way that it last jumped; at first, towards the star."""
    origin, ahead = view.states[-2:] if len(view.states) > 1 else (knight.start, knight.goal)
    return ahead[1] >= origin[1]


def _reach(reached: NDArray[np.bool_], window: Window, shaped: Window) -> dict[str, Any]:
    if shaped == window:
        return {"reach": filled(window.of(reached), window.top, window.left)}
    return {"reach_picture": tint(reached)}
