"""What the template of a maze of any shape needs."""

from collections.abc import Iterable

from solvers.drawing.scene import CELL, Scene, View
from solvers.grids import walking
from solvers.puzzles.maze.corridors.rules import Corridors, Spot
from solvers.words import commas, phrase, sentences

ZOOM_SIDE = 26
GLIDING_STEPS = 80


def scene(maze: Corridors, view: View) -> Scene:
    xs, ys = zip(*maze.spots, strict=True)
    left, top = min(xs) - CELL, min(ys) - CELL
    width, height = max(xs) + CELL - left, max(ys) + CELL - top
    rim = 1 + max(width, height) / 40
    walked = [maze.spots[spot] for spot in view.states]
    fresh = view.fresh if view.fresh <= GLIDING_STEPS else 0
    settled = len(walked) - fresh
    parts = {
        "area": (left, top, width, height, rim),
        "corridors": "".join(_line(maze.spots[end] for end in link) for link in maze.links),
        "trail": _line(walked[:settled]),
        "fresh_trail": _line(walked[settled - 1 :]),
        "via": " ".join(f"{x},{y}" for x, y in walked[settled:-1]),
        "walker": walked[-1],
        "start": maze.spots[maze.start],
        "goals": [maze.spots[maze.goal]],
        "hinted": maze.spots[maze.apply(view.state, view.hint)] if view.hint else None,
        "trail_width": max(2.4, max(width, height) / 400),
    }
    ways = commas(map(walking.direction_words, maze.moves(view.state)))
    label = sentences(
        phrase("A maze of winding corridors."), phrase("Ways open: {ways}.", ways=ways)
    )
    box = left - rim, top - rim, width + 2 * rim, height + 2 * rim
    zooms = max(width, height) > ZOOM_SIDE * CELL
    return Scene(box, label, parts, focus=walked[-1] if zooms else None)


def _line(spots: Iterable[Spot]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in spots)
