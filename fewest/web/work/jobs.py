"""A request as it travels to a worker, and its answer as it travels back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, Response, g


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    is_embedded: bool
    is_makeshift: bool

    @classmethod
    def of(cls, response: Response) -> "Answer":
        marks = (bool(g.get(name)) for name in ("is_embedded", "is_makeshift"))
        return cls(response.status_code, list(response.headers), response.get_data(), *marks)

    def response(self) -> Response:
        g.is_embedded = self.is_embedded
        return Response(self.body, self.status, self.headers)


@dataclass
class Job:
    """Its body, progress and cancelling are files, which a killed worker cannot leave locked."""

    environ: dict[str, Any]
    folder: Path
    key: bytes | None  # what identical requests know it by
    threads: int = 1  # its share of the cores
    allowance: dict[str, int] = field(default_factory=dict)  # what each rate limit has left

    def cancel(self) -> None:
        (self.folder / "cancelled").touch()

    def is_cancelled(self) -> bool:
        return (self.folder / "cancelled").exists()

    def report(self, html: str) -> None:
        with (self.folder / "progress").open("ab") as file:
            file.write(html.encode() + b"\0")

    def reports(self) -> list[str]:
        """Those that are whole."""
        return [one.decode() for one in (self.folder / "progress").read_bytes().split(b"\0")[:-1]]

    def run(self, app: Flask) -> tuple[Answer, dict[str, int]]:
        """With the allowance that is left. The web process adds the usual headers."""
        with (
            (self.folder / "body").open("rb") as body,
            app.request_context({**self.environ, "wsgi.input": body, "fewest.job": self}),
        ):
            try:
                result = app.preprocess_request() or app.dispatch_request()
            except Exception as error:
                result = app.handle_user_exception(error)
            return Answer.of(app.make_response(result)), self.allowance
