"""Thousands of shortest ways across one grid of straight steps, with no cost between them.

Each is an A* search by Manhattan distance. A step towards the target leaves g + h as it is, and
any other adds two, so two stacks do the work of a heap (Hadlock's method). On open ground it
looks at the cells of the way and no others.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.search.budget import Budget
from solvers.search.compiling import Array, Kernel, slice_size
from solvers.search.grid import GridGraph, Steps
from solvers.search.grid_probe import STRAIGHT

NO_WAY = -1


@dataclass(frozen=True)
class Legs:
    lengths: NDArray[np.int32]  # NO_WAY where the target cannot be reached
    steps: Steps  # of each leg in turn
    expanded: int


def search_legs(
    graph: GridGraph, sources: NDArray[np.integer], targets: NDArray[np.integer], budget: Budget
) -> Iterator[Legs]:
    """A way from each row of `sources` to the same row of `targets`, a batch at a time."""
    assert tuple(graph.steps) == STRAIGHT
    shape, size = graph.exits.shape, graph.exits.size
    # The kernel checks no bounds, so a cell off the grid raises here.
    ends = [np.ravel_multi_index(tuple(cells.T), shape) for cells in (sources, targets)]
    marks, stacks = np.zeros(size, np.int64), np.empty(2 * (4 * size + 1), np.int32)
    lengths = np.empty(len(sources), np.int32)
    done = work = 0
    while done < len(lengths):
        budget.check()
        # There is no telling the work ahead, so the work done decides when compiling pays.
        allowance = slice_size(work)
        steps = np.empty(allowance + size, np.uint8)
        arrays = graph.exits.ravel(), *ends, marks, stacks, lengths, steps
        reached, written, expanded = _search(work, budget, *arrays, shape[1], done, allowance)
        yield Legs(lengths[done:reached], steps[:written].copy(), expanded)
        done, work = reached, work + expanded


@Kernel
def _search(
    exits: Array,
    sources: Array,
    targets: Array,
    marks: Array,
    stacks: Array,
    lengths: Array,
    steps: Array,
    columns: int,
    leg: int,
    allowance: int,
) -> tuple[int, int, int]:
    """Legs from `leg` on, until `allowance` cells are expanded.

    Returns the next leg, the steps written and the cells expanded. A stack's entry is a cell and
    the step to it. A mark is the number of the last leg to expand the cell, and that step, so
    nothing is cleared between legs.
    """
    offsets, room = (-columns, columns, -1, 1), len(stacks) // 2
    written = expanded = 0
    while leg < len(sources) and expanded < allowance:
        source, target, stamp = sources[leg], targets[leg], (leg + 1) << 2
        goal_row, goal_column = target // columns, target % columns
        # Where each stack begins and ends: one for this many detours, one for one more.
        base, top, later_base, later_top = 0, 1, room, room
        stacks[0], detours = source << 2, 0
        while marks[target] < stamp and (top > base or later_top > later_base):
            if top == base:
                base, top, later_base, later_top = later_base, later_top, base, top
                detours += 1
            top -= 1
            cell = stacks[top] >> 2
            if marks[cell] >= stamp:
                continue
            marks[cell] = stamp | stacks[top] & 3
            expanded += 1
            down, right = goal_row - cell // columns, goal_column - cell % columns
            nearer = (down < 0, down > 0, right < 0, right > 0)
            for step in range(4):
                other = cell + offsets[step]
                if exits[cell] >> step & 1 and marks[other] < stamp:
                    if nearer[step]:
                        stacks[top] = other << 2 | step
                        top += 1
                    else:
                        stacks[later_top] = other << 2 | step
                        later_top += 1
        lengths[leg] = NO_WAY
        if marks[target] >= stamp:
            straight = abs(goal_row - source // columns) + abs(goal_column - source % columns)
            lengths[leg], cell = straight + 2 * detours, target
            for index in range(written + lengths[leg] - 1, written - 1, -1):
                steps[index] = marks[cell] & 3
                cell -= offsets[steps[index]]
            written += lengths[leg]
        leg += 1
    return leg, written, expanded
