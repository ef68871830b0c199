"""Every failure becomes a status and a sentence: JSON for programs, a page for people."""

import math
import time

from apiflask import HTTPError
from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from flask_limiter import RateLimitExceeded
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from solvers import limits
from solvers.errors import BadId, OutOfBudget, PuzzleError, TooLarge
from web.guards import RETRY_SECONDS
from web.store import StoreDown, StoreFull

_TITLES = {
    404: "That link leads nowhere",
    413: "That is too large",
    422: "That does not work",
    429: "One moment",
    500: "Something broke",
    503: "One moment",
    507: "The link store is full",
}


def install(app: Flask) -> None:
    for failure in (Exception, HTTPException, HTTPError):
        app.register_error_handler(failure, respond)


def explain(error: Exception) -> tuple[int, str, int | None]:
    """The status, the message, and the seconds after which to try again."""
    match error:
        case TooLarge():
            return 413, str(error), None
        case BadId():
            return 404, str(error), None
        case PuzzleError():
            return 422, str(error), None
        case OutOfBudget():
            return 422, f"{error} Try a smaller puzzle.", None
        case StoreFull():
            return 507, str(error), None
        case StoreDown():
            return 503, str(error), 5 * RETRY_SECONDS
        case RateLimitExceeded():
            limit = current_app.extensions["rates"].current_limit
            wait = math.ceil(limit.reset_at - time.time()) if limit else RETRY_SECONDS
            return 429, "Too many requests have come from your address.", max(1, wait)
        case RequestEntityTooLarge():
            megabytes = (request.max_content_length or 0) // limits.MEGABYTE
            return 413, f"The request is over the limit of {megabytes} MB.", None
        case NotFound():
            return 404, "There is no such puzzle or page.", None
        case HTTPException():
            return error.code or 500, str(error.description), getattr(error, "retry_after", None)
        case HTTPError():
            return error.status_code, _validation_message(error), None
    current_app.logger.error("%s %r failed", request.method, request.path, exc_info=error)
    return 500, "Something went wrong on the server. It has been logged.", None


def respond(error: Exception) -> Response:
    status, message, wait = explain(error)
    if request.path.startswith(("/api/", "/fragments/")):
        response = make_response(jsonify(error={"message": message}), status)
    else:
        title = _TITLES.get(status, _TITLES[422])
        page = render_template("error.html", title=title, message=message, wait=wait)
        response = make_response(page, status)
    if wait:
        response.headers["Retry-After"] = str(wait)
    if allowed := getattr(error, "valid_methods", None):
        response.headers["Allow"] = ", ".join(allowed)
    return response


def _validation_message(error: HTTPError) -> str:
    path, detail = [], error.detail
    while isinstance(detail, dict) and detail:
        name, detail = next(iter(detail.items()))
        path.append(str(name)[:40])
    if not isinstance(detail, list):
        return str(error.message)
    field = ".".join(name for name in path[1:] if name != "_schema")
    return f"{field}: {detail[0]}" if field else str(detail[0])
