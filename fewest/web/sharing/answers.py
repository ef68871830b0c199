"""Identical requests are answered once. Those that come meanwhile wait, and later ones reuse it."""

import marshal
import time
from collections.abc import Callable
from functools import wraps
from threading import BoundedSemaphore
from typing import Any

from flask import Flask, Response, current_app, g, make_response, request
from flask.typing import ResponseReturnValue

from fewest.web.guards import Busy, charge, client_is_gone
from fewest.web.languages import speaks
from fewest.web.sharing.claims import Claims
from fewest.web.sharing.ring import Ring, digest
from solvers import limits

View = Callable[..., ResponseReturnValue]

KEPT_BYTES = 64 * limits.MEGABYTE
KEPT_SECONDS = 300
MOST_WAITING = 56  # in each process; each holds a thread
_LONGEST_WAIT_SECONDS = limits.MAX_SECONDS + 10
_LARGEST_REQUEST = 200_000
_FIRST_CLAIM = 1 << 32  # those below are slots


class Answers:
    def __init__(self, claims: Claims) -> None:
        self.claims, self.kept = claims, Ring(KEPT_BYTES)
        self.waiting = BoundedSemaphore(MOST_WAITING)


class Turn:
    """The right to work out one answer."""

    def __init__(self, answers: Answers, key: bytes) -> None:
        self._answers, self._key = answers, key
        self._number = _FIRST_CLAIM + int.from_bytes(key[:7])
        self._is_mine = False
        self._asked_at = time.time()

    def await_answer(self) -> Response | None:
        """None: it is this request's turn to work it out."""
        answers, kept = self._answers, None

        def is_over() -> bool:
            nonlocal kept
            if (kept := self._kept()) is None and answers.claims.take(self._number):
                self._is_mine, kept = True, self._kept()
            return bool(kept) or self._is_mine

        if not is_over() and answers.waiting.acquire(blocking=False):
            try:
                is_gone = client_is_gone()
                answers.claims.wait_until(lambda: is_over() or is_gone(), _LONGEST_WAIT_SECONDS)
            finally:
                answers.waiting.release()
        if kept is None and not self._is_mine:
            raise Busy
        if kept is None:
            return None
        body, headers, g.is_embedded = kept
        return Response(body, headers=headers)

    def _kept(self) -> list[Any] | None:
        if packed := self._answers.kept.get(self._key):
            *kept, asked_by = marshal.loads(packed)
            return kept if self._asked_at < asked_by else None
        return None

    def publish(self, response: Response) -> None:
        if response.status_code != 200 or response.is_streamed or client_is_gone()():
            return  # a search that was abandoned is not the answer
        if len(body := response.get_data()) <= self._answers.kept.largest_value:
            # What may turn out better next time is only for those who are waiting for it.
            asked_by = time.time() + (0 if g.get("is_makeshift") else KEPT_SECONDS)
            kept = marshal.dumps((body, list(response.headers), g.get("is_embedded"), asked_by))
            self._answers.kept.put(self._key, kept, KEPT_SECONDS)

    def end(self) -> None:
        if self._is_mine:
            self._is_mine = False
            self._answers.claims.release(self._number)


def install(app: Flask) -> None:
    app.extensions["answers"] = Answers(app.extensions["claims"])


def shared(limit: str | None = None) -> Callable[[View], View]:
    """For a view whose answer depends only on its request. Every request counts against `limit`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def share(*arguments: Any, **named: Any) -> ResponseReturnValue:
            if limit:
                charge(limit)
            answers = current_app.extensions.get("answers")
            if answers is None or (request.content_length or 0) > _LARGEST_REQUEST:
                return view(*arguments, **named)
            g.turn = turn = Turn(answers, _key())
            try:
                if (response := turn.await_answer()) is None:
                    turn.publish(response := make_response(view(*arguments, **named)))
            finally:
                if g.pop("turn", None):
                    turn.end()
            return response

        return share

    return decorate


def hand_over_turn() -> Turn | None:
    """For a view that streams: it must `publish` and `end` the turn itself."""
    return g.pop("turn", None)


def _key() -> bytes:
    """A form is read first, since its boundary differs in every request."""
    fields = repr((request.url, speaks(), sorted(request.form.items(multi=True))))
    return digest(fields.encode(), request.get_data())
