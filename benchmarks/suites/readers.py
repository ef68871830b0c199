"""Every reader on texts that repeat one piece, at one length and at ten times that."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_time, duration
from tests.repeats import PIECES, readers, texts

SIZE = 3_000
# Linear work gives 10, and quadratic 100. Below the floor the clock says little.
MOST_GROWTH, FLOOR_SECONDS = 30, 0.002


def rows(_arguments: Namespace) -> Iterator[Row]:
    for name, read in readers().items():
        timed = []
        for piece in PIECES:
            for pair in zip(texts(piece, SIZE), texts(piece, 10 * SIZE), strict=True):
                small, large = (best_time(partial(read, text), 1)[0] for text in pair)
                if large > MOST_GROWTH * max(small, FLOOR_SECONDS):  # unless it was a pause
                    large = min(large, best_time(partial(read, pair[1]), 1)[0])
                timed.append((large / max(small, FLOOR_SECONDS), large, pair[0][:14]))
        growth, large, start = max(timed)
        work = f"`{name}`, at its worst on {start!r}"
        yield Row(
            work, duration(large), "", f"{growth:.0f}×", f"{MOST_GROWTH}×", growth <= MOST_GROWTH
        )
