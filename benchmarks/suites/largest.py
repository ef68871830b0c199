"""The largest puzzle of each kind is solved, played, stepped to its end and drawn."""

import time
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from benchmarks.clients import Client, health_waits, memory_of
from benchmarks.measure import Row, duration
from tests.hosting.largest import LARGEST, TWO_CORES, use_in_every_way
from tests.servers import running_server

# As docs/hosting.md has it, for two workers.
MOST_MEGABYTES = 3000


def rows(arguments: Namespace) -> Iterator[Row]:
    with running_server(**TWO_CORES) as server, ThreadPoolExecutor(1) as pool:
        for kind in LARGEST:
            client, began, peak = Client(server.url), time.perf_counter(), 0
            with health_waits(server.url) as health:
                job = pool.submit(use_in_every_way, client.ask, kind)
                while wait([job], 0.1).not_done:
                    peak = max(peak, memory_of(server.process.pid))
            yield Row(
                f"The largest `{kind}`, {job.result():,} moves",
                duration(time.perf_counter() - began),
                f"/healthz at most {duration(max(health, default=0))}",
                f"{peak:,} MB; statuses {dict(client.statuses)}",
                f"{MOST_MEGABYTES:,} MB",
                peak <= MOST_MEGABYTES,
            )
