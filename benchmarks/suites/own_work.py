"""A class of forty, each with work of their own: all at once, against one by one."""

import base64
import re
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from random import Random

from benchmarks.clients import Client, health_waits, link_to, memory_of
from benchmarks.measure import Row, duration
from solvers.puzzles import get_kind
from solvers.search.budget import Budget
from tests import photos
from tests.servers import running_server

CLASS, MOST_SHARE, LONGEST_WAIT, MOST_MEGABYTES = 40, 0.65, 0.1, 1500

Task = Callable[[Client], None]


def send_photo(photo: str, client: Client) -> None:
    client.ask("/api/v1/maze/solve", body={"picture": photo})


def open_search(link: str, client: Client) -> None:
    algorithms = re.findall(r'data-algorithm="([^"]*)"', client.ask(f"{link}/search").decode())
    client.ask(f"/fragments{link}/close-up", {"algorithm": algorithms[0], "step": 0})
    for algorithm in algorithms:
        client.ask(f"/fragments{link}/trace", {"algorithm": algorithm})


def photo_tasks() -> Iterator[Task]:
    for rng in map(Random, range(CLASS)):
        data = photos.photographed(photos.printed_maze(rng)[0], rng, 4000)[0]
        yield partial(send_photo, base64.b64encode(data).decode())


def search_tasks() -> Iterator[Task]:
    for seed in range(CLASS):
        board = get_kind("eight").generator.make(str(seed), {}, Budget(30))
        yield partial(open_search, link_to("eight", board.text()))


def attend(tasks: Sequence[Task], at_once: int) -> tuple[float, Counter[int], list[float], int]:
    """On a fresh server: the time, the statuses, a player's waits and the peak of memory."""
    with running_server(FEWEST_WARM_UP="true") as server, ThreadPoolExecutor(at_once) as pool:
        time.sleep(10)  # for it to warm up
        clients, peak = [Client(server.url) for _ in tasks], 0
        with health_waits(server.url, with_moves=True) as waits:
            began = time.perf_counter()
            jobs = [pool.submit(task, one) for task, one in zip(tasks, clients, strict=True)]
            while wait(jobs, 0.5).not_done:
                peak = max(peak, memory_of(server.process.pid))
            taken = time.perf_counter() - began
        for job in jobs:
            job.result()
    return taken, sum((one.statuses for one in clients), Counter()), waits, peak


def rows(_arguments: Namespace) -> Iterator[Row]:
    for name, make in (("12-megapixel photo", photo_tasks), ("search page", search_tasks)):
        tasks = list(make())
        alone, (taken, statuses, waits, peak) = attend(tasks, 1)[0], attend(tasks, CLASS)
        share, longest = taken / alone, max(waits)
        yield Row(
            f"{CLASS} clients, each with their own {name}",
            duration(taken),
            f"one by one {duration(alone)}",
            f"{share:.2f}; statuses {dict(statuses)}",
            f"{MOST_SHARE}, none refused",
            share <= MOST_SHARE and set(statuses) == {200},
        )
        typical = f"median {duration(sorted(waits)[len(waits) // 2])}"
        yield Row(
            "A move or /healthz meanwhile",
            f"at most {duration(longest)}",
            "",
            f"{len(waits)} requests, {typical}",
            duration(LONGEST_WAIT),
            longest <= LONGEST_WAIT,
        )
        yield Row("Memory", f"{peak} MB", "", "", f"{MOST_MEGABYTES} MB", peak <= MOST_MEGABYTES)
