"""Trusting the proxies in front of the server."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from werkzeug.middleware.proxy_fix import ProxyFix

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def behind_proxies(app: "WSGIApplication", proxies: int) -> "WSGIApplication":
    """Each proxy adds to X-Forwarded-For, but most set the other headers or pass them on.

    `ProxyFix` ignores a header with fewer values than it is told to trust, so it is told no more.
    """

    def forward(environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        def trusted(name: str) -> int:
            return min(proxies, environ.get(f"HTTP_X_FORWARDED_{name}", "").count(",") + 1)

        fixed = ProxyFix(app, proxies, trusted("PROTO"), trusted("HOST"), 0, trusted("PREFIX"))
        return fixed(environ, start)

    return forward
