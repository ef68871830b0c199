"""IDA* and beam levels on the 5×5, guided by four pattern tables of six tiles.

A view of a position is a word for each pattern: its cells, its order, its own number and, on top,
its distance. A node holds the view of the board, the view of its mirror image, and a link: its
parent's row above the move that led to it. A move is four times the gap's cell, plus a way.

A beam's node goes on with its sum of `beam_scores.loads`, and a byte for the tile in each cell.
Its link also holds the terms of its score that its children inherit, and its priority.
"""

from typing import Any

from numba import int64, uint64

from solvers.puzzles.sliding.kernels.intrinsics import count_bits, prefetch
from solvers.search.compiling import array, compiled, inlined

NODE_WORDS, LINK = 9, 8
# A draft is a child's link, then for each view its new word and the bit that this waits for.
DRAFT_WORDS = 5
VISIT_WORDS = 4
BEAM_WORDS, LOAD, FIRST_BYTE = 14, 9, 80
WORTH_SHIFT, PRIORITY_SHIFT = 32, 48
# Where each part of `guide` starts: by a pattern; by a tile; by a move.
FIRST_BIT, PLACE, CELL, IMAGE = 0, 4, 32, 132
# By a move, or by `ROOT` plus the gap: a byte for each move that may follow, and then how many.
ONWARD, ROOT, DEAD_END = 232, 100, 125
# By 720 times a place, plus an order: ten bits for the order once the tile there has gone to each
# other place.
REORDER, GUIDE_WORDS = 360, 360 + 6 * 720
# Where each part of `scores` starts; see `beam_scores.tabulate`. These are by a move.
BOTH, HIGHER, BESIDE, ARRIVAL, PULL, LINE, ALONG = 0, 1, 2, 102, 202, 302, 402
# By an axis and a tile; then two by a move and a tile; then by a move and a tile or the wall.
FIRST_CELL, SLIDING, CROSSING, PROSPECT = 502, 552, 3052, 5552
# By a way and two tiles; by an axis, a tile, whether the other comes first, and the other.
NEIGHBOUR, CONFLICT, SCORES = 8152, 10752, 13352
# Columns of `levels`.
NEXT, END = 0, 1
# Places in `status`.
HEIGHT, EXPANDED = 0, 1
BANDS = 4096
BEAM_BLOCK = 48

_WORDS = array("int64", readonly=True)
_CELLS, _RANK, _NUMBER, _COST = (1 << 25) - 1, 25, 40, 48
_VISIT_BITS = (1 << 40) - 1
_ZONE_BITS = 768
# The parts of `zones`; see `Zones.packed`.
_HIGH, _MASKS = 1 << 13, 3 << 12


@inlined
def _locate(zones: Any, word: int) -> int:
    """Where the regions of the word's cells are in `zones`, below a number of zones to add."""
    return zones[uint64(_HIGH + (word >> 13 & 4095))] + zones[uint64(word & 8191)] + _MASKS


@inlined
def _index(guide: Any, zones: Any, word: int, spot: int, gap: int) -> int:
    regions = zones[uint64(spot & 0xFFFFFFFF)]
    zone = (spot >> 32) + (regions >> 50 & 0x3FFF) + (regions >> 2 * gap & 3)
    start = guide[uint64(FIRST_BIT + (word >> _NUMBER & 3))]
    return start + zone * _ZONE_BITS + (word >> _RANK & 1023)


@inlined
def _slide(guide: Any, word: int, gap: int, cell: int) -> int:
    """The word once its tile in `cell` is in `gap`, but for its distance."""
    rank, after = word >> _RANK & 1023, word ^ 1 << gap ^ 1 << cell
    orders = guide[uint64(REORDER + 720 * count_bits(word & (1 << cell) - 1) + rank)]
    new_rank = orders >> 10 * count_bits(after & (1 << gap) - 1) & 1023
    return after ^ (rank ^ new_rank) << _RANK


@inlined
def _rise(bits: Any, word: int, index: int) -> int:
    """A distance goes up or down by one, and the table's one bit tells which."""
    bit = bits[uint64(index >> 6)] >> (index & 63)
    return 1 - 2 * ((bit ^ (word >> _COST) + 1 >> 1) & 1)


@inlined
def _estimate(node: Any, first: int) -> int:
    return node[first] + node[first + 1] + node[first + 2] + node[first + 3] >> _COST


@inlined
def _hash(node: Any) -> int:
    mixed = node[0] * 0x1E3779B97F4A7C15 + node[1] * 0x42B2AE3D27D4EB4F
    return mixed + node[2] * 0x165667B19E3779F9 + node[3] * 0x27D4EB2F165667C5


@inlined
def _pattern_distance(guide: Any, zones: Any, bits: Any, word: int, gap: int, parity: int) -> int:
    """Walk downhill in the pattern's table, counting the steps to its goal."""
    index = _index(guide, zones, word, _locate(zones, word), gap)
    word += 256 + 2 * (bits[index >> 6] >> (index & 63) & 1) + parity << _COST
    distance, move = 0, 0
    while move < ROOT:
        free, cell = move >> 2, guide[CELL + move]
        regions = zones[_locate(zones, word) & 0xFFFFFFFF]
        slides = cell >= 0 and word >> cell & 1 and not word >> free & 1
        if slides and regions >> 2 * free & 3 == regions >> 2 * gap & 3:
            after = _slide(guide, word, free, cell)
            if _rise(bits, after, _index(guide, zones, after, _locate(zones, after), cell)) < 0:
                word, gap, distance, move = after - (1 << _COST), cell, distance + 1, -1
        move += 1
    return distance


@compiled(_WORDS, _WORDS, _WORDS, array("int64"), int, int, array("int64"), int)
def measure(
    guide: Any, zones: Any, bits: Any, homes: Any, gap: int, columns: int, node: Any, side: int
) -> int:
    """Write the view of a board (side 0) or of its mirror image, and return its estimate."""
    for number in range(4):
        word, steps, weight = number << _NUMBER, 0, 1
        for place in range(6):
            weight *= max(place, 1)
            cell = 0
            while guide[PLACE + homes[cell]] != 6 * number + place:
                cell += 1
            # As in `orders.ranks`: each lower tile that stands after it adds a factorial.
            word += 1 << cell | weight * count_bits((word & _CELLS) >> cell) << _RANK
            tile = homes[cell]
            steps += cell // columns + cell % columns + tile // columns + tile % columns
        distance = _pattern_distance(guide, zones, bits, word, gap, steps & 1)
        node[4 * side + number] = word + (distance << _COST)
    return _estimate(node, 4 * side)


@inlined
def _list_moves(guide: Any, node: Any, parent: int, todo: Any, count: int) -> int:
    """Write the links of a node's children, and return how many it has."""
    onward = guide[uint64(ONWARD + (node[LINK] & 255))]
    for place in range(4):
        todo[uint64(count + place)] = parent << 8 | onward >> 8 * place & 255
    return onward >> 32


@inlined
def _draft_word(guide: Any, zones: Any, node: Any, draft: Any, side: int) -> None:
    """Make a child's new word in one view, and ask for its regions."""
    move = guide[uint64(IMAGE + (draft[0] & 255))] if side else draft[0] & 255
    gap, cell, first = move >> 2, guide[uint64(CELL + move)], 4 * side
    number = (node[first + 1] >> cell & 1) + 2 * (node[first + 2] >> cell & 1)
    number += 3 * (node[first + 3] >> cell & 1)
    word = _slide(guide, node[uint64(first + number)], gap, cell)
    spot = _locate(zones, word)
    prefetch(zones, spot & 0xFFFFFFFF)
    draft[1 + 2 * side], draft[2 + 2 * side] = word, spot << 8 | cell


@inlined
def _draft_index(guide: Any, zones: Any, bits: Any, draft: Any, side: int) -> None:
    """Once the regions have come, ask for the bit."""
    word, spot = draft[1 + 2 * side], draft[2 + 2 * side]
    draft[2 + 2 * side] = index = _index(guide, zones, word, spot >> 8, spot & 255)
    prefetch(bits, index >> 6)


@inlined
def _write_child(node: Any, parent: Any, link: int, plain: int, mirrored: int) -> None:
    for word in range(LINK):
        node[word] = parent[word]
    node[uint64(plain >> _NUMBER & 3)] = plain
    node[uint64(4 + (mirrored >> _NUMBER & 3))] = mirrored
    node[LINK] = link


@inlined
def _is_fresh(node: Any, visits: Any, spare: int, left: int) -> int:
    """A visit is the plain view, whole, with the moves that were left in place of a distance."""
    slot = int64(uint64(_hash(node)) >> uint64(64 - spare)) * VISIT_WORDS
    first, other = (node[0] & _VISIT_BITS) << 8, visits[uint64(slot)]
    differs = other & ~255 ^ first
    for word in range(1, VISIT_WORDS):
        differs |= visits[uint64(slot + word)] ^ node[word]
        visits[uint64(slot + word)] = node[word]
    fresh = int64((differs != 0) | (other & 255 < left))
    visits[uint64(slot)] = other ^ (other ^ (first | left)) & -fresh
    return fresh


@compiled(
    _WORDS, _WORDS, _WORDS, array("int64", 2), array("int64", 2), array("int64"),
    array("int64", 2), array("int64"), array("int64"), int, int, int, int, int,
)  # fmt: skip
def search(
    guide: Any, zones: Any, bits: Any, nodes: Any, levels: Any, status: Any,
    drafts: Any, todo: Any, visits: Any, spare: int, bound: int, _rank: int, block: int, quota: int,
) -> int:  # fmt: skip
    """As `pattern_ida.search`, but threads cannot share `visits`."""
    depth, expanded, found = status[HEIGHT] - 1, 0, -1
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
        count = alive = 0
        for parent in range(first, last):
            node = nodes[uint64(parent)]
            fresh = _is_fresh(node, visits, spare, left)
            count += _list_moves(guide, node, parent, todo, count) & -fresh
            expanded += fresh
        for child in range(count):
            link, draft = todo[uint64(child)], drafts[uint64(child)]
            draft[0] = link
            _draft_word(guide, zones, nodes[uint64(link >> 8)], draft, 0)
        for child in range(count):
            _draft_index(guide, zones, bits, drafts[uint64(child)], 0)
        for child in range(count):
            draft = drafts[uint64(child)]
            rise = _rise(bits, draft[1], draft[2])
            draft[1] += rise << _COST
            todo[uint64(alive)] = child
            alive += int64(_estimate(nodes[uint64(draft[0] >> 8)], 0) + rise < left)
        for place in range(alive):
            draft = drafts[uint64(todo[uint64(place)])]
            _draft_word(guide, zones, nodes[uint64(draft[0] >> 8)], draft, 1)
        for place in range(alive):
            _draft_index(guide, zones, bits, drafts[uint64(todo[uint64(place)])], 1)
        for place in range(alive):
            draft, node = drafts[uint64(todo[uint64(place)])], nodes[uint64(top)]
            above, rise = nodes[uint64(draft[0] >> 8)], _rise(bits, draft[3], draft[4])
            _write_child(node, above, draft[0], draft[1], draft[3] + (rise << _COST))
            prefetch(visits, int64(uint64(_hash(node)) >> uint64(64 - spare)) * VISIT_WORDS)
            top += int64(_estimate(above, 4) + rise < left)
        depth += 1
        levels[depth, END] = top
    status[HEIGHT] = depth + 1
    status[EXPANDED] += expanded
    return found


@inlined
def _weigh(scores: Any, plain: int, mirrored: int) -> int:
    return scores[BOTH] * (plain + mirrored) + scores[HIGHER] * max(plain, mirrored)


@inlined
def _score(scores: Any, tiles: Any, load: int, move: int) -> tuple[int, int]:
    """What a move adds to the inherited terms, and the terms that are the child's alone."""
    gap, cell, axis = move >> 2, int64(scores[uint64(BESIDE + move)]), move & 1
    tile = int64(tiles[uint64(FIRST_BYTE + cell)])
    change = scores[uint64(PULL + move)] * ((load >> scores[uint64(LINE + move)] & 255) - 128)
    change += scores[uint64(SLIDING + 25 * move + tile)]
    own = int64(scores[uint64(ARRIVAL + move)])
    for way in range(4):
        new = tiles[uint64(FIRST_BYTE + scores[uint64(BESIDE + 4 * gap + way)])]
        old = tiles[uint64(FIRST_BYTE + scores[uint64(BESIDE + 4 * cell + way)])]
        row = NEIGHBOUR + 26 * (25 * way + tile)
        change += scores[uint64(row + new)] - scores[uint64(row + old)]
        own += scores[uint64(PROSPECT + 26 * (4 * cell + way) + old)]
    first, pairs = FIRST_BYTE + scores[uint64(FIRST_CELL + 25 * axis + tile)], 0
    row, along = CONFLICT + 52 * (25 * axis + tile), scores[uint64(ALONG + move)]
    for index in range(5):
        other = tiles[uint64(first + index * (1 + 4 * axis))]
        pairs += scores[uint64(row + 26 * int64(index < along) + other)]
    return change + pairs * scores[uint64(CROSSING + 25 * move + tile)], own


@compiled(
    _WORDS, _WORDS, _WORDS, array("int16"), array("int64", 2), array("uint8", 2), int, int,
    array("uint32"), array("int64", 2), array("int64"), array("int64", 2), array("int32"), int, int,
    int,
)  # fmt: skip
def branch(
    guide: Any, zones: Any, bits: Any, scores: Any, nodes: Any, node_bytes: Any, low: int,
    high: int, links: Any, drafts: Any, todo: Any, children: Any, bands: Any, floor: int,
    limit: int, most: int,
) -> int:  # fmt: skip
    """Score the children of nodes `low` to `high` that may be within `most` moves of the goal.

    A child is its link and its two new words. Its priority is its score above `floor`, or 0 at
    the goal, and `bands` counts each. One that cannot be within `limit` is not even looked up.
    `links` keeps the nodes' own. Returns how many children there are.
    """
    total = 0
    for first in range(low, high, BEAM_BLOCK):
        count = 0
        for parent in range(first, min(first + BEAM_BLOCK, high)):
            node = nodes[uint64(parent)]
            links[uint64(parent)] = node[LINK]
            count += _list_moves(guide, node, parent, todo, count)
        hopeful = 0
        for child in range(count):
            link = todo[uint64(child)]
            node = nodes[uint64(link >> 8)]
            change, own = _score(scores, node_bytes[uint64(link >> 8)], node[LOAD], link & 255)
            worth = (node[LINK] >> WORTH_SHIFT) + change & 0xFFFF
            drafts[uint64(hopeful), 0] = link | worth << WORTH_SHIFT
            todo[uint64(hopeful)] = rest = worth + own - floor
            least = _weigh(scores, _estimate(node, 0) - 1, _estimate(node, 4) - 1)
            hopeful += int64(least + rest <= limit)
        for child in range(hopeful):
            draft = drafts[uint64(child)]
            node = nodes[uint64(draft[0] >> 8 & 0xFFFFFF)]
            _draft_word(guide, zones, node, draft, 0)
            _draft_word(guide, zones, node, draft, 1)
        for child in range(hopeful):
            _draft_index(guide, zones, bits, drafts[uint64(child)], 0)
            _draft_index(guide, zones, bits, drafts[uint64(child)], 1)
        for child in range(hopeful):
            draft, record = drafts[uint64(child)], children[uint64(total)]
            node = nodes[uint64(draft[0] >> 8 & 0xFFFFFF)]
            rise, other_rise = _rise(bits, draft[1], draft[2]), _rise(bits, draft[3], draft[4])
            plain, mirrored = _estimate(node, 0) + rise, _estimate(node, 4) + other_rise
            higher, score = max(plain, mirrored), _weigh(scores, plain, mirrored)
            priority = min(max(score + todo[uint64(child)], 1), BANDS - 1) if higher else 0
            record[0] = draft[0] | priority << PRIORITY_SHIFT
            record[1], record[2] = draft[1] + (rise << _COST), draft[3] + (other_rise << _COST)
            near = int64(higher <= most)
            bands[uint64(priority)] += near
            total += near
    return total


@compiled(
    _WORDS, _WORDS, array("int64", 2), array("uint8", 2), array("int64", 2), int, int, int,
    array("int64", 2), array("uint8", 2), array("int32"), int, array("int64"),
)  # fmt: skip
def select(
    guide: Any, loads: Any, nodes: Any, node_bytes: Any, children: Any, count: int, cut: int,
    ties: int, kept: Any, kept_bytes: Any, seen: Any, spare: int, todo: Any,
) -> int:  # fmt: skip
    """Fill `kept` with the children of a priority below `cut`, and the first `ties` that have it.

    One that is in `seen`, of 2**`spare` slots, is made a dead end. Returns how many are not.
    """
    held = alive = 0
    for first in range(0, count, len(todo)):
        chosen = 0
        for child in range(first, min(first + len(todo), count)):
            priority = children[uint64(child), 0] >> PRIORITY_SHIFT
            todo[uint64(chosen)] = child
            chosen += int64(priority < cut + (ties > 0))
            ties -= int64(priority == cut)
        for place in range(chosen):
            record, row = children[uint64(todo[uint64(place)])], uint64(held + place)
            link, node = record[0], kept[row]
            parent, gap = uint64(link >> 8 & 0xFFFFFF), link >> 2 & 63
            above, cell = nodes[parent], guide[uint64(CELL + (link & 255))]
            _write_child(node, above, link, record[1], record[2])
            tile = int64(node_bytes[parent, uint64(FIRST_BYTE + cell)])
            load = loads[uint64(25 * tile + gap)] - loads[uint64(25 * tile + cell)]
            node[LOAD] = above[LOAD] + load
            for word in range(LOAD + 1, BEAM_WORDS):
                node[word] = above[word]
            kept_bytes[row, uint64(FIRST_BYTE + gap)] = tile
            kept_bytes[row, uint64(FIRST_BYTE + cell)] = 24
        for place in range(chosen):
            todo[uint64(place)] = mixed = _hash(kept[uint64(held + place)])
            prefetch(seen, uint64(mixed) >> uint64(64 - spare))
        for place in range(chosen):
            mixed, node = todo[uint64(place)], kept[uint64(held + place)]
            slot, check = uint64(mixed) >> uint64(64 - spare), mixed >> 14 & 0x7FFFFFFF
            fresh = int64(seen[slot] != check)
            seen[slot] = check
            node[LINK] ^= (node[LINK] & 255 ^ DEAD_END) & fresh - 1
            alive += fresh
        held += chosen
    return alive
