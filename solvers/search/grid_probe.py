"""A short, aimed search that proves a shortest way across open ground, or gives up.

A way of straight steps is as long as the Manhattan distance, plus two for each step away from
the target (Hadlock's detour number). So this is Dijkstra's search from both ends, in which a
step towards the target is free. Free steps are taken depth first, so where few detours are
needed it looks at little more than the way itself.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.search.budget import Budget
from solvers.search.compiling import Array, Kernel

STRAIGHT = ((-1, 0), (1, 0), (0, -1), (0, 1))

# It gives up after this share of the cells, or when a mark has no room for more detours.
_SHARE_OF_CELLS = 16
_MOST_DETOURS = 30
_GAVE_UP = -1
# It also gives up when it runs out of credit, of which it holds at most this share of its
# allowance. A cell costs one. Getting a step nearer to the other end than ever before earns some.
_CREDIT_SHARE, _EARNED = 32, 10


def probe(
    exits: NDArray[np.uint8], source: int, target: int, budget: Budget
) -> tuple[NDArray[np.uint8] | None, int]:
    """The steps, if they were proved shortest, and the number of cells expanded."""
    if source == target:
        return np.empty(0, np.uint8), 0
    budget.check()
    allowance = exits.size // _SHARE_OF_CELLS + 2
    marks, steps = np.zeros(exits.size, np.uint8), np.empty(allowance, np.uint8)
    stacks = np.empty(4 * 4 * allowance, np.int32)
    arguments = exits.ravel(), exits.shape[1], source, target, marks, stacks, steps
    length, expanded = _meet(exits.size, budget, *arguments, allowance // _CREDIT_SHARE + 1)
    return None if length == _GAVE_UP else steps[:length], expanded


@Kernel
def _meet(
    exits: Array,
    columns: int,
    source: int,
    target: int,
    marks: Array,
    stacks: Array,
    steps: Array,
    most_credit: int,
) -> tuple[int, int]:
    """Side 0 starts at the source and side 1 at the target. They take turns, a cell at a time.

    Each side has a stack for even numbers of detours and one for odd; an entry is a cell and the
    step to it. An expanded cell's mark is its detours plus one, then its side, then that step.
    """
    offsets = (-columns, columns, -1, 1)
    room = len(stacks) // 4
    detours, sizes = [0, 0], [1, 0, 1, 0]
    stacks[0], stacks[2 * room] = source << 2, target << 2
    best, bridge, bridge_step = 2 * _MOST_DETOURS + 2, _GAVE_UP, 0
    end_rows, end_columns = (
        (source // columns, target // columns),
        (source % columns, target % columns),
    )
    apart = abs(end_rows[1] - end_rows[0]) + abs(end_columns[1] - end_columns[0])
    nearest, credit = [apart, apart], most_credit
    side = expanded = 0
    while detours[0] + detours[1] < best:
        stack = 2 * side + (detours[side] & 1)
        if sizes[stack] == 0:
            if sizes[stack ^ 1] == 0:
                break
            detours[side] += 1
            continue
        if expanded == len(steps) or credit == 0 or detours[side] > _MOST_DETOURS:
            return _GAVE_UP, expanded
        sizes[stack] -= 1
        entry = stacks[stack * room + sizes[stack]]
        cell = entry >> 2
        if marks[cell]:
            continue
        marks[cell] = (detours[side] + 1) << 3 | side << 2 | entry & 3
        expanded += 1
        row = cell // columns
        column = cell - row * columns
        down, right = end_rows[1] - row, end_columns[1] - column
        # The step that is pushed last is tried first: along the axis with farther to go.
        to_go = end_rows[1 - side] - row, end_columns[1 - side] - column
        gain = max(0, nearest[side] - abs(to_go[0]) - abs(to_go[1]))
        nearest[side] -= gain
        credit = min(credit + gain * _EARNED - 1, most_credit)
        last = int(to_go[0] > 0) if abs(to_go[0]) > abs(to_go[1]) else 2 + int(to_go[1] > 0)
        for turn in range(3, -1, -1):
            step = last ^ turn
            if not exits[cell] >> step & 1:
                continue
            other = cell + offsets[step]
            nearer = (down < 0, down > 0, right < 0, right > 0)[step]
            cost = int(nearer == (side == 1))  # side 1 walks its steps backwards
            if marks[other] == 0:
                stacks[(stack ^ cost) * room + sizes[stack ^ cost]] = other << 2 | step
                sizes[stack ^ cost] += 1
            elif marks[other] >> 2 & 1 != side:
                total = detours[side] + cost + (marks[other] >> 3) - 1
                if total < best:
                    best, bridge, bridge_step = total, other if side else cell, step ^ side
        side = 1 - side
    if bridge == _GAVE_UP:
        return _GAVE_UP, expanded
    length = apart + 2 * best
    # Count the steps from the source to the bridge, then write outwards from it both ways.
    middle, cell = 0, bridge
    while cell != source:
        middle, cell = middle + 1, cell - offsets[marks[cell] & 3]
    cell = bridge
    for index in range(middle - 1, -1, -1):
        steps[index] = marks[cell] & 3
        cell -= offsets[steps[index]]
    steps[middle], cell = bridge_step, bridge + offsets[bridge_step]
    for index in range(middle + 1, length):
        steps[index] = marks[cell] & 3 ^ 1
        cell += offsets[steps[index]]
    return length, expanded
