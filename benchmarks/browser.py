"""Chromium against a server on loopback, with a slow link or a slow processor."""

import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Page, sync_playwright

from tests.servers import running_server

_RUN_SECONDS = 0.001


@contextmanager
def browsing(**settings: str) -> Iterator[Page]:
    """With a profile on disk, since a private window keeps no large file in its cache."""
    with (
        running_server(FEWEST_RATELIMIT_ENABLED="false", **settings) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), base_url=server.url
        ) as context,
    ):
        yield context.pages[0]


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    """Pauses the pages' processes in turns. Chromium's throttle does not slow workers."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [one["id"] for one in processes if one["type"] == "renderer"]
    done = threading.Event()

    def tell(order: int, seconds: float) -> None:
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, order)
        time.sleep(seconds)

    def throttle() -> None:
        while times > 1 and not done.is_set():
            tell(signal.SIGSTOP, (times - 1) * _RUN_SECONDS)
            tell(signal.SIGCONT, _RUN_SECONDS)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
