"""Levels at an exact par: a random room, with its crates pulled that many steps from home."""

from random import Random

from solvers.building.generating import Generator, Setting, square_sizes
from solvers.puzzles.crates.reading import Plan
from solvers.puzzles.crates.retreat import Retreat
from solvers.puzzles.crates.room import Position, Room, each
from solvers.puzzles.crates.rules import Crates
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import as_written, phrase

SIDES = range(6, 10)  # at most, with the outer wall
COUNTS = range(1, 5)
# The most floor for each number of crates, so that a search of the whole room is quick.
_MOST_FLOOR = {1: 44, 2: 28, 3: 24, 4: 22}
_EDITS_A_ROOM = 60


class CratesGenerator(Generator[Crates]):
    settings = (
        square_sizes(SIDES, 8),
        Setting("crates", phrase("Crates"), {str(n): as_written(str(n)) for n in COUNTS}, "2"),
    )
    level_options = {
        "easy": {"size": "7x7", "crates": "2"},
        "medium": {"size": "8x8", "crates": "2"},
        "hard": {"size": "8x8", "crates": "3"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        rows, columns, count = _wanted(options)
        side = min(rows, columns, 8)
        return range(3 * count, (side - 4) * (6 if count == 1 else 13) + 1)

    def options_like(self, puzzle: Crates) -> dict[str, str]:
        return {"crates": str(min(max(puzzle.plan.crates.bit_count(), 1), COUNTS[-1]))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Crates:
        pars = self.pars(options, budget)
        return self.with_par(rng, options, rng.choice(pars[len(pars) // 3 :]), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Crates:
        """A room that is too shallow is changed a little at a time, for as long as that helps."""
        rows, columns, count = _wanted(options)
        blank = Plan(rows, columns, 0, 0, 0, 0)
        inside = blank.grid.floor ^ blank.border
        while True:
            room, depth = _dug(rng, blank.grid, inside, count), 0
            tried = room
            for _ in range(_EDITS_A_ROOM):
                budget.check()
                retreat = Retreat(tried, count, budget).deepened(par)
                if len(retreat.layers) > par and (start := furthest_start(rng, retreat)):
                    return cropped(framed(blank, tried, start))
                if len(retreat.layers) >= depth:
                    room, depth = tried, len(retreat.layers)
                tried = reshaped(rng, room, inside, count)


def framed(blank: Plan, room: Room, start: Position) -> Crates:
    """With wall only where it touches the floor, on a board like `blank`."""
    wide = room.floor | room.floor << 1 | room.floor >> 1
    around = (wide | wide << room.stride | wide >> room.stride) & ~room.floor
    outdoors = blank.grid.reach(blank.border & ~around, around)
    walls = blank.grid.floor & ~room.floor & ~outdoors
    plan = Plan(blank.rows, blank.columns, walls, room.targets, start.crates, start.walker)
    return Crates(plan)


def cropped(puzzle: Crates) -> Crates:
    """Without the empty rows and columns around it."""
    rows = [row for row in puzzle.text().replace("-", " ").split("\n") if row.strip()]
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    rows = [row[indent:].rstrip() for row in rows]
    return Crates(Plan.drawn(rows, max(map(len, rows))))


def any_cell(rng: Random, cells: int) -> int:
    return rng.choice(list(each(cells))) if cells else 0


def _wanted(options: Options) -> tuple[int, int, int]:
    return *options.size(SIDES[0], SIDES[-1]), options.integer("crates", None, 1, COUNTS[-1])


def _dug(rng: Random, grid: Room, inside: int, count: int) -> Room:
    """Overlapping patches of floor, with targets anywhere on them."""
    stride, most = grid.stride, min(_MOST_FLOOR[count], inside.bit_count() * 4 // 5)
    floor = any_cell(rng, inside)
    while floor.bit_count() < most - 2:
        patch = any_cell(rng, grid.beside(floor) & inside & ~floor)
        for by in rng.choice([(1,), (stride,), (1, stride)]):
            patch |= (patch << by if rng.random() < 0.5 else patch >> by) & inside
        floor |= patch
    targets = rng.sample(list(each(floor)), count)
    return Room(stride, floor, sum(targets))


def reshaped(rng: Random, room: Room, inside: int, count: int) -> Room:
    while True:
        floor, targets = room.floor, room.targets
        if rng.random() < 0.3:
            targets ^= any_cell(rng, targets) | any_cell(rng, floor & ~targets)
        else:
            floor ^= any_cell(rng, room.beside(floor) & inside & ~targets)
            floor ^= any_cell(rng, floor & ~targets) if rng.random() < 0.3 else 0
        changed = Room(room.stride, floor, targets)
        is_whole = changed.reach(targets & -targets) == floor
        if is_whole and floor.bit_count() <= _MOST_FLOOR[count] + 2:
            return changed


def furthest_start(rng: Random, retreat: Retreat) -> Position | None:
    """From the last layer, with at most one crate at home, and none if that can be."""
    layer, targets = retreat.layers[-1], retreat.room.targets
    for most in 0, 1:
        if layouts := [crates for crates in layer if (crates & targets).bit_count() <= most]:
            crates = rng.choice(layouts)
            return Position(any_cell(rng, layer[crates]), crates)
    return None
