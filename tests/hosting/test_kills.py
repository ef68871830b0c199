"""A server that is killed at a bad moment starts clean."""

import threading
import time
from contextlib import suppress
from http.client import HTTPException

import pytest

from tests.servers import fetch, running_server
from tests.web.samples import large_maze

DEEP_BOARD = "14 15 8 12/10 11 9 13/2 6 5 1/3 7 4 0"


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def kill_during(server, work, moment):
    def until_killed():
        with suppress(OSError, HTTPException):
            work()

    workers = [threading.Thread(target=until_killed) for _ in range(3)]
    for worker in workers:
        worker.start()
    wait_for(moment)
    server.process.kill()
    for worker in workers:
        worker.join()


@pytest.mark.parametrize("when", ["creating the store", "writing a link"])
@pytest.mark.slow
def test_every_link_handed_out_opens_after_a_kill(tmp_path, when):
    settings = {"FEWEST_DATA_DIR": str(tmp_path), "FEWEST_RATELIMIT_ENABLED": "false"}
    links, seeds = [], iter(range(3000))

    def store(url, seed):
        answer = fetch(f"{url}/api/v1/maze/solve", body={"puzzle": large_maze(seed, 130)})
        links.append(answer["link"])

    def writing():
        enough = len(links) >= (10 if when == "writing a link" else 0)
        return enough and (tmp_path / "links.sqlite3-journal").exists()

    with running_server(FEWEST_SEARCH_SLOTS="4", **settings) as server:
        kill_during(server, lambda: [store(server.url, seed) for seed in seeds], writing)
    with running_server(**settings) as server:
        store(server.url, "after")
        for link in links:
            assert link.startswith("/maze/s1")
            assert "130×130" in fetch(server.url + link)


@pytest.mark.slow
def test_a_table_is_built_again_after_a_kill(tmp_path):
    def solve(server):
        asked = {"puzzle": DEEP_BOARD, "seconds": 30}
        return fetch(f"{server.url}/api/v1/sliding/solve", body=asked)

    with running_server(FEWEST_DATA_DIR=str(tmp_path)) as server:
        kill_during(server, lambda: solve(server), lambda: any(tmp_path.glob("tables/*.lock")))
    with running_server(FEWEST_DATA_DIR=str(tmp_path)) as server:
        assert solve(server)["optimal"]
