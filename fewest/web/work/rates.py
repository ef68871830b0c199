"""Rate limits for each address. A worker is given an allowance, and says what is left."""

import logging
import math
import time
from operator import methodcaller
from typing import Any

from flask import current_app, request
from werkzeug.exceptions import TooManyRequests

from fewest.web.work.budgets import this_job
from solvers.words import phrase

# What is charged only once a request has done its work, and so perhaps in a worker.
STORE_LIMITS = ("STORE_LIMIT", "STORE_BYTES")
# STORE_BYTES counts in these parts of what an address may store in a day.
DAYS_SHARE = 1_000_000
# Without these, a Redis that hangs would hang every request that is counted.
_REDIS_PATIENCE = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
_OUTAGE_SECONDS = 10


class TooOften(TooManyRequests):
    def __init__(self, seconds: float) -> None:
        why = phrase("Too many requests have come from your address.")
        super().__init__(why, retry_after=max(1, math.ceil(seconds)))


class Rates:
    def __init__(self, config: Any) -> None:
        from limits import parse_many, storage, strategies  # which the engine lacks

        uri = config["RATELIMIT_STORAGE_URI"]
        options: Any = _REDIS_PATIENCE if uri.startswith(("redis", "valkey")) else {}
        stores: Any = storage.storage_from_string(uri, **options), storage.MemoryStorage()
        self._usual, self._spare = map(strategies.FixedWindowRateLimiter, stores)
        self._down_until = 0.0
        self._rules = {name: parse_many(config[name]) for name in ("SOLVE_LIMIT", "STORE_LIMIT")}
        self._rules["STORE_BYTES"] = parse_many(f"{DAYS_SHARE}/day")

    def left(self, limit: str, address: str) -> tuple[int, float]:
        """By its tightest rule, with the seconds until that begins again."""
        windows = self._for_each_rule("get_window_stats", limit, address)
        return min((one.remaining, one.reset_time - time.time()) for one in windows)

    def spend(self, limit: str, address: str, cost: int) -> None:
        self._for_each_rule("hit", limit, address, cost=cost)

    def _for_each_rule(self, verb: str, limit: str, address: str, **named: int) -> list[Any]:
        calls = [methodcaller(verb, rule, limit, address, **named) for rule in self._rules[limit]]
        if time.monotonic() >= self._down_until:
            try:
                return [call(self._usual) for call in calls]
            except Exception as error:  # each store's client has its own kinds
                logging.getLogger(__name__).warning("Counting rate limits here for now: %s", error)
                self._down_until = time.monotonic() + _OUTAGE_SECONDS
        return [call(self._spare) for call in calls]


def charge(limit: str, cost: int = 1) -> None:
    """Count this request against a limit. Raises `TooOften` past it."""
    if job := this_job():
        if limit in job.allowance:
            if cost > job.allowance[limit]:
                raise TooOften(60)
            job.allowance[limit] -= cost
    elif rates := current_app.extensions.get("rates"):
        left, seconds = rates.left(limit, request.remote_addr)
        if cost > left:
            raise TooOften(seconds)
        rates.spend(limit, request.remote_addr, cost)
