"""What every puzzle must fill in. What it may add is in `abilities`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, ClassVar, Generic, Self, TypeVar

from solvers.errors import IllegalMove
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, plural

State = TypeVar("State", bound=Hashable)


class Puzzle(ABC, Generic[State]):
    """One instance of a kind. It never changes, so threads may share it.

    A state is immutable and hashable. A move is a short string with no space, `.`, `/`, `!`
    or `~` in it.
    """

    start: State
    notation_owner: ClassVar[Phrase | None] = None  # the program that `in_notation` writes for

    @classmethod
    @abstractmethod
    def read(cls, text: Text, options: Options) -> Self:
        """Raises `InputError`. Whatever it accepts must never crash later."""

    @abstractmethod
    def text(self) -> str:
        """Text that reads back as this puzzle, with a `name = value` line for each option.

        Links hold it unless the puzzle is `Compact`, so `read` must accept it for ever.
        """

    @abstractmethod
    def summary(self) -> Phrase:
        """A few words that tell this instance from others: `4×4`, `0000 to 0202`."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[str]:
        """The legal moves."""

    @abstractmethod
    def apply(self, state: State, move: str) -> State:
        """Raises `IllegalMove`, with the reason, for any string that is not a legal move."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    @abstractmethod
    def describe(self, state: State, move: str) -> Phrase:
        """The move in words, as an instruction with no full stop: `Slide 5 left`."""

    # These follow from the above. Override one only to be quicker or more tactful.

    def nudge(self, state: State, move: str) -> Phrase:
        """The middle hint, a sentence: which piece or direction."""
        return phrase("{instruction}.", instruction=self.describe(state, move))

    def describe_briefly(self, state: State, move: str) -> Phrase:
        """For a printed answer, which counts a run of equal words: `Down (×3)`."""
        return self.describe(state, move)

    def in_one_go(self, state: State, moves: Sequence[str]) -> tuple[int, Phrase]:
        """How many of these moves a hand makes at once, such as a straight walk, and its words."""
        words, count = self.describe_briefly(state, moves[0]), 0
        for move in takewhile(moves[0].__eq__, moves):
            if self.describe_briefly(state, move) != words:
                break
            state, count = self.apply(state, move), count + 1
        return count, counted(words, count)

    def course(self, states: Sequence[State], move: str) -> Sequence[tuple[float, float]]:
        """An arrow for one go of `move` through `states`, as (row, column) in cells."""
        return ()

    def begun_at(self, state: State) -> Self:
        """This puzzle as it now stands, for someone who is lost to correct."""
        return self

    def shorthand(self, state: State, move: str) -> str:
        """For "Copy moves". It must agree with `describe`, as the move's own spelling may not."""
        return move

    def in_notation(self, moves: Sequence[str]) -> str:
        """A whole game, for another program that has the same puzzle."""
        return " ".join(moves)

    def star_limits(self, par: int) -> tuple[int, int] | None:
        """The most moves that earn three stars, and two. None: the usual ones."""
        return None

    def what_was_found(self, moves: Sequence[str]) -> Phrase:
        """How the search page ends, after the number of expansions."""
        return plural("found {n:,} move", "found {n:,} moves", len(moves))

    def node_label(self, node: Any) -> str:
        """A few characters that name a node of a search, in a drawing of its queue."""
        return str(node)

    def node_spot(self, node: Any) -> tuple[float, float] | None:
        """The node's centre as (row, column) in cells. None: a search is drawn level by level."""
        return None

    def node_state(self, node: Any) -> State | None:
        """The state to draw as a small board for this node. None: its label is shown."""
        return None

    def neighbors(self, state: State) -> Iterator[tuple[str, State]]:
        return ((move, self.apply(state, move)) for move in self.moves(state))

    def replay(self, moves: Iterable[str]) -> list[State]:
        """The start, and the state after each move."""
        return [self.start, *self.states_after(moves)]

    def states_after(self, moves: Iterable[str]) -> Iterator[State]:
        state = self.start
        for number, move in enumerate(moves, 1):
            try:
                yield (state := self.apply(state, move))
            except IllegalMove as refusal:
                why = phrase("Move {number:,}: {cause}", number=number, cause=refusal.message)
                raise IllegalMove(why) from None


def counted(words: Phrase, times: int) -> Phrase:
    return phrase("{step} (×{times})", step=words, times=times) if times > 1 else words


AnyPuzzle = Puzzle[Any]
