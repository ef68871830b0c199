"""A walk's place among the cheapest in words, and why no walk will do."""

from solvers.puzzles.kth.graph import Ways
from solvers.puzzles.kth.ranking import Ranking
from solvers.words import Phrase, listing, phrase, plural


def ordinal(number: int) -> Phrase:
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1:
            return phrase("{n:,}st", n=number)
        case 2:
            return phrase("{n:,}nd", n=number)
        case 3:
            return phrase("{n:,}rd", n=number)
    return phrase("{n:,}th", n=number)


def why_too_few(ranking: Ranking, source: int, target: int, k: int) -> Phrase:
    """For a puzzle with no K-th walk."""
    ends = {"source": source, "target": target}
    if ranking.costs:
        return plural(
            "K is {k:,}, but only {n:,} walk leads from {source} to {target}, costing {costs}. "
            "No cycle lies on the way to make more.",
            "K is {k:,}, but only {n:,} walks lead from {source} to {target}, costing {costs}. "
            "No cycle lies on the way to make more.",
            len(ranking.costs),
            k=k,
            costs=listing([f"{cost:,}" for cost in ranking.costs]),
            **ends,
        )
    if others := [vertex for vertex in ranking.walks.ways.vertices() if vertex != target]:
        return phrase(
            "No walk leads from {source} to {target}. Vertex {target} can be reached only from "
            "{others}, and no edge leads there from {source}.",
            others=listing(others),
            **ends,
        )
    return phrase(
        "No walk leads from {source} to {target}: no edge enters {target} from anywhere else.",
        **ends,
    )


def why_lost(ways: Ways, vertex: int, target: int, left: int) -> Phrase:
    """For a player at `vertex`, who cannot reach the target by spending exactly what is left."""
    cheapest = ways.cost(vertex)
    if cheapest is None:
        return phrase("No walk leads from {source} to {target}.", source=vertex, target=target)
    if left < 0:
        return phrase("You have spent {excess:,} too much.", excess=-left)
    if cheapest > left:
        return phrase(
            "You have {left:,} left, and the cheapest way costs {cost:,}.", left=left, cost=cheapest
        )
    return phrase("You have {left:,} left, and no way on costs exactly that.", left=left)
