"""`python -m benchmarks.load`: players on loopback, alone and beside hard solves. Linux only."""

import argparse
import html
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from http.client import HTTPConnection
from random import Random
from statistics import quantiles
from typing import Any
from unittest.mock import patch
from urllib.parse import urlencode

from benchmarks.clients import memory_of
from tests.servers import ROOT, fetch, running_server

PLAYERS, SOLVERS = 50, 16
PLAYED_KINDS = ("eight", "maze", "lock", "sliding")
PAUSE_SECONDS = 0.5  # between a player's moves, on average
HINT_SHARE = 0.1
# Compiled searches, and a plain one that holds the interpreter's lock.
HARD = (("5x5", "auto"), ("6x6", "auto"), ("5x5", "auto"), ("4x4", "astar"))


class Phase:
    def __init__(self, url: str, seconds: float) -> None:
        self.host = url.removeprefix("http://")
        self.seconds = seconds
        self.over = threading.Event()
        self.times: dict[str, list[float]] = defaultdict(list)
        self.statuses: Counter[tuple[str, int]] = Counter()
        self._counting = threading.Lock()

    def post(self, line: HTTPConnection, what: str, path: str, body: str) -> tuple[int, str, float]:
        form = "application/json" if what == "solve" else "application/x-www-form-urlencoded"
        began, status, text, wait = time.perf_counter(), 0, "", 1.0
        try:
            line.request("POST", path, body, {"Content-Type": form})
            response = line.getresponse()
            status, text = response.status, response.read().decode()
            wait = float(response.getheader("Retry-After", 0))
        except OSError:
            line.close()
        with self._counting:
            self.times[f"{what} {status}"].append(time.perf_counter() - began)
            self.statuses[what, status] += 1
        return status, text, wait

    def play(self, number: int, link: str) -> None:
        rng, line, history = Random(number), HTTPConnection(self.host, timeout=60), ""
        while not self.over.wait(rng.uniform(0, 2 * PAUSE_SECONDS)):
            what = "hint" if rng.random() < HINT_SHARE else "move"
            if what == "hint":
                entry = "hint:3"
            elif "/lock/" in link:
                entry = f"move:{rng.randint(1, 3)}{rng.choice('+-')}"
            else:
                entry = f"key:{rng.choice(['up', 'down', 'left', 'right'])}"
            form = urlencode({"history": history, "inputs": json.dumps([entry])})
            status, text, _ = self.post(line, what, f"/fragments{link}/play", form)
            if status == 200 and (found := re.search('data-history="([^"]*)"', text)):
                starts_again = "data-solved" in text or found[1].count("/") > 100
                history = "" if starts_again else html.unescape(found[1])

    def solve(self, number: int, asked: dict[str, Any]) -> None:
        rng, line, wait = Random(number), HTTPConnection(self.host, timeout=60), 0.0
        while not self.over.wait(wait + rng.uniform(0, 0.5)):
            fresh = {**asked, "seconds": rng.uniform(1.9, 2.1)}  # or one answer would serve for all
            wait = self.post(line, "solve", "/api/v1/sliding/solve", json.dumps(fresh))[2]

    def run(self, links: list[str], solves: list[dict[str, Any]]) -> "Phase":
        jobs: list[tuple[Any, Any]] = [(self.play, job) for job in enumerate(links)]
        jobs += [(self.solve, job) for job in enumerate(solves)]
        threads = [threading.Thread(target=work, args=job) for work, job in jobs]
        for thread in threads:
            thread.start()
        time.sleep(self.seconds)
        self.over.set()
        for thread in threads:
            thread.join()
        return self

    def p95(self, what: str) -> float:
        return 1000 * quantiles(self.times[what], n=20)[-1]

    def report(self, name: str) -> None:
        counts = ", ".join(
            f"{n:,} {what} {code}" for (what, code), n in sorted(self.statuses.items())
        )
        rate = self.statuses.total() / self.seconds
        cells = f"{rate:.0f} | {self.p95('move 200'):.1f} ms | {self.p95('hint 200'):.1f} ms"
        print(f"| {name} | {cells} | {counts} |", flush=True)


def new(url: str, kind: str, **asked: Any) -> dict[str, Any]:
    return fetch(f"{url}/api/v1/{kind}/new", body=asked)


def measure(url: str, pid: int, seconds: float) -> bool:
    links = [
        new(url, PLAYED_KINDS[number % len(PLAYED_KINDS)], seed=number, level="medium")["link"]
        for number in range(PLAYERS)
    ]
    solves = []
    for number in range(SOLVERS):
        size, algorithm = HARD[number % len(HARD)]
        board = new(url, "sliding", seed=number, options={"size": size})["puzzle"]
        solves.append({"puzzle": board, "algorithm": algorithm})
    for asked in solves[: len(HARD)]:  # so that the first figure for memory has the tables in it
        fetch(f"{url}/api/v1/sliding/solve", body=asked)
    print("| Phase | Requests/s | Move p95 | Hint p95 | Answers |\n|---|---|---|---|---|")
    idle = Phase(url, seconds / 5).run(links, [])
    idle.report(f"{PLAYERS} players")
    first = memory_of(pid)
    busy = Phase(url, seconds).run(links, solves)
    busy.report(f"and {SOLVERS} hard solves")
    ratio = busy.p95("move 200") / idle.p95("move 200")
    allowed = {("move", 200), ("hint", 200), ("solve", 200), ("solve", 503)}
    errors = sum(n for key, n in (idle.statuses + busy.statuses).items() if key not in allowed)
    print(f"\nMove p95: {ratio:.1f}× idle (at most 5). Errors: {errors}.")
    print(f"Memory: {first} MB at the start, {memory_of(pid)} MB after {seconds:g} s.")
    return ratio <= 5 and not errors


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, FEWEST_DATA_DIR=folder):
        tables = [sys.executable, "-c", "from app import main; main()", "tables"]
        subprocess.run(tables, cwd=ROOT, check=True, capture_output=True)
        with running_server() as server:
            sys.exit(not measure(server.url, server.process.pid, seconds))


if __name__ == "__main__":
    main()
