"""The fewest moves from a position.

A crowded tray has few positions, and breadth-first search goes through them. A roomy one has too
many, but most of its pieces do not matter, so there the search leaves pieces out.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from solvers.errors import OutOfBudget
from solvers.pieces.atlas import MOST_POSITIONS, Atlas, kept_atlas
from solvers.pieces.space import Space, cell_names
from solvers.pieces.spreading import Search, Spread
from solvers.pieces.tracks import State
from solvers.search.budget import Budget
from solvers.search.compiling import HAS_COMPILER
from solvers.search.solution import Solution, gave_up, solved, unsolvable
from solvers.words import NOTHING, Phrase, phrase, plural, sentences

# A tray is roomy if a first look meets this many positions for each that it expands.
_FIRST_LOOK, _ROOMY_BRANCHING, _CROWDED_POSITIONS = 1000, 2.5, 100_000
# In a browser, a search this long is slow enough to notice, so later hints are prepared for.
_WORTH_AN_ATLAS = 3000
# A crowded tray is searched in less time than a browser takes to start a second engine.
_BROWSER_SECONDS = 2


def search(space: Space, state: State, budget: Budget) -> Solution:
    node = space.node_of(state)
    if not HAS_COMPILER and (atlas := kept_atlas(space, node)):
        return solved(
            (space.move_between(*pair) for pair in pairwise(atlas.way(node))), None, "bfs"
        )
    if not HAS_COMPILER:
        budget.stay_light(_BROWSER_SECONDS)
    seeking = Search(space, [node], True)
    best = None
    try:
        spread = seeking.run(budget, _FIRST_LOOK)
        if is_crowded := len(spread) < _ROOMY_BRANCHING * _FIRST_LOOK:
            spread = seeking.run(budget, _CROWDED_POSITIONS)
        if not (spread.is_at_goal or spread.is_whole):
            if not HAS_COMPILER:
                budget.heavy()
            best = _by_those_that_matter(space, state, budget.part(budget.left / 2))
            if best.optimal or best.status == "unsolvable":
                return best
            if best.moves:
                budget.report(best)
            spread = seeking.run(budget)
    except OutOfBudget as stop:
        bound = max(len(seeking.spread.way_to_last()), (best and best.lower_bound) or 0)
        if best and best.moves:
            return solved(best.moves, bound, "bfs", seeking.spread.expanded)
        return gave_up(stop.message, bound, "bfs", seeking.spread.expanded)
    if not spread.is_at_goal:
        return unsolvable(_all_tried(spread), "bfs", spread.expanded)
    if not HAS_COMPILER and is_crowded and _WORTH_AN_ATLAS < len(spread) <= MOST_POSITIONS:
        with suppress(OutOfBudget):
            Atlas.around(space, node, MOST_POSITIONS, budget)
    return solved(spread.way_to_last(), None, "bfs", spread.expanded)


def _all_tried(spread: Spread) -> Phrase:
    tried = plural(
        "There is only {n:,} position, and it is not the goal.",
        "All {n:,} positions that can be reached were tried, and none is the goal.",
        len(spread),
    )
    if spread.space.mirrors and len(spread) > 1:
        return sentences(tried, phrase("Mirror images count as one."))
    return tried


def _by_those_that_matter(space: Space, state: State, budget: Budget) -> Solution:
    """Solve with the hero alone, then with the pieces that were in its way too, and so on.

    Taking pieces away never lengthens a solution, so each round gives a lower bound, and one that
    runs into nothing is shortest. Holding the other pieces still gives a solution meanwhile.
    """
    chosen, bound, best, expanded = [0], 1, [], 0
    with suppress(OutOfBudget):
        while len(chosen) < len(state):
            spread = _with_only(space, state, chosen, space.walls).run(budget)
            expanded += spread.expanded
            if not spread.is_at_goal:
                fewer = plural(
                    "It cannot be done even with {n} other piece taken away.",
                    "It cannot be done even with {n} other pieces taken away.",
                    len(state) - len(chosen),
                )
                return unsolvable(sentences(fewer, _all_tried(spread)), "bfs", expanded)
            bound = len(way := spread.way_to_last())
            if not (met := next(_in_the_way(space, state, chosen, way), None)):
                return solved(way, None, "bfs", expanded)
            chosen = sorted(chosen + met)
            still = space.walls + sum(_bodies(space, state, chosen).values())
            spread = _with_only(space, state, chosen, still).run(budget, MOST_POSITIONS)
            if spread.is_at_goal:
                best = spread.way_to_last()
            if len(best) == bound:
                break
    return solved(best, bound, "bfs", expanded) if best else gave_up(NOTHING, bound)


def _with_only(space: Space, state: State, chosen: Sequence[int], walls: int) -> Search:
    fewer = Space([space.tracks[piece] for piece in chosen], walls, space.goal)
    return Search(fewer, [fewer.node_of(tuple(state[piece] for piece in chosen))], True)


def _bodies(space: Space, state: State, left_out: Sequence[int]) -> dict[int, int]:
    placed = enumerate(zip(space.tracks, state, strict=True))
    return {piece: track.body << spot for piece, (track, spot) in placed if piece not in left_out}


def _in_the_way(
    space: Space, state: State, chosen: Sequence[int], way: Sequence[str]
) -> Iterator[list[int]]:
    """For each move that the other pieces prevent, those that it runs into."""
    others, cell_named = _bodies(space, state, chosen), cell_names(space.stride).index
    spots = {piece: state[piece] for piece in chosen}
    for move in way:
        first, last = map(cell_named, move.split(":"))
        piece = next(one for one in spots if spots[one] + space.tracks[one].offsets[0] == first)
        track, spot = space.tracks[piece], spots.pop(piece)
        end = spot + last - first
        blocked = space.walls + sum(space.tracks[one].body << at for one, at in spots.items())
        if not track.route(spot, end, blocked + sum(others.values())):
            swept = track.cover(track.route(spot, end, blocked))
            yield [other for other, body in others.items() if body & swept]
        spots[piece] = end
