import re
import subprocess
import sys
from zipfile import ZipFile

from tests.servers import ROOT, fetch, running_server


def test_the_wheel_serves_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    installed = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"app.py", "fewest", "solvers"}
    command = (sys.executable, "-c", "from app import main; main()", "serve")
    with running_server(command, cwd=tmp_path, PYTHONPATH=str(site)) as server:
        game = fetch(f"{server.url}/ladder/new")
        solution = re.search(r'href="([^"]+/solution)"', game)[1]
        assert "the fewest possible" in fetch(server.url + solution)
        assert "htmx" in fetch(server.url + re.search(r'href="([^"]+htmx.esm.min.js)"', game)[1])
        assert ".ladder" in fetch(server.url + re.search(r'href="([^"]+ladder.css)"', game)[1])
