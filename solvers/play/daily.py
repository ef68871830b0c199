"""The day's puzzles. They depend on the date alone, and grow harder from Monday to Sunday."""

from datetime import date

from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget

# Not the registry: a kind that is added there must not change the days gone by.
# Flood and distance are left out, since nobody misses their par.
_ROTAS = (
    ("eight", "maze", "lock", "sliding"),
    ("knight", "circuit", "snakes", "forest", "bus"),
    ("ladder", "cow", "magic", "ladder", "rewrite", "kth"),
)
_WEEK = (
    ("easy", "easy", "easy"),
    ("easy", "medium", "easy"),
    ("medium", "medium", "easy"),
    ("medium", "medium", "medium"),
    ("medium", "hard", "medium"),
    ("hard", "hard", "medium"),
    ("hard", "hard", "hard"),
)


def lineup(day: date) -> list[tuple[AnyKind, str]]:
    """Each puzzle's kind and level. A kind that was taken out of the registry leaves a gap."""
    names = (rota[day.toordinal() % len(rota)] for rota in _ROTAS)
    planned = zip(names, _WEEK[day.weekday()], strict=True)
    return [(get_kind(name), level) for name, level in planned if name in NAMES]


def daily_puzzle(day: date, kind: AnyKind, level: str, budget: Budget) -> AnyPuzzle:
    return kind.generator.make(f"daily {day.isoformat()}", {}, budget, level)
