"""From a URL to a puzzle. Recent puzzles are kept, only to save unpacking and solving again."""

import sys
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from flask import Flask, current_app, request, url_for
from werkzeug.routing import BaseConverter

from solvers import limits
from solvers.budget import Budget
from solvers.errors import BadId, InputError, TooLarge
from solvers.kind import AnyKind
from solvers.puzzle import AnyPuzzle
from solvers.puzzles import NAMES, get_kind
from solvers.scene import View
from solvers.solution import Solution
from solvers.solving import solve
from web import links
from web.boards import Board, draw
from web.guards import HEAVY_BYTES, take_slot

KEPT_PUZZLES = 48
KEPT_BYTES = 300 * limits.MEGABYTE
KEPT_STATES = 200_000
# A grid packs a cell into a bit, and its caches spend up to a hundred on it.
SWELLING = 100

# Why a game is being played goes with it to the pages around it, and back.
_OCCASION = ("daily", "level", "challenge")
_AROUND_A_GAME = (
    "play.page",
    "play.play",
    "review.page",
    "review.resume",
    "search.page",
    "share.with_moves",
    "solution.page",
)


class KindConverter(BaseConverter):
    regex = f"(?:{'|'.join(NAMES)})"

    def to_python(self, value: str) -> AnyKind:
        return get_kind(value)

    def to_url(self, value: AnyKind | str) -> str:
        return value if isinstance(value, str) else value.name


@dataclass
class Linked:
    """A puzzle that has an id."""

    kind: AnyKind
    puzzle: AnyPuzzle
    id: str
    packed_size: int = 0
    best: Solution | None = None  # from the start
    _replayed: tuple[list[str], list[Any]] | None = field(default=None, repr=False)

    @property
    def weight(self) -> int:
        """Roughly the bytes that it holds, with its solution and its last replay."""
        weight = SWELLING * self.packed_size + (sys.getsizeof(self.best.moves) if self.best else 0)
        if self._replayed:
            states = self._replayed[1]
            weight += len(states) * (limits.STATE_BYTES + sys.getsizeof(states[-1]))
        return weight

    def url(self, endpoint: str = "play.page", **query: Any) -> str:
        if endpoint in _AROUND_A_GAME and (request.view_args or {}).get("id") == self.id:
            query = {name: request.args.get(name) for name in _OCCASION} | query
        given = {name: value for name, value in query.items() if value not in (None, "")}
        url = url_for(endpoint, kind=self.kind, id=self.id, **given)
        return f"{url[:-1]}%2D" if url.endswith("-") else url  # chat programs drop a last "-"

    def draw(self, view: View, among_others: bool = False) -> Board:
        backdrop_url = self.url("exports.backdrop") if self.kind.backdrop else None
        return draw(self.kind, self.puzzle, view, backdrop_url, among_others)

    def solve(
        self, budget: Budget, state: Any = None, known: Sequence[str] | None = None
    ) -> Solution:
        """Like `solving.solve`, remembering the best answer from the start."""
        if state is not None and state != self.puzzle.start:
            return solve(self.puzzle, budget, state, known=known)
        if best := self.best:
            if best.optimal or best.status == "unsolvable":
                return best
            if known is None or len(best.moves) < len(known):
                known = best.moves
        solution = solve(self.puzzle, budget, known=known)
        if solution.status != "gave_up":
            self.best = solution
        return solution

    def replay(self, moves: Sequence[str]) -> list[Any]:
        """Scrubbing a long solution replays the same moves again and again."""
        wanted, last = list(moves), self._replayed
        if last and last[0][: len(wanted)] == wanted:
            return last[1][: len(wanted) + 1]
        states = self.puzzle.replay(wanted)
        if len(states) <= KEPT_STATES:
            self._replayed = (wanted, states)
        return states[:]


class Recent:
    def __init__(self) -> None:
        self._items: OrderedDict[tuple[str, str], Linked] = OrderedDict()
        self._lock = Lock()

    def get(self, kind: AnyKind, puzzle_id: str) -> Linked | None:
        with self._lock:
            if found := self._items.get((kind.name, puzzle_id)):
                self._items.move_to_end((kind.name, puzzle_id))
                self._drop_oldest()  # puzzles gain weight as they are solved and played
            return found

    def add(self, linked: Linked) -> Linked:
        with self._lock:
            kept = self._items.setdefault((linked.kind.name, linked.id), linked)
            self._drop_oldest()
            return kept

    def _drop_oldest(self) -> None:
        while len(self._items) > KEPT_PUZZLES or (
            len(self._items) > 1 and sum(item.weight for item in self._items.values()) > KEPT_BYTES
        ):
            self._items.popitem(last=False)


def install(app: Flask) -> None:
    app.url_map.converters["kind"] = KindConverter
    app.extensions["recent"] = Recent()


def load(kind: AnyKind, puzzle_id: str) -> Linked:
    """Raises `BadId`, which becomes a friendly 404."""
    recent: Recent = current_app.extensions["recent"]
    if found := recent.get(kind, puzzle_id):
        return found
    data = links.fetch(puzzle_id)
    if len(data) > HEAVY_BYTES:
        take_slot()
    try:
        puzzle = kind.unpack(data)
    except TooLarge:
        raise
    except InputError:
        raise BadId("This link is damaged, or it belongs to another kind of puzzle.") from None
    return recent.add(Linked(kind, puzzle, puzzle_id, len(data)))


def link(kind: AnyKind, puzzle: AnyPuzzle) -> Linked:
    """Give a puzzle its id, storing it if it is too large for a link."""
    data = puzzle.pack()
    recent: Recent = current_app.extensions["recent"]
    return recent.add(Linked(kind, puzzle, links.save(data), len(data)))
