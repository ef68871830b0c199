"""From which places, with which keys, a dungeon can still be won.

Moves are not counted here, so ground that can be walked both ways is one room, and all 64 sets of
keys go through a doorway at once, as the bits of one number.
"""

from collections import defaultdict, deque

import numpy as np

from solvers.puzzles.dungeon.layout import State
from solvers.puzzles.dungeon.ways import KEY_SETS, PLACE, Numbers, Ways

_EVERY_SET = (1 << KEY_SETS) - 1
# For a key's bit, the sets that have it. Every set has no key at all.
_HAVING = {
    key: sum(1 << keys for keys in range(KEY_SETS) if keys & key == key)
    for key in (0, 1, 2, 4, 8, 16, 32)
}
_LACKING = {key: _EVERY_SET ^ sets if key else sets for key, sets in _HAVING.items()}


class Hope:
    def __init__(self, ways: Ways) -> None:
        self._keys, self._rooms = ways.keys, _rooms(ways)
        source, target, needs, bars = ways.edges
        columns = self._rooms[target], self._rooms[source], needs, bars, ways.key_at[target]
        between = columns[0] != columns[1]
        into = defaultdict(list)
        doorways = set(zip(*(column[between].tolist() for column in columns), strict=True))
        for room, other, needed, barring, key in doorways:
            into[room].append((other, _HAVING[needed] & _LACKING[barring], key))
        won = 1 << ways.wanted if ways.wanted else _EVERY_SET
        self._winning = winning = dict.fromkeys(np.unique(self._rooms[ways.is_end]).tolist(), won)
        # Keys wait until all else has settled, so that the sets they add spread together.
        waiting = deque(winning)
        at_keys: list[tuple[int, int]] = []
        while waiting or at_keys:
            if not waiting:
                for room, sets in at_keys:
                    if sets & ~(known := winning.get(room, 0)):
                        winning[room] = known | sets
                        waiting.append(room)
                at_keys = []
                continue
            sets = winning[room := waiting.popleft()]
            for other, allowed, key in into[room]:
                if key:
                    holding = sets & _HAVING[key]
                    at_keys.append((other, holding | holding >> key))
                elif sets & allowed & ~(known := winning.get(other, 0)):
                    winning[other] = known | sets & allowed
                    waiting.append(other)

    def remains(self, state: State) -> bool:
        sets = self._winning.get(self._rooms.item(state[0]), 0)
        return bool(sets >> (state[1] & self._keys) & 1)


def _rooms(ways: Ways) -> Numbers:
    """For each place, the first of those that are joined to it by moves that can be taken back."""
    table, rooms = ways.table, np.arange(len(ways.table), dtype=np.int32)
    pairs = []
    for there, back in ((1, 0), (3, 2)):
        ahead = table[:, there]
        is_plain = (ahead <= PLACE) & (ahead != rooms)
        both_ways = np.flatnonzero(is_plain & (table[ahead & PLACE, back] == rooms))
        pairs.append((both_ways, ahead[both_ways]))
    one, other = map(np.concatenate, zip(*pairs, strict=True))
    while len(one):
        rooms[np.maximum(one, other)] = np.minimum(one, other)
        while not np.array_equal(higher := rooms[rooms], rooms):
            rooms = higher
        one, other = rooms[one], rooms[other]
        one, other = one[one != other], other[one != other]
    return rooms
