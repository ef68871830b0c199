"""The one queue for heavy work. Addresses take turns, and so do the browsers at one address."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from threading import Condition, Thread

from cachetools import LRUCache
from werkzeug.exceptions import ServiceUnavailable

from fewest.web.work.jobs import Answer, Job
from solvers.words import phrase

# Requests that wait or are being worked on. Each holds one of the server's threads.
PLACES = 128
RETRY_SECONDS = 2


class Busy(ServiceUnavailable):
    def __init__(self) -> None:
        why = phrase("The server is busy with other searches.")
        super().__init__(why, retry_after=RETRY_SECONDS)


@dataclass(eq=False)
class Work:
    job: Job
    key: bytes | None  # what identical requests know it by
    is_urgent: bool  # a player is waiting to move
    is_download: bool = False
    answer: Future[Answer] = field(default_factory=Future)


@dataclass(eq=False)
class Place:
    """One request's. Several may wait for the same work."""

    address: str
    ticket: str  # `browser.request`, from our own pages
    work: Work
    since: float = field(default_factory=time.monotonic)
    is_lost: bool = False

    @property
    def client(self) -> tuple[str, str]:
        return self.address, self.ticket.partition(".")[0]


class Queue:
    """Each worker is a function that answers a piece of work, and has a thread of its own."""

    def __init__(self, workers: Sequence[Callable[[Work], Answer]]) -> None:
        self._changed = Condition()
        self._unstarted, self._workers = list(workers), len(workers)
        self._places: list[Place] = []
        self._running: list[Work] = []
        self._turns = count(1)
        self._last_turn: LRUCache[object, int] = LRUCache(10_000)

    @property
    def has_free_worker(self) -> bool:
        return self.load < self._workers

    @property
    def load(self) -> int:
        with self._changed:
            return len({*self._running, *(place.work for place in self._waiting())})

    def has(self, key: bytes) -> bool:
        return self._work_for(key) is not None

    def join(self, place: Place) -> None:
        """With no room, whoever holds the most places loses their latest. That may be this one."""
        with self._changed:
            place.work = self._work_for(place.work.key) or place.work
            self._places.append(place)
            if len(self._places) > PLACES:
                held = Counter(name for one in self._places for name in (one.address, one.client))
                greediest = max(
                    self._places, key=lambda one: (held[one.address], held[one.client], one.since)
                )
                greediest.is_lost = True
                self.leave(greediest)
            if self._unstarted and self.load > self._workers - len(self._unstarted):
                Thread(target=self._serve, args=[self._unstarted.pop()], daemon=True).start()
            self._changed.notify()

    def leave(self, place: Place) -> None:
        """Work that nobody waits for is dropped, or stopped."""
        with self._changed:
            if place in self._places:
                self._places.remove(place)
            work = place.work
            if all(one.work is not work for one in self._places) and work.answer.running():
                work.job.cancel()

    def ahead_of(self, address: str, ticket: str) -> int | None:
        """Roughly how many pieces of work go first. None unless that request is waiting."""
        with self._changed:
            in_turn = sorted(self._waiting(), key=self._rank)
        for at, place in enumerate(in_turn):
            if (place.address, place.ticket) == (address, ticket):
                return len({one.work for one in in_turn[:at]} - {place.work})
        return None

    def _work_for(self, key: bytes | None) -> Work | None:
        with self._changed:
            works = (place.work for place in self._places if not place.work.answer.done())
            return next((work for work in works if key and work.key == key), None)

    def _waiting(self) -> list[Place]:
        answers = ((place, place.work.answer) for place in self._places)
        return [place for place, answer in answers if not (answer.running() or answer.done())]

    def _startable(self) -> list[Place]:
        """Downloads leave a worker free, since a page's many short jobs would each wait for one."""
        has_room = sum(work.is_download for work in self._running) < max(1, self._workers - 1)
        return [place for place in self._waiting() if has_room or not place.work.is_download]

    def _rank(self, place: Place) -> tuple[int, bool, int, float]:
        address, client = (self._last_turn.get(name, 0) for name in (place.address, place.client))
        return address, not place.work.is_urgent, client, place.since

    def _serve(self, worker: Callable[[Work], Answer]) -> None:
        while True:
            with self._changed:
                place = min(self._changed.wait_for(self._startable), key=self._rank)
                self._last_turn[place.address] = self._last_turn[place.client] = next(self._turns)
                self._running.append(work := place.work)
                work.answer.set_running_or_notify_cancel()
            try:
                work.answer.set_result(self._done_by(worker, work))
            except Exception as error:
                work.answer.set_exception(error)
            del place, work  # an idle worker must not keep the last job's files

    def _done_by(self, worker: Callable[[Work], Answer], work: Work) -> Answer:
        try:
            return worker(work)
        finally:
            with self._changed:
                self._running.remove(work)
                self._changed.notify()
