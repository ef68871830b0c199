"""The inner loops of the grid search. A cell is its index in the flattened grid.

Walls fall at random, so a branch on them is mispredicted often. The spreading loops have none:
they write every neighbour to the end of the queue, and move that end on only for a new one.
"""

from solvers.search.compiling import INDEX, Array, Kernel

Offsets = tuple[int, ...]  # a tuple's length is compiled in, so loops over it are unrolled

UNREACHED = -1
UNSEEN, TARGET = 1, 2  # the bits of a cell's mark
# An entry in the queue of `spread_marks`: the cell, the step that led to it, and its mark.
CELL_SHIFT, STEP_SHIFT = 5, 2


@Kernel
def spread_distances(
    exits: Array, offsets: Offsets, distances: Array, queue: Array, head: int, tail: int, stop: int
) -> tuple[int, int]:
    """Expand `queue[head:stop]`, giving each new cell its distance. Returns the queue's ends."""
    while head < tail and head < stop:
        cell = queue[head & INDEX] & INDEX
        head += 1
        ways, raise_by = exits[cell], distances[cell] + 1 - UNREACHED
        for step in range(len(offsets)):
            other = (cell + offsets[step]) & INDEX
            if other < len(exits):
                distance = distances[other]
                new = ways >> step & distance >> 31 & 1
                distances[other] = distance + (raise_by & -new)
                queue[tail & INDEX] = other
                tail += new
    return head, tail


@Kernel
def spread_marks(
    exits: Array, offsets: Offsets, marks: Array, queue: Array, head: int, tail: int, stop: int
) -> tuple[int, int]:
    """Expand `queue[head:stop]`, halting with a target at its head. Returns the queue's ends."""
    while head < tail and head < stop:
        entry = queue[head & INDEX]
        if entry & TARGET:
            break
        head += 1
        cell = entry >> CELL_SHIFT & INDEX
        ways = exits[cell]
        for step in range(len(offsets)):
            other = (cell + offsets[step]) & INDEX
            if other < len(exits):
                mark = marks[other]
                new = ways >> step & mark & UNSEEN
                marks[other] = mark ^ new
                queue[tail & INDEX] = other << CELL_SHIFT | step << STEP_SHIFT | mark
                tail += new
    return head, tail


@Kernel
def trace_back(offsets: Offsets, queue: Array, head: int, steps: Array) -> int:
    """Write the steps that led to `queue[head]` at the end of `steps`; returns where they begin.

    A cell's parent stands before it in the queue, and only a source's entry lacks UNSEEN.
    """
    first = len(steps)
    while queue[head] & UNSEEN:
        step = queue[head] >> STEP_SHIFT & 7
        parent = (queue[head] >> CELL_SHIFT) - offsets[step]
        first -= 1
        steps[first] = step
        while queue[head & INDEX] >> CELL_SHIFT != parent:
            head -= 1
    return first


@Kernel
def walk_downhill(
    exits: Array, offsets: Offsets, distances: Array, cell: int, steps: Array
) -> None:
    """Fill `steps`, each the first that leads one nearer to a source."""
    for taken in range(len(steps)):
        nearer = distances[cell] - 1
        for step in range(len(offsets)):
            if exits[cell] >> step & 1 and distances[cell + offsets[step]] == nearer:
                steps[taken] = step
                cell += offsets[step]
                break
