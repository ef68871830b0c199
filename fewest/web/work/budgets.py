"""What a request may spend, and when it is too heavy for the process that has it."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import partial
from typing import NoReturn, TypeVar

from flask import Flask, current_app, g, request

from fewest.web.work.jobs import Job
from solvers import limits
from solvers.errors import OutOfBudget
from solvers.kind import AnyKind
from solvers.search.budget import LIGHT_SECONDS, Budget
from solvers.search.remembering import rules_budget

T = TypeVar("T")

# Only a budget can stop light work, and reading has none. So a long text goes straight to a worker.
LIGHT_TEXT_BYTES = 64_000


class NeedsWorker(Exception):
    """The request is heavy. Whoever has time for it begins it afresh."""


class NotLight(Exception):
    """Something that a page would only show if it came at once did not."""


def install(app: Flask) -> None:
    @app.before_request
    def lend_to_rules() -> None:
        g.rules_budget = rules_budget.get()
        if not app.config["IN_BROWSER"]:  # where a move must never wait for a second worker
            rules_budget.set(partial(hint_budget, math.inf))

    @app.teardown_request
    def take_back(_error: BaseException | None) -> None:
        rules_budget.set(g.get("rules_budget") or rules_budget.get())


def this_job() -> Job | None:
    """Set in a server's worker."""
    return request.environ.get("fewest.job")


def require_worker() -> None:
    if not (this_job() or current_app.config["IS_SEARCHER"]):
        raise NeedsWorker


def with_progress(work: Callable[[], T], progress: Callable[[], str]) -> T:
    """The HTML of `progress` is there for whoever waits. A browser's engine shows none."""
    require_worker()
    if (job := this_job()) is None:
        return work()
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(copy_context().run, work)
        while wait([result], 0.2).not_done:
            job.report(progress())
    return result.result()


def _budget(seconds: float, on_heavy: Callable[[], None] | None, trial: float) -> Budget:
    budget = Budget(seconds, on_heavy=on_heavy, light_seconds=trial)
    budget.on_giving_up = partial(g.__dict__.update, is_makeshift=True)  # from any thread
    if job := this_job():
        budget.threads, budget.is_abandoned = job.threads, job.is_cancelled
    return budget


def search_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    return _budget(seconds, require_worker, current_app.config["TRIAL_SECONDS"])


def hint_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """A longer trial than a search's, so that a player seldom waits in the queue."""
    config = current_app.config
    trial = config["TRIAL_SECONDS"] if config["IN_BROWSER"] else LIGHT_SECONDS
    return _budget(seconds, require_worker, trial)


def drawing_budget() -> Budget:
    """Runs out where `hint_budget` would wait, since a plainer board is better than none."""

    def go_on_or_stop() -> None:
        if not this_job():
            raise NeedsWorker if current_app.extensions["queue"].free else OutOfBudget

    is_free = current_app.config["IN_BROWSER"]
    return _budget(limits.MAX_SECONDS, None if is_free else go_on_or_stop, LIGHT_SECONDS)


def light_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Raises `NotLight` if the work turns out to be heavy."""

    def refuse() -> NoReturn:
        raise NotLight

    return _budget(seconds, refuse, current_app.config["TRIAL_SECONDS"])


def admit_puzzle(*kinds: AnyKind) -> None:
    """Let this request be as large as these kinds' largest puzzle needs."""
    escaped = 2 * max(kind.reading.text_limit for kind in kinds) + limits.MOVES_TEXT
    request.max_content_length = min(escaped, limits.REQUEST_BYTES)
    is_long = LIGHT_TEXT_BYTES < (request.content_length or 0) <= request.max_content_length
    if is_long and not current_app.config["IN_BROWSER"]:
        require_worker()
