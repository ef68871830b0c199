"""Crates that are stuck for good, for reasons that a person can check."""

from functools import lru_cache
from typing import NamedTuple

from solvers.puzzles.crates.retreat import Retreat
from solvers.puzzles.crates.room import Position, Room, each
from solvers.words import Phrase, phrase, place, plural

# On a larger floor, working out which side of a crate the walker needs would hold up a move.
_SIDES_FLOOR = 150


class Stuck(NamedTuple):
    crates: int
    why: Phrase


def find_stuck(room: Room, position: Position) -> Stuck | None:
    """`position` holds only the crates on the room's floor."""
    crates, astray = position.crates, position.crates & ~room.targets
    across, down = (_walled(room, by) for by in (1, room.stride))
    if lost := astray & across & down:
        why = phrase("The crate at {place} is stuck in a corner.", place=_first(room, lost))
        return Stuck(lost, why)
    fixed = frozen(room, crates)
    if (lost := astray & ~room.live) or not fixed & astray:
        rest = Room(room.stride, room.floor & ~fixed, room.targets & ~fixed)
        lost = lost or _cut_off(rest, Position(position.walker, crates & ~fixed))
        if not lost:
            return _crowded(room, crates)
        why = phrase("The crate at {place} can never reach a target.", place=_first(room, lost))
        return Stuck(lost, why)
    why = phrase(
        "The crate at {place} is jammed against another for good.",
        place=_first(room, fixed & astray),
    )
    return Stuck(room.reach(fixed & astray, ~fixed), why)


def frozen(room: Room, crates: int) -> int:
    """The crates that can never move again, except to where they would be lost."""
    dead, before = room.floor & ~room.live, 0
    across, down = (_walled(room, by) | dead << by & dead >> by for by in (1, room.stride))
    while crates != before:
        before = crates
        crates &= across | crates << 1 | crates >> 1
        crates &= down | crates << room.stride | crates >> room.stride
    return crates


def _walled(room: Room, by: int) -> int:
    """The cells with a wall on one side or the other."""
    return ~(room.floor << by & room.floor >> by)


def _cut_off(room: Room, position: Position) -> int:
    """The crates that could reach no target even if they were alone."""
    if room.floor.bit_count() > _SIDES_FLOOR:
        return position.crates & ~room.live
    alone = _alone(room)
    astray = each(position.crates & ~room.targets)
    return sum(crate for crate in astray if not alone.has_met(Position(position.walker, crate)))


@lru_cache(16)
def _alone(room: Room) -> Retreat:
    return Retreat(room, 1, None).deepened()


def _crowded(room: Room, crates: int) -> Stuck | None:
    """More crates than there are targets within their reach, as along one wall."""
    homes = {
        crate: sum(target for target, cells in room.catchments.items() if cells & crate)
        for crate in each(crates)
    }
    for targets in sorted(set(homes.values()), key=int.bit_count):
        rivals = sum(crate for crate in homes if not homes[crate] & ~targets)
        if rivals.bit_count() > targets.bit_count():
            why = plural(
                "The crate at {place} is one of {crates} that can reach only {n} target.",
                "The crate at {place} is one of {crates} that can reach only {n} targets.",
                targets.bit_count(),
                place=_first(room, rivals & ~room.targets),
                crates=rivals.bit_count(),
            )
            return Stuck(rivals, why)
    return None


def _first(room: Room, cells: int) -> Phrase:
    return place(*room.cell(cells & -cells))
