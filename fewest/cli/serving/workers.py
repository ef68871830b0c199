"""Worker processes. Each can be killed, which gives every job a hard limit of time and memory."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import Any

import psutil
from flask import Flask
from pebble import ProcessPool
from werkzeug.exceptions import ServiceUnavailable

from fewest.application import create_app
from fewest.memory import collect_rarely, pool_memory, trim_memory
from fewest.web.work.jobs import Answer, Job
from solvers import limits
from solvers.errors import OutOfBudget
from solvers.words import phrase

# Forking is not safe with threads, and Windows has none.
SPAWN = multiprocessing.get_context("spawn")
# A cancelled job gets this long to stop by itself, which is quicker than a new process.
_GRACE_SECONDS = 1.0

_app: Flask  # in a worker


class Worker:
    """A pool of one, so that nothing of another job is lost with it."""

    def __init__(self, app: Flask, prepare: Callable[[Flask], None] | None) -> None:
        self._config, self._release = dict(app.config), app.extensions["release"].name
        given = [self._config, prepare]
        self._new_pool = partial(ProcessPool, 1, initializer=_begin, initargs=given, context=SPAWN)
        self._pool = self._new_pool()

    def start(self) -> Future[int]:
        """Its process's id, once that is ready for a job."""
        if not self._pool.active:
            self._pool = self._new_pool()
        return self._pool.schedule(os.getpid)

    def __call__(self, job: Job) -> tuple[Answer, dict[str, int]]:
        process = psutil.Process(self.start().result())
        result = self._pool.schedule(_run, [job, self._release])
        deadline = time.monotonic() + self._config["JOB_SECONDS"]
        most_bytes = self._config["JOB_MEGABYTES"] * limits.MEGABYTE
        while wait([result], 0.05).not_done:
            if job.is_cancelled():
                deadline = min(deadline, time.monotonic() + _GRACE_SECONDS)
            is_late = time.monotonic() > deadline
            with suppress(psutil.NoSuchProcess):  # the pool is about to say so
                if is_late or process.memory_info().rss > most_bytes:
                    process.kill()
                    wait([result])
                    raise OutOfBudget(
                        phrase("This took too long, and was stopped.")
                        if is_late
                        else phrase("This took too much memory, and was stopped.")
                    )
        return result.result()


def step_back(niceness: int) -> None:
    """For a child: it gives way to the web process, and ends with it, even if that is killed."""
    with suppress(AttributeError):  # Windows has no `nice`
        os.nice(niceness)

    def end_with_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _begin(config: Mapping[str, Any], prepare: Callable[[Flask], None] | None) -> None:
    global _app
    step_back(4)  # more, and a busy machine would starve it
    pool_memory()
    _app = create_app(config)
    if prepare:
        prepare(_app)
    collect_rarely()


def _run(job: Job, release: str) -> tuple[Answer, dict[str, int]]:
    if _app.extensions["release"].name != release:  # it was started during an upgrade
        raise ServiceUnavailable
    try:
        return job.run(_app)
    finally:
        trim_memory()
