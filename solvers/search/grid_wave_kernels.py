"""The loops of `grid_wave.py`. Importing this compiles them, or loads them from Numba's cache.

Steps 0 to 3 are up, down, left and right. A cell is its index in the flattened grid.
"""

from typing import Any

from llvmlite import ir
from numba import int64, uint8, uint16, void
from numba.core import cgutils
from numba.extending import intrinsic

from solvers.search.compiling import INDEX, array, compiled, inlined

# A cell's byte begins as its exits, and above them a bit for each open square that it is a corner
# of. These later bytes have no exits, so none is mistaken for a cell that can still be entered.
SOURCE, TARGET = 0x10, 0x20
ENTERED, STEP_SHIFT = 0x80, 4  # with the step that led here
# The entries of `counts`, and what `spread` returns in place of an arrival at a target.
HEAD, TAIL = range(2)
NO_TARGET = -1
THERE_ALREADY = -1  # from `set_out`
# A target queues this many steps, which ends the loop with no test of its own.
HALT = -(2**31)
# The queue's spent part is reused after this many arrivals, which keeps it in the cache.
RUN = 2048
ROOM = 3 * RUN + 4  # the most that a run writes past the queue's end
# The table has four numbers for each byte and step in. Its second half starts here.
HALF = 256 * 4 * 4

_COUNTED = 2**15  # at a time, so that the sums fit narrow lanes of a vector
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_BYTES, _GIVEN_BYTES = array("uint8"), array("uint8", readonly=True)
_GIVEN_NUMBERS = array("int64", readonly=True)


def _add_four(_typing: Any, queue: Any, _tail: Any, table: Any, _row: Any, _base: Any) -> Any:
    """`queue[tail : tail + 4] = table[row : row + 4] + base`, as one vector of 32-bit numbers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        word = ir.IntType(32)
        four = ir.VectorType(word, 4)

        def address(argument: int) -> Any:
            items = context.make_array(signature.args[argument])(
                context, builder, arguments[argument]
            )
            first = arguments[argument + 1]
            if context.enable_boundscheck:
                for index in (first, builder.add(first, first.type(3))):
                    cgutils.do_boundscheck(context, builder, index, items.nitems)
            return builder.bitcast(builder.gep(items.data, [first]), four.as_pointer())

        zeros = ir.Constant(four, None)
        base = builder.insert_element(zeros, builder.trunc(arguments[4], word), word(0))
        bases = builder.shuffle_vector(base, base, zeros)
        builder.store(builder.add(builder.load(address(2), align=4), bases), address(0), align=4)

    return void(queue, int64, table, int64, int64), generate


def _fetch_soon(_typing: Any, cells: Any, _cell: Any) -> Any:
    """A hint to the cache. It reads nothing, so the cell may be off the grid."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        items = context.make_array(signature.args[0])(context, builder, arguments[0])
        address, word = builder.gep(items.data, [arguments[1]]), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, word(0), word(3), word(1)])  # read, keep close, data

    return void(cells, int64), generate


_queue_four, _prefetch = intrinsic(_add_four), intrinsic(_fetch_soon)


@inlined
def _exits(here: int, above: int, below: int, left: int, right: int) -> int:
    ways = (above == 0) * _UP | (below == 0) * _DOWN | (left == 0) * _LEFT | (right == 0) * _RIGHT
    return ways if here == 0 else 0


@inlined
def _exits_of_row(blocked: Any, columns: int, first: int, exits: Any) -> None:
    for cell in range(first, first + columns):
        exits[cell] = _exits(
            blocked[cell],
            blocked[cell - columns] if cell >= columns else 1,
            blocked[cell + columns] if cell + columns < len(blocked) else 1,
            blocked[cell - 1] if cell else 1,
            blocked[cell + 1] if cell + 1 < len(blocked) else 1,
        )


@compiled(_GIVEN_BYTES, int, _BYTES)
def find_exits(blocked: Any, columns: int, exits: Any) -> int:
    """The grid is taken as one long row, whose loop is vectorised. Then its sides are closed."""
    here, below, inner = blocked[columns:], blocked[2 * columns :], exits[columns:]
    left, right = blocked[columns - 1 :], blocked[columns + 1 :]
    for cell in range(len(below)):
        inner[cell] = _exits(here[cell], blocked[cell], below[cell], left[cell], right[cell])
    _exits_of_row(blocked, columns, 0, exits)
    _exits_of_row(blocked, columns, len(exits) - columns, exits)
    for first in range(0, len(exits), columns):
        exits[first] &= ~_LEFT
        exits[first + columns - 1] &= ~_RIGHT
    return 0


@compiled(_GIVEN_BYTES, int, _BYTES)
def find_squares(exits: Any, columns: int, cells: Any) -> int:
    """Add a bit for each diagonal neighbour that has both exits towards the cell.

    They run up-left, down-left, up-right, down-right. They only save work, so the first and last
    rows go without.
    """
    for cell in range(min(columns + 1, len(exits))):
        cells[cell], cells[-1 - cell] = exits[cell], exits[-1 - cell]
    down_left, up_right, down_right = exits[2 * columns :], exits[2:], exits[2 * columns + 2 :]
    here, inner = exits[columns + 1 :], cells[columns + 1 :]
    for cell in range(len(down_right)):
        squares = (
            (0 if ~exits[cell] & (_DOWN | _RIGHT) else 0x10)
            | (0 if ~down_left[cell] & (_UP | _RIGHT) else 0x20)
            | (0 if ~up_right[cell] & (_DOWN | _LEFT) else 0x40)
            | (0 if ~down_right[cell] & (_UP | _LEFT) else 0x80)
        )
        inner[cell] = here[cell] | (squares if here[cell] else 0)
    return 0


@compiled(_GIVEN_BYTES, int, _GIVEN_NUMBERS, _GIVEN_NUMBERS, _BYTES, array("uint32"))
def set_out(exits: Any, columns: int, sources: Any, targets: Any, cells: Any, queue: Any) -> int:
    """Mark the ends, and queue every step from a source. Returns how many those are."""
    offsets, tail = (-columns, columns, -1, 1), 0
    for index in range(len(targets)):
        cells[targets[index]] = TARGET
    for index in range(len(sources)):
        source = sources[index]
        if cells[source] == TARGET:
            return THERE_ALREADY
        cells[source] = SOURCE
        for step in range(4):
            if exits[source] >> step & 1:
                queue[tail] = (source + offsets[step]) << 2 | step
                tail += 1
    return tail


@compiled(_BYTES, int, array("int32", readonly=True), array("uint32"), array("int64"), int)
def spread(cells: Any, columns: int, table: Any, queue: Any, counts: Any, runs: int) -> int:
    """Take up to `runs` runs of arrivals, while the queue has room. Returns one at a target."""
    head, tail = counts[HEAD], counts[TAIL]
    for _ in range(runs):
        if head == tail or tail + ROOM > len(queue):
            break
        head &= INDEX
        stop = head + RUN
        while head < tail and head < stop:
            arrival = queue[head]
            head += 1
            cell = arrival >> 2
            row = (cells[cell] * 4 + (arrival & 3)) * 4
            queued, cells[cell] = table[row + 3], table[HALF + row]
            _queue_four(queue, tail, table, row, arrival)
            tail += queued
            # In a few long corridors there is no other work to hide the wait for a new row.
            _prefetch(cells, cell + 2 * columns)
            _prefetch(cells, cell - 2 * columns)
        if tail < 0:
            return queue[head - 1]
        if head > tail - head:
            waiting = queue[head:tail]
            for index in range(len(waiting)):
                queue[index] = waiting[index]
            head, tail = 0, len(waiting)
    counts[HEAD], counts[TAIL] = head, tail
    return NO_TARGET


@compiled(_BYTES)
def count_entered(cells: Any) -> int:
    total = 0
    for first in range(0, len(cells), _COUNTED):
        part, found = cells[first : first + _COUNTED], uint16(0)
        for cell in range(len(part)):
            found = uint16(found + uint16(uint8(part[cell] & ~(3 << STEP_SHIFT)) == ENTERED))
        total += found
    return total


@compiled(_BYTES, _GIVEN_NUMBERS, int, _BYTES)
def trace_back(cells: Any, offsets: Any, arrival: int, steps: Any) -> int:
    """Write the steps that led to `arrival` at the end of `steps`; returns where they begin.

    `offsets` holds, for each byte, how far the step that it records goes.
    """
    first, cell, byte = len(steps), arrival >> 2, ENTERED | (arrival & 3) << STEP_SHIFT
    while byte != SOURCE:
        first -= 1
        steps[first & INDEX] = byte >> STEP_SHIFT & 3
        cell = (cell - offsets[byte & 255]) & INDEX
        byte = cells[cell]
    return first
