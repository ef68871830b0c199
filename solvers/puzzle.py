"""The interface that every puzzle fills in. docs/adding-a-puzzle.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, Self, TypeVar

from solvers.budget import Budget
from solvers.errors import IllegalMove
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Node, Problem
from solvers.solution import Solution
from solvers.text.options import Options
from solvers.text.tidy import Text

State = TypeVar("State", bound=Hashable)


class Puzzle(ABC, Generic[State]):
    """One instance of a kind. It never changes, so threads may share it.

    A state is immutable and hashable. A move is a short string with no space, `.`, `/`, `!`
    or `~` in it.
    """

    start: State

    # Text and links

    @classmethod
    @abstractmethod
    def read(cls, text: Text, options: Options) -> Self:
        """Raises `InputError`. Whatever it accepts must never crash later."""

    @abstractmethod
    def text(self) -> str:
        """Text that reads back as this puzzle, with a `name = value` line for each option."""

    def pack(self) -> bytes:
        """What an id holds. Links last for ever, so `unpack` must always read it."""
        return self.text().encode()

    @classmethod
    def unpack(cls, data: bytes) -> Self | None:
        """Override together with `pack`, raising `InputError` on bad data. None: it is text."""
        return None

    @abstractmethod
    def summary(self) -> str:
        """A few words that tell this instance from others: `4×4`, `0000 to 0202`."""

    # Rules

    @abstractmethod
    def moves(self, state: State) -> Iterable[str]:
        """The legal moves."""

    @abstractmethod
    def apply(self, state: State, move: str) -> State:
        """Raises `IllegalMove`, with the reason, for any string that is not a legal move."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    def reverse(self, state: State, move: str) -> str | None:
        """The move that takes back `move`, made from `state`, if the rules have one."""
        return None

    def replay(self, moves: Iterable[str]) -> list[State]:
        """The start, and the state after each move."""
        states = [self.start]
        for number, move in enumerate(moves, 1):
            try:
                states.append(self.apply(states[-1], move))
            except IllegalMove as refusal:
                raise IllegalMove(f"Move {number:,}: {refusal}") from None
        return states

    # Playing

    @abstractmethod
    def describe(self, state: State, move: str) -> str:
        """The move in words, as an instruction with no full stop: `Slide 5 left`."""

    def describe_briefly(self, state: State, move: str) -> str:
        """For a printed answer, which counts a run of equal words: `Down (×3)`."""
        return self.describe(state, move)

    @abstractmethod
    def nudge(self, state: State, move: str) -> str:
        """The middle hint, a sentence: which piece or direction."""

    def interpret(self, state: State, gesture: str, detail: str) -> list[str]:
        """The moves that a gesture asks for; none if it means nothing here.

        Gestures are `key` and `swipe` (up, down, left, right), `at` (`row,column` in cells,
        with fractions), `text` (what was typed) and any that the kind's templates send.
        Raise `IllegalMove` to tell the player why not.
        """
        return []

    # Solving

    @abstractmethod
    def solve(self, state: State, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        """The kind's best search. It may raise `OutOfBudget` instead of returning `gave_up`.

        `known` is a solution from `state` that a search may start from, or ignore.
        """

    @property
    def provable(self) -> bool:
        """Whether `solve` usually ends early with a proof, rather than using all its time."""
        return True

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None] | None:
        """Exact moves left from each state (None: no way), if that beats solving from each."""
        return None

    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        """The kind's own fields in the API's answer."""
        return {}

    # The plain searches, which the search page animates

    @abstractmethod
    def algorithms(self) -> Sequence[Algorithm]:
        """Those that suit this puzzle. The first always finds a shortest solution."""

    def neighbors(self, state: State) -> Iterator[tuple[str, State]]:
        return ((move, self.apply(state, move)) for move in self.moves(state))

    def predecessors(self, state: State) -> Iterator[tuple[str, State]]:
        """The edges into `state`. This default is right when every move can be reversed."""
        for move, other in self.neighbors(state):
            if back := self.reverse(state, move):
                yield back, other

    def goals(self) -> Sequence[State]:
        """The goal states, for searching backwards."""
        return ()

    def problem(self, state: State) -> Problem:
        """The graph that `algorithms` search. Its nodes need not be states."""
        return Problem(state, self.neighbors, self.is_goal, self.goals(), self.predecessors)

    def node_label(self, node: Node) -> str:
        """A few characters that name a node in a drawing of the queue."""
        return str(node)

    def node_spot(self, node: Node) -> tuple[float, float] | None:
        """The node's centre as (row, column) in cells, if the search is drawn on the board."""
        return None

    def node_state(self, node: Node) -> State | None:
        """The state to draw as a small board for this node; None to show its label instead."""
        return node


AnyPuzzle = Puzzle[Any]
