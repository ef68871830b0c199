"""Giving freed memory back to the system."""

import ctypes
import gc
import platform
from threading import Event, Thread

_M_ARENA_MAX, _TIDY_SECONDS = -8, 60
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def pool_memory() -> None:
    """glibc gives threads heaps of their own, and each would stay at its own peak."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def collect_rarely() -> None:
    """A full collection pauses every thread. It can be rare, and skip what is here for good."""
    gc.set_threshold(5000, 10, 100)
    gc.freeze()
    # Counting objects does not see the large arrays that a few of them hold.
    Thread(target=_collect_now_and_then, daemon=True).start()


def _collect_now_and_then() -> None:
    while not Event().wait(_TIDY_SECONDS):
        gc.collect()
        trim_memory()


def trim_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
