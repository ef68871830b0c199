"""The application on a server: the site, and all that only a server can do."""

import re
from collections.abc import Mapping
from typing import Any

from apiflask import APIFlask
from flask import Flask
from flask_compress import Compress

from fewest.web import api, security, settings, site
from fewest.web.downloads import exports
from fewest.web.files import assets, installing
from fewest.web.proxies import behind_proxies
from fewest.web.root import ROOT
from fewest.web.store.database import LinkStore
from fewest.web.work import handing_over
from fewest.web.work.rates import Rates
from solvers.text.options import Options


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
    _settle(app.config)
    if proxies := app.config["PROXIES"]:
        app.wsgi_app = behind_proxies(app.wsgi_app, proxies)  # type: ignore[assignment, method-assign]
    app.extensions["links"] = LinkStore(app.config["DATABASE_URL"], app.config["STORE_MEGABYTES"])
    if app.config["RATELIMIT_ENABLED"]:
        app.extensions["rates"] = Rates(app.config)
    Compress(app)
    for part in (site, handing_over, security, assets, api):
        part.install(app)
    for blueprint in (exports.blueprint, installing.blueprint):
        app.register_blueprint(blueprint)
    return app


def _settle(config: dict[str, Any]) -> None:
    """Flask reads the environment as JSON, and leaves anything else, such as `False`, a string."""
    for name, default in vars(settings).items():
        if name.isupper() and isinstance(default, bool):
            config[name] = Options({f"FEWEST_{name}": config[name]}).flag(f"FEWEST_{name}", default)
        elif name.isupper() and isinstance(default, int) and isinstance(config[name], str):
            config[name] = Options({name: config[name]}).integer(name, default, 0, 10**12)
    config["SEARCH_SLOTS"] = max(1, config["SEARCH_SLOTS"] or config["WORKERS"])
    url = config["PUBLIC_URL"]
    if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", str(url)):
        raise ValueError(f"FEWEST_PUBLIC_URL must be like https://example.org/puzzles, not {url}")
