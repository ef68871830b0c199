"""The set of tiles that have been turned, which is a circuit's state.

Pages keep the state after every move, so each state shares all but a few hundred bytes with the
one before: the set is a shallow tree of tuples, with bit masks for leaves and 0 for an empty part.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_LEAF_BITS, _BRANCH_BITS = 10, 4
_WIDTH = 1 << _BRANCH_BITS
# Three levels hold 2 ** 22 tiles, which is more than the largest board has.
_SHIFTS = tuple(_LEAF_BITS + _BRANCH_BITS * level for level in (2, 1, 0))
_EMPTY = (0,) * _WIDTH


@dataclass(frozen=True, slots=True)
class Turned:
    """A tile is its index in reading order."""

    digest: int = 0  # so that hashing need not walk the tree
    tree: Any = 0

    def __hash__(self) -> int:
        return self.digest

    def __contains__(self, tile: int) -> bool:
        node = self.tree
        for shift in _SHIFTS:
            node = node and node[(tile >> shift) % _WIDTH]
        return bool(node >> tile % (1 << _LEAF_BITS) & 1)

    def __iter__(self) -> Iterator[int]:
        return _members(self.tree, 0, 0)

    def toggled(self, tile: int) -> "Turned":
        return Turned(self.digest ^ hash((tile,)), _toggled(self.tree, tile, 0))


def _toggled(node: Any, tile: int, depth: int) -> Any:
    if depth == len(_SHIFTS):
        return node ^ 1 << tile % (1 << _LEAF_BITS)
    children, slot = list(node or _EMPTY), (tile >> _SHIFTS[depth]) % _WIDTH
    children[slot] = _toggled(children[slot], tile, depth + 1)
    return tuple(children) if any(children) else 0


def _members(node: Any, first: int, depth: int) -> Iterator[int]:
    if depth < len(_SHIFTS):
        for slot, child in enumerate(node or ()):
            if child:
                yield from _members(child, first + (slot << _SHIFTS[depth]), depth + 1)
        return
    while node:
        lowest = node & -node
        yield first + lowest.bit_length() - 1
        node ^= lowest
