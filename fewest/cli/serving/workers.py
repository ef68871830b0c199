"""gunicorn forks the workers, and replaces one that dies or hangs. Each of them runs waitress.

Unlike gunicorn's own workers, waitress reads a request whole before it spends a thread on it, so
slow clients cannot use the threads up. It also tells when a client has left.
"""

import os
import socket
import threading
import time
from collections.abc import Callable
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.workers.base import Worker

from fewest.cli.serving.lifeline import end_when_closed

_HEARTBEAT_SECONDS = 0.1


class Workers(BaseApplication):
    def __init__(
        self, app: Flask, sockets: list[socket.socket], server_for: Callable[..., Any]
    ) -> None:
        self.flask, self.server_for = app, server_for
        self.addresses = [f"fd://{one.detach()}" for one in sockets]
        self.lifeline = os.pipe()
        app.extensions["claims"].span_processes()
        super().__init__()

    def load_config(self) -> None:
        settings = {
            "bind": self.addresses,
            "workers": self.flask.config["WORKERS"],
            "worker_class": WaitressWorker,
            "timeout": 120,
            "graceful_timeout": 2,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        for name, value in settings.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self.flask


class WaitressWorker(Worker):
    def run(self) -> None:
        reading, writing = self.app.lifeline
        os.close(writing)
        end_when_closed(reading)
        server = self.app.server_for(self.wsgi, [listener.sock for listener in self.sockets])
        serving = threading.Thread(target=server.run, daemon=True)
        serving.start()
        while self.alive and serving.is_alive():
            self.notify()
            time.sleep(_HEARTBEAT_SECONDS)
        os._exit(0)  # without waiting for searches: any request can be repeated
