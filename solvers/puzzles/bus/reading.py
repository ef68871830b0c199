"""Routes from text, and from lists."""

import re
from collections.abc import Sequence, Sized
from contextlib import suppress
from itertools import chain

import numpy as np

from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.graphs.adjacency import Adjacency, Numbers, offsets
from solvers.puzzles.bus.limits import BUS_STOPS
from solvers.text.numbers import integer, integers
from solvers.text.tidy import Text
from solvers.text.values import Value
from solvers.words import phrase, plural

LAST_STOP = 10**limits.DIGITS - 1
MOST_ROUTES = BUS_STOPS
EACH_STOP = phrase("each stop")


def routes_of(lists: Sequence[Sequence[int]]) -> Adjacency:
    first = _offsets(lists)
    return Adjacency(first, np.fromiter(chain.from_iterable(lists), np.int64, first[-1]))


def read_routes(value: Value, text: Text) -> Adjacency:
    rows = value.rows()
    first = _offsets(rows, value.line)
    with suppress(InputError):
        stops = integers(Text(" ".join(chain.from_iterable(rows))), BUS_STOPS)
        if len(stops) == first[-1] and stops.min(initial=0) >= 0:
            return Adjacency(first, stops)
    return routes_of([_checked(row, number, text) for number, row in enumerate(rows, 1)])


def _offsets(routes: Sequence[Sized], line: int | None = None) -> Numbers:
    if len(routes) > MOST_ROUTES:
        raise TooLarge(phrase("there are more than {most:,} routes.", most=MOST_ROUTES), line)
    first = offsets(np.fromiter(map(len, routes), np.int64, len(routes)))
    if first[-1] > BUS_STOPS:
        cause = plural(
            "the routes list {n:,} stop in all; the limit is {most:,}.",
            "the routes list {n:,} stops in all; the limit is {most:,}.",
            first[-1],
            most=BUS_STOPS,
        )
        raise TooLarge(cause, line)
    return first


def _checked(row: Sequence[str], number: int, text: Text) -> list[int]:
    """The slow way through a route, to name the stop that is wrong."""
    stops = []
    for place, word in enumerate(row, 1):
        try:
            stops.append(integer(word, EACH_STOP, low=0))
        except InputError:
            what = phrase("stop {place:,} of route {route:,}", place=place, route=number)
            whole = rf"(?<![\w.+-]){re.escape(word[:40])}" + r"(?![\w.+-])" * (len(word) <= 40)
            found = re.compile(whole).search(text.body, max(0, text.body.find("[")))
            integer(word, what, text.line_at(found.start() if found else 0), low=0)
    return stops
