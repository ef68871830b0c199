"""IDA* on boards of up to 16 cells, guided by additive pattern tables.

A view of a position is four words. `board` has four bits for each cell. `masks`, `ranks` and
`costs` have 16 bits for each of three patterns: its cells, its order and its distance. The top of
`costs` is their sum. A node holds the view of the board, the view of its mirror image, and a link:
its parent's row above the move that led to it. A move is four times the gap's cell, plus a way.
"""

from typing import Any

from numba import int64, uint64

from solvers.puzzles.sliding.kernels.intrinsics import prefetch
from solvers.search.compiling import array, compiled, inlined

NODE_WORDS, LINK = 9, 8
# A row of `drafts` is a node, and then the bit that it waits for and the view that wants it.
DRAFT_WORDS, _WANTED, _SIDE = 11, 9, 10
VISIT_WORDS = 1
# Where each part of `guide` starts. These are indexed by a tile, or by 16 times one plus another.
SHIFT, FIRST_BIT, ZONE_BITS, PASSING = 0, 16, 32, 48
# These are indexed by a move. `CELL` is -1 if it is not legal, and `IMAGE` if there is no mirror.
CELL, IMAGE, FLIP, BETWEEN, PASSED, PADDING, SIGN = range(304, 752, 64)
# By a move, or by `ROOT` plus the gap: a byte for each move that may follow, and then how many.
ONWARD, ROOT, GUIDE_WORDS = 752, 64, 832
# Columns of `levels`.
NEXT, END = 0, 1
# Places in `status`.
HEIGHT, EXPANDED = 0, 1

_WORDS = array("int64", readonly=True)
_MIXER = 0x1E3779B97F4A7C15  # odd, so that multiplying loses nothing


@inlined
def _index(guide: Any, zones: Any, tile: int, mask: int, gap: int, rank: int) -> int:
    regions = zones[uint64(mask)]
    zone = (regions >> 48 & 0xFFFF) + (regions >> 3 * gap & 7)
    return guide[uint64(FIRST_BIT + tile)] + zone * guide[uint64(ZONE_BITS + tile)] + rank


@inlined
def _slide(
    guide: Any, zones: Any, board: int, masks: int, ranks: int, move: int
) -> tuple[int, int, int, int]:
    """The three words after a move, and the index of the bit that is wanted above its shift."""
    gap, cell = move >> 2, guide[uint64(CELL + move)]
    tile = board >> 4 * cell & 15
    shift, row = guide[uint64(SHIFT + tile)], PASSING + 16 * tile
    # Always three tiles, padded with the gap's own, so that there is nothing to mispredict.
    passed = board >> guide[uint64(BETWEEN + move)] & guide[uint64(PASSED + move)]
    passed |= guide[uint64(PADDING + move)]
    change = guide[uint64(row + (passed & 15))] + guide[uint64(row + (passed >> 4 & 15))]
    change += guide[uint64(row + (passed >> 8))]
    ranks += change * guide[uint64(SIGN + move)] << shift
    masks ^= guide[uint64(FLIP + move)] << shift
    swap = tile ^ board >> 4 * gap & 15
    index = _index(guide, zones, tile, masks >> shift & 0xFFFF, cell, ranks >> shift & 0xFFFF)
    return board ^ swap << 4 * gap ^ swap << 4 * cell, masks, ranks, index << 6 | shift


@inlined
def _settle(bits: Any, costs: int, wanted: int) -> int:
    """A distance goes up or down by one, and the table's one bit tells which."""
    shift, bit = wanted & 63, bits[uint64(wanted >> 12)] >> (wanted >> 6 & 63)
    falls = (bit ^ (costs >> shift) + 1 >> 1) & 1
    return costs + (1 - 2 * falls) * ((1 << shift) + (1 << 48))


@inlined
def _pattern_distance(
    guide: Any, zones: Any, bits: Any, view: Any, gap: int, tile: int, parity: int
) -> int:
    """Walk downhill in the table of `tile`'s pattern, counting the steps to its goal."""
    board, masks, ranks = view
    shift, blank = guide[SHIFT + tile], board >> 4 * gap & 15
    for cell in range(16):
        if not masks >> shift + cell & 1:
            board = board & ~(15 << 4 * cell) | blank << 4 * cell
    index = _index(guide, zones, tile, masks >> shift & 0xFFFF, gap, ranks >> shift & 0xFFFF)
    costs = (256 + 2 * (bits[index >> 6] >> (index & 63) & 1) + parity) << shift
    distance, move = 0, 0
    while move < 64:
        mask, free, cell = masks >> shift & 0xFFFF, move >> 2, guide[CELL + move]
        regions = zones[mask]
        slides = cell >= 0 and mask >> cell & 1 and not mask >> free & 1
        if slides and regions >> 3 * free & 7 == regions >> 3 * gap & 7:
            new_board, new_masks, new_ranks, wanted = _slide(
                guide, zones, board, masks, ranks, move
            )
            lower = _settle(bits, costs, wanted)
            if lower < costs:
                board, masks, ranks, costs, gap = new_board, new_masks, new_ranks, lower, cell
                distance, move = distance + 1, -1
        move += 1
    return distance


@compiled(_WORDS, _WORDS, _WORDS, array("int64"), int, int, array("int64"), int)
def measure(
    guide: Any, zones: Any, bits: Any, homes: Any, gap: int, columns: int, node: Any, side: int
) -> int:
    """Write the view of a board (side 0) or of its mirror image, and return its estimate."""
    board = masks = ranks = costs = parities = 0
    for cell in range(len(homes)):
        tile = homes[cell]
        board |= tile << 4 * cell
        if cell != gap:
            shift = guide[SHIFT + tile]
            masks |= 1 << shift + cell
            steps = cell // columns + cell % columns + tile // columns + tile % columns
            parities ^= (steps & 1) << shift
            for later in range(cell + 1, len(homes)):
                if homes[later] < tile:
                    ranks += guide[PASSING + 16 * homes[later] + tile] << shift
    measured = 0
    for cell in range(len(homes)):
        tile = homes[cell]
        shift = guide[SHIFT + tile]
        if cell != gap and not measured >> shift & 1:
            measured |= 1 << shift
            whole = (board, masks, ranks)
            distance = _pattern_distance(
                guide, zones, bits, whole, gap, tile, parities >> shift & 1
            )
            costs += (distance << shift) + (distance << 48)
    view = node[4 * side :]
    view[0], view[1], view[2], view[3] = board, masks, ranks, costs
    return costs >> 48


@inlined
def _list_moves(
    guide: Any, nodes: Any, first: int, last: int, visits: Any, spare: int, claim: int, todo: Any
) -> tuple[int, int]:
    """Write the link of each child of the nodes that are not repeats. Returns both counts.

    A slot and its word hold all 64 bits of the hash, so a match is certain. The word's `spare`
    bits hold the highest claim that has been made on the board.
    """
    count = expanded = 0
    for parent in range(first, last):
        node = nodes[uint64(parent)]
        mixed = node[0] * _MIXER
        slot, mine = uint64(mixed) >> uint64(64 - spare), (mixed << spare) + claim
        other = visits[slot]
        fresh = int64(uint64(other - mine) >= uint64((1 << spare) - claim))
        visits[slot] = other ^ (other ^ mine) & -fresh
        onward = guide[uint64(ONWARD + (node[LINK] & 255))]
        for place in range(4):
            todo[uint64(count + place)] = parent << 8 | onward >> 8 * place & 255
        count += onward >> 32 & -fresh
        expanded += fresh
    return count, expanded


@inlined
def _write_view(
    guide: Any, zones: Any, bits: Any, node: Any, move: int, draft: Any, side: int
) -> None:
    """Make one view of a child, but for its costs, and ask for the bit that they wait for."""
    first = 4 * side
    at = (uint64(first), uint64(first + 1), uint64(first + 2), uint64(first + 3))
    move ^= (move ^ guide[uint64(IMAGE + move)]) & -side
    board, masks, ranks, wanted = _slide(guide, zones, node[at[0]], node[at[1]], node[at[2]], move)
    prefetch(bits, wanted >> 12)
    draft[at[0]], draft[at[1]], draft[at[2]], draft[at[3]] = board, masks, ranks, node[at[3]]
    draft[_WANTED], draft[_SIDE] = wanted, side


@inlined
def _sift(bits: Any, drafts: Any, todo: Any, count: int, left: int) -> int:
    """Finish the view that was written last, and keep in `todo` the drafts that are near enough."""
    alive = 0
    for place in range(count):
        child = todo[uint64(place)]
        draft = drafts[uint64(child)]
        at = uint64(4 * draft[_SIDE] + 3)
        draft[at] = costs = _settle(bits, draft[at], draft[_WANTED])
        todo[uint64(alive)] = child
        alive += int64(costs >> 48 < left)
    return alive


@compiled(
    _WORDS, _WORDS, _WORDS, array("int64", 2), array("int64", 2), array("int64"),
    array("int64", 2), array("int64"), array("int64"), int, int, int, int, int,
)  # fmt: skip
def search(
    guide: Any, zones: Any, bits: Any, nodes: Any, levels: Any, status: Any,
    drafts: Any, todo: Any, visits: Any, spare: int, bound: int, rank: int, block: int, quota: int,
) -> int:  # fmt: skip
    """Go on with a round for about `quota` expansions. Returns the goal's row in `nodes`, or -1.

    It is depth first, but takes up to `block` nodes of a level at once, so that each pass over
    them can ask for its bits long before the next reads them. Every level stays in move order.

    `visits` has 2**`spare` slots. A board is skipped if it was expanded with more moves left, or
    with as many by a search of no lower `rank`.
    """
    depth, expanded, found = status[HEIGHT] - 1, 0, -1
    mirrored = guide[IMAGE] >= 0
    while depth >= 0 and expanded < quota:
        first, top = levels[depth, NEXT], levels[depth, END]
        if first == top:
            depth -= 1
            continue
        left = bound - depth
        if left == 0:
            found = first
            break
        last = top if top - first <= block else first + min(block, top - first >> 1)
        levels[depth, NEXT], levels[depth + 1, NEXT] = last, top
        claim = left << spare - 8 | rank
        count, fresh = _list_moves(guide, nodes, first, last, visits, spare, claim, todo)
        expanded += fresh
        for child in range(count):
            link, draft = todo[uint64(child)], drafts[uint64(child)]
            node = nodes[uint64(link >> 8)]
            # The view with the higher estimate goes first, as it is the likelier to cut off.
            _write_view(guide, zones, bits, node, link & 255, draft, int64(node[7] > node[3]))
            draft[LINK], todo[uint64(child)] = link, child
        count = _sift(bits, drafts, todo, count, left)
        if mirrored:
            for place in range(count):
                draft = drafts[uint64(todo[uint64(place)])]
                node, move = nodes[uint64(draft[LINK] >> 8)], draft[LINK] & 255
                _write_view(guide, zones, bits, node, move, draft, 1 - draft[_SIDE])
            count = _sift(bits, drafts, todo, count, left)
        for place in range(count):
            draft, node = drafts[uint64(todo[uint64(place)])], nodes[uint64(top + place)]
            prefetch(visits, uint64(draft[0] * _MIXER) >> uint64(64 - spare))
            for word in range(NODE_WORDS):
                node[word] = draft[word]
        top += count
        depth += 1
        levels[depth, END] = top
    status[HEIGHT] = depth + 1
    status[EXPANDED] += expanded
    return found
