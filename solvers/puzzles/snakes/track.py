"""The track of squares, numbered from 1: where each lies, and the searches along it."""

from collections.abc import Mapping

FACES = range(1, 7)

# From a ladder's foot to its top, and from a snake's head to its tail.
Jumps = Mapping[int, int]


def cell_of(square: int, side: int) -> tuple[int, int]:
    """The track starts at the bottom left, and turns back at the end of each row."""
    level, along = divmod(square - 1, side)
    return side - 1 - level, side - 1 - along if level % 2 else along


def square_at(row: int, column: int, side: int) -> int:
    level = side - 1 - row
    return level * side + (side - column if level % 2 else column + 1)


def ahead(square: int, last: int) -> range:
    """The squares that one roll can land on."""
    return range(square + 1, min(square + len(FACES), last) + 1)


def entrances(jumps: Jumps) -> dict[int, list[int]]:
    """For the far end of each snake or ladder, the squares that lead to it."""
    found: dict[int, list[int]] = {}
    for entrance, end in jumps.items():
        found.setdefault(end, []).append(entrance)
    return found


def rolls_left(jumps: Jumps, last: int) -> dict[int, int]:
    """Breadth-first search back from the last square. Squares with no way there are left out."""
    leading_to = entrances(jumps)
    left, queue = {last: 0}, [last]
    for square in queue:
        rolls = left[square] + 1
        plain = [] if square in jumps else [square]
        for landing in plain + leading_to.get(square, []):
            for earlier in range(max(1, landing - len(FACES)), landing):
                if earlier not in left:
                    left[earlier] = rolls
                    queue.append(earlier)
    return left


def reachable(jumps: Jumps, last: int, start: int) -> set[int]:
    """Every square on which a turn can end."""
    seen, queue = {start}, [start]
    for square in queue:
        for landing in ahead(square, last):
            if (end := jumps.get(landing, landing)) not in seen:
                seen.add(end)
                queue.append(end)
    return seen


def hopeful_rolls(jumps: Jumps, last: int) -> list[int]:
    """Rolls left from each square if snakes did not bite and walking back were free.

    Further on is then never worse, so the best roll is simply the one that gets furthest.
    """
    furthest = [0] * (last + 1)
    for square in range(1, last + 1):
        furthest[square] = max(furthest[square - 1], square, jumps.get(square, 0))
    rolls = [0] * (last + 1)
    for square in range(last - 1, 0, -1):
        rolls[square] = 1 + rolls[furthest[ahead(square, last)[-1]]]
    return rolls
