"""A beam search in plain Python, for a browser that cannot reach a server."""

from collections.abc import Callable
from heapq import nsmallest
from operator import itemgetter

from solvers.puzzles.sliding.board import MOVES, Tiles, ways_out
from solvers.puzzles.sliding.estimates import Estimates


def plain_beam(
    start: Tiles, estimates: Estimates, width: int, longest: int, stop: Callable[[], bool]
) -> list[str] | None:
    """Keeps the `width` most promising boards of each level that might finish within `longest`."""
    leaving = ways_out(estimates.rows, estimates.columns)
    level, seen = [(estimates.linear_conflict(start), start, "")], {start}
    while level:
        children = {}
        for estimate, state, moves in level:
            if estimate == 0:
                return list(moves)
            if stop():
                return None
            gap = state.index(0)
            for way, cell in enumerate(leaving[gap]):
                if cell >= 0:
                    after = estimate + estimates.slide(tiles := list(state), cell, gap)
                    if len(moves) + after < longest and (child := tuple(tiles)) not in seen:
                        children[child] = (after, child, moves + MOVES[way])
        level = nsmallest(width, children.values(), key=itemgetter(0))
        seen.update(state for _, state, _ in level)
    return None
