"""Running kernels side by side. They release the GIL, so threads are enough."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from solvers.search.budget import Budget

# Past this, a slice's work is too little to repay starting them, and memory is the limit anyway.
_MOST_THREADS = 8


def usable(budget: Budget) -> int:
    return max(1, min(budget.threads, _MOST_THREADS))


def together(jobs: Sequence[Callable[[], object]]) -> None:
    """Run each job to its end, the first on this thread. No thread outlives the call."""
    errors: list[Exception] = []

    def run(job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as error:
            errors.append(error)

    started = []
    with suppress(RuntimeError):  # no more threads are allowed, so this one does the rest
        for job in jobs[1:]:
            (thread := Thread(target=run, args=(job,), daemon=True)).start()
            started.append(thread)
    try:
        for job in (jobs[0], *jobs[1 + len(started) :]):
            job()
    finally:
        for thread in started:
            thread.join()
    if errors:
        raise errors[0]
