"""Static files. Their URLs name a digest of them all, so browsers may keep them for good."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, abort, current_app, request, send_file
from flask_compress import Compress

from solvers.folders import KINDS_FOLDER

YEAR = 365 * 24 * 3600


def static_file(name: str) -> Path:
    return current_app.extensions["static_files"][name]


def _find_files(root: Path) -> dict[str, Path]:
    """By their names in URLs: a kind's `static/board.css` is `css/boards/<kind>.css`."""
    shared = root / "static"
    files = {one.relative_to(shared).as_posix(): one for one in shared.rglob("*") if one.is_file()}
    for one in KINDS_FOLDER.glob("*/static/board.*"):
        files[f"{one.suffix[1:]}/boards/{one.parents[1].name}{one.suffix}"] = one
    return dict(sorted(files.items()))


def install(app: Flask) -> None:
    files = app.extensions["static_files"] = _find_files(Path(app.root_path))
    contents = b"".join(map(Path.read_bytes, files.values()))
    version = "v" + hashlib.sha256(contents).hexdigest()[:10]
    mimetypes.add_type("text/javascript", ".js")  # Windows registries get this wrong
    Compress(app)

    @app.get("/static/<path:name>")
    def static(name: str) -> Response:
        asked = ""
        if name not in files:
            asked, _, name = name.partition("/")
        response = send_file(files.get(name) or abort(404), max_age=YEAR if asked == version else 0)
        response.cache_control.immutable = asked == version
        response.direct_passthrough = False
        response.make_sequence()  # so that it can be compressed
        return response

    def asset(name: str) -> str | None:
        """The file's URL, or None if there is no such file."""
        return f"{request.script_root}/static/{version}/{name}" if name in files else None

    app.jinja_env.globals["asset"] = asset
