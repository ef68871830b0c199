"""Numbered claims that one thread holds at a time, in this process or any forked from it."""

import tempfile
import threading
import time
from collections.abc import Callable
from typing import IO

# A release in another process wakes nobody here, so whoever waits looks this often.
_POLL_SECONDS = 0.02


class Claims:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._released = threading.Condition()
        self._file: IO[bytes] | None = None

    def span_processes(self) -> None:
        """Before forking. A claim is then a lock on one byte, which a killed holder gives up."""
        self._file = tempfile.TemporaryFile()  # noqa: SIM115

    def take(self, number: int) -> bool:
        with self._released:
            if number in self._held:
                return False
            self._held.add(number)
        try:
            self._lock_byte(number, "LOCK_EX", "LOCK_NB")
        except (BlockingIOError, PermissionError):
            with self._released:
                self._held.remove(number)
            return False
        return True

    def release(self, number: int) -> None:
        self._lock_byte(number, "LOCK_UN")
        with self._released:
            self._held.remove(number)
            self._released.notify_all()

    def wait_until(self, is_done: Callable[[], object], seconds: float) -> bool:
        """`is_done` is asked again after each release."""
        deadline = time.monotonic() + seconds
        while not is_done():
            if time.monotonic() >= deadline:
                return False
            with self._released:
                self._released.wait(_POLL_SECONDS)
        return True

    def _lock_byte(self, number: int, *flags: str) -> None:
        if self._file:
            import fcntl  # which Windows lacks

            fcntl.lockf(self._file, sum(getattr(fcntl, flag) for flag in flags), 1, number)
