"""A class arrives together at a server that has just started, with an empty data folder."""

import re
import tempfile
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier, Event
from typing import NamedTuple

from benchmarks.clients import Client, health_waits, link_to
from benchmarks.measure import Row, duration
from tests.servers import running_server

CLASS, DOWNLOADERS = 40, 2
MOST_SLOWDOWN, LONGEST_HEALTH_WAIT = 3, 0.1

GAME = link_to("eight", "7 2 4/5 0 6/8 3 1")
LARGE = link_to("sliding", "21 9 3 14 7/18 1 24 11 5/12 20 0 16 2/23 6 15 8 19/4 17 10 13 22")
PICTURED = link_to("eight", "6 4 7/8 5 0/3 2 1")


def open_game(client: Client) -> None:
    client.ask("/")
    client.ask(GAME)
    client.ask(f"/fragments{GAME}/par", {})


def open_search(client: Client) -> None:
    algorithms = re.findall(r'data-algorithm="([^"]*)"', client.ask(f"{GAME}/search").decode())
    client.ask(f"/fragments{GAME}/close-up", {"algorithm": algorithms[0], "step": 0})
    for algorithm in algorithms:
        client.ask(f"/fragments{GAME}/trace", {"algorithm": algorithm})


def open_solution(client: Client) -> None:
    client.ask(f"{LARGE}/solution")
    answer = client.ask(f"/fragments{LARGE}/solve", {"seconds": 2})
    assert re.search(rb'data-length="[1-9]', answer), answer[:300]


VISITS: dict[str, Callable[[Client], None]] = {
    "the home page and a game": open_game,
    "its search page, with every trace": open_search,
    "a 5×5 solution": open_solution,
}


class Lesson(NamedTuple):
    times: list[list[float]]  # each client's, for each visit
    statuses: Counter[int]
    health: list[float]
    pictures: int


def lesson(clients: int) -> Lesson:
    together, over, numbers = Barrier(clients), Event(), count()

    def attend(client: Client) -> list[float]:
        together.wait()
        times = []
        for visit in VISITS.values():
            began = time.perf_counter()
            visit(client)
            times.append(time.perf_counter() - began)
        return times

    def download(client: Client) -> None:
        while not over.is_set():  # the number makes each a picture that has not been drawn yet
            assert client.ask(f"{PICTURED}/solution.png?copy={next(numbers)}").startswith(
                b"\x89PNG"
            )

    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(FEWEST_DATA_DIR=folder, FEWEST_WARM_UP="true") as server,
        health_waits(server.url) as health,
        ThreadPoolExecutor(clients + DOWNLOADERS) as pool,
    ):
        downloads = [pool.submit(download, Client(server.url)) for _ in range(DOWNLOADERS)]
        pupils = [Client(server.url) for _ in range(clients)]
        try:
            times = list(pool.map(attend, pupils))
        finally:
            over.set()
        for one in downloads:
            one.result()
    return Lesson(times, sum((one.statuses for one in pupils), Counter()), health, next(numbers))


def rows(arguments: Namespace) -> Iterator[Row]:
    alone, crowd = lesson(1), lesson(CLASS)
    for at, name in enumerate([*VISITS, "all three"]):
        part = slice(at, at + 1) if at < len(VISITS) else slice(None)
        one = sum(alone.times[0][part])
        p95 = sorted(sum(times[part]) for times in crowd.times)[round(0.95 * CLASS) - 1]
        yield Row(
            f"{CLASS} clients open {name}",
            f"p95 {duration(p95)}",
            f"one alone {duration(one)}",
            f"{p95 / one:.1f}×",
            f"{MOST_SLOWDOWN}×",
            p95 <= MOST_SLOWDOWN * one,
        )
    refused = crowd.statuses.total() - crowd.statuses[200]
    yield Row("Refused", f"{refused} of {crowd.statuses.total()}", "", "", "none", not refused)
    yield Row(
        f"/healthz, beside them and {crowd.pictures} PNG downloads",
        f"at most {duration(max(crowd.health))}",
        f"beside one client {duration(max(alone.health))}",
        f"{len(crowd.health)} requests",
        duration(LONGEST_HEALTH_WAIT),
        max(crowd.health) <= LONGEST_HEALTH_WAIT,
    )
