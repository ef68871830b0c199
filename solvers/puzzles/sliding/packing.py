"""A board as the bytes of an id: its shape, a mark for its goal, and each order as one number."""

from math import factorial

from solvers.errors import InputError
from solvers.puzzles.sliding.board import NAMED_GOALS, Tiles, goal_name, named_goal
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.words import phrase

_CUSTOM_GOAL = 2


def pack(rows: int, columns: int, start: Tiles, goal: Tiles) -> bytes:
    name = goal_name(goal)
    head = bytes([rows << 4 | columns, NAMED_GOALS.index(name) if name else _CUSTOM_GOAL])
    return head + _pack_order(start) + (b"" if name else _pack_order(goal))


def unpack(data: bytes) -> tuple[int, int, Tiles, Tiles]:
    if len(data) < 3:
        raise InputError(phrase("the board is cut short."))
    (rows, columns), mark = divmod(data[0], 16), data[1]
    if min(rows, columns) < 2 or max(rows, columns) > SLIDING_SIDE or mark > _CUSTOM_GOAL:
        raise InputError(phrase("this is not a sliding board."))
    cells, custom = rows * columns, mark == _CUSTOM_GOAL
    size = _order_bytes(cells)
    if len(data) != 2 + size * (1 + custom):
        raise InputError(
            phrase(
                "these are not the tiles of a {rows}×{columns} board.", rows=rows, columns=columns
            )
        )
    goal = _unpack_order(data[-size:], cells) if custom else named_goal(NAMED_GOALS[mark], cells)
    return rows, columns, _unpack_order(data[2 : 2 + size], cells), goal


def _order_bytes(cells: int) -> int:
    return ((factorial(cells) - 1).bit_length() + 7) // 8


def _pack_order(tiles: Tiles) -> bytes:
    unused, number = sorted(tiles), 0
    for tile in tiles:
        number = number * len(unused) + unused.index(tile)
        unused.remove(tile)
    return number.to_bytes(_order_bytes(len(tiles)))


def _unpack_order(data: bytes, cells: int) -> Tiles:
    number, places = int.from_bytes(data), []
    for choices in range(1, cells + 1):
        number, place = divmod(number, choices)
        places.append(place)
    if number:
        raise InputError(phrase("the order of the tiles is damaged."))
    unused = list(range(cells))
    return tuple(unused.pop(place) for place in reversed(places))
