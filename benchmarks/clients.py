"""What the benchmarks of a whole server share. They use loopback, and Linux's /proc."""

import json
import multiprocessing
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import urlencode

from solvers.play.answers import link_fields
from solvers.puzzles import get_kind
from tests.servers import family_of, megabytes


class Client:
    """One connection, which counts the statuses that it gets."""

    def __init__(self, url: str) -> None:
        self._line = HTTPConnection(url.removeprefix("http://"), timeout=180)
        self.statuses: Counter[int] = Counter()

    def ask(self, path: str, form: dict[str, Any] | None = None, body: object = None) -> bytes:
        sent, kind = urlencode(form or {}), "application/x-www-form-urlencoded"
        if body is not None:
            sent, kind = json.dumps(body), "application/json"
        method = "GET" if form is None and body is None else "POST"
        self._line.request(method, path, sent or None, {"Content-Type": kind})
        response = self._line.getresponse()
        self.statuses[response.status] += 1
        return response.read()


def link_to(kind_name: str, text: str) -> str:
    """Without asking a server, which would warm it."""
    kind = get_kind(kind_name)
    return str(link_fields(kind, kind.read(text))["link"])


def memory_of(pid: int) -> int:
    """In MB, with all its workers."""
    return round(sum(map(megabytes, family_of(pid))))


@contextmanager
def health_waits(url: str, with_moves: bool = False) -> Iterator[list[float]]:
    """Filled when the block ends. It asks from a process of its own, so clients cannot delay it."""
    ours, theirs = multiprocessing.Pipe()
    prober = multiprocessing.Process(target=_probe, args=(url, theirs, with_moves))
    prober.start()
    waits: list[float] = []
    try:
        yield waits
    finally:
        ours.send("stop")
        waits += ours.recv()
        prober.join()


def _probe(url: str, line: Connection, with_moves: bool) -> None:
    move = f"/fragments{link_to('maze', 'S..G')}/play", {"inputs": '["key:right"]'}
    waits = []
    for request in cycle([("/healthz", None), *[move] * with_moves]):
        if line.poll(0.05):
            break
        began, client = time.perf_counter(), Client(url)
        client.ask(*request)
        waits.append(time.perf_counter() - began if client.statuses[200] else float("inf"))
    line.send(waits)
