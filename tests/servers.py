"""`fewest serve` in a process of its own, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

ROOT = Path(__file__).parents[1]


@dataclass
class Server:
    url: str
    process: subprocess.Popen


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(ready, process, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return ready()
        except OSError:
            assert process.poll() is None, "the server ended before it was ready"
            assert time.monotonic() < deadline, "the server was not ready in time"
            time.sleep(0.1)


@contextmanager
def running(command, ready, stop=signal.SIGTERM, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(ready, process)
            yield process
        finally:
            process.send_signal(stop)


@contextmanager
def running_server(command=(sys.executable, ROOT / "app.py"), cwd=None, port=None, **settings):
    port = port or free_port()
    url = f"http://127.0.0.1:{port}"
    environment = {**os.environ, "FEWEST_WARM_UP": "false", **settings}
    with running(
        [*command, "--port", str(port)],
        lambda: urllib.request.urlopen(f"{url}/healthz", timeout=5).close(),
        env=environment,
        cwd=cwd,
    ) as process:
        yield Server(url, process)


def fetch(url, form=None, body=None):
    """GET, or POST a form or JSON. Raises `urllib.error.HTTPError`."""
    request = urllib.request.Request(url, form and urlencode(form).encode())
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    with urllib.request.urlopen(request, timeout=120) as response:
        text = response.read().decode()
    return text if body is None else json.loads(text)
