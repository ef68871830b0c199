"""Tables on disk: memory-mapped, checksummed, written atomically, and capped in size."""

import mmap
import os
import struct
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Event, Thread

import numpy as np
from numpy.typing import NDArray

from solvers.folders import data_folder
from solvers.puzzles.sliding.kernels import stop_if_cancelled
from solvers.search.budget import Budget

Words = NDArray[np.int64]

DISK_BYTES = 500_000_000
# A table with this in its name was asked for, and is slow to make again, so it is never evicted.
PINNED = "-large"

_HEADER = struct.Struct("<8sQQ")  # format, bytes of table, checksum of name and table
_FORMAT = b"fewest-1"
_POLL_SECONDS = 0.05


def path_of(name: str) -> Path:
    return _path_in(data_folder(), name)


@lru_cache(maxsize=64)
def _path_in(folder: Path, name: str) -> Path:
    return folder / "tables" / f"{name}.table"


def read(path: Path) -> Words | None:
    """None if the file is missing, cut short or damaged."""
    try:
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        _ask_for_huge_pages(mapped)
        header = _HEADER.unpack_from(mapped)
        words = np.frombuffer(mapped, np.int64, offset=_HEADER.size)
    except (OSError, ValueError, struct.error):
        return None
    return words if header == _header(path, words) else None


def _ask_for_huge_pages(mapped: mmap.mmap) -> None:
    """Look-ups land anywhere, so with small pages most of them miss the TLB too."""
    with suppress(AttributeError, OSError):  # only Linux has them
        mapped.madvise(mmap.MADV_HUGEPAGE)


def mark_used(path: Path) -> None:
    with suppress(OSError):
        os.utime(path)


def read_or_build(path: Path, build: Callable[[], Words], budget: Budget) -> Words:
    """Builds only if no other process does. If the file cannot be written, keeps it in memory."""
    if (words := read(path)) is not None:
        return words
    budget.heavy()
    with _sole_builder(path, budget):
        if (words := read(path)) is not None:
            return words
        with _showing_progress(path, budget):
            words = build()
        _write(path, words)
    return words if (mapped := read(path)) is None else mapped


def _header(path: Path, words: Words) -> tuple[bytes, int, int]:
    return _FORMAT, words.nbytes, zlib.crc32(words.data, zlib.crc32(path.name.encode()))


@contextmanager
def _sole_builder(path: Path, budget: Budget) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and most searches never need it

    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # a read-only folder has no builder to await
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(path.with_suffix(".lock"))
            while not lock.is_locked:
                try:
                    held.enter_context(lock.acquire(blocking=False))
                except Timeout:
                    _watch_builder(path, budget)
        yield


def _watch_builder(path: Path, budget: Budget) -> None:
    stop_if_cancelled(budget)
    with suppress(OSError, ValueError):
        budget.fraction = float(path.with_suffix(".progress").read_text())
    time.sleep(_POLL_SECONDS)


@contextmanager
def _showing_progress(path: Path, budget: Budget) -> Iterator[None]:
    """Keep the builder's fraction in a file, for the processes that wait for it."""
    progress, finished = path.with_suffix(".progress"), Event()

    def publish() -> None:
        with suppress(OSError):
            while not finished.wait(2 * _POLL_SECONDS):
                progress.write_text(f"{budget.fraction or 0:.3f}")
            progress.unlink()

    publisher = Thread(target=publish, daemon=True)
    publisher.start()
    try:
        yield
    finally:
        finished.set()
        publisher.join()


def _write(path: Path, words: Words) -> None:
    # Only the lock's holder writes, so the name can be fixed and a killed one's file is reused.
    partial = path.with_suffix(".partial")
    try:
        _make_room(path, _HEADER.size + words.nbytes)
        with partial.open("wb") as file:
            file.write(_HEADER.pack(*_header(path, words)))
            file.write(words.data)
        partial.replace(path)
    except OSError:
        with suppress(OSError):
            partial.unlink()


def _make_room(path: Path, needed: int) -> None:
    """Remove the least recently used tables. A process that has one mapped keeps its copy."""
    others = []
    for other in path.parent.iterdir():
        if other.suffix in (".table", ".partial") and other.stem != path.stem:
            with suppress(OSError):
                others.append((other.stat().st_mtime, other.stat().st_size, other))
    excess = needed + sum(size for _, size, _ in others) - DISK_BYTES
    for _, size, other in sorted(others):
        if excess > 0 and not other.name.endswith(f"{PINNED}.table"):
            with suppress(OSError):
                other.unlink()
                excess -= size
