"""What every benchmark shares. A suite is a module whose `rows(arguments)` yields `Row`s."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str
    result: str
    target: str = ""
    met: bool | None = None


def best_time(work: Callable[[], T], repeats: int = 3) -> tuple[float, T]:
    """The quickest of a few runs, in seconds, and what the work returned."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - began)
    return min(times), answer


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:,.3g} {unit}" if seconds < 999 * size else f"{seconds:.1f} s"
    return f"{seconds * 1e6:.0f} µs"


def race(work: str, ours: float, peer_name: str, peer: float, target: float | None = None) -> Row:
    """Our seconds against a peer's, with the ratio that must be reached."""
    ratio = peer / ours
    return Row(
        work,
        duration(ours),
        f"{peer_name} {duration(peer)}",
        f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.1f}×",
        f"{target:,g}×" if target else "",
        ratio >= target if target else None,
    )
