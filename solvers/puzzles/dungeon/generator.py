"""Digs rooms, fits their doorways with doors and arrows, and hides each key before its door."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solvers.building.generating import Generator, square_sizes
from solvers.puzzles.dungeon import searching
from solvers.puzzles.dungeon.layout import (
    DOORS,
    FLOOR,
    GOAL,
    ICE,
    PORTALS,
    START,
    WALL,
    Layout,
)
from solvers.puzzles.dungeon.limits import DUNGEON_SIDE
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.puzzles.dungeon.ways import PLACE, Ways
from solvers.search.budget import Budget
from solvers.text.options import Options

LEAST_SIDE, LEAST_PAR = 5, 4
_MAIN_DOORWAYS = 16
_DOORWAY = "F"  # a door whose letter is still to be chosen; its key is the last to be placed


class DungeonGenerator(Generator[Dungeon]):
    settings = (square_sizes((6, 7, 8, 10, 14, 24, 60, 200), 10),)
    level_options = {
        "easy": {"size": "7x7"},
        "medium": {"size": "10x10"},
        "hard": {"size": "14x14"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        rows, columns = options.size(LEAST_SIDE, DUNGEON_SIDE)
        return range(LEAST_PAR, min(2 * (rows + columns) - 3, 4 * min(rows, columns) + 4))

    def random(self, rng: Random, options: Options, budget: Budget) -> Dungeon:
        rows, columns = options.size(LEAST_SIDE, DUNGEON_SIDE)
        while True:
            dungeon = _dug(rng, rows, columns, budget)
            order = _floor_by_distance(dungeon, budget)
            whole = dungeon.with_marks(dict.fromkeys(order[-1:], GOAL))
            if order and len(whole.solve(whole.start, budget).moves) >= 2 * min(rows, columns):
                return whole

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Dungeon:
        while True:
            dungeon = _dug(rng, *options.size(LEAST_SIDE, DUNGEON_SIDE), budget)
            order = _floor_by_distance(dungeon, budget)
            # A goal on bare floor changes no way to it, so its par rises along that order.
            low, high = 0, len(order)
            while low < high:
                middle = (low + high) // 2
                whole = dungeon.with_marks({order[middle]: GOAL})
                if (length := len(whole.solve(whole.start, budget).moves)) == par:
                    return whole
                low, high = (middle + 1, high) if length < par else (low, middle)

    def options_like(self, puzzle: Dungeon) -> dict[str, str]:
        return {"size": "{}x{}".format(*(max(LEAST_SIDE, side) for side in puzzle.shape))}


def _by_distance(layout: Layout, budget: Budget) -> list[int]:
    """The places where the walker can stop, the nearest first."""
    ways = Ways(layout)
    ways.is_end = ways.is_end & False
    positions = searching.explore(ways, (layout.marks.index(START), 0), budget).positions
    return list(dict.fromkeys((positions & PLACE).tolist()))


def _floor_by_distance(layout: Layout, budget: Budget) -> list[int]:
    return [place for place in _by_distance(layout, budget) if layout.marks[place] == FLOOR]


def _dug(rng: Random, rows: int, columns: int, budget: Budget) -> Dungeon:
    """All but the goal."""
    grid = [[FLOOR] * columns for _ in range(rows)]
    # A door matters most in a long wall.
    doorways = sorted(_divide(rng, grid, range(rows), range(columns)), reverse=True)
    locked = rng.sample(doorways[:_MAIN_DOORWAYS], min(len(doorways), 12, 2 + len(doorways) // 2))
    for doorway in doorways:
        _, row, column, arrows = doorway
        if doorway in locked:
            grid[row][column] = _DOORWAY
        elif rng.random() < min(0.3, 4 / len(doorways) + 0.04):
            grid[row][column] = rng.choice(arrows)
    dungeon = Dungeon.of(grid)
    floor = dungeon.places(FLOOR)
    portals = PORTALS[: rng.randint(0, min(4, (rows + columns) // 14))]
    marks = (START + 2 * portals)[: len(floor)] if len(floor) > 2 * len(portals) else START
    spots = rng.sample(floor or [dungeon.place((0, 0))], len(marks))
    dungeon = dungeon.with_marks(dict(zip(spots, marks, strict=True)))
    for door in DOORS[: min(6, (rows + columns) // 7 + 1)]:
        dungeon = _with_key(rng, dungeon, door, budget)
    if _DOORWAY.lower() in dungeon.marks:
        return dungeon
    return dungeon.with_marks(dict.fromkeys(dungeon.places(_DOORWAY), FLOOR))


def _with_key(rng: Random, dungeon: Dungeon, door: str, budget: Budget) -> Dungeon:
    """One more door that the walker can get to, with its key far off."""
    reached = _by_distance(dungeon, budget)
    marks, offsets = dungeon.marks, dungeon.offsets.values()
    floor, known = [place for place in reached if marks[place] == FLOOR], set(reached)
    leading_on = [
        place
        for place in dungeon.places(_DOORWAY)
        if len({place + step in known for step in offsets if marks[place + step] != WALL}) == 2
    ]
    if not floor or not leading_on:
        return dungeon
    key = rng.choice(floor[len(floor) * 2 // 3 :])
    return dungeon.with_marks({rng.choice(leading_on): door, key: door.lower()})


def _divide(
    rng: Random, grid: list[list[str]], rows: range, columns: range
) -> Iterator[tuple[int, int, int, str]]:
    """Walls an area into rooms. Yields each doorway: its wall's length, its cell, its arrows."""
    is_across = len(rows) > len(columns) or (len(rows) == len(columns) and rng.random() < 0.5)
    cut, along = (rows, columns) if is_across else (columns, rows)
    if len(cut) < rng.randint(4, 7):
        # Ice may cut off all that lies beyond it, so a large dungeon has less.
        icy_share = min(0.35, 16 / (len(grid) + len(grid[0])))
        if min(len(rows), len(columns)) >= 3 and rng.random() < icy_share:
            for row, column in product(rows, columns):
                grid[row][column] = rng.choices((ICE, WALL, FLOOR), (8, 1, 1))[0]
        return
    # Walls are on odd lines and doorways on even ones, so no wall closes a doorway.
    lines = [line for line in cut[1:-1] if line % 2]
    line = rng.choice(lines[len(lines) // 4 : len(lines) - len(lines) // 4])
    gaps = rng.sample(along[::2], 1 + (len(along) > 4 and rng.random() < 0.4))
    for other in along:
        row, column = (line, other) if is_across else (other, line)
        if other in gaps:
            yield len(along), row, column, "^v" if is_across else "<>"
        else:
            grid[row][column] = WALL
    for part in (range(cut.start, line), range(line + 1, cut.stop)):
        yield from _divide(rng, grid, *((part, along) if is_across else (along, part)))
