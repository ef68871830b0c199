"""A solution laid out as steps, for the player and the list."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from solvers.errors import IllegalMove
from solvers.scene import Mode, View
from web.boards import Board
from web.links import moves_if_short, room_beside
from web.loading import Linked

PAGE_STEPS = 24
BRIEF_STEPS = 2_000


class Walkthrough:
    """`plan` leads from the position after `played` to the goal. Step 0 is that position."""

    def __init__(self, linked: Linked, played: Sequence[str], plan: Sequence[str]) -> None:
        self.linked, self.played, self.plan = linked, list(played), list(plan)
        self._moves = self.played + self.plan
        self._replayed: list[Any] = []

    def _states(self, step: int) -> list[Any]:
        """Some way past this step, but not to the end: a plan may have millions more."""
        if len(self._replayed) <= len(self.played) + step:
            self._replayed = self.linked.replay(
                self._moves[: len(self.played) + 2 * step + PAGE_STEPS]
            )
        return self._replayed

    def require_goal(self) -> None:
        if not self.linked.puzzle.is_goal(self._states(len(self.plan))[-1]):
            raise IllegalMove("The solution in this link is damaged: it stops short of the goal.")

    def words(self, step: int) -> str:
        if step == 0:
            return "Your position" if self.played else "The start"
        index = len(self.played) + step - 1
        return self.linked.puzzle.describe(self._states(step)[index], self._moves[index])

    def in_brief(self) -> str:
        """The steps as one paragraph, with repeats counted: `Down (×3); Left.`"""
        plan = self.plan[:BRIEF_STEPS]
        states = self._states(len(plan))[len(self.played) :]
        steps = map(self.linked.puzzle.describe_briefly, states, plan)
        runs = [(words, len(list(run))) for words, run in groupby(steps)]
        parts = [f"{words} (×{times})" if times > 1 else words for words, times in runs]
        if left := len(self.plan) - len(plan):
            parts.append(f"and {left:,} more")
        return "; ".join(parts) + "."

    def board(self, step: int, mode: Mode = "still", shown: int | None = None) -> Board:
        """`shown` is the step that the board is leaving, for animation."""
        done = len(self.played) + step
        came_from = step if shown is None else shown
        states = self._states(max(step, came_from))
        view = View(
            mode,
            states[: done + 1],
            self._moves[:done],
            fresh=max(0, step - came_from),
            before=states[len(self.played) + came_from],
        )
        return self.linked.draw(view)

    def address(self, step: int) -> str:
        """For opening a step in a new tab, or without scripts."""
        return self.linked.url("solution.page", moves=self._played_in_link, step=step)

    @cached_property
    def _played_in_link(self) -> str | None:
        return moves_if_short(self.played, room_beside(self.linked.id))

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.plan) // PAGE_STEPS))

    def page_of(self, step: int) -> int:
        return max(0, step - 1) // PAGE_STEPS

    def steps_on(self, page: int) -> range:
        return range(page * PAGE_STEPS + 1, min(len(self.plan), (page + 1) * PAGE_STEPS) + 1)

    def listed(self, page: int) -> Iterator[tuple[int, str, Board]]:
        for step in self.steps_on(page):
            yield step, self.words(step), self.board(step, "thumb", step - 1)
