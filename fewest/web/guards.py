"""What keeps one visitor from using up the server: search slots and rate limits."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

from flask import Flask, current_app, g, request
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from fewest.web.memory import trim_memory
from fewest.web.sharing.claims import Claims
from fewest.web.sharing.slots import Slots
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
    count = app.config["SEARCH_SLOTS"]
    app.extensions["claims"] = claims = Claims()
    app.extensions["slots"] = Slots(claims, range(count))
    app.extensions["picture_slots"] = Slots(claims, range(count, 2 * count))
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


def take_slot(is_patient: bool = True) -> None:
    """Hold a slot until this request ends. With none free after a short wait, refuse."""
    if "free_slot" not in g:
        seconds = current_app.config["QUEUE_SECONDS"] * is_patient
        if (free := current_app.extensions["slots"].take(seconds, client_is_gone())) is None:
            _trials().crowded_until = time.monotonic() + RETRY_SECONDS
            raise Busy
        g.free_slot = free


def hand_over_slot() -> Callable[[], None]:
    """For work that outlives the request: the function that frees its slot."""
    free_slot = g.pop("free_slot", None)

    def free() -> None:
        if free_slot:
            free_slot()
            trim_memory()

    return free


def client_is_gone() -> Callable[[], bool]:
    """It may be asked from any thread. A server that cannot tell says no."""
    return request.environ.get("waitress.client_disconnected", lambda: False)


def mark_makeshift() -> None:
    """This answer may be better the next time, so it is not to be kept."""
    g.is_makeshift = True


def request_budget(
    seconds: float, on_heavy: Callable[[], None] | None = None, light_seconds: float = LIGHT_SECONDS
) -> Budget:
    """It is cancelled if the client leaves, and has one slot's share of the cores."""
    budget = Budget(seconds, on_heavy=on_heavy, light_seconds=light_seconds)
    budget.is_abandoned = client_is_gone()
    budget.on_giving_up = partial(g.__dict__.update, is_makeshift=True)  # from any thread
    budget.threads = max(1, budget.threads // max(1, current_app.config["SEARCH_SLOTS"]))
    return budget


def search_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Takes a slot if the work turns out to be heavy."""
    return request_budget(seconds, take_slot, _trial_seconds())


def hint_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Like `search_budget`, but a player's hint gets its whole trial however busy the server is."""
    return request_budget(seconds, take_slot, _trials().usual)


def drawing_budget() -> Budget:
    """Runs out where `hint_budget` would wait, since a plainer board is better than none."""

    def take_slot_or_stop() -> None:
        try:
            take_slot(is_patient=False)
        except Busy:
            raise OutOfBudget(_BUSY) from None

    is_free = _trials().boards_are_free
    return request_budget(limits.MAX_SECONDS, None if is_free else take_slot_or_stop)


def light_budget(seconds: float = limits.DEFAULT_SECONDS) -> Budget:
    """Raises `NotLight` if the work turns out to be heavy."""

    def refuse() -> NoReturn:
        mark_makeshift()
        raise NotLight

    return request_budget(seconds, refuse, _trial_seconds())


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
