"""Breadth-first search backwards from the goal, pulling crates.

A layer maps each arrangement of crates to all the cells where the walker is that many steps from
the goal. A few shifts then move all those walkers at once, which makes plain Python quick enough.
"""

from collections.abc import Iterator
from itertools import combinations
from math import inf
from typing import Self

from solvers.puzzles.crates.room import Position, Room, each
from solvers.search.budget import Budget

# About 30 ms. A hint in the pack takes less, so a browser never starts a second worker for it.
_BETWEEN_CHECKS = 12_000


class Retreat:
    def __init__(self, room: Room, count: int, budget: Budget | None, usable: int = -1) -> None:
        """For `count` crates, which are pulled only onto `usable` cells."""
        self.room, self._budget, self._usable = room, budget, usable
        self.seen: dict[int, int] = {}
        self.work = 0
        for goal in map(sum, combinations(each(room.targets & usable), count)):
            self.seen[goal] = room.floor & ~goal
            self._count_work()
        self.layers = [dict(self.seen)]

    @property
    def positions(self) -> int:
        return sum(walkers.bit_count() for walkers in self.seen.values())

    def has_met(self, position: Position) -> bool:
        return bool(self.seen.get(position.crates, 0) & position.walker)

    def distance(self, position: Position) -> int | None:
        """Searches as far as it must. None: there is no way."""
        while not self.has_met(position):
            if not self.deepen():
                return None
        return next(steps for steps in range(len(self.layers)) if self.is_at(position, steps))

    def is_at(self, position: Position, steps: int) -> bool:
        return bool(self.layers[steps].get(position.crates, 0) & position.walker)

    def best_steps(self, position: Position, steps: int) -> Iterator[tuple[str, Position]]:
        """The moves that begin a shortest solution, from a position that is `steps` away."""
        for move in self.room.shifts:
            if (after := self.room.step(position, move)) and self.is_at(after, steps - 1):
                yield move, after

    def way(self, position: Position) -> list[str] | None:
        """A shortest solution, which keeps straight on where it can."""
        if (distance := self.distance(position)) is None:
            return None
        moves: list[str] = []
        for steps in range(distance, 0, -1):
            best = dict(self.best_steps(position, steps))
            moves.append(moves[-1] if moves and moves[-1] in best else next(iter(best)))
            position = best[moves[-1]]
        return moves

    def deepened(self, steps: float = inf) -> Self:
        """To this many steps, or as far as it goes."""
        while len(self.layers) <= steps and self.deepen():
            pass
        return self

    def deepen(self) -> bool:
        """Adds a layer, unless there is none."""
        floor, stride, seen = self.room.floor, self.room.stride, self.seen
        layer: dict[int, int] = {}

        def add(crates: int, walkers: int) -> None:
            known = seen.get(crates, 0)
            if walkers := walkers & ~known:
                seen[crates] = known | walkers
                layer[crates] = layer.get(crates, 0) | walkers

        for crates, front in self.layers[-1].items():
            self._count_work()
            free = floor ^ crates
            around = front << 1 | front >> 1 | front << stride | front >> stride
            # As `add`, written out since it is the commonest case.
            if walkers := around & free & ~seen[crates]:
                seen[crates] |= walkers
                layer[crates] = layer[crates] | walkers if crates in layer else walkers
            if not around & crates:
                continue
            front &= self._usable
            for by in 1, stride:
                pulls = front & crates >> by & free << by
                while pulls:
                    pulls ^= (cell := pulls & -pulls)
                    add(crates ^ cell << by | cell, cell >> by)
                pulls = front & crates << by & free >> by
                while pulls:
                    pulls ^= (cell := pulls & -pulls)
                    add(crates ^ cell >> by | cell, cell << by)
        if layer:
            self.layers.append(layer)
        return bool(layer)

    def _count_work(self) -> None:
        self.work += 1
        if self._budget and not self.work % _BETWEEN_CHECKS:
            self._budget.check(self.work * (1 + self.room.floor.bit_length() // 1000))
