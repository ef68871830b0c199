"""Running a search while its progress is streamed. Closing the stream stops the search."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from flask import Response, current_app, g, stream_with_context

from fewest.web.guards import client_is_gone, hand_over_slot, take_slot
from fewest.web.sharing.answers import hand_over_turn
from solvers.search.budget import Budget
from solvers.search.solution import Solution

TICK_SECONDS = 0.2


def stream_search(
    search: Callable[[Budget], Solution],
    budget: Budget,
    progress: Callable[[], str],
    finish: Callable[[Solution], str],
) -> Response:
    """Server-sent events of HTML: `progress` on each tick, then `finish`."""
    take_slot()
    g.is_makeshift = False  # the quick try is over
    if not current_app.config["THREADS"]:
        return Response(finish(search(budget)))
    release = hand_over_slot()
    worker = ThreadPoolExecutor(1)
    job = worker.submit(search, budget)
    job.add_done_callback(lambda _job: release())
    worker.shutdown(wait=False)
    gone, turn = client_is_gone(), hand_over_turn()

    def events() -> Iterator[str]:
        while wait([job], TICK_SECONDS).not_done:
            if gone():
                return
            yield _event(progress())
        answer = finish(job.result())
        if turn:
            turn.publish(Response(answer))
        yield _event(answer)

    response = Response(
        stream_with_context(events()),
        mimetype="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )
    response.call_on_close(budget.cancel)
    if turn:
        response.call_on_close(turn.end)
    return response


def _event(html: str) -> str:
    return "".join(f"data: {line}\n" for line in html.splitlines()) + "\n"
