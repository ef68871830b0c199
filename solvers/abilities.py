"""What a puzzle may add to `Puzzle`. Each ability stands alone, and says what happens without it.

A puzzle lists its abilities as base classes, so one whose method is forgotten cannot be made.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Problem
from solvers.search.solution import Solution
from solvers.words import Phrase


class Ability(ABC):  # noqa: B024
    """Something that a puzzle says it can do, by having this among its bases."""


# Links


class Compact(Ability):
    """Without it, a link holds the puzzle's text."""

    @abstractmethod
    def pack(self) -> bytes:
        """What an id holds. Links last for ever, so `unpack` must always read it."""

    @classmethod
    @abstractmethod
    def unpack(cls, data: bytes) -> Self | None:
        """Raises `InputError` on bad data. None: the data is the puzzle's text."""


# Playing


class Reversible(Ability):
    """Lets a hint lead back to its plan. Without it, the hint searches afresh."""

    @abstractmethod
    def reverse(self, state: Any, move: str) -> str | None:
        """The move that takes back `move`, made from `state`, if the rules have one."""


class Gestures(Ability):
    """Without it, only controls that send `move:<move>` play."""

    @abstractmethod
    def interpret(self, state: Any, gesture: str, detail: str) -> list[str]:
        """The moves that a gesture asks for; none if it means nothing here.

        Gestures are `key` and `swipe` (up, down, left, right), `at` (`row,column` in cells,
        with fractions), `text` (what was typed) and any that the kind's templates send.
        Raise `IllegalMove` to tell the player why not.
        """


class JoinedMoves(Ability):
    """Without it, every move of a game counts, whatever came before."""

    @abstractmethod
    def joined(self, state: Any, move: str, following: str) -> list[str] | None:
        """What `move` from `state` and then `following` come to: one move, or none at all.

        None: they stay two. Both are legal.
        """


class PlainDeadEnds(Ability):
    """Without it, a game searches for a moment after each move that cannot be reversed."""

    @abstractmethod
    def dead_end(self, state: Any) -> Phrase | None:
        """Why the goal is certainly out of reach, in a sentence, if that shows at once."""


class LongHints(Ability):
    """Without it, a hint points at one move and makes one move."""

    @abstractmethod
    def stretch(self, state: Any, moves: Sequence[str]) -> int:
        """How many moves of this solution lead up to the first that matters, with it included.

        A hint nudges toward that move, gives the board them all in `View.stretch`, and makes them.
        """


@dataclass(frozen=True)
class Stage:
    """One step of a method that a person can learn."""

    words: Phrase
    moves: Sequence[str]  # the fewest that finish the stage
    marks: Any = None  # for the board, as `View.stage`


class Coached(Ability):
    """Without it, a game has hints but no coach."""

    @abstractmethod
    def stage(self, state: Any) -> Stage | None:
        """What to do next; None if there is no way. Following it must always reach the goal."""


# Solving


class OwnSolver(Ability):
    """Without it, breadth-first search solves the puzzle."""

    @abstractmethod
    def solve(self, state: Any, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        """The kind's best search. It may raise `OutOfBudget` instead of returning `gave_up`.

        `known` is a solution from `state` that a search may start from, or ignore.
        """

    @property
    def provable(self) -> bool:
        """Whether `solve` usually ends early with a proof, rather than using all its time."""
        return True


class KnownDistances(Ability):
    """Without it, a review solves from each position of the game."""

    @abstractmethod
    def distances(self, states: Sequence[Any], budget: Budget) -> list[int | None] | None:
        """Exact moves left from each state (None: no way). None: solve from each after all."""


@dataclass(frozen=True)
class AnswerField:
    """For the API's description. `shape` is `int` or `str`, in any depth of `list[...]`."""

    name: str
    shape: Any
    meaning: str


class ExtraFields(Ability):
    """Without it, the API's answer has only the fields that all kinds share."""

    answer_fields: ClassVar[Sequence[AnswerField]]

    @abstractmethod
    def fields(self, solution: Solution, budget: Budget) -> dict[str, Any]:
        """The values of `answer_fields`."""


# The plain searches, which the search page animates


class OwnSearches(Ability):
    """Without it: breadth-first, bidirectional if the goals are known, and depth-first."""

    @abstractmethod
    def algorithms(self) -> Sequence[Algorithm]:
        """Those that suit this puzzle. The first always finds a shortest solution."""


class KnownGoals(Ability):
    """Without it, no search can run backwards."""

    @abstractmethod
    def goals(self) -> Sequence[Any]:
        """Every goal state."""

    def predecessors(self: Any, state: Any) -> Iterator[tuple[str, Any]]:
        """The edges into `state`. Override this unless every move can be reversed."""
        for move, other in self.neighbors(state):
            if (back := reverse_of(self, state, move)) is None:
                name = type(self).__name__
                raise NotImplementedError(f"{name} cannot reverse {move}; give it predecessors.")
            yield back, other


class OwnGraph(Ability):
    """Without it, the plain searches go from state to state by `neighbors`."""

    @abstractmethod
    def problem(self, state: Any) -> Problem:
        """The graph that the plain searches explore. Its nodes need not be states."""


# Every `Puzzle` has these methods now. The names are public, so they stay, and add nothing.
class BriefWords(Ability): ...


class Shorthand(Ability): ...


class Notation(Ability): ...


class FairStars(Ability): ...


class NamedNodes(Ability): ...


class NodesOnBoard(Ability): ...


class NodesAsBoards(Ability): ...


def reverse_of(puzzle: object, state: Any, move: str) -> str | None:
    return puzzle.reverse(state, move) if isinstance(puzzle, Reversible) else None
