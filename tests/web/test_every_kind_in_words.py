"""Every word that a kind shows goes through gettext. Select one with `-k lock`."""

import calendar
import json
import re
from contextlib import contextmanager
from gettext import NullTranslations
from html.parser import HTMLParser
from importlib import import_module
from unittest.mock import patch

import pytest

from fewest import translations
from solvers.puzzles import NAMES, get_kind
from solvers.solving import algorithms_for

SAME_EVERYWHERE = {"fewest", "svg", "png", "leetcode", "acwing", "python", "java"}
SPOKEN = {"aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-text"}


class Wordless(NullTranslations):
    """A language with no letters, so that any letter left on a page escaped translation."""

    def gettext(self, message):
        return re.sub(r"(\{[^}]*\}|<[^>]*>)|[A-Za-z]", lambda found: found[1] or "·", message)

    def ngettext(self, one, many, n):
        return self.gettext(many)


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.texts += [value for name, value in attributes if name in SPOKEN and value]

    def handle_data(self, data):
        if self.lasttag not in ("style", "code"):
            self.texts.append(data)


@contextmanager
def wordless(client):
    with (
        patch.object(translations, "catalogue", lambda _tag: Wordless()),
        patch.dict(client.environ_base, HTTP_FEWEST_LANGUAGE="en"),
    ):
        yield


def words_in(text):
    return set(re.findall(r"[a-z]{2,}", text.lower()))


@pytest.fixture(autouse=True)
def no_kept_pages(shared_client, monkeypatch):
    """Whole pages are kept by the request's language, and no request can ask for this one."""
    monkeypatch.delitem(shared_client.application.extensions, "cache")


def everything_shown(client, name, text):
    answer = client.post(f"/api/v1/{name}/solve", json={"puzzle": text}).json
    link, moves = answer["link"], answer["moves"]
    yield answer["reason"] or ""
    for path in (link, f"{link}/solution?step=1", f"{link}/search", f"/{name}?id={answer['id']}"):
        yield client.get(path).text
    yield client.get(f"{link}/review", query_string={"moves": " ".join(moves[:2])}).text
    whole = [f"move:{move}" for move in moves]
    for inputs in (["hint"], ["hint:2"], ["hint:3"], ["key:up"], whole[:-1], whole):
        yield client.post(f"/fragments{link}/play", data={"inputs": json.dumps(inputs)}).text
    yield client.post(f"/fragments{link}/share", data={"moves": " ".join(moves)}).text
    for algorithm in algorithms_for(get_kind(name).read(text)):
        form = {"algorithm": algorithm.name, "step": 2}
        yield client.post(f"/fragments{link}/close-up", data=form).text
    if moves:
        yield client.get(f"{link}/solution.svg").text


SLOW_TO_DRAW = ("blocks", "traffic", "dungeon", "crates", "eight", "forest", "colours", "ladder")


@pytest.mark.parametrize(
    "name", [pytest.param(one, marks=[pytest.mark.slow] * (one in SLOW_TO_DRAW)) for one in NAMES]
)
def test_no_english_escapes_the_catalogue(shared_client, name):
    kind, oracle = get_kind(name), import_module(f"solvers.puzzles.{name}.contract.oracle")
    # A kind whose boards show words that are not in its text says which they are.
    is_piece = getattr(oracle, "is_piece", lambda puzzle, word: False)
    for example in kind.examples:
        puzzle = kind.read(example.text)
        allowed = SAME_EVERYWHERE | words_in(puzzle.text())
        list(everything_shown(shared_client, name, example.text))  # what is cached is English
        with wordless(shared_client):
            pages = list(everything_shown(shared_client, name, example.text))
        escaped = {
            text.strip()
            for page in pages
            for text in Reader(page).texts
            if any(not is_piece(puzzle, word) for word in words_in(text) - allowed)
        }
        assert not escaped


@pytest.mark.parametrize("path", ["/daily?date=2026-03-04", "/nowhere", "/lock/print?seed=1"])
def test_no_english_escapes_on_the_other_pages(shared_client, path):
    with wordless(shared_client):
        texts = Reader(shared_client.get(path).text).texts
    weekdays = {name.lower() for name in calendar.day_abbr}  # Babel names them, by the language
    assert not words_in(" ".join(texts)) - SAME_EVERYWHERE - weekdays
