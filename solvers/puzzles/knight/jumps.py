"""How a knight moves when nothing is in its way."""

from solvers.grids.walking import direction_words
from solvers.search.catalogue import Estimate
from solvers.search.grid import Cell
from solvers.words import Phrase, phrase

# Clockwise from the top.
JUMPS = ((-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1))


def landings(cell: Cell, rows: int, columns: int) -> list[Cell]:
    """The squares of the field that are one jump from `cell`."""
    around = ((cell[0] + down, cell[1] + right) for down, right in JUMPS)
    return [(row, column) for row, column in around if 0 <= row < rows and 0 <= column < columns]


def jump_words(origin: Cell, landing: Cell) -> Phrase:
    """`Jump two up and one left.`"""
    down, right = landing[0] - origin[0], landing[1] - origin[1]
    ways = [direction_words("d" if down > 0 else "u"), direction_words("r" if right > 0 else "l")]
    long, short = ways if abs(down) == 2 else ways[::-1]
    return phrase("Jump two {long_way} and one {short_way}.", long_way=long, short_way=short)


def free_jumps(one: Cell, other: Cell) -> int:
    """The fewest jumps between two squares of an empty field with no edges."""
    short, long = sorted((abs(one[0] - other[0]), abs(one[1] - other[1])))
    if (short, long) in ((0, 1), (2, 2)):  # too close to be reached without first moving away
        return short + long + 2 * (short == 0)
    least = max(-(-long // 2), -(-(long + short) // 3))
    return least + (least + long + short) % 2  # every jump changes the colour of the square


def estimates(goal: Cell) -> list[Estimate]:
    """The sharpest first."""
    return [
        Estimate(
            "empty-field",
            phrase("empty field"),
            phrase("the jumps that the star would take with no rocks and no edges"),
            lambda cell: free_jumps(cell, goal),
        ),
        Estimate(
            "manhattan",
            phrase("Manhattan ÷ 3"),
            phrase("a third of the rows plus the columns to the star, as a jump covers three"),
            lambda cell: -(-(abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])) // 3),
        ),
    ]
