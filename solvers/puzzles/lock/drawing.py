"""What the padlock's templates need."""

from collections.abc import Iterator

from solvers.drawing.scene import Scene, View
from solvers.puzzles.lock.dead_ends import ANY
from solvers.puzzles.lock.rules import Lock
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    commas,
    phrase,
)

WHEEL = 22
MARGIN = 11
DEAD_ENDS_SHOWN = 40


def study(lock: Lock, view: View, budget: Budget) -> list[str]:
    """The dead ends that seal an unsolvable lock."""
    return lock.seal(view.state, budget).walls if view.stuck else []


def givens(lock: Lock) -> Iterator[Phrase]:
    if lock.dead_ends:
        yield phrase("Dead ends: {codes}.", codes=commas(sorted(lock.dead_ends)))
    if any(ANY in wall for wall in lock.dead_ends):
        yield phrase("A * stands for any digit.")


def scene(lock: Lock, view: View) -> Scene:
    code = lock.target if view.mode == "edit" else view.state
    inner = lock.wheels * WHEEL
    width = max(inner, 3 * WHEEL) + 2 * MARGIN
    blocked = {move for move, shown in lock.turns(code) if shown in lock.dead}
    near = {wall for _, shown in lock.turns(view.state) for wall in lock.dead.matching(shown)}
    sealing = set(view.findings or ())
    urgent = sorted(sealing or near)
    listed = sorted(lock.dead_ends) if view.mode != "thumb" else []
    if len(listed) > DEAD_ENDS_SHOWN:
        listed = list(dict.fromkeys(urgent + listed))[:DEAD_ENDS_SHOWN]
    return Scene(
        (0, 0, width, 134),
        phrase("A lock showing {code}. It opens at {target}.", code=view.state, target=lock.target),
        {
            "code": code,
            "width": width,
            "left": (width - inner) / 2,
            "wheel_width": WHEEL,
            "blocked": blocked if view.mode == "play" else set(),
            "is_open": view.mode != "edit" and lock.is_goal(code),
            "dead_ends": listed,
            "marked": sealing or (near if view.mode == "play" else set()),
        },
    )
