"""`fewest serve` in a process of its own, on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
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


@contextmanager
def next_release(folder, port):
    for name in ("fewest", "solvers", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "app.py", folder)
    for template in (folder / "templates" / "play.html", folder / "templates/fragments/turn.html"):
        text = template.read_text("utf-8")
        template.write_text(text.replace("length | commas }}", "length | commas }} (new)"), "utf-8")
    with running_server([sys.executable, folder / "app.py"], port=port) as server:
        yield server


def family_of(pid):
    """A process and all below it. Linux only."""
    found = [pid]
    for member in found:
        for children in Path(f"/proc/{member}/task").glob("*/children"):
            with suppress(OSError):
                found += map(int, children.read_text().split())
    return found


def megabytes(pid):
    """Resident, with each page that processes share counted once."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1000
    return 0


def fetch(url, form=None, body=None):
    """GET, or POST a form or JSON. Raises `urllib.error.HTTPError`."""
    request = urllib.request.Request(url, form and urlencode(form).encode())
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    with urllib.request.urlopen(request, timeout=120) as response:
        text = response.read().decode()
    return text if body is None else json.loads(text)
