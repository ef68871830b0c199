"""The web process: waitress, with its workers behind it."""

import os
import socket
import sys
import threading
from concurrent.futures import wait
from contextlib import suppress

import waitress
from flask import Flask

from fewest.cli.serving import warming
from fewest.cli.serving.workers import SPAWN, Worker
from fewest.memory import collect_rarely, pool_memory
from fewest.web.work.handing_over import employ
from fewest.web.work.queue import PLACES
from solvers import limits

SPARE_THREADS = 48  # beyond those that wait for a worker, so that moves never queue behind them
SWITCH_SECONDS = 0.0005  # how long a move waits for other work to yield the interpreter's lock
_MOST_CONNECTIONS = 900
_FILES_A_CONNECTION, _OTHER_FILES = 3, 64  # its socket, and a file each way for a large body
_WINDOWS_CONNECTIONS = 400  # its `select` takes 512 sockets


def run(app: Flask, listener: socket.socket) -> None:
    pool_memory()
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.stack_size(2 * 1024 * 1024)
    for threads in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(threads, "1")  # the workers have a core each
    prepare = warming.load if app.config["WARM_UP"] else None
    workers = [Worker(app, prepare) for _ in range(app.config["SEARCH_SLOTS"])]
    employ(app, workers)
    if prepare:
        starts = [worker.start() for worker in workers]
        prepare(app)
        wait(starts)
        SPAWN.Process(target=warming.fill_caches, daemon=True).start()
    collect_rarely()
    waitress.serve(
        app,
        sockets=[listener],
        threads=PLACES + SPARE_THREADS,
        connection_limit=connection_limit(),
        asyncore_use_poll=True,
        recv_bytes=256_000,
        max_request_body_size=2 * limits.REQUEST_BYTES,  # nearer sizes get our own message
        channel_request_lookahead=1,  # notices a client that leaves while its job runs
        clear_untrusted_proxy_headers=not app.config["PROXIES"],
        _quiet=True,
    )


def connection_limit() -> int:
    """As many as the system lets a process have files for, once it is asked for more."""
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    import resource

    wanted = _MOST_CONNECTIONS * _FILES_A_CONNECTION + _OTHER_FILES
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, min(wanted, most)), most))
    files = min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0])
    return max(10, (files - _OTHER_FILES) // _FILES_A_CONNECTION)
