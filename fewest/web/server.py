"""The application on a server: the site, and all that only a server can do."""

from collections.abc import Mapping
from typing import Any

from apiflask import APIFlask
from flask import Flask
from flask_compress import Compress
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from werkzeug.middleware.proxy_fix import ProxyFix

from fewest.web import api, assets, exports, installing, security, settings, site
from fewest.web.store.database import LinkStore


def assemble(config: Mapping[str, Any]) -> Flask:
    app = APIFlask(
        "fewest",
        title="Fewest",
        version="1",
        root_path=str(site.ROOT),
        static_folder=None,  # type: ignore[arg-type]
        spec_path="/api/v1/openapi.json",
        docs_path=None,  # its viewer would load scripts from outside
    )
    app.config.from_object(settings)
    app.config.from_prefixed_env("FEWEST")
    app.config.from_mapping(config, THREADS=True)
    if proxies := int(app.config["PROXIES"]):
        app.wsgi_app = ProxyFix(app.wsgi_app, *[proxies] * 3, x_prefix=proxies)  # type: ignore
    app.extensions["links"] = LinkStore(app.config["DATABASE_URL"], app.config["STORE_MEGABYTES"])
    app.extensions["rates"] = Limiter(get_remote_address, app=app)
    Compress(app)
    for part in (site, security, assets, api):
        part.install(app)
    for blueprint in (exports.blueprint, installing.blueprint):
        app.register_blueprint(blueprint)
    return app
