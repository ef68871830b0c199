"""The web process's side of heavy work: it queues the request, waits, and passes the answer on."""

import shutil
import tempfile
import time
import weakref
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import wait
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import Semaphore
from typing import Any

from flask import Flask, Response, current_app, g, jsonify, request
from werkzeug.exceptions import HTTPException, ServiceUnavailable
from werkzeug.wsgi import get_input_stream

from fewest.web import errors
from fewest.web.work.budgets import NeedsWorker, this_job
from fewest.web.work.cache import Cache
from fewest.web.work.jobs import Answer, Job
from fewest.web.work.queue import Place, Queue
from fewest.web.work.rates import STORE_LIMITS
from solvers import limits
from solvers.words import phrase

Worker = Callable[[Job], tuple[Answer, dict[str, int]]]

_MOVES = "play.play"
_PROMPT = (_MOVES, "home.health", "how_it_goes", "static")


def install(app: Flask) -> None:
    """With threads for workers. `fewest serve` puts processes in their place."""
    app.extensions["cache"] = Cache()
    employ(app, [partial(Job.run, app=app)] * app.config["SEARCH_SLOTS"])
    app.wsgi_app = partial(_with_body_kept, app.wsgi_app)  # type: ignore[method-assign]
    app.register_error_handler(NeedsWorker, _hand_over)
    # Threads share one core. With only a few pages drawn at once, a move never waits for a crowd.
    drawing = Semaphore(2)

    @app.before_request
    def wait_to_draw() -> None:
        g.held = ExitStack()  # until the request is answered, or has its place in the queue
        if request.endpoint not in _PROMPT and not this_job() and drawing.acquire(timeout=2):
            g.held.callback(drawing.release)

    app.teardown_request(lambda _error: g.get("held", ExitStack()).close())

    @app.post("/queue/<int:seen>")
    @app.doc(hide=True)  # type: ignore[attr-defined]
    def how_it_goes(seen: int) -> Response:
        """For the request with the same ticket: its place, and the reports after those `seen`."""
        queue: Queue = app.extensions["queue"]
        for place in queue.places:
            if (place.address, place.ticket) == _asker():
                ahead = queue.ahead_of(place) if place.is_waiting else None
                return jsonify(ahead=ahead, reports=place.job.reports()[seen:])
        return jsonify()


def employ(app: Flask, workers: Sequence[Worker]) -> None:
    app.extensions["queue"] = Queue([partial(_work_on, app, worker) for worker in workers])


def _work_on(app: Flask, worker: Worker, job: Job) -> Answer:
    rates, address = app.extensions.get("rates"), job.environ.get("REMOTE_ADDR")
    allowance = {limit: rates.left(limit, address)[0] for limit in STORE_LIMITS} if rates else {}
    job.allowance = dict(allowance)
    answer, left = worker(job)
    for limit in allowance:
        if rates and left[limit] < allowance[limit]:
            rates.spend(limit, address, allowance[limit] - left[limit])
    if job.key and not job.is_cancelled():
        app.extensions["cache"].offer(job.key, answer)
    return answer


def _asker() -> tuple[str, str]:
    return str(request.remote_addr), request.headers.get("Fewest-Ticket", "")


def _hand_over(_need: NeedsWorker) -> Response:
    queue: Queue = current_app.extensions["queue"]
    place = Place(*_asker(), _job(), request.endpoint == _MOVES, request.blueprint == "exports")
    is_gone = request.environ.get("waitress.client_disconnected", lambda: False)
    deadline = place.since + current_app.config["QUEUE_SECONDS"]
    queue.join(place)
    g.held.close()
    try:
        while wait([place.answer], 0.2).not_done:
            is_late = place.is_waiting and time.perf_counter() > deadline
            if is_late or is_gone() or place not in queue.places:
                why = phrase("The server is busy with other searches.")
                raise ServiceUnavailable(why, retry_after=2)
        return place.answer.result().response()
    except Exception as error:
        return errors.respond(error)
    finally:
        queue.leave(place)


def _job() -> Job:
    environ = {name: one for name, one in request.environ.items() if isinstance(one, str | bool)}
    job = Job(environ, Path(tempfile.mkdtemp(prefix="fewest-")), g.get("answer_key"))
    weakref.finalize(job, shutil.rmtree, job.folder, ignore_errors=True)
    (job.folder / "progress").touch()
    with (job.folder / "body").open("wb") as body:
        request.environ["wsgi.input"].seek(0)
        shutil.copyfileobj(request.environ["wsgi.input"], body)
    return job


def _with_body_kept(wsgi_app: Any, environ: dict[str, Any], start: Any) -> Iterable[bytes]:
    """Waitress keeps a request's body. Other servers hand it out only once."""
    if not getattr(environ["wsgi.input"], "seekable", bool)():
        kept = tempfile.SpooledTemporaryFile(limits.MEGABYTE)  # noqa: SIM115
        with suppress(HTTPException):  # the view says what is wrong with it
            shutil.copyfileobj(get_input_stream(environ, True, limits.REQUEST_BYTES), kept)
        kept.seek(0)
        environ["wsgi.input"] = kept
    return wsgi_app(environ, start)
