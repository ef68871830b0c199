"""The board as a graph of its one-coloured regions. A set of regions is an integer's bits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Rows = Sequence[Sequence[int]]


class Front(NamedTuple):
    """What is flooded, and the regions that touch it."""

    flooded: int
    border: int

    @property
    def reach(self) -> int:
        return (self.flooded | self.border).bit_count()


class Regions:
    """They are numbered in reading order, so region 0 holds the top left cell."""

    def __init__(self, rows: Rows) -> None:
        self.of_cell = [[-1] * len(row) for row in rows]
        self.sizes: list[int] = []
        self.touching: list[int] = []
        by_colour: dict[int, int] = {}
        for row, colours in enumerate(rows):
            for column, colour in enumerate(colours):
                if self.of_cell[row][column] < 0:
                    by_colour[colour] = by_colour.get(colour, 0) | 1 << len(self.sizes)
                    self._add(rows, row, column)
        self.by_colour = dict(sorted(by_colour.items()))
        self.all = (1 << len(self.sizes)) - 1

    def _add(self, rows: Rows, row: int, column: int) -> None:
        region, colour, cells = len(self.sizes), rows[row][column], [(row, column)]
        self.of_cell[row][column] = region
        self.touching.append(0)
        for row, column in cells:
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if not (0 <= r < len(rows) and 0 <= c < len(rows[0])):
                    continue
                if (other := self.of_cell[r][c]) < 0 and rows[r][c] == colour:
                    self.of_cell[r][c] = region
                    cells.append((r, c))
                elif 0 <= other < region:
                    self.touching[region] |= 1 << other
                    self.touching[other] |= 1 << region
        self.sizes.append(len(cells))

    def around(self, regions: int) -> int:
        found, touching = 0, self.touching
        while regions:
            region = regions.bit_length() - 1
            found |= touching[region]
            regions ^= 1 << region
        return found

    def front(self, flooded: int) -> Front:
        return Front(flooded, self.around(flooded) & ~flooded)

    def taking(self, front: Front, taken: int) -> Front:
        flooded = front.flooded | taken
        return Front(flooded, (front.border | self.around(taken)) & ~flooded)

    def pours(self, front: Front) -> Iterator[tuple[str, Front]]:
        """Those that gain something."""
        for colour, regions in self.by_colour.items():
            if taken := regions & front.border:
                yield str(colour), self.taking(front, taken)

    def best_pours(self, front: Front) -> Iterable[tuple[str, Front]]:
        """Finishing a colour off is never wrong, so then it is the only pour to try."""
        beyond = ~(front.flooded | front.border)
        for colour, regions in self.by_colour.items():
            if regions & front.border and not regions & beyond:
                return [(str(colour), self.taking(front, regions & front.border))]
        return self.pours(front)

    def cells_in(self, regions: int) -> int:
        return sum(size for region, size in enumerate(self.sizes) if regions >> region & 1)

    def colours_left(self, front: Front) -> int:
        return sum(bool(regions & ~front.flooded) for regions in self.by_colour.values())

    def least_pours(self, front: Front) -> int:
        """The pours of a player who may pour all colours at once, except to finish one off.

        Each colour's last pour is a move of its own in any game, so this never overestimates.
        """
        (flooded, border), pours, around = front, 0, self.around
        left = [rest for regions in self.by_colour.values() if (rest := regions & ~flooded)]
        while left:
            beyond, taken = ~(flooded | border), 0
            for regions in left:
                if not regions & beyond:
                    taken |= regions
                    pours += 1
            if taken:
                left = [regions for regions in left if regions & beyond]
                taken &= border
            else:
                taken, pours = border, pours + 1
            flooded |= taken
            border = (border | around(taken)) & ~flooded
        return pours
