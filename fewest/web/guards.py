"""What keeps one visitor from using up the server: search slots and rate limits."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import BoundedSemaphore
from typing import NoReturn

from flask import Flask, current_app, g, request
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from fewest.web.memory import trim_memory
from solvers import limits
from solvers.errors import OutOfBudget
from solvers.kind import AnyKind
from solvers.search.budget import LIGHT_SECONDS, Budget
from solvers.search.remembering import rules_budget
from solvers.words import phrase

RETRY_SECONDS = 2
# Reading a request or a stored puzzle this large is heavy work in itself.
HEAVY_BYTES = 4 * limits.MEGABYTE
_BUSY = phrase("The server is busy with other searches.")


class Busy(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(_BUSY, retry_after=RETRY_SECONDS)


class NeedsServer(HTTPException):
    """The engine in the browser cannot do this. It says why, in case no server can be reached."""

    code = 501


@dataclass
class Trials:
    """The processor time that work may use before it needs a slot."""

    usual: float = LIGHT_SECONDS
    # Work that is refused has wasted its trial, so a server that is refusing keeps trials short.
    crowded: float = 0.01
    crowded_until: float = 0.0
    boards_are_free: bool = False  # what a board or a rule must work out never needs one


class NotLight(Exception):
    """Work that was tried without a slot turned out to need one."""


def install(app: Flask) -> None:
    app.extensions["slots"] = BoundedSemaphore(app.config["SEARCH_SLOTS"])
    app.extensions["trials"] = Trials()

    @app.before_request
    def lend_to_rules() -> None:
        g.rules_budget = rules_budget.get()
        if not _trials().boards_are_free:
            rules_budget.set(partial(hint_budget, math.inf))

    @app.teardown_request
    def give_back(_error: BaseException | None) -> None:
        hand_over_slot()()
        rules_budget.set(g.get("rules_budget") or rules_budget.get())


def take_slot() -> None:
    """Hold a slot until this request ends, or refuse at once."""
    if "slot" not in g:
        if not current_app.extensions["slots"].acquire(blocking=False):
            _trials().crowded_until = time.monotonic() + RETRY_SECONDS
            raise Busy
        g.slot = current_app.extensions["slots"]


def hand_over_slot() -> Callable[[], None]:
    """For work that outlives the request: the function that frees its slot."""
    slot = g.pop("slot", None)

    def free() -> None:
        if slot:
            slot.release()
            trim_memory()

    return free


def search_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Takes a slot if the work turns out to be heavy."""
    return Budget(seconds, on_heavy=take_slot, light_seconds=_trial_seconds())


def hint_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Like `search_budget`, but a player's hint gets its whole trial however busy the server is."""
    return Budget(seconds, on_heavy=take_slot, light_seconds=_trials().usual)


def drawing_budget() -> Budget:
    """Runs out where `hint_budget` would refuse, since a plainer board is better than none."""

    def take_slot_or_stop() -> None:
        try:
            take_slot()
        except Busy:
            raise OutOfBudget(_BUSY) from None

    return Budget(
        limits.MAX_SECONDS, on_heavy=None if _trials().boards_are_free else take_slot_or_stop
    )


def light_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Raises `NotLight` if the work turns out to be heavy."""

    def refuse() -> NoReturn:
        raise NotLight

    return Budget(seconds, on_heavy=refuse, light_seconds=_trial_seconds())


def _trials() -> Trials:
    return current_app.extensions["trials"]


def _trial_seconds() -> float:
    trials = _trials()
    return trials.crowded if time.monotonic() < trials.crowded_until else trials.usual


def charge(limit: str) -> None:
    """Count this request against `SOLVE_LIMIT` or `STORE_LIMIT`; raises 429 past it."""
    if current_app.config["RATELIMIT_ENABLED"]:
        with current_app.extensions["rates"].shared_limit(current_app.config[limit], scope=limit):
            pass


def admit_puzzle(kind: AnyKind) -> None:
    """Let this request be as large as the kind's largest puzzle needs."""
    escaped = 2 * kind.reading.text_limit + limits.MOVES_TEXT
    request.max_content_length = min(escaped, limits.REQUEST_BYTES)
    if HEAVY_BYTES < (request.content_length or 0) <= request.max_content_length:
        take_slot()
