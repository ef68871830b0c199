"""Which language a request is answered in."""

from contextlib import ExitStack
from urllib.parse import urlencode

from flask import Flask, Response, g, request

from fewest import translations
from solvers.words import speaking

# Scripts send their page's language in this header, since another tab may have changed the cookie.
HEADER, COOKIE = "Fewest-Language", "fewest-language"
_YEAR = 365 * 24 * 3600
_WORDLESS = ("static", "installing.runtime", "installing.source", "home.health")


def install(app: Flask) -> None:
    app.jinja_env.globals.update(translations=translations, address_in=address_in, speaks=speaks)
    app.before_request(lambda: speak(_wanted()))
    app.teardown_request(lambda _error: g.pop("speaking", ExitStack()).close())
    app.after_request(_remember)


def speak(tag: str | None) -> None:
    """For the rest of this request."""
    if tag:
        g.language = tag
        stack = g.setdefault("speaking", ExitStack())
        stack.enter_context(speaking(translations.catalogue(tag)))


def speaks() -> str:
    return g.get("language", "en")


def address_in(tag: str) -> str:
    """This page in another language."""
    return "?" + urlencode({**request.args, "lang": tag.partition("-")[0]})


def _wanted() -> str | None:
    """The API speaks English unless it is asked outright."""
    asked = [request.args.get("lang", ""), request.headers.get(HEADER, "")]
    if not request.path.startswith("/api/"):
        asked.append(request.cookies.get(COOKIE, ""))
        asked += (tag for tag, quality in request.accept_languages if quality)
    return next(filter(None, map(translations.tag_for, asked)), None)


def _remember(response: Response) -> Response:
    if request.endpoint not in _WORDLESS:
        response.vary.update(["Accept-Language", "Cookie"])
    chosen = translations.tag_for(request.args.get("lang", ""))
    if chosen and response.mimetype == "text/html" and not g.get("is_embedded"):
        response.set_cookie(COOKIE, chosen, _YEAR, path=f"{request.script_root}/", samesite="Lax")
    return response
