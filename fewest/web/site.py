"""The pages, and what they stand on. A server and the engine in a browser both answer with them."""

from pathlib import Path

from flask import Flask

from fewest.web import errors, guards, languages, loading, pages, templating

# A wheel carries templates/ and static/ inside this package. A checkout has them beside it.
_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def install(app: Flask) -> None:
    for part in (languages, loading, guards, errors, templating, pages):
        part.install(app)
