"""The search of `search.meet`, over a sieve in place of the graph."""

from solvers.puzzles.ladder.search import Island, Meeting
from solvers.puzzles.ladder.sieve import Sieve
from solvers.search.budget import Budget


def meet_unindexed(
    sieve: Sieve, origin: str, goal: str, most_expanded: int, budget: Budget
) -> Meeting[str] | Island[str] | None:
    """None if the index is needed, as after `most_expanded` words. `goal` must be listed."""
    levels = [sieve.around(origin)], [sieve.exactly(goal)]  # each side's so far
    seen, sizes = [levels[0][0], levels[1][0]], [levels[0][0].bit_count(), 1]
    met, expanded = seen[0] & seen[1], 0
    while not met:
        budget.check()
        side = int(sizes[1] < sizes[0])
        if not sizes[side]:
            # Repeats swell the sizes, and must not decide which end's island is described.
            both = seen[0] | seen[1]
            if len(sieve.spell(both)) < both.bit_count():
                return None
            return Island(sieve.spell(seen[side]), bool(side), expanded)
        front = sieve.spell(levels[side][-1])
        expanded += len(front)
        if expanded > most_expanded:
            return None
        grown = seen[side] | sieve.around_any(front, budget)
        level, seen[side] = grown ^ seen[side], grown
        levels[side].append(level)
        sizes[side], met = level.bit_count(), level & seen[1 - side]
    middle = sieve.spell(met)
    before = _trace(sieve, middle, levels[0][:-1], budget)
    after = _trace(sieve, middle, levels[1][1:-1], budget)
    last = [[goal]] if levels[1][1:] else []  # else the goal is the middle
    return Meeting([*reversed(before), middle, *after, *last], expanded)


def _trace(sieve: Sieve, layer: list[str], levels: list[int], budget: Budget) -> list[list[str]]:
    """The layers that lead from `layer` back through `levels`, the last of them first."""
    layers = []
    for level in reversed(levels):
        layer = sieve.spell(sieve.around_any(layer, budget) & level)
        layers.append(layer)
    return layers
