"""`fewest serve` and its processes."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from importlib.metadata import requires
from pathlib import Path
from unittest.mock import Mock
from urllib.error import HTTPError

import pytest
from packaging.requirements import Requirement

from fewest.cli.serving import listening
from fewest.web import settings
from tests.hosting.test_kills import wait_for
from tests.servers import ROOT, family_of, fetch, running_server
from tests.web.samples import HARD_BOARD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they look in /proc")
OWN = os.getpriority(os.PRIO_PROCESS, 0) if sys.platform == "linux" else 0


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


def workers_of(server):
    return [
        pid for pid in family_of(server.process.pid) if os.getpriority(os.PRIO_PROCESS, pid) > OWN
    ]


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP, signal.SIGTERM])
def test_nothing_outlives_the_server(tmp_path, ending):
    # With nothing compiled, warming up would go on for much longer than this test waits.
    folders = {"FEWEST_DATA_DIR": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path)}
    # The tests may run under `nohup`.
    hearing = "import signal, app; signal.signal(signal.SIGHUP, signal.SIG_DFL); app.serve()"
    given = {"FEWEST_WARM_UP": "true", "FEWEST_WORKERS": "2", **folders}
    with running_server((sys.executable, "-c", hearing), ROOT, **given) as server:
        wait_for(lambda: len(workers_of(server)) == 3)
        family = family_of(server.process.pid)
        server.process.send_signal(ending)
        wait_for(lambda: not any(map(is_running, family)), 15)
    assert not list(tmp_path.glob("tables/*.table"))


@pytest.mark.slow
def test_a_worker_that_dies_costs_only_its_own_job():
    with running_server(FEWEST_WORKERS="2") as server, ThreadPoolExecutor() as pool:
        jobs = [pool.submit(status_of, server.url, puzzle=HARD_BOARD, seconds=n) for n in (6, 7)]
        wait_for(lambda: len(workers_of(server)) == 2)
        time.sleep(3)
        os.kill(workers_of(server)[0], signal.SIGKILL)
        assert sorted(job.result() for job in jobs) == [200, 500]
        for idle in workers_of(server):
            os.kill(idle, signal.SIGKILL)
        time.sleep(1)
        assert status_of(server.url, puzzle=HARD_BOARD, seconds=0.3) == 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("limit", "why"),
    [({"FEWEST_JOB_SECONDS": "3"}, "long"), ({"FEWEST_JOB_MEGABYTES": "330"}, "much")],
)
def test_a_job_past_its_limit_is_stopped(limit, why):
    with running_server(FEWEST_WORKERS="1", **limit) as server:
        asked = {"puzzle": HARD_BOARD, "algorithm": "bfs" if why == "much" else "auto"}
        with pytest.raises(HTTPError, match="422") as refusal:
            fetch(f"{server.url}/api/v1/sliding/solve", body={**asked, "seconds": 30})
        with refusal.value as response:
            assert f"This took too {why}" in json.load(response)["error"]["message"]
        assert fetch(f"{server.url}/api/v1/maze/solve", body={"puzzle": " " * 70_000 + "\nS.G"})


@pytest.mark.slow
def test_an_abandoned_solve_frees_its_worker():
    def other(seconds):
        return status_of(server.url, puzzle=HARD_BOARD, seconds=next(seconds))

    given = {"FEWEST_SEARCH_SLOTS": "1", "FEWEST_QUEUE_SECONDS": "0"}
    with running_server(FEWEST_RATELIMIT_ENABLED="false", **given) as server:
        seconds = (0.3 + number / 1e4 for number in range(10**4))  # so that each is new work
        assert other(seconds) == 200
        line = HTTPConnection(server.url.removeprefix("http://"))
        asked = json.dumps({"puzzle": HARD_BOARD, "seconds": 30})
        line.request("POST", "/api/v1/sliding/solve", asked, {"Content-Type": "application/json"})
        time.sleep(1)
        assert other(seconds) == 503
        line.close()
        wait_for(lambda: other(seconds) == 200, 15)


def test_the_systemd_unit_allows_what_its_processes_may_use():
    unit = (ROOT / "deploy" / "fewest@.service").read_text()
    workers, most = (int(re.search(rf"{name}=(\d+)", unit)[1]) for name in ("WORKERS", "MemoryMax"))
    assert most == 600 + workers * settings.JOB_MEGABYTES


def test_only_the_default_port_gives_way(monkeypatch, caplog):
    caplog.set_level("INFO")
    with socket.create_server(("127.0.0.1", 0)) as airplay:
        taken = airplay.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", taken)
        with listening.listen("127.0.0.1", None) as ours:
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
@pytest.mark.slow
def test_a_damaged_file_in_numbas_cache_is_replaced(tmp_path, suffix):
    (tmp_path / "kernel.py").write_text(
        "from solvers.search.compiling import compiled\n"
        "@compiled(int)\ndef twice(n):\n    return 2 * n\n"
        "print(twice(4), sum(twice.stats.cache_hits.values()))"
    )

    def run():
        given = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
        return subprocess.check_output([sys.executable, tmp_path / "kernel.py"], env=given)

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
