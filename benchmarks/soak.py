"""`python -m benchmarks.soak`: half an hour of every sort of request, on ever new puzzles."""

import argparse
import json
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from threading import Event

from benchmarks.clients import Client, memory_of
from solvers.puzzles import NAMES
from tests.servers import running_server

CLIENTS, PARTS = 6, 10
# The last fifth of the run may use this much more than the third.
MOST_GROWTH = 1.1


def large_grid(rng: Random) -> str:
    side = rng.randint(200, 900)
    return "\n".join(
        f"0{rng.getrandbits(side) & rng.getrandbits(side):0{side}b}0" for _ in range(side)
    )


def visit(client: Client, rng: Random) -> None:
    if rng.random() < 0.1:
        kind = rng.choice(["maze", "distance", "flood"])
        made = client.ask(f"/api/v1/{kind}/solve", body={"puzzle": large_grid(rng)})
    else:
        asked = {"seed": rng.random().hex(), "level": rng.choice(["easy", "medium", "hard"])}
        made = client.ask(f"/api/v1/{rng.choice(NAMES)}/new", body=asked)
    if not (link := json.loads(made).get("link")):
        return
    requests = [
        ("/", None),
        (link, None),
        (f"/fragments{link}/play", {"inputs": '["hint:3", "hint:3"]'}),
        (f"{link}/solution", None),
        (f"/fragments{link}/solve", {"seconds": 1, "step": 10**6}),
        (f"{link}/review", None),
        (f"/fragments{link}/share", {}),
        (f"{link}/search", None),
    ]
    rare = [(f"{link}/board.png", None), (f"/fragments{link}/trace", {"algorithm": "bfs"})]
    for path, form in [*requests, *rare[: rng.choice([0, 0, 1, 2])]]:
        client.ask(path, form)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--seconds", type=int, default=1800)
    seconds, over = parser.parse_args().seconds, Event()

    def keep_visiting(client: Client, number: int) -> None:
        rng = Random(number)
        while not over.wait(rng.uniform(0, 1)):
            visit(client, rng)

    with (
        running_server(FEWEST_RATELIMIT_ENABLED="false", FEWEST_WARM_UP="true") as server,
        ThreadPoolExecutor(CLIENTS) as pool,
    ):
        clients = [Client(server.url) for _ in range(CLIENTS)]
        jobs = [pool.submit(keep_visiting, one, number) for number, one in enumerate(clients)]
        samples = []
        for _ in range(seconds):
            time.sleep(1)
            samples.append(memory_of(server.process.pid))
        over.set()
        for job in jobs:
            job.result()
    width = seconds // PARTS
    levels = [median(samples[at * width :][:width]) for at in range(PARTS)]
    statuses = sum((one.statuses for one in clients), Counter())
    growth = sum(levels[-2:]) / sum(levels[4:6])
    print(f"MB in each tenth: {', '.join(f'{one:.0f}' for one in levels)}; peak {max(samples)}.")
    print(f"The last fifth is {growth:.2f}× the third (at most {MOST_GROWTH}). {dict(statuses)}")
    sys.exit(growth > MOST_GROWTH or 500 in statuses)


if __name__ == "__main__":
    main()
