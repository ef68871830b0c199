"""A game in progress. Its whole history is one string, which the player's browser keeps."""

from collections.abc import Sequence
from typing import Any

from solvers import limits
from solvers.abilities import JoinedMoves
from solvers.errors import IllegalMove, TooLarge
from solvers.play.notation import TOO_MANY_MOVES, read_moves, write_moves
from solvers.puzzle import AnyPuzzle
from solvers.words import Phrase, capitalised, phrase

RESTART = "!"
CURSOR = "~"


class Game:
    """History is a list of turns split by `/`. A turn is one gesture's moves, or a restart.

    Turns after the cursor have been undone and can be redone. The first `given` turns came with a
    link, and are not this player's.
    """

    def __init__(self, puzzle: AnyPuzzle, history: str = "", given: int = 0) -> None:
        if history.count("/") > limits.MOVES:
            raise TooLarge(TOO_MANY_MOVES)
        self.puzzle, self.given = puzzle, given
        self._judged: tuple[Any, bool] | None = None
        turns = [turn for turn in history.split("/") if turn]
        if any(RESTART in turn and turn != RESTART for turn in turns):
            raise IllegalMove(phrase("This game's history is damaged."))
        cursor = turns.index(CURSOR) if CURSOR in turns else len(turns)
        self._done, self._undone = turns[:cursor], turns[:cursor:-1]
        self._replay()

    @staticmethod
    def history_of(moves: Sequence[str]) -> str:
        """A history in which each move is a turn."""
        for move in moves:
            if "/" in move or move in (RESTART, CURSOR):
                raise IllegalMove(phrase("The moves in this link are damaged."))
        return "/".join(moves)

    @property
    def history(self) -> str:
        return "/".join([*self._done, CURSOR, *reversed(self._undone)])

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def solved(self) -> bool:
        """Pages ask many times, and in some kinds the answer takes a search."""
        if self._judged is None or self._judged[0] is not self.state:
            self._judged = self.state, self.puzzle.is_goal(self.state)
        return self._judged[1]

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_borrowed(self) -> bool:
        """Whether the position rests on a move that was given."""
        return bool(self.given and self._done) and RESTART not in self._done

    def play(self, moves: Sequence[str]) -> Phrase:
        """Make one turn of these moves, stopping at the goal. Returns it in words."""
        if self.solved:
            raise IllegalMove(phrase("The puzzle is finished."))
        if len(self.moves) + len(moves) > limits.MOVES:
            raise IllegalMove(capitalised(TOO_MANY_MOVES))
        states = [self.state]
        for move in moves:
            states.append(self.puzzle.apply(states[-1], move))
            if self.puzzle.is_goal(states[-1]):
                break
        made = moves[: len(states) - 1]
        last = self.puzzle.describe(states[-2], made[-1])
        if (joined := self._joined(made)) is not None:
            *earlier, _ = read_moves(self._done.pop())
            self._add(write_moves([*earlier, *joined]))
            self._replay()
        else:
            self.states += states[1:]
            self.moves += made
            self._add(write_moves(made))
        if len(made) == 1:
            return phrase("You played: {move}.", move=last)
        return phrase("You played {n:,} moves, ending with: {move}.", n=len(made), move=last)

    def undo(self) -> Phrase:
        if not self._done:
            return phrase("Nothing to undo.")
        self._undone.append(turn := self._done.pop())
        if turn == RESTART:
            self._replay()
            return phrase("Back to the game before the restart.")
        kept = len(self.moves) - len(read_moves(turn))
        del self.moves[kept:], self.states[kept + 1 :]
        return phrase("Undone.")

    def redo(self) -> Phrase:
        if not self._undone:
            return phrase("Nothing to redo.")
        self._done.append(self._undone.pop())
        self._replay()
        return phrase("Redone.")

    def restart(self) -> Phrase:
        if self.moves:
            self._add(RESTART)
            self._replay()
        return phrase("Back at the start. Undo brings your moves back.")

    def _joined(self, moves: Sequence[str]) -> list[str] | None:
        if self.moves and len(moves) == 1 and isinstance(self.puzzle, JoinedMoves):
            return self.puzzle.joined(self.states[-2], self.moves[-1], moves[0])
        return None

    def _add(self, turn: str) -> None:
        self.given = min(self.given, len(self._done))
        if turn:
            self._done.append(turn)
        self._undone.clear()

    def _replay(self) -> None:
        since_restart = "/".join(self._done).rpartition(RESTART)[2]
        self.moves = read_moves(since_restart.replace("/", "."))
        self.states = self.puzzle.replay(self.moves)
