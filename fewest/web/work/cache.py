"""Identical requests share one answer: the one that is being worked out, or one that is kept."""

from collections.abc import Callable
from functools import wraps
from hashlib import blake2b
from threading import Lock, Semaphore
from typing import Any
from weakref import WeakValueDictionary

from cachetools import TTLCache
from flask import current_app, g, make_response, request
from flask.typing import ResponseReturnValue

from fewest.web.languages import speaks
from fewest.web.work.budgets import NeedsWorker, this_job
from fewest.web.work.jobs import Answer
from fewest.web.work.rates import charge
from solvers import limits

View = Callable[..., ResponseReturnValue]

KEPT_BYTES = 64 * limits.MEGABYTE
KEPT_SECONDS = 300
_LARGEST_REQUEST, _LARGEST_ANSWER = 200_000, KEPT_BYTES // 8


class Cache:
    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: Any = TTLCache(KEPT_BYTES, KEPT_SECONDS, getsizeof=lambda a: len(a.body) + 1000)
        self._turns: WeakValueDictionary[bytes, Semaphore] = WeakValueDictionary()

    def turn_at(self, key: bytes) -> Semaphore:
        """Identical requests try one at a time, so that only the first finds the work heavy."""
        with self._lock:
            return self._turns.setdefault(key, Semaphore())

    def get(self, key: bytes) -> Answer | None:
        with self._lock:
            return self._kept.get(key)

    def offer(self, key: bytes, answer: Answer) -> None:
        if answer.status == 200 and not answer.is_makeshift and len(answer.body) <= _LARGEST_ANSWER:
            with self._lock:
                self._kept[key] = answer


def shared(limit: str | None = None) -> Callable[[View], View]:
    """For a view whose answer depends only on its request. Every request counts against `limit`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def share(*arguments: Any, **named: Any) -> ResponseReturnValue:
            if limit:
                charge(limit)
            cache = None if this_job() else current_app.extensions.get("cache")
            if cache is None or (request.content_length or 0) > _LARGEST_REQUEST:
                return view(*arguments, **named)
            # A form is read first, since its boundary differs in every request.
            fields = repr((request.url, speaks(), sorted(request.form.items(multi=True))))
            g.answer_key = key = blake2b(fields.encode() + request.get_data()).digest()
            g.held.enter_context(cache.turn_at(key))
            # In this order, since a job's answer is kept before the job is forgotten.
            is_under_way = current_app.extensions["queue"].twin(key)
            if kept := cache.get(key):
                return kept.response()
            if is_under_way:
                raise NeedsWorker
            response = make_response(view(*arguments, **named))
            cache.offer(key, Answer.of(response))
            return response

        return share

    return decorate
