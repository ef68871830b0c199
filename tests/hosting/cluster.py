"""nginx, PostgreSQL and Redis from Debian's packages, each started afresh on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.servers import ROOT, free_port, running

QUIET = {"stdout": subprocess.DEVNULL}


def listening(port):
    return lambda: socket.create_connection(("127.0.0.1", port), 1).close()


@contextmanager
def postgresql():
    """Yields its URL and its process."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin/initdb")).parent
    user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder, **QUIET}
        create = [programs / "initdb", "-D", "data", "-U", "fewest", "-A", "trust", "--no-sync"]
        subprocess.run(create, check=True, **options)

        def ready():
            if subprocess.call([programs / "pg_isready", "-qh", "127.0.0.1", "-p", str(port)]):
                raise ConnectionError

        start = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        # A plain SIGTERM would wait for the replicas' connections to close.
        with running(start, ready, signal.SIGINT, **options) as process:
            yield f"postgresql+psycopg://fewest@127.0.0.1:{port}/postgres", process


@contextmanager
def redis():
    port = free_port()
    start = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(start, listening(port), **QUIET) as process:
        yield f"redis://127.0.0.1:{port}", process


@contextmanager
def nginx(replica_ports, prefix):
    """The shipped configuration, with other ports and a path prefix."""
    port, site = free_port(), (ROOT / "deploy" / "nginx.conf").read_text()
    for old, new in {
        "listen 80": f"listen 127.0.0.1:{port}",
        ":5001 ": f":{replica_ports[0]} ",
        ":5002 ": f":{replica_ports[1]} ",
        "location / ": f"location {prefix}/ ",
        'Prefix ""': f'Prefix "{prefix}"',
    }.items():
        assert old in site
        site = site.replace(old, new)
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)  # its workers are not root
        uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{use}_temp_path {folder}/{use};" for use in uses)
        (file := Path(folder, "nginx.conf")).write_text(
            f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {paths}\n{site} }}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with running([program, "-e", f"{folder}/errors", "-c", file], listening(port)):
            yield f"http://127.0.0.1:{port}"
