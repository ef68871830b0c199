"""Which half of all boards can reach the goal, and why the other half cannot."""

from bisect import bisect
from itertools import combinations

from solvers.puzzles.sliding.board import Tiles, cells_of, steps_between
from solvers.words import count


def is_solvable(tiles: Tiles, goal: Tiles, columns: int) -> bool:
    gap_rows = _gap_rows(tiles, goal, columns) if columns % 2 == 0 else 0
    return (_reversed_pairs(tiles, goal) + gap_rows) % 2 == 0


def why_unsolvable(tiles: Tiles, goal: Tiles, columns: int) -> str:
    pairs = _reversed_pairs(tiles, goal)
    opening = (
        f"Read the tiles row by row, skipping the gap: {count(pairs, 'pair')} of them "
        f"{'is' if pairs == 1 else 'are'} in the opposite order to the goal. A sideways slide "
        f"changes no pair. A slide up or down takes one tile past {count(columns - 1, 'other')}"
    )
    if columns % 2:
        return (
            f"{opening}, which changes that count by an even number. "
            f"So it stays odd, like {pairs:,}, and never reaches the goal's 0."
        )
    rows = _gap_rows(tiles, goal, columns)
    return (
        f"{opening}, which changes that count by an odd number, and it moves the gap one row. "
        f"The gap is {count(rows, 'row')} from its goal row, so pairs plus rows make "
        f"{pairs:,} + {rows} = {pairs + rows:,}. "
        "That sum stays odd, and never reaches the goal's 0."
    )


def closest_swaps(tiles: Tiles, goal: Tiles, columns: int) -> list[tuple[int, int]]:
    """Every pair of tiles, those first whose swap leaves the least Manhattan distance."""
    steps = steps_between(len(tiles) // columns, columns)
    cells, homes = cells_of(tiles), cells_of(goal)

    def change(pair: tuple[int, int]) -> int:
        first, second = (steps[cells[tile]] for tile in pair)
        home, other_home = (homes[tile] for tile in pair)
        return first[other_home] + second[home] - first[home] - second[other_home]

    return sorted(combinations(range(1, len(tiles)), 2), key=change)


def _reversed_pairs(tiles: Tiles, goal: Tiles) -> int:
    homes = cells_of(goal)
    seen: list[int] = []
    pairs = 0
    for tile in filter(None, tiles):
        place = bisect(seen, homes[tile])
        pairs += len(seen) - place
        seen.insert(place, homes[tile])
    return pairs


def _gap_rows(tiles: Tiles, goal: Tiles, columns: int) -> int:
    return abs(tiles.index(0) // columns - goal.index(0) // columns)
