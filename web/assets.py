"""Static files. Their URLs name a digest of them all, so browsers may keep them for good."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, current_app, request, send_from_directory
from flask_compress import Compress

YEAR = 365 * 24 * 3600


def static_folder() -> Path:
    return Path(current_app.root_path) / "static"


def install(app: Flask) -> None:
    folder = Path(app.root_path) / "static"
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    names = {path.relative_to(folder).as_posix() for path in files}
    version = "v" + hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:10]
    mimetypes.add_type("text/javascript", ".js")  # Windows registries get this wrong
    Compress(app)

    @app.get("/static/<path:name>")
    def static(name: str) -> Response:
        asked = ""
        if name not in names:
            asked, _, name = name.partition("/")
        response = send_from_directory(folder, name, max_age=YEAR if asked == version else 0)
        response.cache_control.immutable = asked == version
        response.direct_passthrough = False
        response.make_sequence()  # so that it can be compressed
        return response

    def asset(name: str) -> str | None:
        """The file's URL, or None if there is no such file."""
        return f"{request.script_root}/static/{version}/{name}" if name in names else None

    app.jinja_env.globals["asset"] = asset
