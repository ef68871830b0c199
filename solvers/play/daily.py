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
# From this day on the puzzles are of game mode, and colours takes its turn.
GAME_MODE_FROM = date(2027, 2, 1)
_GAME_ROTAS = (
    ("eight", "maze", "colours", "lock", "sliding", "maze", "colours", "lock"),
    *_ROTAS[1:],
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
    rotas = _GAME_ROTAS if day >= GAME_MODE_FROM else _ROTAS
    names = (rota[day.toordinal() % len(rota)] for rota in rotas)
    planned = zip(names, _WEEK[day.weekday()], strict=True)
    return [(get_kind(name), level) for name, level in planned if name in NAMES]


def daily_puzzle(day: date, kind: AnyKind, level: str, budget: Budget) -> AnyPuzzle:
    maker = kind.maker("game" if day >= GAME_MODE_FROM else "classic")
    return maker.make(f"daily {day.isoformat()}", {}, budget, level)
