"""The day's puzzles. They depend on the date alone, and grow harder from Monday to Sunday."""

from datetime import date

from solvers.budget import Budget
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.puzzles import get_kind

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
    """Each puzzle's kind and level."""
    kinds = (get_kind(rota[day.toordinal() % len(rota)]) for rota in _ROTAS)
    return list(zip(kinds, _WEEK[day.weekday()], strict=True))


def daily_puzzle(day: date, kind: AnyKind, level: str, budget: Budget) -> AnyPuzzle:
    return kind.generator.make(f"daily {day.isoformat()}", {}, budget, level)
