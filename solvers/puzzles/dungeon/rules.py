"""Walking through a dungeon to its goal or, where it has none, to every key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solvers.abilities import (
    Gestures,
    KnownDistances,
    OwnSearches,
    OwnSolver,
    PlainDeadEnds,
    Reversible,
)
from solvers.errors import IllegalMove, quote
from solvers.grids import walking
from solvers.puzzle import Puzzle
from solvers.puzzles.dungeon import gestures, searching, wording
from solvers.puzzles.dungeon.layout import (
    ARROWS,
    FLOOR,
    GOAL,
    ICE,
    KEY_BITS,
    KEYS,
    MOVES,
    START,
    Layout,
    State,
    letters,
)
from solvers.puzzles.dungeon.reading import UNFINISHED, read_layout
from solvers.puzzles.dungeon.traps import Hope
from solvers.puzzles.dungeon.ways import PLACE, Numbers, Ways
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.grid import Cell
from solvers.search.remembering import remembered
from solvers.search.solution import Solution, solved, unsolvable
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, as_written, listing, phrase, plural


@dataclass(frozen=True)
class Dungeon(
    Layout,
    Puzzle[State],
    Reversible,
    Gestures,
    PlainDeadEnds,
    OwnSolver,
    KnownDistances,
    OwnSearches,
):
    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        return cls(read_layout(text, options).rows)

    def text(self) -> str:
        return "\n".join(self.rows) + (f"\n{UNFINISHED} = true" if self.lone_portals else "")

    def begun_at(self, state: State) -> Self:
        """The start is floor, so on ice, an arrow or a portal it would make another dungeon."""
        place, keys = state
        gone = START + "".join(door + door.lower() for door in letters(keys))
        if self.is_goal(state) or self.marks[place] not in FLOOR + gone:
            return self
        return self.with_marks(dict.fromkeys(self.places(gone), FLOOR) | {place: START})

    def summary(self) -> Phrase:
        size = as_written("{}×{}".format(*self.shape))
        if not self.all_keys:
            return size
        keys = self.all_keys.bit_count()
        return plural("{size}, {n} key", "{size}, {n} keys", keys, size=size)

    @cached_property
    def start(self) -> State:  # type: ignore[override]
        return self.marks.index(START), 0

    def neighbors(self, state: State) -> Iterator[tuple[str, State]]:
        for move in MOVES:
            if after := self.after(state, move):
                yield move, after

    def moves(self, state: State) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def apply(self, state: State, move: str) -> State:
        if move not in self.offsets:
            steps = listing(list(MOVES), "or")
            raise IllegalMove(
                phrase("{move} is not a step here; use {steps}.", move=quote(move), steps=steps)
            )
        if after := self.after(state, move):
            return after
        raise IllegalMove(wording.why_barred(self, state[0] + self.offsets[move]))

    def is_goal(self, state: State) -> bool:
        return self.marks[state[0]] == GOAL if self.has_goal else state[1] == self.all_keys

    def reverse(self, state: State, move: str) -> str | None:
        back = walking.OPPOSITE[move]
        return back if self.after(self.apply(state, move), back) == state else None

    def describe(self, state: State, move: str) -> Phrase:
        return wording.describe(self, state, move)

    def describe_briefly(self, state: State, move: str) -> Phrase:
        takes_a_key = self.apply(state, move)[1] != state[1]
        return self.describe(state, move) if takes_a_key else walking.describe_briefly(move)

    def nudge(self, state: State, move: str) -> Phrase:
        return walking.nudge(move)

    def interpret(self, state: State, gesture: str, detail: str) -> list[str]:
        if gesture == "at":
            cell = walking.cell_at(detail, *self.shape)
            return gestures.tap(self, state, self.place(cell)) if cell else []
        if gesture not in ("key", "swipe") or not (move := walking.direction_move(detail)):
            return []
        return gestures.swipe(self, state, move) if gesture == "swipe" else [move]

    def node_label(self, node: State) -> str:
        held = "".join(key for key, bit in KEY_BITS.items() if node[1] & bit)
        return f"{walking.node_label(self.cell(node[0]))} {held.upper()}".strip()

    def course(self, states: Sequence[State], move: str) -> list[tuple[float, float]]:
        """A walk through a portal is marked only where it sets out."""
        first, last = self.node_spot(states[0]), self.node_spot(states[-1])
        is_carried = any(self.marks[spot].isdigit() for spot, _ in states[1:])
        return [
            first,
            walking.node_spot(walking.stepped(self.cell(states[0][0]), move))
            if is_carried
            else last,
        ]

    def node_spot(self, node: State) -> tuple[float, float]:
        return walking.node_spot(self.cell(node[0]))

    @cached_property
    def _aims(self) -> list[tuple[Cell, int]]:
        places = self.places(GOAL if self.has_goal else KEYS)
        return [(self.cell(place), KEY_BITS.get(self.marks[place], 0)) for place in places]

    def by_eye(self, state: State) -> int:
        """The rows plus the columns to the nearest goal or, with none, to a key still wanted."""
        row, column = self.cell(state[0])
        aims = (cell for cell, key in self._aims if not key & state[1])
        return min((abs(row - down) + abs(column - across) for down, across in aims), default=0)

    def algorithms(self) -> list[catalogue.Algorithm]:
        # One move over ice or through a portal can cover any distance.
        if ICE in self.marks or self.twins:
            return [catalogue.BFS, catalogue.DFS]
        aim = phrase("the nearest goal") if self.has_goal else phrase("the nearest missing key")
        meaning = phrase("the rows plus the columns to {aim}", aim=aim)
        nearest = catalogue.Estimate("manhattan", phrase("Manhattan"), meaning, self.by_eye)
        return [catalogue.BFS, catalogue.astar(nearest), catalogue.greedy(nearest), catalogue.DFS]

    @cached_property
    def ways(self) -> Ways:
        return Ways(self)

    @cached_property
    def _hope(self) -> Hope | None:
        """None where every step can be taken back."""
        can_trap = self.twins or any(mark in self.marks for mark in ICE + ARROWS)
        return Hope(self.ways) if can_trap else None

    def dead_end(self, state: State) -> Phrase | None:
        if self._hope is None or self._hope.remains(state):
            return None
        if self.has_goal:
            return phrase("You are trapped: the goal can no longer be reached.")
        return phrase("You are trapped: you can no longer collect every key.")

    @remembered
    def _moves_left(self, budget: Budget) -> Numbers:
        return searching.moves_left(self.ways, budget)

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None]:
        counts = self._moves_left(budget)[list(map(self.ways.position, states))].tolist()
        return [count - 1 if count else None for count in counts]

    @remembered
    def reachable(self, budget: Budget) -> NDArray[np.bool_]:
        """In an unsolvable dungeon, the places where the walker can stop."""
        return self._places_of(searching.explore(self.ways, self.start, budget).positions)

    def _places_of(self, positions: Numbers) -> NDArray[np.bool_]:
        reached = np.zeros(len(self.marks), np.bool_)
        reached[positions & PLACE] = True
        return reached

    def solve(self, state: State, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        moves, positions = searching.explore(self.ways, state, budget)
        if moves is not None:
            return solved(moves, None, "keys", len(positions))
        reached = self._places_of(positions)
        keys = sum(bit for key, bit in KEY_BITS.items() if reached[self.holds(key)].any())
        why = wording.why_unsolvable(self, reached, keys | state[1], len(positions))
        return unsolvable(why, "keys", len(positions))
