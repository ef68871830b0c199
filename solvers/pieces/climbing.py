"""Small edits to a tray, and what makes one a good puzzle."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import prod
from random import Random
from typing import Generic

from solvers.building.climbing import Climber, Measure
from solvers.pieces.atlas import Atlas
from solvers.pieces.editing import T, changed, free_cells, without
from solvers.pieces.tracks import Piece, Shape, rectangle
from solvers.search.budget import Budget


@dataclass(frozen=True)
class TrayClimber(Climber[T], Generic[T]):
    shapes: Sequence[Shape]  # of the pieces that it may add; a shape may be listed more than once
    most_walls: int = 0
    most_positions: int = 8000  # so that a browser finds a hint within a second
    avoided: frozenset[tuple[int, ...]] = frozenset()  # outlines of atlases that are used already

    @abstractmethod
    def name_for(self, tray: T, shape: Shape) -> str:
        """An unused name for a new piece."""

    def edited(self, puzzle: T, rng: Random) -> T | None:
        """Take away up to two things, and add up to two."""
        tray = puzzle
        for _ in range(rng.choice((0, 1, 1, 1, 2))):
            tray = rng.choice(list(self.reduced(tray)) or [tray])
        for _ in range(rng.choice((0, 1, 1, 1, 1, 2))):
            tray = self._added_to(tray, rng)
        return None if tray == puzzle else tray

    def reduced(self, puzzle: T) -> Iterator[T]:
        yield from (without(puzzle, [piece]) for piece in puzzle.pieces[1:])
        yield from (replace(puzzle, walls=puzzle.walls - {wall}) for wall in sorted(puzzle.walls))

    def aimed(self, puzzle: T, par: int, rng: Random, budget: Budget) -> T | None:
        return puzzle.begun_at_par(par, self.most_positions, rng, budget)

    def measure(self, puzzle: T, budget: Budget) -> Measure | None:
        atlas = puzzle.atlas(puzzle.start, self.most_positions, budget)
        if atlas is None or atlas.outline in self.avoided:
            return None
        way = atlas.way(puzzle.space.node_of(puzzle.start))
        looks = [puzzle.looks_away(puzzle.space.state_of(node)) for node in way]
        return Measure(
            par=len(way) - 1,
            pieces=len(puzzle.pieces) + len(puzzle.walls),
            routes=prod(_choices(atlas, *step) for step in pairwise(way)),
            surprises=sum(after > before for before, after in pairwise(looks)),
        )

    def tidy(self, puzzle: T, budget: Budget) -> T:
        """By solving, since a tray with a piece fewer may have too many positions to measure."""
        par = puzzle.solve(puzzle.start, budget).length
        for fewer in self.reduced(puzzle):
            solution = fewer.solve(fewer.start, budget)
            budget.check()
            if solution.length == par:
                return self.tidy(fewer, budget)
        return puzzle

    def level(self, bare: T, par: int, steps: int, rng: Random, budget: Budget) -> T:
        """Climbed from a tray with only its hero, at its goal, again until the par is near."""
        best: tuple[float, T] | None = None
        for _ in range(4):
            tray = self.climb(self._scattered(bare, rng, budget), par, steps, rng, budget)
            if measure := self.measure(tray, budget):
                if best is None or self.merit(measure, par) > best[0]:
                    best = self.merit(measure, par), tray
                if measure.par >= 0.9 * par:
                    break
        return best[1] if best else self.level(bare, par, steps, rng, budget)

    def _scattered(self, bare: T, rng: Random, budget: Budget) -> T:
        while True:
            tray = bare
            for _ in range(bare.rows * bare.columns):
                if len(free_cells(tray)) > bare.rows * bare.columns // (3 if tray.in_lanes else 4):
                    tray = self._added_to(tray, rng)
            if (measure := self.measure(tray, budget)) and not measure.par:
                return tray

    def _added_to(self, tray: T, rng: Random) -> T:
        free = free_cells(tray)
        if free and len(tray.walls) < self.most_walls and rng.random() < 0.2:
            return replace(tray, walls=tray.walls | {rng.choice(sorted(free))})
        shape = rng.choice(self.shapes)
        piece = Piece(self.name_for(tray, shape), shape, (0, 0))
        corners = [
            (row, column)
            for row, column in rectangle(tray.rows, tray.columns)
            if all((row + down, column + right) in free for down, right in shape)
        ]
        return changed(tray, piece.at(rng.choice(corners))) if corners else tray


def _choices(atlas: Atlas, node: int, after: int) -> int:
    """The best moves from `node` that are lost by playing `after`, and not merely put off."""
    later = {child ^ after for child in atlas.nearer(after)}
    return sum(child ^ node not in later for child in atlas.nearer(node))
