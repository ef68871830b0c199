"""The engine in the browser, against the same pages with the server answering."""

import time
from argparse import Namespace
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.browser import browsing, slowed
from benchmarks.measure import Row, duration
from fewest.engine.bundle import runtime_files
from solvers.puzzles import NAMES
from tests.e2e.engine import wait_for_engine, wait_until_kept
from tests.e2e.person import slow_network

PRESSES = 30
GAME = "/maze/new?level=easy&seed=1"
# F9 plays the solution's next move, or takes it back, as a kind's own key or button would.
WATCH = """(moves) => {
    const key = document.getElementById("game").appendChild(document.createElement("button"));
    const inputs = [...moves.map((move) => `move:${move}`), ...moves.map(() => "undo")];
    let [presses, pressedAt, record] = [0, 0, null];
    key.dataset.key = "f9";
    addEventListener("keydown", (event) => {
        key.dataset.input = inputs[presses++ % inputs.length];
        pressedAt = event.timeStamp;
        window.shown = new Promise((resolve) => { record = resolve; });
    }, true);
    const painted = () => requestAnimationFrame(() => record(performance.now() - pressedAt));
    document.addEventListener("turn", painted);
}"""


def rows(_arguments: Namespace) -> Iterator[Row]:
    with browsing(FEWEST_ENGINE="false") as page:
        slow_network(page)
        served = median(_delays(page, "lock", presses=10))
        plain_page = _first_page(page)
    with browsing() as page:
        slow_network(page)
        ours = _first_page(page)
        yield _against("First page, 300 ms of latency", ours, plain_page, 1.1)
    with browsing() as page:
        page.goto("/")
        wait_until_kept(page)
        yield _size(page)
        ready = median(_start(page) for _ in range(5))
        yield Row("Engine ready, from the cache", duration(ready), "", "", "3 s", ready <= 3)
        slow_network(page)
        for times in (1, 4):
            delays = {name: _delays(page, name, times) for name in NAMES}
            yield from _delay_rows(delays, times, served)


def _against(work: str, ours: float, served: float, most: float) -> Row:
    ratio = ours / served
    peer = f"no engine {duration(served)}"
    return Row(work, duration(ours), peer, f"{ratio:.2f} of it", f"{most} of it", ratio <= most)


def _first_page(page: Page) -> float:
    """Seconds until a game can be played, with nothing cached."""
    link, times = page.request.get(GAME).url, []
    for _ in range(5):
        page.goto("about:blank")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(link)
        times.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))
    return median(times) / 1000


def _size(page: Page) -> Row:
    source = page.locator("#release").get_attribute("data-source")
    size = int(page.request.get(source).headers["content-length"])
    size += sum(map(len, runtime_files().values()))
    return Row("Engine, compressed", f"{size / 1e6:.1f} MB", "", "", "8 MB", size <= 8e6)


def _start(page: Page) -> float:
    page.goto(GAME)
    began = time.perf_counter()
    page.wait_for_function("() => document.documentElement.dataset.engine === 'local'")
    return time.perf_counter() - began


def _delays(page: Page, name: str, times: int = 1, presses: int = PRESSES) -> list[float]:
    made = page.request.post(f"/api/v1/{name}/new", data={"level": "hard", "seed": 1}).json()
    moves = page.request.post(f"/api/v1/{name}/solve", data={"id": made["id"]}).json()["moves"]
    page.goto(made["link"])
    if page.locator("#release").count():
        wait_for_engine(page)
    page.evaluate(WATCH, moves[:-1][:10])
    delays = []
    with slowed(page, times):
        for _ in range(presses):
            page.keyboard.press("F9")
            delays.append(page.evaluate("shown") / 1000)
            page.wait_for_timeout(60)
    return delays


def _delay_rows(delays: dict[str, list[float]], times: int, served: float) -> Iterator[Row]:
    processor = "" if times == 1 else f", processor {times} times slower"
    for label, measure, most in [("median", median, 0.05), ("p95", _p95, 0.1)]:
        each = {name: measure(one) for name, one in delays.items()}
        best, worst = min(each.values()), max(each, key=each.__getitem__)
        yield Row(
            f"Key to board, {label}, over the kinds{processor}",
            f"{duration(best)} to {duration(each[worst])} ({worst})",
            f"server {duration(served)}",
            f"{served / each[worst]:.0f}×",
            *((duration(most), each[worst] < most) if times == 1 else ()),
        )


def _p95(delays: list[float]) -> float:
    return quantiles(delays, n=20)[-1]
