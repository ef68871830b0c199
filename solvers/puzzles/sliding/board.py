"""A board's cells, numbered in reading order, and the ways that the gap can go."""

from collections.abc import Iterable, Sequence
from functools import cache

Tiles = tuple[int, ...]  # the tile in each cell; 0 is the gap

# In this order, `index ^ 2` is the opposite move and `index ^ 1` its mirror in the diagonal.
MOVES = "uldr"
OPPOSITE = {"u": "d", "d": "u", "l": "r", "r": "l"}
NAMED_GOALS = ("blank-last", "blank-first")


def named_goal(name: str, cells: int) -> Tiles:
    return tuple(range(cells)) if name == "blank-first" else (*range(1, cells), 0)


def snail_goal(rows: int, columns: int) -> Tiles:
    """The tiles wind clockwise from the top left, with the gap at the end."""
    unwound = [list(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    cells: list[int] = []
    while unwound:
        cells += unwound[0]
        unwound = [list(line) for line in zip(*unwound[1:], strict=True)][::-1]
    return tuple((turn + 1) % len(cells) for turn in cells_of(cells))


def goal_name(goal: Tiles) -> str | None:
    return next((name for name in NAMED_GOALS if goal == named_goal(name, len(goal))), None)


@cache
def exits(rows: int, columns: int) -> tuple[dict[str, int], ...]:
    """For each cell, the cell that each legal move takes the gap to."""

    def leaving(cell: int) -> dict[str, int]:
        row, column = divmod(cell, columns)
        legal = (row > 0, column > 0, row < rows - 1, column < columns - 1)
        targets = (cell - columns, cell - 1, cell + columns, cell + 1)
        return {move: to for move, to, ok in zip(MOVES, targets, legal, strict=True) if ok}

    return tuple(map(leaving, range(rows * columns)))


@cache
def ways_out(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    """`exits` for kernels: the cells up, left, down and right of each cell, or -1."""
    return tuple(tuple(cell.get(move, -1) for move in MOVES) for cell in exits(rows, columns))


@cache
def steps_between(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    """The Manhattan distance between each two cells."""
    spots = [divmod(cell, columns) for cell in range(rows * columns)]
    return tuple(tuple(abs(a - c) + abs(b - d) for c, d in spots) for a, b in spots)


def cells_of(tiles: Sequence[int]) -> list[int]:
    """The cell of each tile."""
    return sorted(range(len(tiles)), key=tiles.__getitem__)


def swapped(tiles: Tiles, cell: int, other: int) -> Tiles:
    changed = list(tiles)
    changed[cell], changed[other] = tiles[other], tiles[cell]
    return tuple(changed)


def undoing(moves: Sequence[str]) -> list[str]:
    return [OPPOSITE[move] for move in reversed(moves)]


def without_backtracks(moves: Iterable[str]) -> list[str]:
    """Leave out each move that is at once taken back."""
    kept: list[str] = []
    for move in moves:
        if kept and kept[-1] == OPPOSITE[move]:
            kept.pop()
        else:
            kept.append(move)
    return kept
