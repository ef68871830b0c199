"""The inner loops of the grid search. A cell is its index in the flattened grid."""

from typing import Any

from solvers.search.grid_compiling import Kernel

Array = Any  # a NumPy array when compiled, a memoryview when not

UNREACHED = -1
# A cell's mark is one of these, or ENTERED plus the step that first led to it.
UNSEEN, TARGET, SOURCE, ENTERED = 0, 1, 2, 3
NOWHERE = -1


@Kernel
def spread_distances(
    exits: Array, offsets: Array, distances: Array, queue: Array, head: int, tail: int, stop: int
) -> tuple[int, int]:
    """Expand `queue[head:stop]`, giving each new cell its distance. Returns the queue's ends."""
    while head < tail and head < stop:
        cell = queue[head]
        head += 1
        ways, farther = exits[cell], distances[cell] + 1
        for step in range(len(offsets)):
            if ways >> step & 1:
                other = cell + offsets[step]
                if distances[other] == UNREACHED:
                    distances[other] = farther
                    queue[tail] = other
                    tail += 1
    return head, tail


@Kernel
def spread_marks(
    exits: Array, offsets: Array, marks: Array, queue: Array, head: int, tail: int, stop: int
) -> tuple[int, int, int]:
    """Expand `queue[head:stop]` until a target turns up. Returns the queue's ends, and it."""
    while head < tail and head < stop:
        cell = queue[head]
        head += 1
        ways = exits[cell]
        for step in range(len(offsets)):
            if ways >> step & 1:
                other = cell + offsets[step]
                mark = marks[other]
                if mark <= TARGET:
                    marks[other] = ENTERED + step
                    if mark == TARGET:
                        return head, tail, other
                    queue[tail] = other
                    tail += 1
    return head, tail, NOWHERE


@Kernel
def trace_back(offsets: Array, marks: Array, cell: int, steps: Array) -> int:
    """Write the steps that led to `cell` at the end of `steps`. Returns where they begin."""
    first = len(steps)
    while marks[cell] != SOURCE:
        step = marks[cell] - ENTERED
        first -= 1
        steps[first] = step
        cell -= offsets[step]
    return first


@Kernel
def walk_downhill(exits: Array, offsets: Array, distances: Array, cell: int, steps: Array) -> None:
    """Fill `steps`, each the first that leads one nearer to a source."""
    for taken in range(len(steps)):
        nearer = distances[cell] - 1
        for step in range(len(offsets)):
            if exits[cell] >> step & 1 and distances[cell + offsets[step]] == nearer:
                steps[taken] = step
                cell += offsets[step]
                break
