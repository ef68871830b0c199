"""waitress in this process or, under gunicorn's care, in one process for each core."""

import gc
import os
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

import waitress
from flask import Flask

from fewest.web.memory import pool_memory
from fewest.web.sharing.answers import MOST_WAITING
from fewest.web.sharing.slots import LONGEST_QUEUE
from solvers import limits

# Threads beyond those that search or wait, so that moves never queue behind them.
SPARE_THREADS = 12
# A move waits this long for a plain search to yield, each time it needs the interpreter's lock.
SWITCH_SECONDS = 0.0005

_STACK_BYTES = 2 * 1024 * 1024
_MOST_CONNECTIONS = 900
_FILES_A_CONNECTION, _OTHER_FILES = 3, 64  # its socket, and a file each way for a large body
_WINDOWS_CONNECTIONS = 400  # its `select` takes 512 sockets


def run(app: Flask, sockets: list[socket.socket]) -> None:
    pool_memory()
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.stack_size(_STACK_BYTES)
    # A full collection pauses every thread. It can be rare, and skip what is here for good.
    gc.set_threshold(5000, 10, 100)
    gc.freeze()
    if app.config["WORKERS"] > 1 and hasattr(os, "fork"):
        from fewest.cli.serving.workers import Workers

        Workers(app, sockets, server_for).run()
    else:
        server_for(app, sockets).run()


def server_for(app: Flask, sockets: list[socket.socket]) -> Any:
    working = 2 * (app.config["SEARCH_SLOTS"] + LONGEST_QUEUE)  # on searches, and on pictures
    return waitress.create_server(
        app,
        sockets=sockets,
        threads=working + MOST_WAITING + SPARE_THREADS,
        connection_limit=connection_limit(),
        asyncore_use_poll=True,
        max_request_body_size=2 * limits.REQUEST_BYTES,  # nearer sizes get our own message
        channel_request_lookahead=1,  # notices a client that leaves while its search runs
        clear_untrusted_proxy_headers=not app.config["PROXIES"],
    )


def connection_limit() -> int:
    """As many as the system lets a process have files for, once it is asked for more."""
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    import resource

    wanted = _MOST_CONNECTIONS * _FILES_A_CONNECTION + _OTHER_FILES
    files, most = (
        wanted if one == resource.RLIM_INFINITY else min(one, wanted)
        for one in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if files < most:
        with suppress(OSError, ValueError):
            hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            files = most
    return max(10, (files - _OTHER_FILES) // _FILES_A_CONNECTION)
