"""How often thoughtless play makes par in game mode, and how soon a puzzle comes.

The careless player here really plays, apart from the sums that the generators go by.
"""

from argparse import Namespace
from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.browser import browsing
from benchmarks.measure import Row, duration
from solvers.building.generating import LEVELS
from solvers.building.grading import Instinct, Landscape
from solvers.kind import AnyKind
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.e2e.engine import wait_for_engine, wait_until_kept

PUZZLES, GAMES_EACH = 60, 10
MOST = {"easy": 0.3, "medium": 0.05, "hard": 0.05}
OFFLINE_EACH = 4
OPEN = """(href) => new Promise((resolve) => {
    const began = performance.now();
    document.addEventListener("turn", () => resolve(performance.now() - began), { once: true });
    document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
})"""


def rows(_arguments: Namespace) -> Iterator[Row]:
    kinds = [kind for kind in all_kinds() if kind.game]
    for kind in kinds:
        rates = {level: _careless_rate(kind, level) for level in LEVELS}
        shown = ", ".join(f"{rate:.0%}" for rate in rates.values())
        is_met = all(rates[level] <= MOST[level] for level in LEVELS)
        yield Row(f"Careless par: {kind.name}", shown, "", "", "30%, 5%, 5%", is_met)
    yield _offline(kinds)


def _careless_rate(kind: AnyKind, level: str) -> float:
    """By the rule of thumb that does best over all the puzzles."""
    assert kind.game
    rng, wins = Random(0), []
    for seed in range(PUZZLES):
        puzzle = kind.game.make(str(seed), {}, Budget(30), level)
        par, land = len(solve(puzzle, Budget(30)).moves), kind.game.landscape(puzzle, Budget(30))
        wins.append(
            [mean(_wins(land, one, par, rng) for _ in range(GAMES_EACH)) for one in land.instincts]
        )
    return max(map(mean, zip(*wins, strict=True)))


def _wins(land: Landscape, instinct: Instinct, par: int, rng: Random) -> bool:
    """It never goes where it has been."""
    way = [land.start]
    for _ in range(par):
        offered = [node for node in land.neighbors(way[-1]) if node not in way]
        if not offered or any(map(land.is_goal, offered)):
            return bool(offered)
        way.append(min(offered, key=lambda node: (instinct(node), rng.random())))
    return False


def _offline(kinds: list[AnyKind]) -> Row:
    with browsing() as page:
        page.goto("/")
        wait_until_kept(page)
        page.context.set_offline(True)
        page.reload()
        wait_for_engine(page)
        times = [
            (page.evaluate(OPEN, f"/{kind.name}/new?level={level}") / 1000, f"{level} {kind.name}")
            for kind in kinds
            for level in LEVELS * OFFLINE_EACH
        ]
    times.sort()
    (middle, _), (longest, which) = times[len(times) // 2], times[-1]
    ours = f"median {duration(middle)}; longest {duration(longest)} ({which})"
    return Row("A new puzzle on show, offline", ours, "", "", "1 s", longest <= 1)
