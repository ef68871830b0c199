"""Static files, and the release that they and the engine's files make."""

import hashlib
import mimetypes
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from flask import Flask, Response, abort, send_file

from fewest.engine import bundle
from fewest.web import security
from fewest.web.files.release import Release
from fewest.web.root import ROOT
from solvers.folders import KINDS_FOLDER

YEAR = 365 * 24 * 3600
# Every page needs these, and one request for them all saves a round trip.
_SHARED_STYLE, _SHARED_PARTS = "css/shared.css", ("tokens", "base", "controls", "board")


def static_file(name: str) -> Path:
    return _files()[name]


@cache
def _files() -> dict[str, Path]:
    """By their names in URLs: a kind's `static/board.css` is `css/boards/<kind>.css`."""
    shared = ROOT / "static"
    files = {one.relative_to(shared).as_posix(): one for one in shared.rglob("*") if one.is_file()}
    for one in KINDS_FOLDER.glob("*/static/board.*"):
        files[f"{one.suffix[1:]}/boards/{one.parents[1].name}{one.suffix}"] = one
    return dict(sorted(files.items()))


@cache
def this_release() -> Release:
    runtime = _digest(map(Path.read_bytes, bundle.runtime_files().values()))
    ours = [*map(Path.read_bytes, _files().values()), *bundle.sources().values()]
    return Release(_digest([runtime.encode(), *ours]), runtime, [*_files(), _SHARED_STYLE])


def _shared_style() -> BytesIO:
    return BytesIO(b"".join(static_file(f"css/{one}.css").read_bytes() for one in _SHARED_PARTS))


def _digest(contents: Iterable[bytes]) -> str:
    return "v" + hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def install(app: Flask) -> None:
    release = this_release()
    release.install(app)
    mimetypes.add_type("text/javascript", ".js")  # Windows registries get this wrong

    @app.get("/static/<path:name>")
    def static(name: str) -> Response:
        asked = ""
        if name not in release.assets:
            asked, _, name = name.partition("/")
        is_current = asked == release.name
        file = _shared_style() if name == _SHARED_STYLE else _files().get(name) or abort(404)
        response = send_file(file, download_name=name.split("/")[-1], max_age=YEAR * is_current)
        response.cache_control.immutable = is_current
        response.direct_passthrough = False
        response.make_sequence()  # so that it can be compressed
        if policy := security.WORKER_POLICIES.get(name):
            response.headers["Content-Security-Policy"] = policy
        return response
