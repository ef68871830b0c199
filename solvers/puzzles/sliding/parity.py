"""Which half of all boards can reach the goal, and why the other half cannot."""

from bisect import bisect
from itertools import combinations

from solvers.puzzles.sliding.board import Tiles, cells_of, steps_between
from solvers.words import Phrase, phrase, plural, sentences


def is_solvable(tiles: Tiles, goal: Tiles, columns: int) -> bool:
    gap_rows = _gap_rows(tiles, goal, columns) if columns % 2 == 0 else 0
    return (_reversed_pairs(tiles, goal) + gap_rows) % 2 == 0


def why_unsolvable(tiles: Tiles, goal: Tiles, columns: int) -> Phrase:
    pairs = _reversed_pairs(tiles, goal)
    return sentences(
        plural(
            "Read the tiles row by row, skipping the gap: "
            "{n:,} pair of them is in the opposite order to the goal.",
            "Read the tiles row by row, skipping the gap: "
            "{n:,} pairs of them are in the opposite order to the goal.",
            pairs,
        ),
        phrase("A sideways slide changes no pair."),
        _why_pairs_stay_odd(pairs, columns)
        if columns % 2
        else _why_sum_stays_odd(pairs, _gap_rows(tiles, goal, columns), columns),
    )


def _why_pairs_stay_odd(pairs: int, columns: int) -> Phrase:
    return sentences(
        plural(
            "A slide up or down takes one tile past {n:,} other, "
            "which changes that count by an even number.",
            "A slide up or down takes one tile past {n:,} others, "
            "which changes that count by an even number.",
            columns - 1,
        ),
        phrase("So it stays odd, like {pairs:,}, and never reaches the goal's 0.", pairs=pairs),
    )


def _why_sum_stays_odd(pairs: int, gap_rows: int, columns: int) -> Phrase:
    return sentences(
        plural(
            "A slide up or down takes one tile past {n:,} other, "
            "which changes that count by an odd number, and it moves the gap one row.",
            "A slide up or down takes one tile past {n:,} others, "
            "which changes that count by an odd number, and it moves the gap one row.",
            columns - 1,
        ),
        plural(
            "The gap is {n:,} row from its goal row, "
            "so pairs plus rows make {pairs:,} + {n} = {total:,}.",
            "The gap is {n:,} rows from its goal row, "
            "so pairs plus rows make {pairs:,} + {n} = {total:,}.",
            gap_rows,
            pairs=pairs,
            total=pairs + gap_rows,
        ),
        phrase("That sum stays odd, and never reaches the goal's 0."),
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
