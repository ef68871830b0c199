"""Wiring: the application factory and the `fewest` command."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from commands.serving import run_server
from commands.solving import judge, solve
from commands.tables import tables

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    # Imported here so that `fewest solve` starts without the web's libraries.
    from web import assemble

    return assemble(Path(__file__).parent, config or {})


@click.group(commands=[solve, judge, tables])
def main() -> None:
    """Shortest-path puzzles: build, play, solve and share them."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=5000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the site and its API."""
    run_server(create_app(), host, port)


if __name__ == "__main__":
    serve()
