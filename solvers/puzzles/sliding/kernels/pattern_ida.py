"""IDA* on boards of up to 16 cells, guided by additive pattern tables.

A view of a position is four words. `board` has four bits for each cell. `masks`, `ranks` and
`costs` have 16 bits for each of three patterns: its cells, its order and its distance. The top of
`costs` is their sum. A node holds the view of the board and the view of its mirror image.
"""

from typing import Any

from numba import int64, uint64

from solvers.search.compiling import array, compiled, inlined

NODE_WORDS = 9
# Rows of `guide`, each indexed by a tile or a cell.
SHIFT, FIRST_BIT, ZONE_BITS, MIRROR, WAYS, PASSING = 0, 1, 2, 3, 4, 8
# Places in `status`.
HEIGHT, EXPANDED = 0, 1

_GUIDE = array("int64", 2, readonly=True)
_WORDS = array("int64", readonly=True)
_MIXER = 0x1E3779B97F4A7C15  # odd, so that multiplying loses nothing


@inlined
def _bit(guide: Any, zones: Any, bits: Any, tile: int, mask: int, gap: int, rank: int) -> int:
    regions = zones[uint64(mask)]
    zone = (regions >> 48 & 0xFFFF) + (regions >> 3 * gap & 7)
    index = guide[FIRST_BIT, uint64(tile)] + zone * guide[ZONE_BITS, uint64(tile)] + rank
    return bits[uint64(index >> 6)] >> (index & 63) & 1


@inlined
def _slide(
    guide: Any, zones: Any, bits: Any, view: Any, gap: int, cell: int
) -> tuple[int, int, int, int]:
    board, masks, ranks, costs = view
    tile = board >> 4 * cell & 15
    shift = guide[SHIFT, uint64(tile)]
    change = 0
    for between in range(min(gap, cell) + 1, max(gap, cell)):
        change += guide[uint64(PASSING + tile), uint64(board >> 4 * between & 15)]
    ranks += (change if cell < gap else -change) << shift
    masks ^= (1 << gap | 1 << cell) << shift
    swap = tile ^ board >> 4 * gap & 15
    board ^= swap << 4 * gap | swap << 4 * cell
    # The distance goes up or down by one, and the table's one bit tells which.
    bit = _bit(guide, zones, bits, tile, masks >> shift & 0xFFFF, cell, ranks >> shift & 0xFFFF)
    falls = (bit ^ (costs >> shift) + 1 >> 1) & 1
    return board, masks, ranks, costs + (1 - 2 * falls) * ((1 << shift) + (1 << 48))


@inlined
def _pattern_distance(
    guide: Any, zones: Any, bits: Any, view: Any, gap: int, tile: int, parity: int
) -> int:
    """Walk downhill in the table of `tile`'s pattern, counting the steps to its goal."""
    board, masks, ranks, _ = view
    shift, blank = guide[SHIFT, tile], board >> 4 * gap & 15
    for cell in range(16):
        if not masks >> shift + cell & 1:
            board = board & ~(15 << 4 * cell) | blank << 4 * cell
    bit = _bit(guide, zones, bits, tile, masks >> shift & 0xFFFF, gap, ranks >> shift & 0xFFFF)
    view = (board, masks, ranks, (256 + 2 * bit + parity) << shift)
    for distance in range(256):
        mask = view[1] >> shift & 0xFFFF
        regions, lower, lower_gap = zones[mask], view, gap
        for free in range(16):
            if mask >> free & 1 or regions >> 3 * free & 7 != regions >> 3 * gap & 7:
                continue
            for way in range(4):
                cell = guide[WAYS + way, free]
                if cell >= 0 and mask >> cell & 1:
                    after = _slide(guide, zones, bits, view, free, cell)
                    if after[3] < view[3]:
                        lower, lower_gap = after, cell
        if lower[3] == view[3]:
            return distance
        view, gap = lower, lower_gap
    return 0


@compiled(_GUIDE, _WORDS, _WORDS, array("int64"), int, int, array("int64"))
def measure(
    guide: Any, zones: Any, bits: Any, homes: Any, gap: int, columns: int, view: Any
) -> int:
    """Write the view of a board, and return its estimate."""
    board = masks = ranks = costs = parities = 0
    for cell in range(len(homes)):
        tile = homes[cell]
        board |= tile << 4 * cell
        if cell != gap:
            shift = guide[SHIFT, tile]
            masks |= 1 << shift + cell
            steps = cell // columns + cell % columns + tile // columns + tile % columns
            parities ^= (steps & 1) << shift
            for later in range(cell + 1, len(homes)):
                if homes[later] < tile:
                    ranks += guide[PASSING + homes[later], tile] << shift
    measured = 0
    for cell in range(len(homes)):
        tile = homes[cell]
        shift = guide[SHIFT, tile]
        if cell != gap and not measured >> shift & 1:
            measured |= 1 << shift
            whole = (board, masks, ranks, 0)
            distance = _pattern_distance(
                guide, zones, bits, whole, gap, tile, parities >> shift & 1
            )
            costs += (distance << shift) + (distance << 48)
    view[0], view[1], view[2], view[3] = board, masks, ranks, costs
    return costs >> 48


@compiled(
    _GUIDE, _WORDS, _WORDS, array("int64", 2), array("int64"), array("uint8"), array("int64"),
    int, int,
)  # fmt: skip
def search(
    guide: Any, zones: Any, bits: Any, stack: Any, visits: Any, path: Any, status: Any,
    bound: int, quota: int,
) -> int:  # fmt: skip
    """Go on with a round for `quota` expansions. Returns the length of `path` at the goal, or -1.

    The last word of a node is its depth, its gap and the way that led to it. `visits` has
    2**16 slots, each a board's hash beside the moves that were left when it was expanded.
    """
    height, expanded, found = status[HEIGHT], 0, -1
    mirrored = guide[MIRROR, 0] >= 0
    while height and expanded < quota:
        height -= 1
        node = stack[uint64(height)]
        view, image = (node[0], node[1], node[2], node[3]), (node[4], node[5], node[6], node[7])
        depth, gap, came = node[8] >> 8, node[8] >> 4 & 15, node[8] & 15
        path[uint64(depth)] = came
        if view[3] == 0:
            found = depth
            break
        # The slot and its word hold all 64 bits of the hash, so a match is certain.
        mixed, left = view[0] * _MIXER, bound - depth
        slot = uint64(mixed) >> uint64(48)
        if uint64(visits[slot] - (mixed << 16) - left) < uint64(256):
            continue
        visits[slot] = (mixed << 16) + left
        expanded += 1
        for way in range(3, -1, -1):
            cell = guide[WAYS + way, uint64(gap)]
            if cell < 0 or way == came ^ 2:
                continue
            child = stack[uint64(height)]
            after = other = _slide(guide, zones, bits, view, gap, cell)
            if mirrored:
                there, beside = guide[MIRROR, uint64(gap)], guide[MIRROR, uint64(cell)]
                other = _slide(guide, zones, bits, image, there, beside)
            child[0], child[1], child[2], child[3] = after
            child[4], child[5], child[6], child[7] = other
            child[8] = depth + 1 << 8 | cell << 4 | way
            # No branch waits on a table, so the processor fetches every child's bits at once.
            height += int64(max(after[3], other[3]) >> 48 < left)
    status[HEIGHT] = height
    status[EXPANDED] += expanded
    return found
