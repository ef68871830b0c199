"""Room for only so much heavy work at once, and a short queue for it."""

from collections.abc import Callable
from functools import partial
from threading import BoundedSemaphore

from fewest.web.sharing.claims import Claims

LONGEST_QUEUE = 12  # in each process


class Slots:
    def __init__(self, claims: Claims, numbers: range) -> None:
        self._claims, self._numbers = claims, numbers
        self._queue = BoundedSemaphore(LONGEST_QUEUE)

    def take(
        self, seconds: float = 0, is_abandoned: Callable[[], bool] = lambda: False
    ) -> Callable[[], None] | None:
        """The function that frees the slot. None if there was none within `seconds`."""
        taken = None

        def is_over() -> bool:
            nonlocal taken
            taken = next(filter(self._claims.take, self._numbers), None)
            return taken is not None or is_abandoned()

        if not is_over() and seconds and self._queue.acquire(blocking=False):
            try:
                self._claims.wait_until(is_over, seconds)
            finally:
                self._queue.release()
        return None if taken is None else partial(self._claims.release, taken)
