"""The one queue for heavy work. Addresses take turns, and so do the browsers at one address."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from threading import RLock, Thread

from cachetools import LRUCache

from fewest.web.work.jobs import Answer, Job
from solvers.search.budget import CORES

# Requests that wait or are being worked on. Each holds one of the server's threads.
PLACES = 128


@dataclass(eq=False)
class Place:
    """One request's. Identical requests have the same job and answer."""

    address: str
    ticket: str  # `browser.request`, from our own pages
    job: Job
    is_urgent: bool = False  # a player is waiting to move
    is_download: bool = False
    answer: Future[Answer] = field(default_factory=Future)
    since: float = field(default_factory=time.perf_counter)

    @property
    def client(self) -> tuple[str, str]:
        return self.address, self.ticket.partition(".")[0]

    @property
    def is_waiting(self) -> bool:
        return not (self.answer.running() or self.answer.done())


class Queue:
    def __init__(self, workers: Sequence[Callable[[Job], Answer]]) -> None:
        self.free, self.places = list(workers), list[Place]()
        self._lock, self._running = RLock(), list[Place]()
        self._most_downloads = max(1, len(workers) - 1)  # a page's many short jobs need the other
        self._last_turn: LRUCache[object, float] = LRUCache(10_000)

    def twin(self, key: bytes | None) -> Place | None:
        with self._lock:
            unanswered = (place for place in self.places if not place.answer.done())
            return next((place for place in unanswered if key and place.job.key == key), None)

    def join(self, place: Place) -> None:
        """With no room, whoever holds the most places loses their latest. That may be this one."""
        with self._lock:
            if twin := self.twin(place.job.key):
                place.job, place.answer = twin.job, twin.answer
            self.places.append(place)
            if len(self.places) > PLACES:
                held = Counter(name for one in self.places for name in (one.address, one.client))
                self.leave(
                    max(self.places, key=lambda p: (held[p.address], held[p.client], p.since))
                )
            self._start_next()

    def leave(self, place: Place) -> None:
        """A job that nobody waits for is dropped, or stopped."""
        with self._lock:
            self.places = [one for one in self.places if one is not place]
            if place.answer.running() and all(one.job is not place.job for one in self.places):
                place.job.cancel()

    def ahead_of(self, place: Place) -> int:
        """Roughly how many jobs go first."""
        with self._lock:
            first = (p for p in self.places if p.is_waiting and self._rank(p) < self._rank(place))
            return len({one.answer for one in first} - {place.answer})

    def _rank(self, place: Place) -> tuple[float, bool, float, float]:
        address, client = (self._last_turn.get(name, 0) for name in (place.address, place.client))
        return address, not place.is_urgent, client, place.since

    def _start_next(self) -> None:
        has_room = sum(one.is_download for one in self._running) < self._most_downloads
        ready = [p for p in self.places if p.is_waiting and (has_room or not p.is_download)]
        if ready and self.free:
            place = min(ready, key=self._rank)
            self._last_turn[place.address] = self._last_turn[place.client] = time.perf_counter()
            place.job.threads = max(1, CORES // len({one.answer for one in ready + self._running}))
            place.answer.set_running_or_notify_cancel()
            self._running.append(place)
            Thread(target=self._run, args=[self.free.pop(), place], daemon=True).start()
            self._start_next()

    def _run(self, worker: Callable[[Job], Answer], place: Place) -> None:
        try:
            settle = partial(place.answer.set_result, worker(place.job))
        except Exception as error:
            settle = partial(place.answer.set_exception, error)
        with self._lock:  # first, so that whoever is answered finds the worker free
            self._running.remove(place)
            self.free.append(worker)
            self._start_next()
        settle()
