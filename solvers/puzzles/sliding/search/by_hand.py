"""A quick, long solution of any board, found as a person would: a line at a time."""

from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable
from typing import TypeVar

from solvers.puzzles.sliding.board import ways_out, without_backtracks
from solvers.puzzles.sliding.position import Position

Node = TypeVar("Node", bound=Hashable)


def solve(position: Position) -> list[str]:
    """`position` is upright and solvable."""
    moves: list[str] = []
    while position.rows > 2:
        row = top_row(position)
        moves += row
        position = position.after(row).without_top_row()
    hand = _Hand(position)
    hand.arrange([home for home in range(4) if home != position.gap_home], range(4))
    return without_backtracks(moves + position.spell(hand.ways))


def top_row(position: Position) -> list[str]:
    """Moves that bring the top row home, on an upright board of three rows or more."""
    hand, last = _Hand(position), position.columns - 1
    for tile in range(last):
        hand.carry(tile, [tile])
        hand.fixed.add(tile)
    if hand.homes[last] != last:
        # The last tile cannot pass its neighbour, so the two are arranged in the corner together.
        corner = [row * position.columns + last - left for row in range(3) for left in (0, 1)]
        hand.carry(last, corner[::-1])
        hand.bring_gap(corner, hand.homes.index(last))
        hand.arrange([last - 1, last], corner)
    return position.spell(hand.ways)


class _Hand:
    def __init__(self, position: Position) -> None:
        self.columns = position.columns
        self.leaving = ways_out(position.rows, position.columns)
        self.homes, self.gap = list(position.homes), position.gap
        self.fixed: set[int] = set()
        self.ways: list[int] = []

    def slide(self, ways: Iterable[int]) -> None:
        for way in ways:
            gap, cell = self.gap, self.leaving[self.gap][way]
            self.homes[gap], self.homes[cell], self.gap = self.homes[cell], self.homes[gap], cell
            self.ways.append(way)

    def carry(self, tile: int, targets: list[int]) -> None:
        """Move a tile towards the first of `targets` until it is on any of them."""
        row, column = divmod(targets[0], self.columns)
        while (cell := self.homes.index(tile)) not in targets:
            at_row, at_column = divmod(cell, self.columns)
            nearer = (at_row > row, at_column > column, at_row < row, at_column < column)
            ahead = [to for to, good in zip(self.leaving[cell], nearer, strict=True) if good]
            self.bring_gap(ahead, cell)
            self.slide([self.leaving[self.gap].index(cell)])

    def bring_gap(self, targets: Container[int], spared: int) -> None:
        def steps(gap: int) -> Iterable[tuple[int, int]]:
            for way, cell in enumerate(self.leaving[gap]):
                if cell >= 0 and cell != spared and cell not in self.fixed:
                    yield way, cell

        self.slide(_shortest(self.gap, steps, targets.__contains__))

    def arrange(self, tiles: list[int], area: Container[int]) -> None:
        """Bring a few tiles home without the gap leaving `area`."""

        def steps(cells: tuple[int, ...]) -> Iterable[tuple[int, tuple[int, ...]]]:
            gap = cells[0]
            for way, to in enumerate(self.leaving[gap]):
                if to in area:
                    yield way, (to, *(gap if cell == to else cell for cell in cells[1:]))

        start = (self.gap, *map(self.homes.index, tiles))
        self.slide(_shortest(start, steps, lambda cells: list(cells[1:]) == tiles))


def _shortest(
    start: Node, steps: Callable[[Node], Iterable[tuple[int, Node]]], done: Callable[[Node], bool]
) -> tuple[int, ...]:
    """Leaner than the watched searches, as a large board needs a thousand of these."""
    ways: dict[Node, tuple[int, ...]] = {start: ()}
    queue = deque([start])
    while not done(node := queue.popleft()):
        for way, other in steps(node):
            if other not in ways:
                ways[other] = (*ways[node], way)
                queue.append(other)
    return ways[node]
