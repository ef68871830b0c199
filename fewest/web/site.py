"""The pages, and what they stand on. A server and the engine in a browser both answer with them."""

from flask import Flask

from fewest.web import errors, guards, languages, pages, templating
from fewest.web.opening import linked as loading


def install(app: Flask) -> None:
    for part in (languages, loading, guards, errors, templating, pages):
        part.install(app)
