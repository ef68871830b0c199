"""Which release this is. URLs of its files name it, so browsers may keep them for good."""

from dataclasses import dataclass

from flask import Flask, request


@dataclass(frozen=True)
class Release:
    name: str  # a digest of all that a browser runs
    runtime: str  # a digest of Pyodide and the libraries, which outlast many releases
    assets: list[str]

    def asset(self, name: str) -> str | None:
        """The file's URL, or None if there is no such file."""
        return f"{request.script_root}/static/{self.name}/{name}" if name in self.assets else None

    def runtime_url(self, name: str = "") -> str:
        return f"{request.script_root}/runtime/{self.runtime}/{name}"

    def install(self, app: Flask) -> None:
        app.extensions["release"] = self
        app.jinja_env.globals.update(release=self, asset=self.asset)
