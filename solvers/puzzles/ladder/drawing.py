"""What the ladder's templates need: its rungs from top to bottom, and the words on offer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from solvers.drawing.scene import CELL, Scene, View
from solvers.puzzles.ladder.editor import turns
from solvers.puzzles.ladder.ladder_map import Survey, ladder_map, survey
from solvers.puzzles.ladder.letters import differences, tile
from solvers.puzzles.ladder.reading import fold
from solvers.puzzles.ladder.rules import Ladder
from solvers.search.budget import Budget
from solvers.words import (
    NOTHING,
    Phrase,
    commas,
    phrase,
    sentences,
)

RAIL = 5.5
GAP = 1.6
END = 1.3
# Earlier rungs are drawn smaller, which leaves a phone room for tiles that a finger can hit.
SMALL = 0.58
EARLIER_RUNGS = 4
FINISHED_RUNGS = 12
WORDS_OFFERED = 48
KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# A page waits no longer than this for its map.
_MAP_SECONDS = 0.5


@dataclass(frozen=True)
class Rung:
    role: str  # earlier, current, draft, bare or goal; in the builder, start or goal
    word: str = ""
    number: int | None = None
    changed: int | None = None  # the place that differs from the rung above
    scale: float = 1
    y: float = 0  # of its middle


def study(ladder: Ladder, view: View, budget: Budget) -> Survey | None:
    """The map gives the answer away, so it waits for the end of a game, or for a solution's steps.

    Those have a `before`, which a still picture of the puzzle, as on a printed sheet, has not.
    """
    is_step = view.mode == "still" and view.before
    if view.mode != "thumb" and (is_step or _is_finished(ladder, view)):
        return survey(ladder, budget.part(_MAP_SECONDS))
    return None


def givens(ladder: Ladder) -> Iterator[Phrase]:
    if not ladder.words.name:
        yield phrase("Use only these words: {words}.", words=commas(sorted(ladder.words.words)))


def scene(ladder: Ladder, view: View) -> Scene:
    finished = _is_finished(ladder, view)
    rungs, height = _stacked(_finished(view) if finished else _under_way(ladder, view))
    width = len(ladder.start) * CELL
    side = RAIL + GAP
    parts = {
        "rungs": rungs,
        "width": width,
        "height": height,
        "rail": RAIL,
        "side": side,
        "tile": tile,
        "finished": finished,
        "hinted": differences(view.state, fold(view.hint))[0] if view.hint else None,
        "key_rows": KEY_ROWS,
        # These cost a scan of the list or a layout, so only a template that shows them pays.
        "turns": partial(turns, ladder),
        "offer": partial(_offer, ladder, view.state),
        "make_map": view.findings and partial(ladder_map, view.findings, view.states),
    }
    return Scene((-side - 1, 0, width + 2 * side + 2, height), _label(ladder, view), parts)


def _is_finished(ladder: Ladder, view: View) -> bool:
    return view.mode != "edit" and ladder.is_goal(view.state)


def _label(ladder: Ladder, view: View) -> Phrase:
    ends = phrase("A word ladder from {start} to {goal}.", start=ladder.start, goal=ladder.goal)
    if len(view.states) == 1:
        return ends
    rungs = commas(view.states[-FINISHED_RUNGS:])
    return sentences(ends, phrase("Its last rungs are {words}.", words=rungs))


def _played(view: View, most: int, role: str, scale: float) -> list[Rung]:
    states = view.states
    return [
        Rung(
            role,
            states[number],
            number,
            differences(states[number - 1], states[number])[0] if number else None,
            scale,
        )
        for number in range(max(0, len(states) - most), len(states))
    ]


def _finished(view: View) -> list[Rung]:
    *rungs, last = _played(view, 5 if view.mode == "thumb" else FINISHED_RUNGS, "earlier", 1)
    return [*rungs, replace(last, role="current")]


def _under_way(ladder: Ladder, view: View) -> list[Rung]:
    bare, goal = Rung("bare", scale=SMALL), Rung("goal", ladder.goal)
    if view.mode == "edit":
        return [Rung("start", ladder.start), bare, bare, goal]
    room = 2 if view.mode == "thumb" else EARLIER_RUNGS
    *earlier, last = _played(view, room + 1, "earlier", SMALL)
    return [
        *earlier,
        replace(last, role="current", scale=1),
        Rung("draft") if view.mode == "play" else bare,
        *[bare] * (room - len(earlier)),
        goal,
    ]


def _stacked(rungs: list[Rung]) -> tuple[list[Rung], float]:
    """The rungs in their places, and the ladder's height."""
    placed, top = [], END
    for rung in rungs:
        pitch = rung.scale * (CELL + 0.8)
        placed.append(replace(rung, y=top + pitch / 2))
        top += pitch
    return placed, top + END


def _offer(ladder: Ladder, state: str) -> tuple[Phrase, list[str]]:
    """Nobody can guess what a list of the user's own holds, so its words are shown."""
    if len(ladder.words) <= WORDS_OFFERED:
        return NOTHING, sorted(ladder.words.words)
    near = ladder.moves(state)
    note = phrase(
        "One letter away: {near:,} of the list's {n:,} words.", near=len(near), n=len(ladder.words)
    )
    if len(near) > WORDS_OFFERED:
        note = sentences(note, phrase("These are the first {n}.", n=WORDS_OFFERED))
    return note, near[:WORDS_OFFERED]
