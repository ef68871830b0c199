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
from statistics import median

from playwright.sync_api import Page

from benchmarks.browser import browsing
from benchmarks.measure import Row, duration, race
from benchmarks.suites.engine import WATCH
from solvers.pieces.rules import Tray
from solvers.pieces.spreading import load_kernel
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.puzzles import get_kind
from solvers.puzzles.blocks import KIND
from solvers.puzzles.blocks.layouts import TRADITIONAL
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.e2e.engine import wait_for_engine

C_SOURCE = Path(__file__).parents[1] / "pieces_bfs.c"
REPEATS, TARGET = 15, 2


def rows(_arguments: Namespace) -> Iterator[Row]:
    layouts = [KIND.read(layout.text) for layout in TRADITIONAL]
    yield compared(f"The {len(layouts)} traditional layouts of 华容道", layouts)
    jams = _pack("traffic")
    jams = [jam for jam in jams if jam.rows == 6 and len(solve(jam, Budget()).moves) >= 20]
    yield compared(f"The pack's {len(jams)} car parks of 6×6 with a par of 20 or more", jams)
    yield from offline_rows()


def offline_rows() -> Iterator[Row]:
    """By the processor time of the whole page, engine and painting included."""
    with browsing() as page:
        famous = KIND.read(TRADITIONAL[0].text)
        first, *later = _offline(page, "blocks", famous, "?????")
        yield _within("No network: the first hint on 横刀立马", first, 2)
        yield _within("No network: the slowest of the next four hints", max(later), 0.1)
        for name in ("blocks", "traffic"):
            trays = _pack(name)
            largest = max(trays, key=lambda tray: solve(tray, Budget(30)).expanded)
            hint, *moves = _offline(page, name, largest, ["?", *["F9"] * 10])
            yield _within(f"No network: a hint on the largest level of `{name}`", hint, 1)
            yield _within(f"No network: a move in `{name}`, median", median(moves), 0.05)


def _offline(page: Page, name: str, tray: Tray, keys: Sequence[str]) -> list[float]:
    """The engine draws the page once as it takes over, which is enough to search a small tray."""
    page.context.set_offline(False)
    answer = page.request.post(f"/api/v1/{name}/solve", data={"puzzle": tray.text()}).json()
    page.goto(answer["link"])
    wait_for_engine(page)
    page.context.set_offline(True)
    page.evaluate(WATCH, answer["moves"][:10])
    session, times = page.context.browser.new_browser_cdp_session(), []

    def spent() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(one["cpuTime"] for one in processes if one["type"] == "renderer")

    # A browser goes on optimising the engine, on other threads, for a while after it starts.
    began = 0.0
    while spent() - began > 0.03:
        began = spent()
        page.wait_for_timeout(1500)
    for key in keys:
        began = spent()
        page.keyboard.press(key)
        page.evaluate("shown")
        times.append(spent() - began)
        page.wait_for_timeout(400)
    return times


def _within(work: str, seconds: float, most: float) -> Row:
    return Row(work, duration(seconds), "", "", duration(most), seconds <= most)


def _pack(name: str) -> list[Tray]:
    return [Opened.inline(get_kind(name), level.id).puzzle for level in built_in(name).levels]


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
