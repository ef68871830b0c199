"""Showing how a search is going while a worker runs it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import TypeVar

from fewest.web.work.budgets import require_worker, this_job

T = TypeVar("T")

TICK_SECONDS = 0.2


def with_progress(work: Callable[[], T], progress: Callable[[], str]) -> T:
    """The HTML of `progress` goes to whoever waits, on each tick. A browser shows none."""
    require_worker()
    if (job := this_job()) is None:
        return work()
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(copy_context().run, work)
        while wait([result], TICK_SECONDS).not_done:
            job.report(as_event(progress()))
    return result.result()


def as_event(html: str) -> bytes:
    return "".join(f"data: {line}\n" for line in html.splitlines()).encode() + b"\n"
