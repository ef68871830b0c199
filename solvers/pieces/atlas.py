"""Every position that some pieces can reach, with its distance from the goal."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Self

from solvers.pieces.space import WORD, Space
from solvers.pieces.spreading import Search, Spread
from solvers.pieces.tracks import bits
from solvers.search.budget import Budget

MOST_POSITIONS = 50_000  # the traditional toy has up to 41,000

# The latest are kept here and not on their puzzles, of which a server holds thousands.
_latest: deque["Atlas"] = deque(maxlen=3)


class Atlas:
    def __init__(self, from_goals: Spread) -> None:
        self.space, self._spread = from_goals.space, from_goals
        self._changes: dict[tuple[int, int, int], list[int]] = {}
        self.layers = list(from_goals.layers())
        depths = (repeat(depth, len(layer)) for depth, layer in enumerate(self.layers))
        self._distances = dict(zip(from_goals.keys(), chain.from_iterable(depths), strict=True))

    @classmethod
    def around(cls, space: Space, node: int, most: int, budget: Budget) -> Self | None:
        """None if the goal is out of reach, or if more than `most` positions are within it."""
        search = Search(space, [node], False)
        while not (outward := search.spread).is_whole and len(outward) <= most:
            search.run(budget, min(most, outward.expanded + max(500, (most - len(outward)) // 4)))
        if len(outward) > most or not (goals := outward.goals()):
            return None
        inward = Search(space, goals, False).run(budget)
        _latest.appendleft(atlas := cls(inward))
        return atlas

    def __len__(self) -> int:
        return len(self._distances)

    @property
    def outline(self) -> tuple[int, ...]:
        """The same for trays that are one puzzle, begun elsewhere or seen in a mirror."""
        return tuple(map(len, self.layers))

    def node(self, index: int) -> int:
        """By an index from `layers`."""
        return self._spread.node(index)

    def distance(self, node: int) -> int | None:
        """None: the node is in some other atlas."""
        found = self._distances.get(node & self.space.key)
        return self._distances.get(self.space.twin_of(node)) if found is None else found

    def nearer(self, node: int) -> list[int]:
        """The children that lie on a shortest solution."""
        left = (self.distance(node) or 0) - 1
        return [child for child in self._children(node) if self.distance(child) == left]

    def way(self, node: int) -> list[int]:
        """The nodes of the solution that a search from `node` would find, with both its ends."""
        nodes = [node]
        while nearer := self.nearer(nodes[-1]):
            nodes.append(nearer[0])
        return nodes

    def _children(self, node: int) -> Iterator[int]:
        taken = node >> self.space.words.taken * WORD
        for piece, seat in enumerate(self.space.seats):
            track, spot = seat.track, seat.spot_in(node)
            seen = piece, spot, taken & track.swept
            if (changes := self._changes.get(seen)) is None:
                ends = bits(track.reach(spot, seen[2] ^ track.body << spot) ^ 1 << spot)
                changes = self._changes[seen] = [seat.marks[spot] ^ seat.marks[end] for end in ends]
            for change in changes:
                yield node ^ change


def kept_atlas(space: Space, node: int) -> Atlas | None:
    alike = (atlas for atlas in tuple(_latest) if atlas.space.is_like(space))
    return next((atlas for atlas in alike if atlas.distance(node) is not None), None)
