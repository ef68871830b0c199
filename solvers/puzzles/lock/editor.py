"""The lock's visual editor."""

import re
from dataclasses import replace

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.lock.dead_ends import ANY, DeadEnds
from solvers.puzzles.lock.limits import LOCK_WHEELS
from solvers.puzzles.lock.rules import DEAD_END, START, TARGET, Lock, read_code
from solvers.words import phrase


def edit(lock: Lock, change: Edit) -> Lock:
    match change.verb:
        case "wheels":
            return _resized(lock, change.fields.integer("wheels", None, 1, LOCK_WHEELS))
        case "turn":
            if code := dict(lock.turns(lock.target)).get(change.detail):
                return replace(lock, target=code)
        case "codes":
            target = read_code(change.fields.text("target"), TARGET, None)
            resized, typed = _resized(lock, len(target)), change.fields.text("start")
            # A start that nobody has touched follows the target's length.
            is_untouched = typed == lock.start[: len(typed)].ljust(len(typed), "0")
            if is_untouched and change.fields.text("changed") != "start":
                typed = resized.start
            return replace(resized, start=read_code(typed, START, len(target)), target=target)
        case "add":
            words = re.findall(r"[^\s,;\"'\[\]]+", change.fields.text("dead"))
            if not words:
                raise InputError(phrase("type a code first, then add it as a dead end."))
            added = {read_code(word, DEAD_END, lock.wheels) for word in words}
            return replace(lock, dead_ends=lock.dead_ends | added)
        case "remove":
            return replace(lock, dead_ends=lock.dead_ends - {change.detail})
    raise change.unknown()


def _resized(lock: Lock, wheels: int) -> Lock:
    def fit(code: str) -> str:
        return code[:wheels].ljust(wheels, ANY if ANY in code else "0")

    start, target = fit(lock.start), fit(lock.target)
    dead_ends = frozenset(map(fit, lock.dead_ends))
    if wheels != lock.wheels:
        dead = DeadEnds(dead_ends, wheels)
        dead_ends -= {*dead.matching(start), *dead.matching(target)}
    return Lock(start, target, dead_ends)
