"""Work that can be done ahead of need."""

from solvers.puzzles.sliding import kernels
from solvers.puzzles.sliding.tables import patterns
from solvers.search.budget import Budget


def warm_up(budget: Budget) -> None:
    build_tables(False, budget)


def build_tables(large: bool, budget: Budget) -> None:
    """Compile the kernels, and build the tables for a gap whose home is in a corner."""
    patterns.prepare(patterns.default_layout(4, 4, 15), budget)
    for name in kernels.NAMES:
        kernels.load(name, budget)
    if large:
        patterns.prepare(patterns.LARGE, budget)
        patterns.prepare(patterns.LARGE_5X5, budget)
