"""One level of a beam search on a board of any size.

A node is a row of words: its hash, its head, and then bytes. The head packs its score, the steps
that the wanted tiles are from home, its gap and the way that led to it. The bytes are the tile in
each cell, and then the cell of each tile that draws the gap towards it.
"""

from typing import Any

from numba import int64, uint64

from solvers.search.compiling import array, compiled, inlined

HASH, HEAD, FIRST_BYTE = 0, 1, 16
SCORE_SHIFT, STEPS_SHIFT, GAP_SHIFT = 32, 16, 8
# Layers of `by_tile`, each indexed by a tile and a cell.
WORTH, KEY, PULL = 0, 1, 2
# Columns of `children`.
PRIORITY, CHILD_HEAD, PARENT = 0, 1, 2
BANDS = 2048


@inlined
def _reversed_pairs(tiles: Any, lines: Any, tile: int, cell: int, axis: int, columns: int) -> int:
    """How many tiles share `tile`'s own row (axis 0) or column, on the wrong side of `cell`."""
    line, along = lines[uint64(axis), uint64(tile)], lines[uint64(1 - axis), uint64(cell)]
    step, length = (columns, (lines.shape[1] - 1) // columns) if axis else (1, columns)
    pairs, other_cell = 0, cell - along * step
    for index in range(length):
        other = int64(tiles[uint64(FIRST_BYTE + other_cell)])
        shares = (lines[uint64(axis), uint64(other)] == line) & (other != tile)
        pairs += shares & ((other < tile) != (index < along))
        other_cell += step
    return pairs


@compiled(
    array("int64", 2), array("uint8", 2), int, array("int64", 2), array("int64", 3),
    array("int64", 2), array("int64", 2), int, int, int, int,
)  # fmt: skip
def branch(
    nodes: Any, node_bytes: Any, held: int, children: Any, by_tile: Any,
    leaving: Any, lines: Any, columns: int, pair_cost: int, drawing: int, most_steps: int,
) -> int:  # fmt: skip
    """Score every child that is within `most_steps` of home. Returns how many there are.

    The gap's byte is the number of cells, and `lines` gives it no row or column. The first
    `drawing` tiles add the gap's distance from the nearest of them that is not home.
    """
    cells, count = len(leaving), 0
    for parent in range(held):
        head, tiles = nodes[uint64(parent), HEAD], node_bytes[uint64(parent)]
        gap, came = head >> GAP_SHIFT & 255, head & 255
        for way in range(4):
            cell = leaving[uint64(gap), way]
            if cell < 0 or way == came ^ 2:
                continue
            tile, axis = int64(tiles[uint64(FIRST_BYTE + cell)]), way & 1
            worth = by_tile[WORTH, uint64(tile)]
            after = (
                (head & ~0xFFFF | cell << GAP_SHIFT | way)
                + worth[uint64(gap)]
                - worth[uint64(cell)]
            )
            line = lines[axis, uint64(tile)]
            enters = line == lines[axis, uint64(gap)]
            if enters | (line == lines[axis, uint64(cell)]):
                pairs = _reversed_pairs(tiles, lines, tile, gap if enters else cell, axis, columns)
                after += (pairs if enters else -pairs) * pair_cost << SCORE_SHIFT
            pull = 1 << 12 if drawing else 0
            for wanted in range(drawing):
                spot = gap if wanted == tile else int64(tiles[uint64(FIRST_BYTE + cells + wanted)])
                if spot != wanted:
                    pull = min(pull, by_tile[PULL, uint64(cell), uint64(spot)])
            steps = after >> STEPS_SHIFT & 0xFFFF
            child = children[uint64(count)]
            child[PRIORITY] = (after >> SCORE_SHIFT) + (pull if steps else 0)
            child[CHILD_HEAD], child[PARENT] = after, parent
            count += steps <= most_steps
    return count


@compiled(
    array("int64", 2), array("uint8", 2), array("int64", 2), array("uint8", 2), array("int64", 2),
    int, int, array("int64", 3), int, array("int32"), array("int32"), array("int32"),
    array("int64"),
)  # fmt: skip
def select(
    nodes: Any, node_bytes: Any, kept: Any, kept_bytes: Any, children: Any,
    count: int, width: int, by_tile: Any, drawing: int, seen: Any, bands: Any, links: Any,
    best: Any,
) -> int:  # fmt: skip
    """Keep up to `width` of the best children that are not in `seen`, and return how many.

    `links` gets four times each one's parent, plus its way. `best` gets the index and head of the
    best, which is one with no steps left if there is any.
    """
    cells, lowest = by_tile.shape[2], 1 << 40
    for index in range(count):
        lowest = min(lowest, children[index, PRIORITY])
    for band in range(BANDS):
        bands[band] = 0
    for index in range(count):
        arrived = children[index, CHILD_HEAD] >> STEPS_SHIFT & 0xFFFF == 0
        band = 0 if arrived else min(children[index, PRIORITY] - lowest + 1, BANDS - 1)
        children[index, PRIORITY] = band
        bands[uint64(band)] += 1
    held, waiting, last, best_band = 0, count, 0, BANDS
    # Repeats thin out each pass, so another takes the next best until the beam is nearly full.
    while waiting and 4 * held <= 3 * width and held < width:
        room = min(width - held, waiting)
        waiting -= room
        while bands[last] < room:
            room -= bands[last]
            last += 1
        bands[last] -= room
        for index in range(count):
            band = children[index, PRIORITY]
            if band > last or (band == last and room == 0):
                continue
            room -= band == last
            children[index, PRIORITY] = BANDS
            head, parent = children[index, CHILD_HEAD], uint64(children[index, PARENT])
            gap, cell = nodes[parent, HEAD] >> GAP_SHIFT & 255, head >> GAP_SHIFT & 255
            tile = node_bytes[parent, uint64(FIRST_BYTE + cell)]
            keys = by_tile[KEY, tile]
            key = nodes[parent, HASH] ^ keys[uint64(gap)] ^ keys[uint64(cell)]
            slot, node = uint64(key & len(seen) - 1), uint64(held)
            fresh = seen[slot] != key >> 32
            seen[slot] = key >> 32
            for word in range(FIRST_BYTE // 8, nodes.shape[1]):
                kept[node, word] = nodes[parent, word]
            kept[node, HASH], kept[node, HEAD] = key, head
            kept_bytes[node, uint64(FIRST_BYTE + gap)] = tile
            kept_bytes[node, uint64(FIRST_BYTE + cell)] = cells
            if tile < drawing:
                kept_bytes[node, uint64(FIRST_BYTE + cells + tile)] = gap
            links[node] = 4 * int64(parent) + (head & 3)
            if band < best_band and fresh:
                best_band, best[0], best[1] = band, held, head
            held += fresh
    return held
