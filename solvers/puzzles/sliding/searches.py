"""The plain searches that suit a sliding board, and their estimates in words."""

from solvers.puzzles.sliding.estimates import Estimates
from solvers.search import catalogue
from solvers.words import phrase


def plain_searches(estimates: Estimates) -> list[catalogue.Algorithm]:
    misplaced = catalogue.Estimate(
        "misplaced",
        phrase("misplaced tiles"),
        phrase("the number of tiles that are not home"),
        estimates.misplaced,
    )
    manhattan = catalogue.Estimate(
        "manhattan",
        phrase("Manhattan distance"),
        phrase("the rows and columns between each tile and its home, added up"),
        estimates.manhattan,
    )
    conflict = catalogue.Estimate(
        "conflict",
        phrase("linear conflict"),
        phrase(
            "the Manhattan distance, plus two for each tile that must step out of its own row "
            "or column to let another pass"
        ),
        estimates.linear_conflict,
    )
    return [
        catalogue.BFS,
        catalogue.BIDIRECTIONAL,
        catalogue.astar(manhattan),
        catalogue.astar(misplaced, "astar-misplaced"),
        catalogue.astar(conflict, "astar-conflict"),
        catalogue.idastar(conflict),
        catalogue.greedy(manhattan),
        catalogue.DFS,
    ]
