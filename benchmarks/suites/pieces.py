"""Sliding blocks and car parks, from a puzzle that has been read to its moves, against plain C."""

import ctypes
import subprocess
import tempfile
import time
from argparse import Namespace
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from benchmarks.measure import Row, race
from solvers.pieces.rules import Tray
from solvers.pieces.spreading import load_kernel
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.puzzles import get_kind
from solvers.puzzles.blocks.layouts import TRADITIONAL
from solvers.search.budget import Budget
from solvers.solving import solve

C_SOURCE = Path(__file__).parents[1] / "pieces_bfs.c"
REPEATS, TARGET = 15, 2


def rows(_arguments: Namespace) -> Iterator[Row]:
    layouts = [get_kind("blocks").read(layout.text) for layout in TRADITIONAL]
    yield compared(f"The {len(layouts)} traditional layouts of 华容道", layouts)
    jams = [Opened.inline(get_kind("traffic"), one.id).puzzle for one in built_in("traffic").levels]
    jams = [jam for jam in jams if jam.rows == 6 and len(solve(jam, Budget()).moves) >= 20]
    yield compared(f"The pack's {len(jams)} car parks of 6×6 with a par of 20 or more", jams)


def compared(work: str, trays: Sequence[Tray]) -> Row:
    load_kernel(Budget())
    ours = theirs = 0.0
    for tray in trays:
        # Each run gets a copy that has worked nothing out yet. The C search gets its input free.
        copies, by_c = [replace(tray) for _ in range(REPEATS)], c_search_for(tray)
        times = [(_timed(partial(_length, copy)), _timed(by_c)) for copy in copies]
        assert {length for pair in times for _, length in pair} == {by_c()}
        ours += min(mine for (mine, _), _ in times)
        theirs += min(peer for _, (peer, _) in times)
    return race(f"{work}, mean", ours / len(trays), "plain C", theirs / len(trays), TARGET)


def c_search_for(tray: Tray) -> Callable[[], int]:
    tracks = tray.tracks
    sorts = [
        piece if tray.in_lanes or not piece else tracks.index(track, 1)
        for piece, track in enumerate(tracks)
    ]
    return partial(
        _library().pieces_bfs,
        len(tracks),
        array("Q", [track.body for track in tracks]).tobytes(),
        array("Q", [track.allowed for track in tracks]).tobytes(),
        bytes(sorts),
        bytes(tray.start),
        ctypes.c_uint64(tray.space.walls),
        tray.space.goal,
        ctypes.create_string_buffer(2000),
    )


def _length(tray: Tray) -> int:
    length = solve(tray, Budget(30)).length
    return -1 if length is None else length


def _timed(work: Callable[[], int]) -> tuple[float, int]:
    began = time.thread_time()
    length = work()
    return time.thread_time() - began, length


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "pieces_bfs.so"
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", C_SOURCE, "-o", library], check=True)
        return ctypes.CDLL(str(library))
