"""One turn of a game: an id, a history and gestures in; a position, a message and a board out.

It needs no Flask, Numba or Pillow, so it runs wherever Python does.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, reduce
from typing import Any, NoReturn

from solvers.abilities import (
    Coached,
    Gestures,
    KnownDistances,
    LongHints,
    PlainDeadEnds,
    Stage,
    reverse_of,
)
from solvers.drawing.board import Board
from solvers.drawing.scene import View
from solvers.errors import OutOfBudget, PuzzleError
from solvers.kind import AnyKind
from solvers.play.game import Game
from solvers.play.hints import Hint, find_hint, is_worth_carrying
from solvers.play.notation import read_moves
from solvers.play.opened import Opened
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve
from solvers.words import Phrase, phrase, plural, sentences

HOW_FAR, WHICH_WAY, MAKE_IT = 1, 2, 3
# Processor time for noticing a dead end. Past it, only a hint would tell.
GLANCE_SECONDS = 0.05

NO_SOLUTION = phrase("This puzzle has no solution.")
_DEAD_END = phrase("There is no way to the goal from here, so undo.")


class Turn:
    """A game, and what its page should show after the last gesture."""

    def __init__(self, opened: Opened, history: str = "", given: int = 0) -> None:
        self.opened = opened
        self.game = Game(opened.puzzle, history, given)
        self.plan: list[str] = []
        self.strength = 0  # of the hint last given in this position
        self.hint: Hint | None = None
        self.said: Phrase | None = None
        self.refused = False
        self.coaching = False
        self.moved_by: list[int] = []  # which of the gestures changed the position, for the clock
        self._before: Any = self.game.state
        self._fresh = 0
        self._explained = False  # a hint has just said why it cannot help

    @property
    def stage(self) -> Stage | None:
        puzzle = self.game.puzzle
        return (
            puzzle.stage(self.game.state) if self.coaching and isinstance(puzzle, Coached) else None
        )

    @property
    def message(self) -> Phrase | None:
        if self.game.solved:
            return plural("Solved in {n:,} move", "Solved in {n:,} moves", len(self.game.moves))
        if not (self.hint or self.refused) and (stage := self.stage):
            return stage.words
        if self.dead_end and not self._explained:
            return sentences(self.said, self.dead_end)
        return self.said

    @cached_property
    def dead_end(self) -> Phrase | None:
        """Why undoing is the only way on, if it is. Ask after the last gesture."""
        game = self.game
        if self.hint or game.solved or not game.moves:
            return None
        if not isinstance(game.puzzle, PlainDeadEnds):
            return _DEAD_END if self._is_in_dead_end() else None
        why = game.puzzle.dead_end(game.state)
        # Undoing is no help where the start is lost too.
        return why if why and not game.puzzle.dead_end(game.puzzle.start) else None

    def board(self) -> Board:
        best = self.opened.best
        stretch = self._stretch(self.hint) if self.hint and self.strength == WHICH_WAY else []
        view = View(
            "play",
            self.game.states,
            self.game.moves,
            self._fresh,
            stretch[0] if stretch else None,
            self._before,
            stuck=best is not None and best.status == "unsolvable",
            stage=stage.marks if (stage := self.stage) else None,
            stretch=stretch,
        )
        return self.opened.draw(view)

    def take(self, entry: str, new_budget: Callable[[], Budget]) -> None:
        """One input, as `gesture:detail`."""
        gesture, _, detail = entry.partition(":")
        game, self.refused, self._explained = self.game, False, False
        if gesture == "hint":
            strength = int(detail) if detail in ("2", "3") else self.strength + 1
            self._give_hint(strength, new_budget())
        elif gesture == "coach":
            self._coach(detail)
        elif gesture in ("undo", "redo", "restart"):
            self.said = getattr(game, gesture)()
            self.strength, self.hint, self._fresh = 0, None, 0
        elif not game.solved:
            try:
                if gesture == "move":
                    self._play([detail])
                elif isinstance(game.puzzle, Gestures):
                    self._play(game.puzzle.interpret(game.state, gesture, detail))
            except PuzzleError as refusal:
                self.said, self.refused = refusal.message, True

    def _play(self, moves: list[str]) -> None:
        if moves:
            before = len(self.game.moves)
            self.said = self.game.play(moves)
            self.strength, self.hint = 0, None
            self._fresh = max(0, self._fresh + len(self.game.moves) - before)

    def _coach(self, detail: str) -> None:
        """`move` makes the stage's next move. Anything else turns the coach on or off."""
        self.coaching = detail == "move" or not self.coaching
        self.strength, self.hint, self.said = 0, None, phrase("The coach is off.")
        if (stage := self.stage) and detail == "move":
            self._play([stage.moves[0]])
        elif self.coaching and not stage:
            self.coaching, self.said = False, NO_SOLUTION

    def _give_hint(self, strength: int, budget: Budget) -> None:
        game, best = self.game, self.opened.best
        plan = self.plan or (best.moves if best and is_worth_carrying(best) else [])
        hint = find_hint(game.puzzle, game.moves, game.states, plan, budget)
        self.plan, solution = hint.plan, hint.solution
        if hint.move is None:
            self.strength, self.hint, self._explained = 0, None, True
            self.said = self._why_no_hint(solution, budget)
            return
        stretch = self._stretch(hint)
        if strength >= MAKE_IT:
            self._play(stretch)
            left = len(solution.moves) - len(stretch)
            self.said = sentences(self.said, _now_to_go(left, solution.optimal))
        elif strength == WHICH_WAY:
            state = reduce(game.puzzle.apply, stretch[:-1], game.state)
            self.strength, self.said = strength, game.puzzle.nudge(state, stretch[-1])
        else:
            self.strength, self.said = strength, _to_go(len(solution.moves), solution.optimal)
        self.hint = hint

    def _stretch(self, hint: Hint) -> list[str]:
        puzzle, moves = self.game.puzzle, hint.solution.moves
        count = puzzle.stretch(self.game.state, moves) if isinstance(puzzle, LongHints) else 1
        return list(moves[:count])

    def _why_no_hint(self, solution: Solution, budget: Budget) -> Phrase | None:
        if solution.status == "gave_up":
            return sentences(phrase("No hint this time."), solution.reason)
        if solution.status == "solved":
            return None
        if (whole := self.opened.solve(budget)).status == "unsolvable":
            return sentences(NO_SOLUTION, whole.reason)
        return sentences(_DEAD_END, solution.reason)

    def _is_in_dead_end(self) -> bool:
        """Whether undoing is the only way on, in a puzzle that can be solved."""
        puzzle, states, moves = self.game.puzzle, self.game.states, self.game.moves
        if reverse_of(puzzle, states[-2], moves[-1]):
            return False
        glance = Budget(on_heavy=_look_away, light_seconds=GLANCE_SECONDS)
        with suppress(OutOfBudget):
            if isinstance(puzzle, KnownDistances):
                left = puzzle.distances(states[-1:], glance)
                if left and left[0] is not None:
                    return False
            lost = solve(puzzle, glance, states[-1]).status == "unsolvable"
            return lost and self.opened.solve(glance).status == "solved"
        return False


def _look_away() -> NoReturn:
    raise OutOfBudget


def take_turn(
    kind: AnyKind,
    puzzle_id: str,
    history: str,
    gestures: Iterable[str],
    *,
    plan: str = "",
    strength: int = 0,
    coaching: bool = False,
    given: int = 0,
    open_id: Callable[[AnyKind, str], Opened] = Opened.inline,
    new_budget: Callable[[], Budget] = Budget,
) -> Turn:
    """`history`, `plan`, `strength`, `coaching` and `given` are as the turn before left them."""
    turn = Turn(open_id(kind, puzzle_id), history, given)
    turn.plan, turn.strength, turn.coaching = read_moves(plan), strength, coaching
    for index, gesture in enumerate(gestures):
        before = len(turn.game.moves), turn.game.moves[-1:]
        turn.take(gesture, new_budget)
        if (len(turn.game.moves), turn.game.moves[-1:]) != before:
            turn.moved_by.append(index)
    return turn


def _to_go(left: int, exact: bool) -> Phrase:
    if exact:
        return plural("{n:,} move to go.", "{n:,} moves to go.", left)
    return plural("At most {n:,} move to go.", "At most {n:,} moves to go.", left)


def _now_to_go(left: int, exact: bool) -> Phrase:
    """It starts with a word, since "square 7. 3 moves" would read as 7.3."""
    if exact:
        return plural("Now {n:,} move to go.", "Now {n:,} moves to go.", left)
    return plural("Now at most {n:,} move to go.", "Now at most {n:,} moves to go.", left)
