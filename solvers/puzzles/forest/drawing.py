"""What the forest's templates need. A large forest is a picture, with shapes near the walker."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.drawing.scene import CELL, Raster, Scene, View, spelled_out
from solvers.grids import walking
from solvers.grids.outlines import Window, centre, filled, line_through, runs
from solvers.puzzles.forest.limits import FOREST_SIDE
from solvers.puzzles.forest.rules import CORNER, GRASS, WATER, Forest
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.words import (
    Phrase,
    clauses,
    commas,
    phrase,
    place,
    sentences,
)

WHOLE_THUMB_SIDE, THUMB_SIDE = 9, 7
ZOOM_SIDE = 16
SHAPED_SIDE = 25
WHOLE_STILL_SIDE = 40  # a still may be printed, where nobody can pan
LONGEST_LABEL = 99_999
TREES_LISTED = 4
GLIDING_STEPS = 80
SMALLEST_TREE = 0.74
# For the picture: water, grass, a stump, then trees from low to high.
_PALETTE = ["#3f96d1", "#00000000", "#b98c4e", "#7dbb6c", "#5ea355", "#428a43", "#2b7034"]
_STUMP, _FIRST_GREEN = 2, 3


class Tree(NamedTuple):
    turn: int  # its place in the order of cutting, from 0
    x: int
    y: int
    size: float
    label: str


def study(forest: Forest, view: View, budget: Budget) -> NDArray[np.bool_] | None:
    """The dry ground that cannot be reached, where that shows why a forest is unsolvable."""
    if not view.stuck or forest.heights[CORNER] == WATER:
        return None
    return ~forest.reachable(budget) & (forest.heights != WATER)


def order_of_cutting(forest: Forest) -> Phrase:
    if forest.in_any_order:
        return phrase("Cut the trees in any order.")
    return phrase(
        "Cut the trees from the lowest number to the highest, and equal ones in reading order. "
        "You can walk through those that must wait."
    )


def givens(forest: Forest) -> Iterator[Phrase]:
    yield order_of_cutting(forest)
    if max(forest.shape) > WHOLE_STILL_SIDE:
        yield from spelled_out(forest.text())


def scene(forest: Forest, view: View) -> Scene:
    here, shape = view.state[0], forest.shape
    state = (here, 0) if view.mode == "edit" else view.state  # a tree at the start must be editable
    felled = forest.felled(state)
    cut = len(felled)
    window, shaped = Window(0, 0, *shape), Window.around(here, shape, SHAPED_SIDE)
    walked, fresh = _this_leg(view)
    if view.mode == "thumb" and max(shape) > WHOLE_THUMB_SIDE:
        window = shaped = Window.around(here, shape, THUMB_SIDE)
        walked = list(takewhile(window.holds, reversed(walked)))[::-1]
    elif view.mode == "still" and max(shape) <= WHOLE_STILL_SIDE:
        shaped = window
    turns = np.full(shape, -1)
    turns[tuple(forest.tree_cells.T)] = np.arange(len(forest.trees))
    by_turn = forest.heights.max() > LONGEST_LABEL and not forest.in_any_order
    near = shaped.of(turns)
    trees = [_tree(forest, turn, by_turn) for turn in near[near >= 0].tolist()]
    following = None if forest.in_any_order else next(iter(forest.wanted(state)), None)
    felled_before = forest.felled(view.states[-1 - fresh]) if fresh else felled
    stumps = [tree for tree in trees if tree.turn in felled]
    zooms = max(shape) > ZOOM_SIDE
    # One line holds a few short heights, or one and the place of a tree that may be out of sight.
    listed = 0 if forest.in_any_order else 1 if zooms or by_turn else TREES_LISTED
    settled = len(walked) - fresh
    parts: dict[str, Any] = {
        "largest_side": FOREST_SIDE,
        "window": window,
        "shaped": shaped,
        "picture": _picture(forest, turns, felled) if shaped != window else None,
        **_water(forest, shaped),
        "cut": cut,
        "standing": [tree for tree in trees if tree.turn not in felled],
        "stumps": stumps,
        "falling": [tree for tree in stumps if tree.turn not in felled_before],
        "next_tree": centre(following) if following and window.holds(following) else None,
        "next_place": place(*following) if following and zooms else None,
        "coming": [int(forest.heights[cell]) for cell in forest.trees[cut : cut + listed]],
        "trail": line_through(walked[:settled]),
        "fresh_trail": line_through(walked[settled - 1 :]),
        "via": " ".join("{},{}".format(*centre(cell)) for cell in walked[settled:-1]),
        "walker": centre(here),
        "under_tree": turns[here] >= 0 and int(turns[here]) not in felled,
        "hinted": centre(walking.stepped(here, view.hint)) if view.hint else None,
    }
    notes = []
    if shaped != window:
        notes.append(phrase("Distant trees are plain squares; darker is higher."))
    if by_turn:
        notes.append(phrase("The heights are too long to show, so trees are numbered in order."))
    if view.findings is not None:
        parts["out_of_reach"] = filled(window.of(view.findings), window.top, window.left)
        notes.append(phrase("The tinted ground cannot be reached from the start."))
    focus = centre(here) if zooms else None
    return Scene(window.box, _label(forest, view, following), parts, sentences(*notes), focus)


def _this_leg(view: View) -> tuple[list[Cell], int]:
    """The cells of the leg being walked, and how many of its steps are fresh."""
    fresh = view.fresh if view.mode != "thumb" and view.fresh <= GLIDING_STEPS else 0
    # A leg stays in sight until the first step of the next.
    _, cut = view.states[max(0, len(view.states) - 1 - max(fresh, 1))]
    first = bisect_left(view.states, cut, key=lambda state: state[1])
    return [cell for cell, _ in view.states[first:]], fresh


def _tree(forest: Forest, turn: int, by_turn: bool) -> Tree:
    cell, last = forest.trees[turn], len(forest.trees) - 1
    if forest.in_any_order:
        return Tree(turn, *centre(cell), 1, "")
    size = SMALLEST_TREE + (1 - SMALLEST_TREE) * (turn / last if last else 1)
    return Tree(turn, *centre(cell), size, str(turn + 1 if by_turn else forest.heights[cell]))


def _water(forest: Forest, window: Window) -> dict[str, str]:
    """Lines through the wet cells' centres, which a wide round stroke turns into ponds."""
    wet = window.of(forest.heights) == WATER
    x, y = centre(window[:2])
    lines = [f"M{x + c * CELL} {y + r * CELL}h{(n - 1) * CELL}" for r, c, n in runs(wet)]
    lines += [
        f"M{x + c * CELL} {y + r * CELL}v{(n - 1) * CELL}" for c, r, n in runs(wet.T) if n > 1
    ]
    # Four wet cells would leave a dry spot where they meet.
    lakes = wet[1:, 1:] & wet[1:, :-1] & wet[:-1, 1:] & wet[:-1, :-1]
    lines += [f"M{x + c * CELL} {y + r * CELL + 5}h{n * CELL}" for r, c, n in runs(lakes)]
    ripples = (
        f"M{x + c * CELL - 2.4} {y + r * CELL + (r + c) % 2 * 1.5 - 0.5}q.8-1 1.6 0t1.6 0t1.6 0"
        for r, c in np.argwhere(wet).tolist()
    )
    return {"water": "".join(lines), "ripples": "".join(ripples)}


def _picture(forest: Forest, turns: NDArray[np.integer], felled: Collection[int]) -> Raster:
    greens = _FIRST_GREEN + turns * (len(_PALETTE) - _FIRST_GREEN) // max(1, len(forest.trees))
    pixels = np.where(
        forest.heights <= GRASS,
        forest.heights,
        np.where(np.isin(turns, list(felled)), _STUMP, greens),
    )
    return Raster(pixels.astype(np.uint8), _PALETTE)


def _label(forest: Forest, view: View, following: Cell | None) -> Phrase:
    task = phrase("No tree is left to cut.")
    if following:
        task = phrase(
            "The next tree, of height {height:,}, is at {place}.",
            height=forest.heights.item(following),
            place=place(*following),
        )
    elif standing := forest.wanted(view.state):
        task = phrase("Trees stand at: {places}.", places=clauses(place(*one) for one in standing))
    ways = commas(map(walking.direction_words, forest.moves(view.state)))
    return sentences(
        phrase("A forest, {summary}.", summary=forest.summary()),
        phrase("You are at {place}.", place=place(*view.state[0])),
        task,
        phrase("Ways open: {ways}.", ways=ways) if ways else phrase("Ways open: none."),
    )
