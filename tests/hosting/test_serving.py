"""`fewest serve` and its processes."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from importlib.metadata import requires
from pathlib import Path
from unittest.mock import Mock
from urllib.error import HTTPError

import pytest
from packaging.requirements import Requirement

from fewest.cli.serving import listening
from tests.hosting.test_kills import wait_for
from tests.servers import ROOT, family_of, fetch, running_server
from tests.web.samples import HARD_BOARD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they look in /proc")


def is_running(pid):
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def status_of(url, **asked):
    try:
        fetch(f"{url}/api/v1/sliding/solve", body=asked)
    except HTTPError as refusal:
        with refusal:
            return refusal.code
    return 200


@pytest.mark.parametrize("workers", [1, 2])
def test_nothing_outlives_a_killed_server(tmp_path, workers):
    settings = {"FEWEST_WARM_UP": "true", "FEWEST_WORKERS": str(workers)}
    # With nothing compiled, warming up would go on for much longer than this test waits.
    folders = {"FEWEST_DATA_DIR": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path)}
    with running_server(**settings, **folders) as server:
        wait_for(lambda: len(family_of(server.process.pid)) == 2 + workers * (workers > 1))
        family = family_of(server.process.pid)
        server.process.kill()
        wait_for(lambda: not any(map(is_running, family)), 10)
    assert not list(tmp_path.glob("tables/*.table"))


def test_workers_share_their_rate_limit_and_are_replaced():
    with running_server(FEWEST_WORKERS="2", FEWEST_SOLVE_LIMIT="3/hour") as server:
        assert [status_of(server.url, puzzle="1 2/0 3") for _ in range(3)] == [200] * 3
        wait_for(lambda: len(family_of(server.process.pid)) == 3)
        workers = family_of(server.process.pid)[1:]
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        wait_for(lambda: not any(map(is_running, workers)))
        assert status_of(server.url, puzzle="1 2/0 3") == 429


def test_an_abandoned_solve_frees_its_slot():
    def other(seconds):
        return status_of(server.url, puzzle=HARD_BOARD, seconds=next(seconds))

    settings = {"FEWEST_SEARCH_SLOTS": "1", "FEWEST_QUEUE_SECONDS": "0", "FEWEST_WORKERS": "2"}
    with running_server(FEWEST_RATELIMIT_ENABLED="false", **settings) as server:
        seconds = (0.3 + number / 1e4 for number in range(10**4))  # so that each is new work
        assert other(seconds) == 200
        line = HTTPConnection(server.url.removeprefix("http://"))
        asked = json.dumps({"puzzle": HARD_BOARD, "seconds": 30})
        line.request("POST", "/api/v1/sliding/solve", asked, {"Content-Type": "application/json"})
        time.sleep(1)
        assert other(seconds) == 503
        line.close()
        wait_for(lambda: other(seconds) == 200, 15)


def test_only_the_default_port_gives_way(monkeypatch, caplog):
    caplog.set_level("INFO")
    with socket.create_server(("127.0.0.1", 0)) as airplay:
        taken = airplay.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", taken)
        with listening.listen("127.0.0.1", None)[0] as ours:
            assert ours.getsockname()[1] > taken
        assert f"Port {taken} is taken" in caplog.text
        with pytest.raises(ValueError, match=f"cannot listen on 127.0.0.1:{taken}"):
            listening.listen("127.0.0.1", taken)


def test_every_address_is_printed_as_ones_that_can_be_opened(monkeypatch):
    everywhere = Mock(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 5000))
    monkeypatch.setattr(listening, "_SOMEWHERE_ELSE", ("127.0.0.1", 9))
    assert listening.address_of(everywhere) == "http://127.0.0.1:5000"
    assert listening.network_address_of(everywhere) == "http://127.0.0.1:5000"
    everywhere.getsockname = lambda: ("127.0.0.1", 5000)
    assert listening.network_address_of(everywhere) == ""


@pytest.mark.parametrize(("files", "connections"), [((256, 256), 64), ((256, 1024), 320)])
def test_connections_fit_the_files_allowed(files, connections):
    program = (
        f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, {files}); "
        "from fewest.cli.serving.processes import connection_limit; print(connection_limit())"
    )
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT)) == connections


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_file_in_numbas_cache_is_replaced(tmp_path, suffix):
    (tmp_path / "kernel.py").write_text(
        "from solvers.search.compiling import compiled\n"
        "@compiled(int)\ndef twice(n):\n    return 2 * n\n"
        "print(twice(4), sum(twice.stats.cache_hits.values()))"
    )

    def run():
        settings = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
        return subprocess.check_output([sys.executable, tmp_path / "kernel.py"], env=settings)

    run()
    (cached,) = tmp_path.rglob(f"*.{suffix}")
    cached.write_bytes(b"")
    assert (run().split(), run().split()) == ([b"8", b"0"], [b"8", b"1"])


def pinned(file, name, **machine):
    lines = (
        line for line in (ROOT / file).read_text().splitlines() if line.startswith(f"{name}==")
    )
    (chosen,) = (
        one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(machine)
    )
    return next(iter(chosen.specifier)).version


def test_pins_suit_intel_macs_and_what_limits_asks_for():
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert pinned("requirements.txt", "numba", **intel_mac).startswith("0.62.")
    wanted = next(one for one in map(Requirement, requires("limits")) if one.name == "redis")
    assert pinned(".ci/requirements.txt", "redis") in wanted.specifier
