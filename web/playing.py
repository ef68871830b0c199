"""Applying a player's queued inputs to a game, hints among them."""

from dataclasses import dataclass, field

from solvers.errors import PuzzleError
from solvers.game import Game
from solvers.hints import Hint, find_hint, is_worth_carrying
from solvers.words import count
from web.guards import hint_budget
from web.loading import Linked

HOW_FAR, WHICH_WAY, MAKE_IT = 1, 2, 3


@dataclass
class Table:
    """A game, and what the page should say about the last input."""

    linked: Linked
    game: Game
    plan: list[str] = field(default_factory=list)
    strength: int = 0  # of the hint last given in this position
    hint: Hint | None = None
    said: str = ""
    refused: bool = False
    fresh: int = 0

    def take(self, entry: str) -> None:
        gesture, _, detail = entry.partition(":")
        self.refused = False
        if gesture == "hint":
            self._give_hint(int(detail) if detail in ("2", "3") else self.strength + 1)
        elif gesture in ("undo", "redo", "restart"):
            self.said = getattr(self.game, gesture)()
            self.strength, self.hint, self.fresh = 0, None, 0
        elif not self.game.solved:
            try:
                asked = self.game.puzzle.interpret
                self._play(
                    [detail] if gesture == "move" else asked(self.game.state, gesture, detail)
                )
            except PuzzleError as refusal:
                self.said, self.refused = str(refusal), True

    def _play(self, moves: list[str]) -> None:
        if moves:
            before = len(self.game.moves)
            self.said = self.game.play(moves)
            self.strength, self.hint = 0, None
            self.fresh += len(self.game.moves) - before

    def _give_hint(self, strength: int) -> None:
        game, best = self.game, self.linked.best
        plan = self.plan or (best.moves if best and is_worth_carrying(best) else [])
        hint = find_hint(game.puzzle, game.moves, game.states, plan, hint_budget())
        self.plan, solution = hint.plan, hint.solution
        if hint.move is None:
            self.strength, self.hint = 0, None
            if solution.status == "gave_up":
                self.said = f"No hint this time. {solution.reason}"
            elif solution.status == "unsolvable" and game.moves:
                self.said = f"There is no way to the goal from here, so undo. {solution.reason}"
            else:
                self.said = solution.reason or ""
            return
        left = len(solution.moves) - (strength >= MAKE_IT)
        to_go = f"{'' if solution.optimal else 'At most '}{count(left, 'move')} to go."
        if strength >= MAKE_IT:
            self._play([hint.move])
            self.said = f"{self.said} Now {to_go.lower()}"  # "square 7. 3 moves" would read as 7.3
        else:
            self.strength = strength
            self.said = game.puzzle.nudge(game.state, hint.move) if strength == WHICH_WAY else to_go
        self.hint = hint
