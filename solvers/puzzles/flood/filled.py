"""Which regions are full. Pages keep this after every move, and there can be millions of both.

A solution pours in reading order, so its states are plain numbers: so many regions are full.
Regions that are filled ahead of their turn go in a tree of bit sets, in which one more pour
copies one path and shares the rest. Equal sets of regions always make equal states.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

_BITS, _BRANCHES = 256, 4
# A node is the bits of its own block of regions, then its branches.
_Node = tuple[Any, ...]
_EMPTY: _Node = (0, *[None] * _BRANCHES)


@dataclass(frozen=True, slots=True)
class OutOfTurn:
    first_dry: int
    ahead: int  # how many later regions are full
    checksum: int  # of those regions, so that hashing need not walk the tree
    tree: _Node | None = field(hash=False)


Filled = int | OutOfTurn


def first_dry(state: Filled) -> int:
    """Every region before this one is full."""
    return state if isinstance(state, int) else state.first_dry


def how_many(state: Filled) -> int:
    return state if isinstance(state, int) else state.first_dry + state.ahead


def is_full(state: Filled, region: int) -> bool:
    return region < first_dry(state) or (not isinstance(state, int) and _holds(state.tree, region))


def full_ahead(state: Filled) -> Iterator[int]:
    """The full regions after the first dry one, in no order."""
    waiting = [] if isinstance(state, int) else [(state.tree, 0, 1)]
    while waiting:
        node, block, stride = waiting.pop()
        if node is not None:
            yield from (block * _BITS + bit for bit in range(_BITS) if node[0] >> bit & 1)
            waiting += [
                (node[branch], block + branch * stride, stride * _BRANCHES)
                for branch in range(1, _BRANCHES + 1)
            ]


def with_region(state: Filled, region: int) -> Filled:
    """`region` must be dry."""
    if state == region:
        return region + 1
    old = OutOfTurn(state, 0, 0, None) if isinstance(state, int) else state
    dry, ahead, checksum, tree = old.first_dry, old.ahead, old.checksum, old.tree
    if region != dry:
        return OutOfTurn(dry, ahead + 1, checksum ^ hash((region,)), _toggled(tree, region))
    dry += 1
    while _holds(tree, dry):
        ahead, checksum, tree = ahead - 1, checksum ^ hash((dry,)), _toggled(tree, dry)
        dry += 1
    return OutOfTurn(dry, ahead, checksum, tree) if ahead else dry


def _holds(node: _Node | None, region: int) -> bool:
    block, bit = divmod(region, _BITS)
    while node is not None and block:
        block, branch = divmod(block - 1, _BRANCHES)
        node = node[branch + 1]
    return node is not None and bool(node[0] >> bit & 1)


def _toggled(node: _Node | None, region: int) -> _Node | None:
    block, bit = divmod(region, _BITS)
    parts = list(node or _EMPTY)
    if block:
        block, branch = divmod(block - 1, _BRANCHES)
        parts[branch + 1] = _toggled(parts[branch + 1], block * _BITS + bit)
    else:
        parts[0] ^= 1 << bit
    return tuple(parts) if any(parts) else None
