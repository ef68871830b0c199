"""The application on a server: the site, and all that only a server can do."""

import re
from collections.abc import Mapping
from typing import Any

from apiflask import APIFlask
from flask import Flask
from flask_compress import Compress
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from fewest.web import api, security, settings, site
from fewest.web.downloads import exports
from fewest.web.files import assets, installing
from fewest.web.proxies import behind_proxies
from fewest.web.root import ROOT
from fewest.web.sharing import answers, counts
from fewest.web.store.database import LinkStore

# Without these, a Redis that hangs would hang every request that is counted.
_REDIS_PATIENCE = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}


def assemble(config: Mapping[str, Any]) -> Flask:
    app = APIFlask(
        "fewest",
        title="Fewest",
        version="1",
        root_path=str(ROOT),
        static_folder=None,  # type: ignore[arg-type]
        spec_path="/api/v1/openapi.json",
        docs_path=None,  # its viewer would load scripts from outside
    )
    app.config.from_object(settings)
    app.config.from_prefixed_env("FEWEST")
    app.config.from_mapping(config, THREADS=True)
    if proxies := int(app.config["PROXIES"]):
        app.wsgi_app = behind_proxies(app.wsgi_app, proxies)  # type: ignore[assignment, method-assign]
    _check_public_url(app.config["PUBLIC_URL"])
    app.extensions["links"] = LinkStore(app.config["DATABASE_URL"], app.config["STORE_MEGABYTES"])
    app.extensions["rates"] = _limiter(app)
    Compress(app)
    for part in (site, answers, security, assets, api):
        part.install(app)
    for blueprint in (exports.blueprint, installing.blueprint):
        app.register_blueprint(blueprint)
    return app


def _limiter(app: Flask) -> Limiter:
    uri = app.config["RATELIMIT_STORAGE_URI"]
    if uri == "memory://" and app.config["WORKERS"] > 1:
        uri = counts.URI
    options: dict[str, Any] = _REDIS_PATIENCE if uri.startswith(("redis", "valkey")) else {}
    return Limiter(get_remote_address, app=app, storage_uri=uri, storage_options=dict(options))


def _check_public_url(url: str) -> None:
    if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", str(url)):
        raise ValueError(f"FEWEST_PUBLIC_URL must be like https://example.org/puzzles, not {url}")
