"""Best-first search over pushes, compiled. Importing this compiles it, or loads it from the cache.

Floor cells are numbered with the targets first and then the other live ones. One more number
stands for every wall, which `scratch` always marks as a CRATE that is HELD.

A node is an arrangement of crates, with the walker where a push or a pull left it. A row of
`layouts` holds what the nodes of one arrangement share: its bound, its crates as bits, and for
each side of each crate the fewest steps known from the start, and then to the goal. Row 0 of
`layouts` and of `nodes` is unused.

In a symmetrical room only one image of each arrangement is kept. A row of `mirrors` gives the
image of each cell, and then of each direction.
"""

from typing import Any

from numba import int64, uint64
from numba.cpython.unsafe.numbers import trailing_zeros

from solvers.search.compiling import array, compiled, inlined

# The columns of `layouts` and `nodes`. A POSE is 64 * the walker's cell + 16 * its direction, as
# the parent sees them, + 8 if it pulled + the mirror that the node itself is seen in.
BOUND, BITS = range(2)
LAYOUT, POSE, STEPS, PARENT, NEXT = range(5)
# The rows of `scratch` and `matching`.
CRATE, DISTANCE, QUEUE, CLUSTER, HELD, LISTED, IMAGE = range(7)
PLACED, OWNER, ROW_PRICE, PRICE, SLACK, WAY, USED, LOOSE = range(8)
# The entries of `counts`. The two searches have met in the layout MEETING, for BEST steps in all.
LAYOUTS, NODES, EXPANDED, LIVE, CRATES, WEIGHT, BEST, MEETING = range(8)
COST, WAITING = range(2)  # the columns of `fronts`: a row for pushing, and one for pulling
PAUSED, FINISHED, FULL, CROWDED = range(4)
NEVER = 0xFFFF  # as steps, or as a bound
NO_WAY = 1 << 24  # as the pushes from a cell to a target

# Numba checks a signed index for counting from the end, so most numbers here have no sign.
_LIST, _SMALL, _LARGE = array("uint32"), array("uint16", 2), array("uint32", 2)
_MATCHING = array("int64", 2)
_MIXER = uint64(0x9E3779B97F4A7C15)
_HUGE = 1 << 60


@inlined
def _slot_for(layouts: Any, words: int, slots: Any, layout: int) -> int:
    """The slot that holds a layout with the same crates, or else an empty one."""
    mixed = uint64(0)
    for word in range(BITS, BITS + words):
        mixed = (mixed ^ mixed >> uint64(29) ^ uint64(layouts[layout, word])) * _MIXER
    slot = int64(mixed >> uint64(32)) & len(slots) - 1
    while slots[slot]:
        other, differs = slots[slot], False
        for word in range(BITS, BITS + words):
            differs |= layouts[other, word] != layouts[layout, word]
        if not differs:
            break
        slot = slot + 1 & len(slots) - 1
    return int(slot)


@inlined
def _assign(row: int, pushes: Any, matching: Any) -> None:
    """One round of the Hungarian method: finds this crate a target, moving others if need be."""
    size = pushes.shape[1]
    for target in range(size):
        matching[SLACK, target], matching[USED, target] = _HUGE, 0
    matching[OWNER, size], matching[ROW_PRICE, row], target = row, 0, size
    while matching[OWNER, target] >= 0:
        matching[USED, target], owner = 1, matching[OWNER, target]
        cell, price = matching[PLACED, owner], matching[ROW_PRICE, owner]
        least, cheapest = _HUGE, 0
        for other in range(size):
            if not matching[USED, other]:
                slack = pushes[cell, other] - price - matching[PRICE, other]
                if slack < matching[SLACK, other]:
                    matching[SLACK, other], matching[WAY, other] = slack, target
                if matching[SLACK, other] < least:
                    least, cheapest = matching[SLACK, other], other
        matching[ROW_PRICE, row] += least
        for other in range(size):
            if matching[USED, other]:
                matching[ROW_PRICE, matching[OWNER, other]] += least
                matching[PRICE, other] -= least
            else:
                matching[SLACK, other] -= least
        target = cheapest
    while target != size:
        matching[OWNER, target] = matching[OWNER, matching[WAY, target]]
        target = matching[WAY, target]


@inlined
def _least_pushes(crates: int, pushes: Any, matching: Any, scratch: Any) -> int:
    """The cheapest pairing of crates with targets. It mends the last one, which is much alike."""
    size, loose = pushes.shape[1], 0
    for target in range(size):
        owner = matching[OWNER, target]
        if scratch[CRATE, matching[PLACED, owner]]:
            scratch[HELD, matching[PLACED, owner]] = 1
        else:
            matching[OWNER, target], matching[LOOSE, loose] = -1, owner
            loose += 1
    for index in range(crates):
        cell = scratch[LISTED, index]
        if not scratch[HELD, cell]:
            loose -= 1
            matching[PLACED, matching[LOOSE, loose]] = cell
            _assign(matching[LOOSE, loose], pushes, matching)
        scratch[HELD, cell] = 0
    return _total(pushes, matching)


@inlined
def _total(pushes: Any, matching: Any) -> int:
    total = 0
    for target in range(pushes.shape[1]):
        total += pushes[matching[PLACED, matching[OWNER, target]], target]
    return NEVER if total >= NO_WAY else min(total, NEVER - 1)


@inlined
def _is_blocked(cell: int, axis: int, ways: Any, live: int, scratch: Any, row: int) -> bool:
    one, other = ways[cell, axis], ways[cell, axis + 1]
    return bool(scratch[row, one] | scratch[row, other] or min(one, other) >= live)


@inlined
def _is_held(cell: int, ways: Any, live: int, scratch: Any, row: int) -> bool:
    return _is_blocked(cell, 0, ways, live, scratch, row) and _is_blocked(
        cell, 2, ways, live, scratch, row
    )


@inlined
def _freezes(crate: int, ways: Any, live: int, targets: int, scratch: Any) -> bool:
    """As `stuck.frozen`, for the crates that touch this one: is one frozen off a target?"""
    if not _is_held(crate, ways, live, scratch, CRATE):
        return False
    scratch[CLUSTER, 0], scratch[HELD, crate], size, done = crate, 1, 1, 0
    while done < size:
        for way in range(4):
            other = ways[scratch[CLUSTER, done], way]
            if scratch[CRATE, other] and not scratch[HELD, other]:
                scratch[CLUSTER, size], scratch[HELD, other] = other, 1
                size += 1
        done += 1
    has_thawed = True
    while has_thawed:
        has_thawed = False
        for index in range(size):
            cell = scratch[CLUSTER, index]
            if scratch[HELD, cell] and not _is_held(cell, ways, live, scratch, HELD):
                scratch[HELD, cell], has_thawed = 0, True
    is_lost = False
    for index in range(size):
        cell = scratch[CLUSTER, index]
        is_lost |= scratch[HELD, cell] != 0 and cell >= targets
        scratch[HELD, cell] = 0
    return is_lost


@inlined
def _set_out(row: Any, words: int, scratch: Any) -> None:
    """Marks each CRATE of a layout, and has them LISTED in order."""
    count = 0
    for word in range(words):
        bits = int64(row[BITS + word])
        while bits:
            cell = 16 * word + trailing_zeros(bits)
            scratch[CRATE, uint64(cell)], scratch[LISTED, uint64(count)] = 1, cell
            bits, count = bits & bits - 1, count + 1


@inlined
def _write_usual(row: Any, words: int, crates: int, mirrors: Any, scratch: Any) -> int:
    """Writes the least image of the LISTED crates. Returns the mirrors that give it, as bits."""
    chosen = 0
    for mirror in range(len(mirrors)):
        for word in range(words):
            scratch[IMAGE, word] = 0
        for index in range(crates):
            image = mirrors[mirror, scratch[LISTED, index]]
            scratch[IMAGE, uint64(image >> 4)] |= 1 << (image & 15)
        order = 0 if mirror else -1
        for word in range(words):
            order = order or int64(scratch[IMAGE, word]) - int64(row[BITS + word])
            if order < 0:
                row[BITS + word], chosen = scratch[IMAGE, word], 0
        chosen |= (order <= 0) << mirror
    return chosen


@inlined
def _walk(start: int, ways: Any, scratch: Any) -> int:
    """Lists the cells within reach in QUEUE, each with its DISTANCE plus 1, and counts them."""
    scratch[QUEUE, 0], scratch[DISTANCE, start] = start, 1
    size, done = uint64(1), uint64(0)
    while done < size:
        cell = scratch[QUEUE, done]
        further = scratch[DISTANCE, cell] + 1
        for way in range(4):
            # With no branch, which would often be guessed wrongly.
            other = ways[cell, way]
            is_new = (scratch[DISTANCE, other] | scratch[CRATE, other]) == 0
            scratch[QUEUE, size] = other
            scratch[DISTANCE, other] += is_new * further
            size += uint64(is_new)
        done += uint64(1)
    return size


@inlined
def _column(row: Any, words: int, crate: int, way: int) -> int:
    """For the walker who faces this crate this way. The next column is for the way to the goal."""
    word = BITS + (crate >> 4)
    earlier = _count_bits(int64(row[word]) & (1 << (crate & 15)) - 1)
    for other in range(BITS, word):
        earlier += _count_bits(int64(row[other]))
    return BITS + words + 8 * earlier + 2 * way


@inlined
def _note(layouts: Any, layout: int, column: int, side: int, steps: int, counts: Any) -> None:
    layouts[layout, uint64(column + side)], rest = steps, layouts[layout, uint64(column + 1 - side)]
    if rest != NEVER and steps + rest < counts[BEST]:
        counts[BEST], counts[MEETING] = steps + rest, layout


@inlined
def _count_bits(bits: int) -> int:
    bits -= bits >> 1 & 0x5555
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333)
    return ((bits + (bits >> 4)) & 0x0F0F) * 0x0101 >> 8 & 31


@compiled(_SMALL, int, _LIST, int)
def rehash(layouts: Any, words: int, slots: Any, count: int) -> int:
    for layout in range(1, count):
        slots[_slot_for(layouts, words, slots, layout)] = layout
    return 0


@compiled(_LARGE, _MATCHING)
def first_bound(pushes: Any, matching: Any) -> int:
    """Pairs off the crates in PLACED."""
    for row in range(pushes.shape[1]):
        _assign(row, pushes, matching)
    return _total(pushes, matching)


@compiled(
    *(_SMALL, int, _LARGE, _MATCHING, _SMALL, _SMALL, _SMALL),
    *(_LARGE, _LARGE, _LARGE, _LIST, _LIST, int, int),
)
def advance(
    layouts: Any,
    words: int,
    pushes: Any,
    matching: Any,
    scratch: Any,
    ways: Any,
    mirrors: Any,
    nodes: Any,
    stacks: Any,
    fronts: Any,
    counts: Any,
    slots: Any,
    side: int,
    turns: int,
) -> int:
    """Expands up to `turns` nodes, by pushing (`side` 0) or pulling (1).

    `stacks` holds the open nodes of each cost. That is the steps plus the bound when pushing, and
    minus the bound when pulling, so the costs of the two halves of a solution add up to its steps.
    With a WEIGHT over 1 the search is greedy, and never goes where it has been.
    """
    live, crates, targets = int64(counts[LIVE]), int64(counts[CRATES]), pushes.shape[1]
    weight, front, stack = -1 if side else int64(counts[WEIGHT]), fronts[side], stacks[side]
    cells, most = len(ways), 4 * crates * len(mirrors) + 1
    while turns:
        while front[WAITING] and not stack[front[COST]]:
            front[COST] += 1
        is_proved = fronts[0, COST] + fronts[1, COST] >= counts[BEST]
        if not front[WAITING] or (counts[MEETING] != 0 if weight > 1 else is_proved):
            return FINISHED
        node = stack[front[COST]]
        layout, pose = int64(nodes[node, LAYOUT]), int64(nodes[node, POSE])
        row, so_far = layouts[layout], int64(nodes[node, STEPS])
        if counts[NODES] + most > len(nodes) or counts[LAYOUTS] + most > len(layouts):
            return FULL
        if so_far + cells >= NEVER:
            return FULL
        if 2 * (counts[LAYOUTS] + most) > len(slots):
            return CROWDED
        stack[front[COST]] = nodes[node, NEXT]
        front[WAITING] -= 1
        walker, facing = mirrors[pose & 7, pose >> 6], mirrors[pose & 7, cells + (pose >> 4 & 3)]
        if node > 1:
            own = side + _column(row, words, int64(ways[walker, facing]), int64(facing))
            if row[own] < so_far:
                continue  # the walker has since come here sooner
            row[own] = NEVER  # so that going straight on is news
        turns -= 1
        counts[EXPANDED] += 1
        _set_out(row, words, scratch)
        reached = _walk(walker, ways, scratch)
        for choice in range(4 * crates):
            index, way, column = uint64(choice >> 2), choice & 3, BITS + words + 2 * choice
            crate = scratch[LISTED, index]
            behind = ways[crate, way ^ 1]
            steps = so_far + int64(scratch[DISTANCE, behind])
            if (steps == so_far) | (steps > row[uint64(column + side)]):
                continue
            _note(layouts, layout, column, side, 0 if weight > 1 else steps - 1, counts)
            moved, walker = (behind, ways[behind, way ^ 1]) if side else (ways[crate, way], crate)
            if moved >= live or scratch[CRATE, walker if side else moved]:
                continue

            scratch[CRATE, crate], scratch[CRATE, moved], scratch[LISTED, index] = 0, 1, moved
            child = images = 0
            if side or not _freezes(moved, ways, live, targets, scratch):
                child = int64(counts[LAYOUTS])
                fresh = layouts[child]
                images = _write_usual(fresh, words, crates, mirrors, scratch)
                slot = _slot_for(layouts, words, slots, child)
                if not slots[slot]:
                    slots[slot] = child
                    counts[LAYOUTS] += 1
                    fresh[BOUND] = _least_pushes(crates, pushes, matching, scratch)
                    to_goal = NEVER if fresh[BOUND] else 0
                    for other in range(BITS + words, len(fresh), 2):
                        fresh[uint64(other)], fresh[uint64(other + 1)] = NEVER, to_goal
                child = int64(slots[slot])
            scratch[CRATE, crate], scratch[CRATE, moved], scratch[LISTED, index] = 1, 0, crate

            after = layouts[child]
            while images and after[BOUND] != NEVER:
                mirror = trailing_zeros(images)
                images &= images - 1
                image, heading = mirrors[mirror, moved], mirrors[mirror, cells + way]
                arrival = _column(after, words, int64(image), int64(heading))
                if after[uint64(arrival + side)] <= steps:
                    continue
                _note(layouts, child, arrival, side, steps, counts)
                new, cost = counts[NODES], steps + weight * int64(after[BOUND])
                nodes[new, LAYOUT], nodes[new, STEPS], nodes[new, PARENT] = child, steps, node
                nodes[new, POSE] = 64 * int64(walker) + 16 * way + 8 * side + mirror
                nodes[new, NEXT], stack[cost] = stack[cost], new
                counts[NODES] += 1
                front[WAITING] += 1
                front[COST] = min(int64(front[COST]), cost)
        for index in range(reached):
            scratch[DISTANCE, scratch[QUEUE, index]] = 0
        for other in range(crates):
            scratch[CRATE, scratch[LISTED, other]] = 0
    return PAUSED
