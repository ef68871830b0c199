"""The application factory."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    # Imported here so that `fewest solve` starts without the web's libraries.
    from fewest.web.server import assemble

    return assemble(config or {})
