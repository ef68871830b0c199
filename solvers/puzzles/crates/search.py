"""Chooses a search by the size of the level, and shares the time between proving and finding."""

from collections.abc import Sequence
from contextlib import suppress
from math import comb

from solvers import limits
from solvers.errors import OutOfBudget
from solvers.puzzles.crates.pushing import Pushing
from solvers.puzzles.crates.retreat import Retreat
from solvers.puzzles.crates.room import Position, Room
from solvers.search.best_first import best_first
from solvers.search.budget import Budget
from solvers.search.compiling import can_compile
from solvers.search.problem import Problem, Watch
from solvers.search.solution import Solution, gave_up, solved, unsolvable
from solvers.words import Phrase, phrase, plural

# Up to this many conceivable positions, plain Python takes a twentieth of a second or so.
PLAIN_POSITIONS = 150_000
# Past this many, a proof within a few seconds is the exception.
PROVABLE_POSITIONS = 10**12
_GREED = 12  # the steps that a greedy search would spend to save a push
_FULL = phrase("The search ran out of memory.")


def usable(room: Room, position: Position) -> int:
    return room.push_reach(position.crates) & room.live


def conceivable(room: Room, position: Position) -> int:
    layouts = comb(usable(room, position).bit_count(), position.crates.bit_count())
    return layouts * room.floor.bit_count()


def retreat_to(room: Room, position: Position, budget: Budget) -> Retreat:
    return Retreat(room, position.crates.bit_count(), budget, usable(room, position))


def search(room: Room, start: Position, budget: Budget, known: Sequence[str] | None) -> Solution:
    """No crate may be plainly stuck, nor all of them home."""
    if conceivable(room, start) <= PLAIN_POSITIONS:
        return _backwards(room, start, budget)
    if can_compile(budget):
        return _by_pushes(room, start, budget, known)
    with suppress(OutOfBudget):
        return _backwards(room, start, budget.part(budget.left * (1 if known else 0.7)))
    estimate = room.least_steps(start)
    if known:
        return solved(known, estimate, "bfs")
    return best_first(steps_graph(room, start), Watch(budget), room.least_steps, greedy=True)


def steps_graph(room: Room, start: Position) -> Problem:
    """Every step, except a push to where a crate would be lost."""

    def neighbors(position: Position) -> list[tuple[str, Position]]:
        steps = ((move, room.step(position, move)) for move in room.shifts)
        return [(move, after) for move, after in steps if after and not after.crates & ~room.live]

    return Problem(start, neighbors, lambda position: not position.crates & ~room.targets)


def _backwards(room: Room, start: Position, budget: Budget) -> Solution:
    retreat = retreat_to(room, start, budget)
    if (moves := retreat.way(start)) is None:
        return unsolvable(_all_tried(retreat.positions), "backward-bfs", retreat.positions)
    return solved(moves, None, "backward-bfs", retreat.positions)


def _by_pushes(room: Room, start: Position, budget: Budget, best: Sequence[str] | None) -> Solution:
    size = budget.states * limits.STATE_BYTES
    exact = Pushing(room, start, 1, size * 7 // 8, budget)
    expanded, seconds = 0, budget.left
    if best:
        exact.must_beat(len(best))
    exact.run(budget.part(seconds * 0.4))
    if not exact.is_finished and not (best := exact.moves() or best):
        greedy = Pushing(room, start, _GREED, size // 8, budget)
        greedy.run(budget.part(seconds * (1 if exact.is_full else 0.3)))
        best, expanded = greedy.moves(), greedy.expanded
        if best:
            exact.must_beat(len(best))
        elif greedy.is_finished:
            return unsolvable(_all_tried(expanded), "greedy", expanded)
    if best and not exact.is_finished:
        budget.report(solved(best, min(exact.bound, len(best)), "astar", exact.expanded))
    exact.run(budget)
    best, expanded = exact.moves() or best, expanded + exact.expanded
    if best:
        bound = len(best) if exact.is_finished else min(exact.bound, len(best))
        return solved(best, bound, "astar", expanded)
    if exact.is_finished:
        return unsolvable(_all_tried(expanded), "astar", expanded)
    try:
        budget.check()
    except OutOfBudget as stop:
        return gave_up(stop.message, exact.bound, "astar", expanded)
    return gave_up(_FULL, exact.bound, "astar", expanded)


def _all_tried(positions: int) -> Phrase:
    return plural(
        "The search tried {n:,} position, which was all that could matter.",
        "The search tried {n:,} positions, which were all that could matter.",
        positions,
    )
