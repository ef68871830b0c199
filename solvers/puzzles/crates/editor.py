"""The visual editor. A level may lack crates or targets while it is being built."""

from solvers.building.editing import Edit, read_drag
from solvers.errors import InputError
from solvers.grids import walking
from solvers.puzzles.crates.limits import CRATES_SIDE
from solvers.puzzles.crates.reading import Plan
from solvers.puzzles.crates.room import each
from solvers.puzzles.crates.rules import Crates
from solvers.words import phrase

SMALLEST_SIDE = 3


def edit(puzzle: Crates, change: Edit) -> Crates:
    plan = puzzle.plan
    match change.verb:
        case "size":
            plan = _resized(plan, *change.size(SMALLEST_SIDE, CRATES_SIDE))
        case "stroke":
            cells = [plan.grid.bit(*cell) for cell in change.cells(*puzzle.shape)]
            plan = _painted(plan, change.tool, cells, change.is_tap)
        case "drag":
            plan = _dragged(plan, change.detail)
        case "clear":
            plan = plan._replace(walls=plan.border, targets=0, crates=0)
        case "fill":
            plan = plan._replace(walls=plan.grid.floor ^ plan.walker, targets=0, crates=0)
        case _:
            raise change.unknown()
    return Crates(_with_room_to_stand(plan).within_limits())


def _painted(plan: Plan, tool: str, stroke: list[int], is_tap: bool) -> Plan:
    cells = sum(stroke)
    walls, targets, crates = plan.walls & ~cells, plan.targets, plan.crates
    match tool:
        case "wall":
            walls = plan.walls ^ cells if is_tap else plan.walls | cells
            targets, crates = targets & ~cells, crates & ~cells
        case "floor":
            targets, crates = targets & ~cells, crates & ~cells
        case "crate":
            crates = crates ^ cells if is_tap else crates | cells
        case "target":
            targets = targets ^ cells if is_tap else targets | cells
        case "walker":
            return _placed(plan, "walker", stroke[-1]) if stroke else plan
        case _:
            raise InputError(phrase("choose a tool first."))
    return plan._replace(walls=walls, targets=targets, crates=crates)


def _dragged(plan: Plan, detail: str) -> Plan:
    """A piece that is dragged off the board is gone. One that lands on its like goes back."""
    name, (row, column) = read_drag(detail)
    piece, _, origin = name.partition("@")
    cell = plan.grid.bit(row, column) if 0 <= row < plan.rows and 0 <= column < plan.columns else 0
    if piece == "walker":
        return _placed(plan, piece, cell) if cell else plan
    held = {"crates": plan.crates, "targets": plan.targets}.get(piece, 0)
    old = walking.cell_at(origin, plan.rows, plan.columns)
    if not old or not held & plan.grid.bit(*old) or held & cell:
        return plan
    return _placed(plan, piece, held ^ plan.grid.bit(*old) | cell)


def _placed(plan: Plan, pieces: str, cells: int) -> Plan:
    """They take the place of any wall, and the walker that of a crate."""
    plan = plan._replace(walls=plan.walls & ~cells, **{pieces: cells})
    return plan._replace(crates=plan.crates & ~cells) if pieces == "walker" else plan


def _resized(plan: Plan, rows: int, columns: int) -> Plan:
    """A wall that runs all the way round stays on the edge."""
    old, new = plan.grid, Plan(rows, columns, 0, 0, 0, 0)
    is_walled = not plan.border & ~plan.walls

    def moved(cells: int) -> int:
        places = map(old.cell, each(cells & ~plan.border if is_walled else cells))
        kept = sum(grid.bit(row, column) for row, column in places if column < columns)
        return kept & grid.floor & ~rim

    grid, rim = new.grid, new.border if is_walled else 0
    walker = moved(plan.walker) or grid.bit(rows - 2, columns - 2)
    walls = moved(plan.walls) & ~walker | rim
    return Plan(rows, columns, walls, moved(plan.targets), moved(plan.crates), walker)


def _with_room_to_stand(plan: Plan) -> Plan:
    """The walker steps aside for whatever is put in its place, and indoors if it can."""
    taken, grid = plan.walls | plan.crates, plan.grid
    if not plan.walker & taken:
        return plan
    outdoors = grid.reach(plan.border & ~plan.walls, plan.walls)
    for shunned in (taken | outdoors, taken):
        for ring in grid.rings(plan.walker):
            if free := ring & ~shunned:
                return plan._replace(walker=free & -free)
    return _placed(plan, "walker", plan.walker)
