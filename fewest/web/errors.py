"""Every failure becomes a status and a sentence: JSON for programs, a page for people."""

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from fewest.web.store import StoreDown, StoreFull
from solvers import limits
from solvers.errors import BadId, OutOfBudget, PuzzleError, TooLarge
from solvers.words import phrase, say, sentences


class NeedsServer(HTTPException):
    """The engine in the browser cannot do this. It says why, in case no server can be reached."""

    code = 501


_TITLES = {
    404: phrase("That link leads nowhere"),
    413: phrase("That is too large"),
    422: phrase("That does not work"),
    429: phrase("One moment"),
    500: phrase("Something broke"),
    501: phrase("This needs the network"),
    503: phrase("One moment"),
    507: phrase("The link store is full"),
}


def install(app: Flask) -> None:
    for failure in (Exception, HTTPException):
        app.register_error_handler(failure, respond)


def explain(error: Exception) -> tuple[int, str, int | None]:
    """The status, the message, and the seconds after which to try again."""
    match error:
        case TooLarge():
            return 413, error.message, None
        case BadId():
            return 404, error.message, None
        case PuzzleError():
            return 422, error.message, None
        case OutOfBudget():
            return 422, sentences(error.message, phrase("Try a smaller puzzle.")), None
        case StoreFull():
            return 507, error.message, None
        case StoreDown():
            return 503, error.message, 10
        case RequestEntityTooLarge():
            megabytes = (request.max_content_length or 0) // limits.MEGABYTE
            return 413, phrase("The request is over the limit of {most} MB.", most=megabytes), None
        case NotFound():
            return 404, phrase("There is no such puzzle or page."), None
        case HTTPException():
            return error.code or 500, error.description or "", getattr(error, "retry_after", None)
    current_app.logger.error("%s %r failed", request.method, request.path, exc_info=error)
    return 500, phrase("Something went wrong on the server. It has been logged."), None


def respond(error: Exception) -> Response:
    status, message, wait = explain(error)
    if request.path.startswith(("/api/", "/fragments/")):
        response = make_response(jsonify(error={"message": say(message)}), status)
    else:
        title = _TITLES.get(status, _TITLES[422])
        page = render_template("error.html", title=title, message=message, wait=wait)
        response = make_response(page, status)
    if wait:
        response.headers["Retry-After"] = str(wait)
    if allowed := getattr(error, "valid_methods", None):
        response.headers["Allow"] = ", ".join(allowed)
    return response
