"""What the crates' templates need."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Scene, View
from solvers.grids import walking
from solvers.grids.outlines import centre, contours, filled, line_through, runs
from solvers.puzzles.crates.editor import SMALLEST_SIDE
from solvers.puzzles.crates.gestures import slides
from solvers.puzzles.crates.limits import CRATES_SIDE
from solvers.puzzles.crates.room import Position, each
from solvers.puzzles.crates.rules import Crates
from solvers.search.grid import Cell
from solvers.words import Phrase, clauses, commas, phrase, place, sentences

ZOOM_SIDE = 16
GLIDING_STEPS = 80
# In a longer game the crates are not told apart, and so may swap places as they glide.
FOLLOWED_STEPS = 5000
MARGIN = 1
_ANGLES = {"r": 0, "d": 90, "l": 180, "u": 270}


class Crate(NamedTuple):
    cell: Cell
    look: str  # loose, home or stuck
    via: str  # where it stood at each of the fresh steps
    reach: list[Cell]  # where it may be dragged
    is_hinted: bool


def scene(puzzle: Crates, view: View) -> Scene:
    plan, room, state = puzzle.plan, puzzle.room, view.state
    is_judged = view.mode == "play" or view.stuck
    stuck = puzzle.stuck(state) if is_judged else None
    lost = stuck.crates if stuck else 0
    fresh = view.fresh if view.mode != "thumb" and view.fresh <= GLIDING_STEPS else 0
    hinted = list(accumulate(view.stretch, puzzle.apply, initial=state))
    walker = room.cell(state.walker)
    parts: dict[str, Any] = {
        "sides": (SMALLEST_SIDE, CRATES_SIDE),
        **_scenery(puzzle, view.mode != "thumb" or max(puzzle.shape) <= ZOOM_SIDE),
        "targets": [room.cell(target) for target in each(plan.targets)],
        "crates": _crates(puzzle, view, fresh, lost, hinted[-1].walker & state.crates),
        "walker": walker,
        "via": _via(puzzle, [one.walker for one in view.states[len(view.states) - fresh :]]),
        "facing": view.moves[-1] if view.moves else "d",
        "pose": _pose(puzzle, view, bool(lost)),
        "home": (state.crates & room.targets).bit_count(),
        "centre": centre,
    }
    if view.stretch:
        parts["hinted_walk"] = line_through([room.cell(one.walker) for one in hinted])
        parts["hinted_push"] = *centre(room.cell(hinted[-1].walker)), _ANGLES[view.stretch[-1]]
    box = -MARGIN, -MARGIN, plan.columns * CELL + 2 * MARGIN, plan.rows * CELL + 2 * MARGIN
    focus = centre(walker) if max(puzzle.shape) > ZOOM_SIDE else None
    return Scene(box, _label(puzzle, state), parts, focus=focus)


@lru_cache(8)
def _scenery(puzzle: Crates, has_mortar: bool) -> dict[str, str]:
    """The paths that no move changes."""
    floor, walls = _mask(puzzle, puzzle.room.floor), _mask(puzzle, puzzle.plan.walls)
    return {
        "floor": filled(floor),
        "chequers": filled(floor & (np.indices(puzzle.shape).sum(axis=0) % 2 == 1)),
        "walls": contours(walls.astype(np.int8), 0, 0, 2).get(1, ""),
        "mortar": _mortar(walls) if has_mortar else "",
    }


def _mask(puzzle: Crates, cells: int) -> NDArray[np.bool_]:
    rows, stride = puzzle.plan.rows, puzzle.room.stride
    data = np.frombuffer(cells.to_bytes(rows * stride // 8 + 1, "little"), np.uint8)
    bits = np.unpackbits(data, count=rows * stride, bitorder="little")
    return bits.reshape(rows, stride)[:, :-1].astype(np.bool_)


def _mortar(walls: NDArray[np.bool_]) -> str:
    """Two courses of bricks to a cell."""
    lines = []
    for row, column, length in runs(walls):
        x, y = column * CELL, row * CELL
        lines.append(f"M{x} {y + 5}h{length * CELL}M{x + 5} {y + 5}v5" + "m10-5v5" * (length - 1))
        lines.append(f"M{x} {y + 5}" + "m10-5v5" * (length - 1))
    seams = runs(walls[1:] & walls[:-1])
    return "".join([*lines, *(f"M{c * CELL} {(r + 1) * CELL}h{n * CELL}" for r, c, n in seams)])


def _crates(puzzle: Crates, view: View, fresh: int, lost: int, hinted: int) -> list[Crate]:
    """Always in the same order, so that each glides from its own last place."""
    room, state = puzzle.room, view.state
    is_followed = view.mode != "thumb" and len(view.states) <= FOLLOWED_STEPS
    history = _followed(view.states if is_followed else view.states[-1:])
    lately = history[max(0, len(history) - fresh) :]
    reach = room.reach(*state) if view.mode == "play" and not puzzle.is_goal(state) else 0
    crates = []
    for index, crate in enumerate([*history[-1], *each(puzzle.plan.crates & ~room.floor)]):
        way = [one[index] for one in lately if crate & room.floor]
        look = "home" if crate & puzzle.plan.targets else "stuck" if crate & lost else "loose"
        places = [room.cell(cell) for cell in slides(room, state, crate, reach)] if reach else []
        via = _via(puzzle, way) if len(set(way)) > 1 else ""
        crates.append(Crate(room.cell(crate), look, via, places, crate == hinted))
    return crates


def _followed(states: Sequence[Position]) -> list[list[int]]:
    history = [list(each(states[0].crates))]
    for before, after in pairwise(states):
        arrived, crates = after.crates & ~before.crates, history[-1]
        history.append(
            [arrived if one == after.walker else one for one in crates] if arrived else crates
        )
    return history


def _via(puzzle: Crates, cells: Sequence[int]) -> str:
    return " ".join("{},{}".format(*centre(puzzle.room.cell(cell))) for cell in cells[:-1])


def _pose(puzzle: Crates, view: View, is_stuck: bool) -> str:
    if puzzle.is_goal(view.state):
        return "cheering"
    if is_stuck and view.mode == "play":
        return "stuck"
    has_pushed = view.moves and view.states[-2].crates != view.state.crates
    return "pushing" if has_pushed else "standing"


def _label(puzzle: Crates, state: Position) -> Phrase:
    room = puzzle.room

    def places(cells: int) -> Phrase:
        return clauses(place(*room.cell(cell)) for cell in each(cells))

    loose, empty = state.crates & ~room.targets, room.targets & ~state.crates
    home, ways = (
        state.crates & room.targets,
        commas(map(walking.direction_words, puzzle.moves(state))),
    )
    return sentences(
        phrase("A storeroom, {summary}.", summary=puzzle.summary()),
        phrase("You are at {place}.", place=place(*room.cell(state.walker))),
        phrase("Crates: {places}.", places=places(loose)) if loose else None,
        phrase("Empty targets: {places}.", places=places(empty)) if empty else None,
        phrase("Crates on targets: {places}.", places=places(home)) if home else None,
        phrase("Ways open: {ways}.", ways=ways) if ways else phrase("Ways open: none."),
    )
