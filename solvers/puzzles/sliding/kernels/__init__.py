"""The compiled loops. Importing one of these modules compiles it, or loads it from Numba's cache.

Each holds all the code that it inlines, because that cache watches only one file. So after a
change to `intrinsics`, delete the cache.
"""

from importlib import import_module
from types import ModuleType

from solvers.search.budget import Budget
from solvers.words import phrase

# Those that default tables need. `pattern_wide` is loaded with its tables.
NAMES = ("pattern_bfs", "pattern_ida", "conflict_ida", "beam_levels")

_loaded: dict[str, ModuleType] = {}


def is_loaded(name: str) -> bool:
    return name in _loaded


def load(name: str, budget: Budget) -> ModuleType:
    if name not in _loaded:
        stop_if_cancelled(budget)
        budget.heavy()
        with budget.preparing(phrase("Getting the fast search ready")):
            _loaded[name] = import_module(f"{__name__}.{name}")
    return _loaded[name]


def stop_if_cancelled(budget: Budget) -> None:
    """Preparing ignores the deadline, but not a wish to stop."""
    if budget.cancelled:
        budget.check()
