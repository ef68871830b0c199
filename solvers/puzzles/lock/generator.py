"""Locks whose dead ends lie across the obvious ways."""

from random import Random

from solvers.building.generating import Generator, Setting
from solvers.puzzles.lock.dead_ends import DeadEnds
from solvers.puzzles.lock.limits import LOCK_WHEELS
from solvers.puzzles.lock.rules import Lock, turned
from solvers.puzzles.lock.waves import flood
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase, plural

_SIZES = {str(n): plural("{n} wheel", "{n} wheels", n) for n in range(1, LOCK_WHEELS + 1)}


class LockGenerator(Generator[Lock]):
    settings = (Setting("size", phrase("Wheels"), _SIZES, "4"),)
    level_options = {"easy": {"size": "3"}, "medium": {"size": "4"}, "hard": {"size": "5"}}

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, 5 * _wheels(options) + 1)

    def options_like(self, puzzle: Lock) -> dict[str, str]:
        return {"size": str(puzzle.wheels)}

    def random(self, rng: Random, options: Options, budget: Budget) -> Lock:
        wheels = _wheels(options)
        return self.with_par(rng, options, rng.randint(2 * wheels, 4 * wheels), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Lock:
        start = "0" * _wheels(options)
        for _ in range(20):
            budget.check()
            if lock := _with_detour(rng, start, par):
                return lock
        return Lock(start, code_at(rng, start, par), frozenset())


def _wheels(options: Options) -> int:
    return options.integer("size", None, 1, LOCK_WHEELS)


def code_at(rng: Random, start: str, turns: int) -> str:
    """A code exactly `turns` from `start` when there are no dead ends."""
    code = start
    ways = [rng.choice((1, -1)) for _ in start]
    for wheel in rng.sample(list(range(len(start))) * 5, turns):
        code = turned(code, wheel, ways[wheel])
    return code


def _with_detour(rng: Random, start: str, par: int) -> Lock | None:
    """Block the straight ways into a nearer target, so that the way round costs `par`."""
    if par < 4 or len(start) == 1:
        return None
    lock = Lock(start, code_at(rng, start, par - 2), frozenset())
    back = Lock(lock.target, start, frozenset())
    around = [code for _, code in lock.turns(lock.target)]
    dead = {code for code in around if back.free_turns(code) < par - 2}
    for _ in range(len(start) + par // 2):  # and scatter a few more along the way
        code = start
        for _ in range(rng.randint(1, par - 2)):
            steps = [step for _, step in lock.turns(code)]
            nearest = min(map(lock.free_turns, steps))
            code = rng.choice([step for step in steps if lock.free_turns(step) == nearest])
        dead.add(code)
    dead -= {start, lock.target}
    if flood(start, DeadEnds(frozenset(dead), len(start)))[int(lock.target)] != par:
        return None
    return Lock(start, lock.target, frozenset(dead))
