"""The web process's side of heavy work: it queues the request, waits, and passes the answer on."""

import shutil
import tempfile
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import Semaphore
from typing import Any

from flask import (
    Flask,
    Response,
    current_app,
    g,
    jsonify,
    render_template,
    request,
    stream_with_context,
)
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import get_input_stream

from fewest.web import errors
from fewest.web.work.budgets import NeedsWorker, this_job
from fewest.web.work.cache import Cache
from fewest.web.work.jobs import Answer, Job
from fewest.web.work.progress import as_event
from fewest.web.work.queue import Busy, Place, Queue, Work
from fewest.web.work.rates import STORE_LIMITS
from solvers import limits
from solvers.search.budget import CORES

Worker = Callable[[Job], tuple[Answer, dict[str, int]]]

TICKET = "Fewest-Ticket"
_LOOK_SECONDS = 0.2
_MOVES = "play.play"
_PROMPT = (_MOVES, "home.health", "place_in_queue", "static")


def install(app: Flask) -> None:
    """With threads for workers. `fewest serve` puts processes in their place."""
    app.extensions["cache"] = Cache()
    employ(app, [partial(Job.run, app=app)] * app.config["SEARCH_SLOTS"])
    app.wsgi_app = _rereadable(app.wsgi_app)  # type: ignore[method-assign]
    app.register_error_handler(NeedsWorker, _hand_over)
    # Threads share one core. With only a few pages drawn at once, a move never waits for a crowd.
    drawing = Semaphore(2)

    @app.before_request
    def wait_to_draw() -> None:
        g.held = ExitStack()  # until the request is answered, or has its place in the queue
        if request.endpoint not in _PROMPT and not this_job() and drawing.acquire(timeout=2):
            g.held.callback(drawing.release)

    app.teardown_request(lambda _error: g.get("held", ExitStack()).close())

    @app.get("/queue/<ticket>")
    @app.doc(hide=True)  # type: ignore[attr-defined]
    def place_in_queue(ticket: str) -> tuple[Response, dict[str, str]]:
        ahead = app.extensions["queue"].ahead_of(request.remote_addr, ticket)
        return jsonify(ahead=ahead), {"Cache-Control": "no-store"}


def employ(app: Flask, workers: Sequence[Worker]) -> None:
    app.extensions["queue"] = Queue([partial(_work_on, app, worker) for worker in workers])


def _work_on(app: Flask, worker: Worker, work: Work) -> Answer:
    job, rates = work.job, app.extensions.get("rates")
    address = job.environ.get("REMOTE_ADDR")
    allowance = {limit: rates.left(limit, address)[0] for limit in STORE_LIMITS} if rates else {}
    job.allowance, job.threads = dict(allowance), max(1, CORES // app.extensions["queue"].load)
    answer, left = worker(job)
    for limit in allowance:
        if rates and left[limit] < allowance[limit]:
            rates.spend(limit, address, allowance[limit] - left[limit])
    if work.key and not job.is_cancelled():
        app.extensions["cache"].offer(work.key, answer)
    return answer


def _hand_over(_need: NeedsWorker) -> Response:
    queue: Queue = current_app.extensions["queue"]
    work = Work(
        _job(), g.get("answer_key"), request.endpoint == _MOVES, request.blueprint == "exports"
    )
    queue.join(place := Place(str(request.remote_addr), request.headers.get(TICKET, ""), work))
    g.held.close()
    updates = _updates(queue, place)
    try:
        first = next(updates)
    except Exception as error:
        return errors.respond(error)
    if isinstance(first, Answer):
        updates.close()
        return first.response()
    response = Response(
        stream_with_context(_events(first, updates)),
        mimetype="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )
    response.call_on_close(updates.close)
    return response


def _job() -> Job:
    environ = {name: one for name, one in request.environ.items() if isinstance(one, str | bool)}
    job = Job(environ, Path(tempfile.mkdtemp(prefix="fewest-")))
    weakref.finalize(job, shutil.rmtree, job.folder, ignore_errors=True)
    with (job.folder / "body").open("wb") as body:
        request.environ["wsgi.input"].seek(0)
        shutil.copyfileobj(request.environ["wsgi.input"], body)
    return job


def _updates(queue: Queue, place: Place) -> Any:
    """The job's progress as it comes, and then its answer. Raises `Busy`, or what the job did."""
    is_gone = request.environ.get("waitress.client_disconnected", lambda: False)
    deadline = place.since + current_app.config["QUEUE_SECONDS"]
    answer, sent = place.work.answer, 0
    try:
        while not place.is_lost and wait([answer], _LOOK_SECONDS).not_done:
            if is_gone() or (
                time.monotonic() > deadline and not (answer.running() or answer.done())
            ):
                raise Busy
            # As far as the last event that is whole.
            events, end, _ = place.work.job.progress()[sent:].rpartition(b"\n\n")
            if end:
                sent += len(events + end)
                yield events + end
        if place.is_lost:
            raise Busy
        yield answer.result()
    finally:
        queue.leave(place)


def _events(first: bytes, updates: Iterator[bytes | Answer]) -> Iterator[bytes]:
    yield first
    try:
        for update in updates:
            if isinstance(update, Answer) and update.status != 200:
                raise Busy
            yield as_event(update.body.decode()) if isinstance(update, Answer) else update
    except Exception as error:  # too late for a status
        yield as_event(render_template("fragments/notice.html", said=errors.explain(error)[1]))


def _rereadable(wsgi_app: Any) -> Any:
    """Waitress keeps a request's body. Other servers hand it out only once."""

    def with_body_kept(environ: dict[str, Any], start: Any) -> Iterable[bytes]:
        is_kept = getattr(environ["wsgi.input"], "seekable", bool)()
        if not is_kept:
            kept = tempfile.SpooledTemporaryFile(limits.MEGABYTE)  # noqa: SIM115
            with suppress(HTTPException):  # the view says what is wrong with it
                shutil.copyfileobj(get_input_stream(environ, True, limits.REQUEST_BYTES), kept)
            kept.seek(0)
            environ["wsgi.input"] = kept
        return wsgi_app(environ, start)

    return with_body_kept
