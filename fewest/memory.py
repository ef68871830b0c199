"""Giving freed memory back to the system."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def pool_memory() -> None:
    """glibc gives threads heaps of their own, and each would stay at its own peak."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def collect_rarely() -> None:
    """A full collection pauses every thread. It can be rare, and skip what is here for good."""
    gc.set_threshold(5000, 10, 100)
    gc.freeze()


def trim_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
