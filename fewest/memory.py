"""Giving freed memory back to the system."""

import platform
import sys

_M_ARENA_MAX = -8

_glibc = None
if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
    import ctypes

    _glibc = ctypes.CDLL(None)


def pool_memory() -> None:
    """glibc gives threads heaps of their own, and each would stay at its own peak."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def trim_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
