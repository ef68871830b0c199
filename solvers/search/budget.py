"""The time and memory that a search may spend, and its line to whoever waits for it."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solvers import limits
from solvers.errors import OutOfBudget
from solvers.search.solution import Solution
from solvers.words import NOTHING, Phrase, phrase

# Processor time after which a search counts as heavy.
LIGHT_SECONDS = 0.1

# Pyodide has one thread, and no clock for it.
_HAS_THREAD_CLOCK = hasattr(time, "thread_time")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1

STOPPED = phrase("The search was stopped.")


class Budget:
    """One search's allowance. Other threads may read its progress and cancel it.

    `on_heavy` is called once, when the work turns out to be heavy. A server takes a slot
    there, or raises to refuse the work. That is after `light_seconds` of processor time at most.
    """

    def __init__(
        self,
        seconds: float = limits.DEFAULT_SECONDS,
        states: int = limits.SEARCH_STATES,
        on_heavy: Callable[[], None] | None = None,
        light_seconds: float = LIGHT_SECONDS,
    ) -> None:
        self.seconds = seconds
        self.states = states
        self.threads = CORES  # that a compiled search may use
        self.is_abandoned: Callable[[], bool] = lambda: False  # by whoever asked for the work
        self.on_giving_up: Callable[[], None] = lambda: None  # so that the answer is not kept
        self._is_cancelled = False
        self.activity = NOTHING
        self.fraction: float | None = None
        self.best: Solution | None = None
        self._deadline = time.monotonic() + seconds
        self._on_heavy = on_heavy
        self._light_seconds = light_seconds
        self._first_cpu_time: float | None = None

    @property
    def left(self) -> float:
        """Seconds until the deadline; none once cancelled."""
        return 0.0 if self.cancelled else max(0.0, self._deadline - time.monotonic())

    @property
    def cancelled(self) -> bool:
        return self._is_cancelled or self.is_abandoned()

    @cancelled.setter
    def cancelled(self, value: bool) -> None:
        self._is_cancelled = value

    def cancel(self) -> None:
        self.cancelled = True

    def shorten(self, seconds: float) -> None:
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    def part(self, seconds: float, states: int | None = None) -> "Budget":
        """A share of this budget, for one search among several."""
        self.spent()  # many light parts add up to heavy work
        on_heavy = self._on_heavy and self.heavy
        part = Budget(min(seconds, self.left), states or self.states, on_heavy, self._light_seconds)
        part.threads, part.is_abandoned = self.threads, lambda: self.cancelled
        part.on_giving_up = self.on_giving_up
        return part

    def stay_light(self, seconds: float) -> None:
        """For work that is known to end sooner than a worker could be found for it."""
        self._light_seconds = max(self._light_seconds, seconds)

    def heavy(self) -> None:
        """Say that long work is about to start. Waiting to be let in takes none of its time."""
        if self._on_heavy:
            began = time.monotonic()
            self._on_heavy()
            self._deadline += time.monotonic() - began
            self._on_heavy = None

    def spent(self) -> bool:
        """Whether to stop. Ask at least every 50 ms."""
        if self._on_heavy:
            now = time.thread_time() if _HAS_THREAD_CLOCK else time.monotonic()
            if self._first_cpu_time is None:
                self._first_cpu_time = now
            elif now - self._first_cpu_time > self._light_seconds:
                self.heavy()
        return self.left == 0

    def check(self, states_held: int = 0) -> None:
        """Raise `OutOfBudget` when it is time to stop."""
        if self.spent():
            late = phrase("The search ran out of time ({seconds:g} s).", seconds=self.seconds)
            raise OutOfBudget(STOPPED if self.cancelled else late)
        if states_held > self.states:
            raise OutOfBudget(phrase("The search ran out of memory."))

    def report(self, best: Solution) -> None:
        """Publish the best solution and bound so far."""
        self.best = best

    @contextmanager
    def preparing(self, activity: Phrase) -> Iterator[None]:
        """One-off work, such as compiling or building a table, with the clock stopped.

        Set `fraction` inside the block to show progress.
        """
        self.heavy()
        began, outer = time.monotonic(), self.activity
        deadline, self._deadline = self._deadline, float("inf")
        self.activity = activity
        try:
            yield
        finally:
            self._deadline = deadline + time.monotonic() - began
            self.activity, self.fraction, self._first_cpu_time = outer, None, None
