"""The three moves, and one breadth-first search that answers every magic board.

Moves shuffle places whatever squares lie on them, so a way between two boards depends only on
where each square has to go. There are 40,320 such shuffles, and all can be made.
"""

from collections import deque
from collections.abc import Mapping
from functools import cache

# Boards are read clockwise from the top left. This is what each move makes of the first one.
HOME = "12345678"
RESULTS = {"A": "87654321", "B": "41236785", "C": "17245368"}

# The place, from 0, that each of some squares is in.
Places = bytes


def places(squares: str, board: str) -> Places:
    return bytes(map(board.index, squares))


def rearranged(board: str, shuffle: Places) -> str:
    """The board after the square in each place has gone to `shuffle[place]`."""
    return "".join(square for _, square in sorted(zip(shuffle, board, strict=True)))


SHUFFLES = {move: places(HOME, result) for move, result in RESULTS.items()}
UNDOINGS = {move: places(result, HOME) for move, result in RESULTS.items()}


def spread(origin: Places, shuffles: Mapping[str, Places]) -> dict[Places, str]:
    """The alphabetically first shortest moves from `origin` to everywhere, nearest first."""
    tables = [(move, shuffle.ljust(256)) for move, shuffle in sorted(shuffles.items())]
    ways, queue = {origin: ""}, deque([origin])
    while queue:
        here = queue.popleft()
        for move, table in tables:
            if (there := here.translate(table)) not in ways:
                ways[there] = ways[here] + move
                queue.append(there)
    return ways


@cache
def every_way() -> dict[Places, str]:
    return spread(places(HOME, HOME), SHUFFLES)


def way_between(board: str, target: str) -> str:
    return every_way()[places(board, target)]
