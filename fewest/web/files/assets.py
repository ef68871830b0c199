"""Static files, and the release that they and the engine's files make."""

import hashlib
import mimetypes
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort

from fewest.engine import bundle
from fewest.web import security
from fewest.web.files.release import Release
from fewest.web.root import ROOT
from solvers.folders import KINDS_FOLDER

YEAR = 365 * 24 * 3600
FOR_GOOD = f"public, max-age={YEAR}, immutable"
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
def contents() -> dict[str, bytes]:
    """Read once, so that an upgrade on disk cannot change what a release's addresses give."""
    read = {name: file.read_bytes() for name, file in _files().items()}
    return {**read, _SHARED_STYLE: b"".join(read[f"css/{one}.css"] for one in _SHARED_PARTS)}


@cache
def this_release() -> Release:
    runtime = _digest(bundle.runtime_files().values())
    ours = [*contents().values(), *bundle.sources().values()]
    return Release(_digest([runtime.encode(), *ours]), runtime, list(contents()))


def _digest(parts: Iterable[bytes]) -> str:
    return "v" + hashlib.sha256(b"".join(parts)).hexdigest()[:10]


def install(app: Flask) -> None:
    release = this_release()
    release.install(app)
    mimetypes.add_type("text/javascript", ".js")  # Windows registries get this wrong
    mimetypes.add_type("font/woff2", ".woff2")

    @app.get("/static/<path:name>")
    def static(name: str) -> Response:
        """Another release's file is not found, so that a proxy asks the replica that has it."""
        is_lasting = name.startswith(f"{release.name}/")
        name = name.removeprefix(f"{release.name}/")
        if name not in contents():
            abort(404)
        response = Response(
            contents()[name], mimetype=mimetypes.guess_type(name)[0] or "text/plain"
        )
        response.headers["Cache-Control"] = FOR_GOOD if is_lasting else "no-cache"
        if policy := security.WORKER_POLICIES.get(name):
            response.headers["Content-Security-Policy"] = policy
        return response
