"""The moves that a swipe or a tap asks for. Neither finds a way over ice or through portals."""

from collections.abc import Iterator

from solvers.errors import IllegalMove
from solvers.grids import walking
from solvers.puzzles.dungeon import wording
from solvers.puzzles.dungeon.layout import (
    DOOR_BITS,
    FLOOR,
    GOAL,
    ICE,
    MOVES,
    START,
    WALL,
    Layout,
    State,
    is_barred,
)
from solvers.words import phrase


def swipe(layout: Layout, state: State, move: str) -> list[str]:
    """One move, or along a bare corridor to where there is something to decide."""
    marks, offset = layout.marks, layout.offsets[move]
    side = 1 if move in "ud" else layout.width
    place, steps = state[0] + offset, 1
    while (
        marks[place] in (FLOOR, START)
        and marks[place - side] == marks[place + side] == WALL
        and marks[place + offset] in (FLOOR, START, GOAL)
    ):
        place, steps = place + offset, steps + 1
    return [move] * steps


def tap(layout: Layout, state: State, target: int) -> list[str]:
    if target == state[0]:
        return []
    mark = layout.marks[target]
    is_shut = mark == WALL or DOOR_BITS.get(mark, 0) & ~state[1]
    straight, arrives = _straight_at(layout, state, target)
    walk = None if is_shut else _walk_to(layout, state, target)
    if arrives and (walk is None or mark == ICE or len(straight) <= len(walk)):
        return straight
    if walk:
        return walk
    # A tap on whatever lies across the ice sets off towards it.
    if straight and layout.marks[state[0] + layout.offsets[straight[0]]] == ICE:
        return straight[:1]
    if is_shut or target - state[0] in layout.offsets.values():
        raise IllegalMove(wording.why_barred(layout, target))
    if ICE in layout.marks or layout.twins:
        raise IllegalMove(
            phrase("You cannot simply walk there. Take ice and portals one move at a time.")
        )
    raise IllegalMove(walking.NO_PLAIN_WAY)


def _straight_at(layout: Layout, state: State, target: int) -> tuple[list[str], bool]:
    """The moves straight towards a target in line, and whether they get to it or slide over it."""
    (row, column), (its_row, its_column) = layout.cell(state[0]), layout.cell(target)
    if row != its_row and column != its_column:
        return [], False
    move = MOVES[2 * (row == its_row) + (target > state[0])]
    moves: list[str] = []
    while (arrival := layout.arrival(state, move)) != state[0]:
        moves.append(move)
        if (arrival - target) * layout.offsets[move] >= 0:
            return moves, True
        if arrival in layout.twins or layout.marks[arrival] == GOAL:
            break
        state = arrival, state[1]
    return moves, False


def _walk_to(layout: Layout, state: State, target: int) -> list[str] | None:
    """On firm ground, but for the last step."""
    marks, twins = layout.marks, layout.twins
    steps = [
        (move, offset, {mark for mark in set(marks) if not is_barred(mark, state[1], move)})
        for move, offset in layout.offsets.items()
    ]

    def plain_steps(place: int) -> Iterator[tuple[str, int]]:
        if place == state[0] or not (marks[place] in (ICE, GOAL) or place in twins):
            for move, offset, allowed in steps:
                if marks[place + offset] in allowed:
                    yield move, place + offset

    return walking.way_to(state[0], target, plain_steps)
