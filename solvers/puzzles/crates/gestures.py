"""The steps that a key, a swipe, a tap or a dragged crate asks for."""

from solvers.building.editing import Cell, read_drag
from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzles.crates.room import Position, Room, shifted
from solvers.words import phrase


def interpret(
    room: Room, shape: tuple[int, int], position: Position, gesture: str, detail: str
) -> list[str]:
    if gesture == "at":
        cell = walking.cell_at(detail, *shape)
        return _tap(room, position, room.bit(*cell)) if cell else []
    if gesture == "drag":
        name, end = read_drag(detail)
        return _drag(room, position, room.bit(*walking.read_cell(name, *shape)), end)
    move = walking.direction_move(detail)
    return [move] if move else []


def slides(
    room: Room, position: Position, crate: int, reach: int = 0
) -> dict[int, tuple[str, int]]:
    """Where a crate can be pushed in a straight line, with the direction and the pushes."""
    reach, found = reach or room.reach(*position), {}
    for move, by in room.shifts.items():
        cell, pushes = crate if shifted(crate, -by) & reach else 0, 0
        while cell := shifted(cell, by) & room.floor & ~position.crates:
            found[cell] = move, (pushes := pushes + 1)
    return found


def _tap(room: Room, position: Position, cell: int) -> list[str]:
    if cell & position.crates:
        for move, by in room.shifts.items():
            if shifted(position.walker, by) == cell:
                return [move]
        raise IllegalMove(phrase("Stand next to a crate to push it, or drag it."))
    if not cell & room.floor:
        return []
    if (walk := room.walk(position, cell)) is None:
        raise IllegalMove(phrase("A crate is in the way."))
    return walk


def _drag(room: Room, position: Position, crate: int, end: Cell) -> list[str]:
    for cell, (move, pushes) in slides(room, position, crate & position.crates).items():
        if room.cell(cell) == end:
            walk = room.walk(position, shifted(crate, -room.shifts[move]))
            return [*(walk or ()), *[move] * pushes]
    raise IllegalMove(phrase("The crate cannot be pushed there."))
