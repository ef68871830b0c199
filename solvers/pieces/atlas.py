"""Every position that some pieces can reach, with its distance from the goal."""

from collections import deque
from itertools import chain, repeat
from typing import Self

from solvers.pieces.space import Space
from solvers.pieces.spreading import Moves, Search, Spread
from solvers.search.budget import Budget

# The latest are kept here and not on their puzzles, of which a server holds thousands.
_latest: deque["Atlas"] = deque(maxlen=3)


class Atlas:
    def __init__(self, moves: Moves, from_goals: Spread) -> None:
        self.space, self.moves, self._spread = moves.space, moves, from_goals
        self.layers = list(from_goals.layers())
        depths = (repeat(depth, len(layer)) for depth, layer in enumerate(self.layers))
        self._distances = dict(zip(from_goals.keys(), chain.from_iterable(depths), strict=True))

    @classmethod
    def around(
        cls, space: Space, node: int, most: int, budget: Budget, moves: Moves | None = None
    ) -> Self | None:
        """None if the goal is out of reach, or if more than `most` positions are within it."""
        moves = moves or Moves(space)
        search = Search(space, [node], False, moves)
        while not (outward := search.spread).is_whole and len(outward) <= most:
            search.run(budget, min(most, outward.expanded + max(500, (most - len(outward)) // 4)))
        if len(outward) > most or not (goals := outward.goals()):
            return None
        inward = Search(space, goals, False, moves).run(budget)
        _latest.appendleft(atlas := cls(moves, inward))
        return atlas

    def __len__(self) -> int:
        return len(self._distances)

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
        return [child for child in self.moves.children(node) if self.distance(child) == left]

    def way(self, node: int) -> list[int]:
        """The nodes of the solution that a search from `node` would find, with both its ends."""
        nodes = [node]
        while nearer := self.nearer(nodes[-1]):
            nodes.append(nearer[0])
        return nodes


def kept_atlas(space: Space, node: int) -> Atlas | None:
    alike = (atlas for atlas in tuple(_latest) if atlas.space.is_like(space))
    return next((atlas for atlas in alike if atlas.distance(node) is not None), None)
