"""Giving freed memory back to the system."""

import platform
import sys


def _nothing() -> None:
    pass


trim_memory = _nothing

# glibc keeps what a thread frees for that thread, so untrimmed, every thread stays at its peak.
if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
    import ctypes
    from functools import partial

    trim_memory = partial(ctypes.CDLL(None).malloc_trim, 0)
