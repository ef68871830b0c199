"""`fewest serve`."""

import logging
import multiprocessing
import os
import signal
import sys
from typing import TYPE_CHECKING

import click

from fewest.application import create_app
from solvers import limits
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget

if TYPE_CHECKING:
    from flask import Flask

# Threads beyond the search slots, so that moves never wait for a search to end.
SPARE_THREADS = 12
# A move waits this long for a plain search to yield, each time it needs the interpreter's lock.
SWITCH_SECONDS = 0.0005


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=5000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the site and its API."""
    run_server(create_app(), host, port)


def run_server(app: "Flask", host: str, port: int) -> None:
    import waitress

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = waitress.create_server(
            app,
            host=host,
            port=port,
            threads=app.config["SEARCH_SLOTS"] + SPARE_THREADS,
            connection_limit=900,
            asyncore_use_poll=True,
            max_request_body_size=2 * limits.REQUEST_BYTES,  # nearer sizes get our own message
            channel_request_lookahead=1,  # notices a closed page while its search runs
            clear_untrusted_proxy_headers=not app.config["PROXIES"],
        )
    except (OSError, ValueError) as error:
        raise click.ClickException(f"cannot listen on {host}:{port}: {error}") from None
    if app.config["WARM_UP"]:
        # Compiling holds the interpreter's lock, so in this process it would delay pages.
        multiprocessing.get_context("spawn").Process(target=warm_up, daemon=True).start()
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the child is ended too
    server.print_listen("Fewest is at http://{}:{}")
    server.run()


def warm_up() -> None:
    """Fill the caches on disk: compiled kernels and the default tables."""
    if hasattr(os, "nice"):
        os.nice(5)
    for work in dict.fromkeys(kind.warming.warm_up for kind in all_kinds()):
        if work:
            work(Budget(limits.MAX_SECONDS))
