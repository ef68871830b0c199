"""Pages, fragments, the API and the link store. The rules are all in `solvers`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from apiflask import APIFlask
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from fewest.web import api, assets, errors, guards, loading, pages, security, settings, templating
from fewest.web.store import LinkStore

# A wheel carries templates/ and static/ inside this package. A checkout has them beside it.
_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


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
    app.config.from_mapping(config)
    if proxies := int(app.config["PROXIES"]):
        app.wsgi_app = ProxyFix(app.wsgi_app, *[proxies] * 3, x_prefix=proxies)  # type: ignore
    app.extensions["links"] = LinkStore(app.config["DATABASE_URL"], app.config["STORE_MEGABYTES"])
    for part in (loading, guards, security, errors, assets, templating, pages, api):
        part.install(app)
    return app
