"""The method that people learn: a row at a time, and then the last two rows a column at a time.

A stage follows from the position alone, and its moves are the fewest that finish it. No stage
undoes an earlier one, so a player may stray, undo or rejoin at any point.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.abilities import Stage
from solvers.puzzles.sliding.board import Tiles, exits
from solvers.words import Phrase, phrase, sentences

Places = tuple[int, ...]  # the gap's cell, and then those of the tiles being moved


class Marks(NamedTuple):
    tiles: Sequence[int]
    cells: Sequence[int]  # where they are going


class _Line(NamedTuple):
    """A row or column to finish, and the way from it into the unfinished part."""

    name: Phrase
    cells: list[int]
    inward: int
    is_row: bool


class Coach:
    def __init__(self, state: Tiles, goal: Tiles, columns: int) -> None:
        self.state, self.goal, self.columns = state, goal, columns
        self.shape = len(goal) // columns, columns
        self.free = frozenset(range(len(goal)))

    def stage(self) -> Stage:
        """The board must be solvable, and not yet solved."""
        for line in self._lines():
            if any(self.state[cell] != self.goal[cell] for cell in line.cells):
                return self._in_line(line)
            self.free -= set(line.cells)
        homes = [cell for cell in sorted(self.free) if self.goal[cell]]
        words = phrase("Last: turn the three tiles round until they are home.")
        return self._carry(words, [self.goal[cell] for cell in homes], homes)

    def _lines(self) -> Iterator[_Line]:
        """From the outside in, always sparing the line that the gap ends in."""
        width = self.columns
        rows, columns = list(range(self.shape[0])), list(range(width))
        gap_row, gap_column = divmod(self.goal.index(0), width)
        while len(rows) > 2:
            row = rows.pop(-1 if rows[0] == gap_row else 0)
            cells = [row * width + column for column in columns]
            inward = width if row < rows[0] else -width
            yield _Line(phrase("Row {n}:", n=row + 1), cells, inward, True)
        while len(columns) > 2:
            column = columns.pop(-1 if columns[0] == gap_column else 0)
            cells = [row * width + column for row in rows]
            inward = 1 if column < columns[0] else -1
            name = phrase("Two rows left, so column {n}:", n=column + 1)
            yield _Line(name, cells, inward, False)

    def _in_line(self, line: _Line) -> Stage:
        for cell in line.cells[:-2]:
            if self.state[cell] != (tile := self.goal[cell]):
                words = phrase("bring {tile} home. Walk the gap round it to pull it.", tile=tile)
                return self._carry(sentences(line.name, words), [tile], [cell])
            self.free -= {cell}
        return self._last_pair(line)

    def _last_pair(self, line: _Line) -> Stage:
        """The last tile cannot pass its neighbour, so the two go in together."""
        homes = beside, corner = line.cells[-2:]
        tiles = one, other = [self.goal[cell] for cell in homes]
        behind = corner + line.inward
        nook = frozenset(cell + depth * line.inward for cell in homes for depth in range(3))
        at = [self.state.index(tile) for tile in tiles]
        slots = {"one": one, "other": other}
        # Both at its mouth would shut the gap out of the nook.
        if (self.state.index(0), *at) in self._moves_left(homes, nook):
            if at[1] == beside:
                words = phrase("{other} is in the way. Take it out to get behind {one}.", **slots)
            elif line.is_row:
                words = phrase("stack {one} and {other} at the end, then turn them in.", **slots)
            else:
                words = phrase("line up {one} and {other} in one row, then turn them in.", **slots)
            return self._carry(sentences(line.name, words), tiles, homes, nook)
        if at[0] != corner:
            words = phrase(
                "{one} and {other} go in together. Park {one} in {other}'s place.", **slots
            )
            return self._carry(sentences(line.name, words), [one], [corner])
        self.free -= {corner}
        words = phrase("leave {one} parked, and bring {other} up behind it.", **slots)
        return self._carry(sentences(line.name, words), [other], [behind])

    def _carry(
        self,
        words: Phrase,
        tiles: list[int],
        cells: list[int],
        within: frozenset[int] | None = None,
    ) -> Stage:
        left = self._moves_left(cells, within)
        places, moves = tuple(map(self.state.index, [0, *tiles])), []
        while left[places]:
            steps = _steps(self.shape, self.free, within or self.free, places)
            move, places = min(steps, key=lambda step: left[step[1]])
            moves.append(move)
        return Stage(words, moves, Marks(tiles, cells))

    def _moves_left(self, cells: list[int], within: frozenset[int] | None) -> dict[Places, int]:
        return _distances(self.shape, self.free, within or self.free, tuple(cells))


def _steps(
    shape: tuple[int, int], free: frozenset[int], within: frozenset[int], places: Places
) -> Iterator[tuple[str, Places]]:
    """The gap keeps to `free`, and the tiles to `within`."""
    gap, *tiles = places
    for move, to in exits(*shape)[gap].items():
        if to in free and (to not in tiles or gap in within):
            yield move, (to, *[gap if cell == to else cell for cell in tiles])


@lru_cache(maxsize=8)
def _distances(
    shape: tuple[int, int], free: frozenset[int], within: frozenset[int], homes: Places
) -> dict[Places, int]:
    left = {(gap, *homes): 0 for gap in free if gap not in homes}
    queue = deque(left)
    while queue:
        places = queue.popleft()
        for _, other in _steps(shape, free, within, places):
            if other not in left:
                left[other] = left[places] + 1
                queue.append(other)
    return left
