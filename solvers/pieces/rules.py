"""A tray of pieces that slide, one of which, the hero, must reach its goal."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from itertools import groupby, pairwise
from random import Random
from typing import ClassVar, Self

from solvers.abilities import (
    Gestures,
    JoinedMoves,
    KnownDistances,
    OwnGraph,
    OwnSearches,
    OwnSolver,
    Reversible,
)
from solvers.building.editing import Cell, read_drag
from solvers.errors import IllegalMove, OutOfBudget, quote
from solvers.grids import walking
from solvers.pieces.atlas import MOST_POSITIONS, Atlas, kept_atlas
from solvers.pieces.search import search
from solvers.pieces.space import Space, cell_names, move_of
from solvers.pieces.tracks import Piece, State, Track, bits, stride_for, track_for
from solvers.puzzle import Puzzle
from solvers.search import catalogue
from solvers.search.budget import Budget
from solvers.search.problem import Problem
from solvers.search.solution import Solution, solved, unsolvable
from solvers.words import Phrase, capitalised, joined, phrase, place

_ARROWS = {"u": "↑", "d": "↓", "l": "←", "r": "→"}


@dataclass(frozen=True)
class Tray(
    Puzzle[State],
    Gestures,
    JoinedMoves,
    Reversible,
    OwnSolver,
    KnownDistances,
    OwnGraph,
    OwnSearches,
):
    """A move is one piece's whole journey, as its first cell before and after: `3,1:4,2`."""

    rows: int
    columns: int
    walls: frozenset[Cell]
    pieces: tuple[Piece, ...]  # the hero, and then the others by name

    in_lanes: ClassVar[bool]  # whether a piece slides only along its length
    largest_side: ClassVar[int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "pieces", (self.pieces[0], *sorted(self.pieces[1:])))

    @property
    @abstractmethod
    def goal(self) -> Cell:
        """Where the hero's corner must come."""

    @abstractmethod
    def title(self, piece: int) -> Phrase:
        """As it stands inside a sentence: `the red car`."""

    @abstractmethod
    def obstacle(self, state: State) -> Phrase | None:
        """Why there is no solution, if a person can see that without a search."""

    @abstractmethod
    def way_out(self, state: State) -> int:
        """Cells that the hero has to pass over."""

    # Cells, spots and pieces

    @cached_property
    def stride(self) -> int:
        return stride_for(self.rows, self.columns)

    @cached_property
    def tracks(self) -> list[Track]:
        rows, columns, in_lanes = self.rows, self.columns, self.in_lanes
        return [
            track_for(rows, columns, shape, corner[shape[-1][0] > 0] if in_lanes else None)
            for _, shape, corner in self.pieces
        ]

    @cached_property
    def space(self) -> Space:
        walls = sum(1 << self.spot_of(wall) for wall in self.walls)
        return Space(self.tracks, walls, self.spot_of(self.goal))

    @cached_property
    def start(self) -> State:  # type: ignore[override]
        stride = self.stride
        return tuple([row * stride + column for _, _, (row, column) in self.pieces])

    def spot_of(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell_of(self, spot: int) -> Cell:
        return divmod(spot, self.stride)

    def placed(self, state: State) -> tuple[Piece, ...]:
        return tuple(map(Piece.at, self.pieces, map(self.cell_of, state)))

    def bodies(self, state: State) -> list[int]:
        return [track.body << spot for track, spot in zip(self.tracks, state, strict=True)]

    def blocked(self, state: State, piece: int) -> int:
        bodies = self.bodies(state)
        return self.space.walls + sum(bodies) - bodies[piece]

    def ends(self, state: State, piece: int) -> list[int]:
        reach = self.tracks[piece].reach(state[piece], self.blocked(state, piece))
        return list(bits(reach ^ 1 << state[piece]))

    def route(self, state: State, piece: int, end: int) -> list[int]:
        return self.tracks[piece].route(state[piece], end, self.blocked(state, piece))

    def drawn_rows(self) -> list[str]:
        marks = {cell: piece.name for piece in self.pieces for cell in piece.cells}
        marks |= dict.fromkeys(self.walls, "#")
        return [
            "".join(marks.get((row, column), ".") for column in range(self.columns))
            for row in range(self.rows)
        ]

    # Moves

    def neighbors(self, state: State) -> Iterator[tuple[str, State]]:
        bodies = self.bodies(state)
        taken = self.space.walls + sum(bodies)
        for piece, (track, spot) in enumerate(zip(self.tracks, state, strict=True)):
            for end in bits(track.reach(spot, taken - bodies[piece]) ^ 1 << spot):
                yield move_of(track, spot, end), (*state[:piece], end, *state[piece + 1 :])

    def moves(self, state: State) -> list[str]:
        return [move for move, _ in self.neighbors(state)]

    def apply(self, state: State, move: str) -> State:
        piece, end = self.read_move(state, move)
        if end not in self.ends(state, piece):
            raise self._cannot_get_there(piece)
        return (*state[:piece], end, *state[piece + 1 :])

    def read_move(self, state: State, move: str) -> tuple[int, int]:
        """The piece, and the spot where it would end."""
        names, cells = cell_names(self.stride), move.split(":")
        if len(cells) != 2 or not all(cell in names for cell in cells):
            raise IllegalMove(
                phrase(
                    "{move} is not a move. Give a piece's first cell before and after, "
                    "as in 0,2:1,2.",
                    move=quote(move),
                )
            )
        first, last = map(names.index, cells)
        for piece, (track, spot) in enumerate(zip(self.tracks, state, strict=True)):
            if spot + track.offsets[0] == first:
                return piece, spot + last - first
        raise IllegalMove(phrase("No piece begins at {place}.", place=place(*self.cell_of(first))))

    def is_goal(self, state: State) -> bool:
        return state[0] == self.space.goal

    def reverse(self, state: State, move: str) -> str:
        return ":".join(reversed(move.split(":")))

    def joined(self, state: State, move: str, following: str) -> list[str] | None:
        (first, rest), (resumed, last) = move.split(":"), following.split(":")
        if rest != resumed:
            return None
        return [] if first == last else [f"{first}:{last}"]

    # Words

    def describe(self, state: State, move: str) -> Phrase:
        piece, legs = self.legs(state, move)
        words = [
            phrase("{direction} {n}", direction=walking.direction_words(step), n=count)
            for step, count in legs
        ]
        way = joined(words, phrase("{first}, then {second}", first="", second=""))
        return phrase("Slide {piece} {way}", piece=self.title(piece), way=way)

    def nudge(self, state: State, move: str) -> Phrase:
        piece, ((step, _), *_) = self.legs(state, move)
        direction = walking.direction_words(step)
        return phrase("Move {piece} {direction}.", piece=self.title(piece), direction=direction)

    def shorthand(self, state: State, move: str) -> str:
        piece, legs = self.legs(state, move)
        return self.pieces[piece].name + "".join(f"{_ARROWS[step]}{n}" for step, n in legs)

    def course(self, states: Sequence[State], move: str) -> list[tuple[float, float]]:
        piece, end = self.read_move(states[0], move)
        shape = self.pieces[piece].shape
        down, across = (sum(axis) / len(shape) + 0.5 for axis in zip(*shape, strict=True))
        way = map(self.cell_of, self.route(states[0], piece, end))
        return [(row + down, column + across) for row, column in way]

    def begun_at(self, state: State) -> Self:
        return replace(self, pieces=self.placed(state))

    def legs(self, state: State, move: str) -> tuple[int, list[tuple[str, int]]]:
        """The piece, and each straight part of its way as a direction and a length."""
        piece, end = self.read_move(state, move)
        letters = {-self.stride: "u", self.stride: "d", -1: "l", 1: "r"}
        steps = (letters[after - spot] for spot, after in pairwise(self.route(state, piece, end)))
        return piece, [(step, len(list(run))) for step, run in groupby(steps)]

    def _cannot_get_there(self, piece: int) -> IllegalMove:
        return IllegalMove(capitalised(phrase("{piece} cannot go there.", piece=self.title(piece))))

    # Gestures. They name a piece and not its place, so they mean the same after waiting in a queue.

    def interpret(self, state: State, gesture: str, detail: str) -> list[str]:
        if gesture == "at":
            cell = walking.cell_at(detail, self.rows, self.columns)
            return self._filling(state, self.spot_of(cell)) if cell else []
        name, _, rest = detail.partition(":")
        piece = next((at for at, one in enumerate(self.pieces) if one.name == name), None)
        if piece is None:
            return []
        row, column = corner = self.cell_of(state[piece])
        if gesture == "drag":
            row, column = read_drag(detail)[1]
        elif gesture == "step" and (step := walking.direction_move(rest)):
            row, column = walking.stepped(corner, step)
        elif gesture == "tap":
            row, column = self.cell_of(self._only_way(state, piece))
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise self._cannot_get_there(piece)
        end = self.spot_of((row, column))
        if end != state[piece] and end not in self.ends(state, piece):
            raise self._cannot_get_there(piece)
        return [] if end == state[piece] else [move_of(self.tracks[piece], state[piece], end)]

    def _only_way(self, state: State, piece: int) -> int:
        """A tapped piece goes as far as it can, if there is only one way for it to go."""
        routes = [self.route(state, piece, end) for end in self.ends(state, piece)]
        title = self.title(piece)
        if not routes:
            raise IllegalMove(capitalised(phrase("{piece} has no room to move.", piece=title)))
        if len({route[1] for route in routes}) > 1:
            choice = phrase("{piece} can go more than one way, so drag it.", piece=title)
            raise IllegalMove(capitalised(choice))
        straight = (way for way in routes if len({b - a for a, b in pairwise(way)}) == 1)
        return max(straight, key=len)[-1]

    def _filling(self, state: State, cell: int) -> list[str]:
        """A tap on an empty cell brings the nearest piece that can cover it."""
        offers = sorted(
            (len(self.route(state, piece, end)), move_of(track, state[piece], end))
            for piece, track in enumerate(self.tracks)
            for end in self.ends(state, piece)
            if (track.body << end & ~(track.body << state[piece])) >> cell & 1
        )
        if len(offers) > 1 and offers[0][0] == offers[1][0]:
            raise IllegalMove(phrase("More than one piece can go there. Drag the one you mean."))
        return [move for _, move in offers[:1]]

    # Searching

    def solve(self, state: State, budget: Budget, known: Sequence[str] | None = None) -> Solution:
        if self.is_goal(state):
            return solved([])
        if why := self.obstacle(state):
            return unsolvable(why)
        return search(self.space, state, budget)

    def atlas(self, state: State, most: int, budget: Budget) -> Atlas | None:
        """None if there is no solution, or if more than `most` positions can be reached."""
        node = self.space.node_of(state)
        if (kept := kept_atlas(self.space, node)) is not None:
            return kept if len(kept) <= most else None
        return None if self.obstacle(state) else Atlas.around(self.space, node, most, budget)

    def begun_at_par(self, par: int, most: int, rng: Random, budget: Budget) -> Self | None:
        """From a position `par` moves from the goal, or else from one of the farthest."""
        # Not a kept atlas, whose order depends on where it was begun.
        node = self.space.node_of(self.start)
        atlas = None if self.obstacle(self.start) else Atlas.around(self.space, node, most, budget)
        if atlas is None:
            return None
        layer = atlas.layers[min(par, len(atlas.layers) - 1)]
        state = self.space.state_of(atlas.node(rng.choice(layer)))
        return replace(self, pieces=self.placed(state))

    def distances(self, states: Sequence[State], budget: Budget) -> list[int | None] | None:
        try:
            atlas = self.atlas(states[0], MOST_POSITIONS, budget.part(budget.left / 2))
        except OutOfBudget:
            return None
        if atlas is None:
            return None
        return [atlas.distance(self.space.node_of(state)) for state in states]

    def least_moves(self, state: State) -> int:
        """The hero must move, and so must each piece on its way out."""
        way_out = self.way_out(state)
        blocking = sum(bool(body & way_out) for body in self.bodies(state)[1:])
        return 0 if self.is_goal(state) else 1 + blocking

    def looks_away(self, state: State) -> int:
        """How far the goal seems to someone who does not think ahead."""
        steps = map(abs, map(int.__sub__, self.cell_of(state[0]), self.goal))
        return sum(steps) + self.least_moves(state)

    def problem(self, state: State) -> Problem:
        """Pieces of one shape are kept in order, so that swapping two makes no new node."""
        tracks, walls = self.tracks, self.space.walls
        groups = [
            [other for other in range(1, len(tracks)) if tracks[other] is track]
            if piece and not self.in_lanes
            else [piece]
            for piece, track in enumerate(tracks)
        ]

        def ordered(spots: list[int], group: list[int]) -> list[int]:
            for piece, spot in zip(group, sorted([spots[one] for one in group]), strict=True):
                spots[piece] = spot
            return spots

        @lru_cache(50_000)
        def slides(track: Track, spot: int, taken: int) -> list[tuple[str, int]]:
            ends = bits(track.reach(spot, taken ^ track.body << spot) ^ 1 << spot)
            return [(move_of(track, spot, end), end) for end in ends]

        def neighbors(node: State) -> Iterator[tuple[str, State]]:
            taken = walls + sum(self.bodies(node))
            for piece, track in enumerate(tracks):
                for move, end in slides(track, node[piece], taken & track.swept):
                    after = [*node[:piece], end, *node[piece + 1 :]]
                    yield move, tuple(ordered(after, groups[piece]))

        return Problem(tuple(reduce(ordered, groups, list(state))), neighbors, self.is_goal)

    def algorithms(self) -> list[catalogue.Algorithm]:
        blocking = catalogue.Estimate(
            "blocking",
            phrase("pieces in the way"),
            phrase("one move to finish, and one for each piece that is in the way of it"),
            self.least_moves,
        )
        return [catalogue.BFS, catalogue.astar(blocking), catalogue.greedy(blocking), catalogue.DFS]

    def node_label(self, node: State) -> str:
        return walking.node_label(self.cell_of(node[0]))

    def node_state(self, node: State) -> State:
        return node
