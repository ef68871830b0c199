"""Making a level better by small edits, and telling which ideas its solution needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from solvers.building.climbing import Climber, Measure
from solvers.puzzles.crates import search
from solvers.puzzles.crates.generator import any_cell, framed, furthest_start, reshaped
from solvers.puzzles.crates.reading import Plan
from solvers.puzzles.crates.retreat import Retreat
from solvers.puzzles.crates.room import Position, Room, each
from solvers.puzzles.crates.rules import Crates
from solvers.search.budget import Budget

# So many cells of floor weigh as much as one crate, since a small room is easier to take in.
_CELLS_A_PIECE = 2
# Walking beyond this adds steps and no thought, as a nook does, so both count as clutter.
_STEPS_A_PUSH = 3


class Ideas(NamedTuple):
    """How often a shortest solution does each of these things, from the plainest on."""

    pushes: int
    turns: int  # pushes a crate in a new direction
    passes: int  # pushes a crate from one target to the next
    resumes: int  # comes back to a crate after pushing another
    retreats: int  # pushes a crate further from the nearest target
    lifts: int  # pushes a crate from a target to plain floor
    returns: int  # brings a crate back to a cell that it has been on


@dataclass(frozen=True)
class CratesClimber(Climber[Crates]):
    most_positions: int = search.PLAIN_POSITIONS  # so that a hint needs no compiler

    def edited(self, puzzle: Crates, rng: Random) -> Crates | None:
        """Moves a crate, a target or the walker, or opens or closes a cell."""
        plan, room = puzzle.plan, puzzle.room
        floor, targets, (walker, crates) = room.floor, room.targets, puzzle.start
        match rng.choice(["crate", "crate", "target", "walker", "open", "close", "both"]):
            case "crate":
                crates ^= any_cell(rng, crates) | any_cell(rng, room.live & ~crates & ~walker)
            case "target":
                targets ^= any_cell(rng, targets) | any_cell(rng, floor & ~targets)
            case "walker":
                walker = any_cell(rng, floor & ~crates)
            case change:
                if change != "close":
                    floor |= any_cell(rng, room.beside(floor) & plan.walls & ~plan.border)
                if change != "open":
                    floor ^= any_cell(rng, room.floor & ~(crates | targets | walker))
        if crates.bit_count() != puzzle.start.crates.bit_count():
            return None
        return _rebuilt(plan, floor, targets, Position(walker, crates))

    def reduced(self, puzzle: Crates) -> Iterator[Crates]:
        """Without a crate and a target, a wall that juts out, or a nook."""
        plan, room, start = puzzle.plan, puzzle.room, puzzle.start
        floor, targets = room.floor, room.targets
        changes = [
            (floor, targets ^ target, Position(start.walker, start.crates ^ crate))
            for crate, target in product(each(start.crates), each(targets))
        ]
        # Walls go only where three sides are open, and floor where two at most, so tidying ends.
        for cell in each(plan.grid.floor & ~(plan.border | targets | start.crates | start.walker)):
            if ((room.beside(cell) & floor).bit_count() > 2) != bool(cell & floor):
                changes.append((floor ^ cell, targets, start))
        return filter(None, (_rebuilt(plan, *change) for change in changes))

    def measure(self, puzzle: Crates, budget: Budget) -> Measure | None:
        room, start = puzzle.room, puzzle.start
        if puzzle.flaw or puzzle.is_goal(start) or start.crates & ~room.live:
            return None
        if search.conceivable(room, start) > self.most_positions:
            return None
        retreat = search.retreat_to(room, start, budget)
        if (moves := retreat.way(start)) is None:
            return None
        nooks = sum((room.beside(cell) & room.floor).bit_count() < 2 for cell in each(room.floor))
        pieces = start.crates.bit_count() + room.floor.bit_count() // _CELLS_A_PIECE + 4 * nooks
        ideas, par = ideas_in(puzzle, moves), len(moves)
        trudging = max(0, par - _STEPS_A_PUSH * ideas.pushes) // 2
        return Measure(par, pieces + trudging, _routes(retreat, start, par), self.surprises(ideas))

    def surprises(self, ideas: Ideas) -> int:
        return (ideas.retreats + ideas.resumes + ideas.turns // 2) // 2


@dataclass(frozen=True)
class RoomClimber(CratesClimber):
    """Edits only the room, and pulls the crates out afresh to `par`, which is an easier climb."""

    par: int = 0

    def edited(self, puzzle: Crates, rng: Random) -> Crates | None:
        plan, count = puzzle.plan, puzzle.start.crates.bit_count()
        room = reshaped(rng, puzzle.room, plan.grid.floor ^ plan.border, count)
        start = furthest_start(rng, Retreat(room, count, None).deepened(self.par))
        return framed(plan, room, start) if start else None


def ideas_in(puzzle: Crates, moves: list[str]) -> Ideas:
    room, position = puzzle.room, puzzle.start
    tracks = {crate: [crate] for crate in each(position.crates)}
    headings: dict[int, str] = {}
    latest, counts = 0, [0] * len(Ideas._fields)
    for move in moves:
        before, position = position, puzzle.apply(position, move)
        if there := position.crates & ~before.crates:
            here = position.walker
            track, heading = tracks.pop(here), headings.pop(here, move)
            is_home, stays_home = bool(here & room.targets), bool(there & room.targets)
            done = (
                True,
                heading != move,
                is_home and stays_home,
                len(track) > 1 and here != latest,
                room.pushes_home[there] > room.pushes_home[here],
                is_home and not stays_home,
                there in track,
            )
            counts = [count + one for count, one in zip(counts, done, strict=True)]
            tracks[there], headings[there], latest = [*track, there], move, there
    return Ideas(*counts)


def _rebuilt(plan: Plan, floor: int, targets: int, start: Position) -> Crates | None:
    room = Room(plan.columns + 1, floor, targets)
    return framed(plan, room, start) if room.reach(start.walker) == floor else None


def _routes(retreat: Retreat, start: Position, par: int) -> int:
    """The orders of pushes that make par. Two walks between the same pushes count as one."""
    ways: dict[Position, frozenset[int]] = {start: frozenset([0])}
    names: dict[tuple[int, int], int] = {}
    for steps in range(par, 0, -1):
        following: dict[Position, frozenset[int]] = {}
        for position, orders in ways.items():
            for _, after in retreat.best_steps(position, steps):
                longer = orders
                if after.crates != position.crates:
                    pushed = ((order, after.crates) for order in sorted(orders)[:64])
                    longer = frozenset(names.setdefault(one, len(names) + 1) for one in pushed)
                following[after] = following.get(after, frozenset()) | longer
        ways = following
    return len(frozenset().union(*ways.values()))
