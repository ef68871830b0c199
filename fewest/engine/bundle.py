"""What a server sends for the engine: the pinned runtime, and our installed source."""

import gzip
import io
import json
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import Condition

import brotli
from cachetools import cached

from fewest.translations import TRANSLATED, compiled
from fewest.web.root import ROOT
from solvers.folders import KINDS_FOLDER

_FOLDERS = {
    "fewest": Path(__file__).parents[1],
    "solvers": KINDS_FOLDER.parent,
    "templates": ROOT / "templates",
}
_RUNTIME = Path(__file__).with_name("runtime")
_LEFT_OUT = {
    "__pycache__",
    "api",
    "cli",
    "contract",
    "fonts",
    "migrations",
    "runtime",
    "static",
    "weights",
}


@cache
def runtime_files() -> dict[str, bytes]:
    """By their names in URLs. scripts/runtime/build.py makes them, compressed with Brotli."""
    return {file.stem: file.read_bytes() for file in sorted(_RUNTIME.glob("*.br"))}


def licences() -> bytes:
    return b"\n".join(file.read_bytes() for file in sorted(_RUNTIME.glob("*-LICENSE")))


@cached({}, condition=Condition())  # a whole class may ask at once
def runtime_file(name: str, encoding: str) -> bytes:
    """Browsers take Brotli only over HTTPS, so a classroom's plain HTTP gets gzip."""
    packed = runtime_files()[name]
    return packed if encoding == "br" else gzip.compress(brotli.decompress(packed), 6)


@cache
def sources() -> dict[str, bytes]:
    """Read once, so that an upgrade on disk cannot change a running server's release."""
    return {
        f"{top}/{inner.as_posix()}": file.read_bytes()
        for top, folder in _FOLDERS.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and _LEFT_OUT.isdisjoint((inner := file.relative_to(folder)).parts)
        and inner.parts[0] != "templates"  # a wheel has them inside `fewest`
    }


def source_zip(facts: Mapping[str, object]) -> bytes:
    """Not deflated, since it is compressed as a whole. `facts` become `engine.json`."""
    made = {f"fewest/translations/{tag}.mo": compiled(tag) for tag in TRANSLATED}
    made["engine.json"] = json.dumps(facts).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as files:
        for name, content in {**sources(), **made}.items():
            if not name.endswith(".po"):
                files.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()
