"""A solution laid out as steps, for the player and the list."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from fewest.web.opening.linked import Linked
from fewest.web.opening.links import moves_if_short, room_beside
from solvers.drawing.board import Board
from solvers.drawing.scene import Mode, View
from solvers.errors import IllegalMove
from solvers.puzzle import counted
from solvers.words import Phrase, clauses, phrase

PAGE_STEPS = 24
BRIEF_STEPS = 2_000
# Someone who follows the steps sees this many goes ahead, each of at most so many moves.
GOES_SHOWN, LONGEST_GO = 3, 50


class Go(NamedTuple):
    """The moves that a hand makes at once."""

    words: Phrase
    course: Sequence[tuple[float, float]]
    step: int  # where it ends


class Walkthrough:
    """`plan` leads from the position after `played` to the goal. Step 0 is that position."""

    def __init__(self, linked: Linked, played: Sequence[str], plan: Sequence[str]) -> None:
        self.linked, self.played, self.plan = linked, list(played), list(plan)
        self._moves = self.played + self.plan
        self._replayed: Sequence[Any] = []

    def _states(self, step: int) -> Sequence[Any]:
        """Some way past this step, but not to the end: a plan may have millions more."""
        if len(self._replayed) <= len(self.played) + step:
            self._replayed = self.linked.replay(
                self._moves[: len(self.played) + 2 * step + PAGE_STEPS]
            )
        return self._replayed

    def require_goal(self) -> None:
        if not self.linked.puzzle.is_goal(self._states(len(self.plan))[-1]):
            raise IllegalMove(
                phrase("The solution in this link is damaged: it stops short of the goal.")
            )

    def words(self, step: int) -> Phrase:
        if step == 0:
            return phrase("Your position") if self.played else phrase("The start")
        return self.linked.puzzle.describe(*self.move_at(step))

    def move_at(self, step: int) -> tuple[Any, str]:
        """The move that leads to this step, after the state that it is made from."""
        index = len(self.played) + step - 1
        return self._states(step)[index], self._moves[index]

    def goes(self, step: int, most: int = GOES_SHOWN) -> list[Go]:
        """Those that come after this step."""
        puzzle, found = self.linked.puzzle, list[Go]()
        while step < len(self.plan) and len(found) < most:
            at, moves = len(self.played) + step, self.plan[step : step + LONGEST_GO]
            states = self._states(step + len(moves))
            count, words = puzzle.in_one_go(states[at], moves)
            course = puzzle.course([states[at + one] for one in range(count + 1)], moves[0])
            found.append(Go(words, course, step := step + count))
        return found

    def go_before(self, step: int) -> int:
        """Where the go that ends at this step begins."""
        first = max(0, step - 1)
        while first and self.plan[first - 1] == self.plan[first]:
            if self.goes(first - 1, 1)[0].step < step:
                break
            first -= 1
        return first

    def in_brief(self) -> Phrase:
        """The steps as one paragraph, with repeats counted: `Down (×3); Left.`"""
        plan = self.plan[:BRIEF_STEPS]
        states = self._states(len(plan))[len(self.played) :]
        describe = self.linked.puzzle.describe_briefly
        runs = [(words, len(list(run))) for words, run in groupby(map(describe, states, plan))]
        parts = [counted(words, times) for words, times in runs]
        if left := len(self.plan) - len(plan):
            parts.append(phrase("and {n:,} more", n=left))
        steps = clauses(parts)
        return phrase("{steps}.", steps=steps)

    def board(
        self, step: int, mode: Mode = "still", shown: int | None = None, goes: Sequence[Go] = ()
    ) -> Board:
        """`shown` is the step that the board is leaving, for animation. `goes` are marked."""
        done = len(self.played) + step
        came_from = step if shown is None else shown
        states = self._states(max(step, came_from))
        view = View(
            mode,
            states[: done + 1],
            self._moves[:done],
            fresh=max(0, step - came_from),
            before=states[len(self.played) + came_from],
            hint=self.plan[step] if goes else None,
            arrows=[go.course for go in goes],
        )
        return self.linked.draw(view)

    def address(self, step: int) -> str:
        """For opening a step in a new tab, or without scripts."""
        return self.linked.url("solution.page", moves=self.played_in_link, step=step)

    @cached_property
    def played_in_link(self) -> str | None:
        return moves_if_short(self.played, room_beside(self.linked.id))

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.plan) // PAGE_STEPS))

    def page_of(self, step: int) -> int:
        return max(0, step - 1) // PAGE_STEPS

    def steps_on(self, page: int) -> range:
        return range(page * PAGE_STEPS + 1, min(len(self.plan), (page + 1) * PAGE_STEPS) + 1)

    def listed(self, page: int) -> Iterator[tuple[int, Phrase, Board]]:
        for step in self.steps_on(page):
            yield step, self.words(step), self.board(step, "thumb", step - 1)
