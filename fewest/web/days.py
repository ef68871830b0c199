"""The daily puzzles with their links."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from fewest.web.guards import charge, search_budget
from fewest.web.loading import Linked, link
from fewest.web.new_puzzles import GENERATING_SECONDS
from solvers.kind import AnyKind
from solvers.play.daily import daily_puzzle, lineup
from solvers.puzzle import AnyPuzzle

YEARS = range(2000, 3000)


@dataclass(frozen=True)
class Daily:
    linked: Linked
    level: str


def read_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.year in YEARS else None


def dailies(day: date) -> list[Daily]:
    return [Daily(link(kind, _puzzle(day, kind, level)), level) for kind, level in lineup(day)]


def is_daily(linked: Linked, day: date) -> bool:
    return any(
        kind is linked.kind and kind.pack(_puzzle(day, kind, level)) == kind.pack(linked.puzzle)
        for kind, level in lineup(day)
    )


@lru_cache(maxsize=30)
def _puzzle(day: date, kind: AnyKind, level: str) -> AnyPuzzle:
    charge("SOLVE_LIMIT")
    return daily_puzzle(day, kind, level, search_budget(GENERATING_SECONDS))
