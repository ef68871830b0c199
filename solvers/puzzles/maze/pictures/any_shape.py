"""Round, hexagonal and freehand mazes."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from solvers.drawing.scene import CELL
from solvers.pictures import framing
from solvers.puzzles.maze.corridors.rules import Corridors
from solvers.puzzles.maze.limits import CORRIDOR_SPOTS
from solvers.puzzles.maze.pictures.lattice import runs
from solvers.puzzles.maze.pictures.marks import Mark, loose_marks
from solvers.puzzles.maze.pictures.thinning import Spots, middle_lines
from solvers.puzzles.maze.walls import Mask

# The picture is scaled until a corridor, with its wall, is this many pixels wide.
_PITCH = 20
_SPACING = 0.6 * _PITCH
_LONGEST_SIDE = 2000
_LEAST_SPOTS = 20
_MOST_OPENINGS = 8
_PADDING = 2 * _PITCH


@dataclass(frozen=True)
class Traced:
    """A maze whose ends are still to be chosen, and the spots that might be them."""

    maze: Corridors
    box: tuple[float, float, float, float]
    marked: Sequence[tuple[int, int]]  # a spot, and its mark's role
    openings: Sequence[int]
    hall: int | None  # the middle of a room that is much wider than the corridors


def traced(dark: Mask, inside: Mask, marks: Sequence[Mark]) -> Traced | None:
    width, wall = _corridor_width(dark, inside), float(np.median([*runs(dark & inside), 1]))
    scale = _PITCH / (width + wall)
    left, top, wide, high = cv2.boundingRect(inside.view(np.uint8))
    if width < max(2.5, 0.7 * wall) or max(wide, high) * scale > _LONGEST_SIDE:
        return None
    loose, ink_of_marks = loose_marks(dark, width + wall, wall)
    cut = (dark & inside & ~ink_of_marks)[top : top + high, left : left + wide]
    size = [max(1, round(side * scale)) for side in (wide, high)]
    soft = cv2.resize(cut.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    walls = np.pad(np.asarray(soft) > min(0.5, 0.4 * wall * scale), _PADDING)
    clearance, depth = _distance_from(walls), _distance_from(~_body(walls))
    ground = _large_pieces((clearance > max(1.2, 0.2 * width * scale)) & (depth > 0))
    if ground is None:
        return None
    mouths = _mouths(ground & (depth < 3) & (clearance > depth + 1), clearance)
    if len(mouths) > _MOST_OPENINGS and len(marks) < 2:
        return None
    spots = Spots(middle_lines(ground, mouths), mouths, _SPACING)
    unit = CELL / _PITCH
    places = [(round(x * unit), round(y * unit)) for y, x in spots.pixels]
    maze = _without_stubs(places, spots.links(), len(mouths))
    if not _LEAST_SPOTS <= len(maze.spots) <= CORRIDOR_SPOTS or _is_open_ground(maze):
        return None

    def nearest(x: float, y: float) -> int:
        """From pixels of the scaled picture."""
        spots = enumerate(maze.spots)
        return min(spots, key=lambda one: math.dist(one[1], (x * unit, y * unit)))[0]

    origin = np.array([left, top]) * scale - _PADDING
    if len(marks) < 2:
        marks = [*marks, *(one for one in loose if inside[int(one.y), int(one.x)])]
    rooms = [float(clearance[round(y / unit), round(x / unit)]) for x, y in maze.spots]
    x, y, wide, high = (np.concatenate([-origin, framing.size_of(dark) * scale]) * unit).tolist()
    return Traced(
        maze,
        (x, y, wide, high),
        [(nearest(*np.array(one[:2]) * scale - origin), one.role) for one in marks],
        sorted({nearest(x, y) for y, x in mouths}),
        int(np.argmax(rooms)) if max(rooms) > 1.6 * np.median(rooms) else None,
    )


def _distance_from(mask: Mask) -> np.ndarray:
    return np.asarray(cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 5))


def _corridor_width(dark: Mask, inside: Mask) -> float:
    clearance = _distance_from(dark | ~inside)
    ridges = (clearance >= cv2.dilate(clearance, np.ones((3, 3), np.uint8))) & (clearance > 1)
    return 2 * float(np.percentile(clearance[ridges], 40)) - 0.5 if ridges.any() else 0.0


def _body(walls: Mask) -> Mask:
    """What the outer wall surrounds, with its openings bridged."""
    reach = 1.2 * _PITCH
    swollen = (_distance_from(walls) <= reach).view(np.uint8)
    outlines, _ = cv2.findContours(swollen, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    filled = cv2.drawContours(swollen, outlines, -1, (1,), cv2.FILLED)
    return np.asarray(_distance_from(np.asarray(filled) == 0) > reach + 0.5)


def _large_pieces(ground: Mask) -> Mask | None:
    """None if the ground is in scraps, as that between the letters of a text is."""
    count, labels = cv2.connectedComponents(ground.view(np.uint8), connectivity=4)
    sizes = np.bincount(labels[ground], minlength=count)
    if not sizes.any() or sizes.max() < 0.3 * sizes.sum():
        return None
    return np.asarray((sizes >= 0.15 * sizes.max())[labels])


def _mouths(rim: Mask, clearance: np.ndarray) -> list[tuple[int, int]]:
    """The middle of each stretch of ground on the maze's rim, as (y, x)."""
    _, labels = cv2.connectedComponents(rim.view(np.uint8))
    widest_last = np.argwhere(rim)[np.argsort(clearance[rim], kind="stable")].tolist()
    return list({labels[y, x]: (y, x) for y, x in widest_last}.values())


def _without_stubs(
    spots: list[tuple[int, int]], links: list[tuple[int, int]], spared: int
) -> Corridors:
    """A bend's outer corner leaves a stub, which would make a junction of it.

    The first `spared` spots are openings.
    """
    ways = Counter(end for link in links for end in link)
    stubs = {
        end
        for link in links
        for end, other in (link, link[::-1])
        if end >= spared
        and ways[end] == 1
        and ways[other] > 2
        and math.dist(spots[end], spots[other]) < 0.7 * CELL
    }
    kept = sorted(set(ways) - stubs, key=lambda one: spots[one][::-1])
    numbers = {old: new for new, old in enumerate(kept)}
    renamed = ([numbers[end] for end in link] for link in links if stubs.isdisjoint(link))
    return Corridors(
        [spots[one] for one in kept], sorted((min(one), max(one)) for one in renamed), 0, 0
    )


def _is_open_ground(maze: Corridors) -> bool:
    """Specks and dashes leave loops everywhere."""
    return len(maze.links) - len(maze.spots) > 0.12 * len(maze.spots)
