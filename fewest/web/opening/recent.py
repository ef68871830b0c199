"""The puzzles that a process keeps between requests, only to save unpacking and solving again."""

from threading import Lock
from typing import Generic, TypeVar

from cachetools import Cache, LRUCache

from solvers import limits
from solvers.kind import AnyKind
from solvers.play.opened import Opened

Kept = TypeVar("Kept", bound=Opened)

KEPT_PUZZLES = 48
KEPT_BYTES = 100 * limits.MEGABYTE


class Recent(Generic[Kept]):
    def __init__(self) -> None:
        self._items: LRUCache[tuple[str, str], Kept] = LRUCache(KEPT_PUZZLES)
        self._lock = Lock()

    def get(self, kind: AnyKind, puzzle_id: str) -> Kept | None:
        with self._lock:
            if found := self._items.get((kind.name, puzzle_id)):
                self._shed_weight()
            return found

    def add(self, opened: Kept) -> Kept:
        with self._lock:
            kept = self._items.setdefault((opened.kind.name, opened.id), opened)
            self._shed_weight()
            return kept

    def _shed_weight(self) -> None:
        """The cache weighs an item only once, and puzzles grow as they are solved and played."""
        # Reading through the base class does not count as a use.
        weight = sum(Cache.__getitem__(self._items, key).weight for key in self._items)
        while weight > KEPT_BYTES and len(self._items) > 1:
            weight -= self._items.popitem()[1].weight
