"""Under a cap on memory, the largest input is served, and a larger one is refused."""

import base64
import io
import json
import sys
import zlib
from urllib.error import HTTPError

import pytest
from PIL import Image

from benchmarks.clients import Client
from solvers import limits
from solvers.puzzles import NAMES
from tests.hosting.largest import TWO_CORES, use_in_every_way
from tests.servers import ROOT, fetch, running_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux")

CAPPED = (
    "import resource; resource.setrlimit(resource.RLIMIT_DATA, (1500 * 10**6,) * 2); "
    "from app import serve; serve()"
)


def huge_picture():
    Image.new("1", (20_000, 20_000)).save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def swelling_id():
    """What an id holds. It is too long for a link, but a draft can carry it."""
    body = b"\x02" + zlib.compress(bytes(limits.UNPACKED_ID_BYTES + 1), 9, wbits=-15)
    return body + zlib.crc32(body).to_bytes(4)[-3:]


CASES = {
    "a long text": ("maze", lambda: {"puzzle": "0" * (limits.GRID_TEXT + 1)}),
    "a long request": ("lock", lambda: {"puzzle": "0" * 60_000_000}),
    "a long row": ("maze", lambda: {"puzzle": "0," * 35_000_000}),
    "many rows": ("distance", lambda: {"puzzle": "0\n" * 25_000_000}),
    "many lists": ("flood", lambda: {"puzzle": "[" + "[0]," * 18_000_000 + "]"}),
    "a drawn maze": ("maze", lambda: {"puzzle": "#" * 2_000_000 + "\n#S" * 1_000_000}),
    "deep lists": ("bus", lambda: {"puzzle": "routes = " + "[" * 20_000_000}),
    "many stops": ("bus", lambda: {"puzzle": "[[" + "1," * 11_000_000 + "1]]\n1\n2"}),
    "many words": ("ladder", lambda: {"puzzle": "ab\ncd\n[" + "ab," * 7_000_000 + "]"}),
    "many edges": ("kth", lambda: {"puzzle": "2 3000000\n" + "1 2 1 " * 3_000_000 + "1 2 1"}),
    "many digits": ("cow", lambda: {"puzzle": "5 " + "9" * 900_000}),
    "many moves": ("eight", lambda: {"puzzle": "123456078", "moves": ["u", "d"] * 600_000}),
    "many pixels": ("maze", lambda: {"picture": huge_picture()}),
    "a long id": ("maze", lambda: {"id": "1" + "z" * 5_000_000}),
}


@pytest.fixture(scope="module")
def url():
    with running_server((sys.executable, "-c", CAPPED), cwd=ROOT, **TWO_CORES) as server:
        yield server.url


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_over_a_limit(url, case):
    kind, body = CASES[case]
    with pytest.raises(HTTPError) as refusal:
        fetch(f"{url}/api/v1/{kind}/solve", body=body())
    with refusal.value as response:
        assert response.code == 413, json.load(response)
    assert fetch(f"{url}/healthz") == "ok\n"


def test_a_draft_that_swells(url):
    form = {"draft": base64.urlsafe_b64encode(swelling_id())}
    with pytest.raises(HTTPError, match="413"):
        fetch(f"{url}/fragments/maze/check", form)


@pytest.mark.slow
@pytest.mark.parametrize("kind", NAMES)
def test_the_largest_puzzle_fits(url, kind):
    client = Client(url)
    may_give_up = kind in ("rewrite", "blocks", "traffic", "crates")
    assert use_in_every_way(client.ask, kind) > 0 or may_give_up
    assert set(client.statuses) == {200}
