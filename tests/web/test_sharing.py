"""Identical work is done once."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fewest.web.api.writing import in_pieces
from solvers.puzzles.cow.rules import Cow
from solvers.search.budget import Budget
from tests.web.samples import HARD_BOARD, link_to, solve
from tests.web.test_hosting import every_worker_busy


def counted(monkeypatch, name):
    module, _, function = name.rpartition(".")
    calls, real = [], getattr(__import__(module, fromlist=[function]), function)
    monkeypatch.setattr(name, lambda *given, **named: calls.append(1) or real(*given, **named))
    return calls


@pytest.mark.parametrize(
    ("work", "path", "form"),
    [
        ("fewest.web.pages.home.covers", "/", None),
        ("fewest.web.pages.search.trace", "/fragments{eight}/trace", {"algorithm": "bfs"}),
        ("fewest.web.pages.play.take_turn", "/fragments{hard}/play", {"inputs": '["hint"]'}),
        ("fewest.web.downloads.exports.svg_to_png", "{eight}/solution.png", None),
        ("fewest.web.pages.solution.with_progress", "/fragments{hard}/solve", {"seconds": 1}),
    ],
)
def test_a_class_shares_one_piece_of_work(make_client, monkeypatch, work, path, form):
    client = make_client(SEARCH_SLOTS=1)
    path = path.format(
        eight=link_to(client, "eight", "724506831"), hard=link_to(client, "sliding", HARD_BOARD)
    )
    calls = counted(monkeypatch, work)

    def ask(_number):
        method = "GET" if form is None else "POST"
        with client.application.test_client().open(path, method=method, data=form) as response:
            return response.status_code, bool(response.data)

    with ThreadPoolExecutor(40) as pool:
        assert set(pool.map(ask, range(40))) == {(200, True)}
    assert len(calls) <= 2  # a trial, and then a worker


def test_a_kept_page_keeps_its_own_framing(client):
    link = link_to(client, "eight", "123456078")
    for query in ("", "?embed=1") * 2:
        policy = client.get(link + query).headers["Content-Security-Policy"]
        assert ("frame-ancestors" in policy) == (not query)


def test_a_refusal_or_an_abandoned_search_is_not_kept(make_client):
    client = make_client(SEARCH_SLOTS=1)

    def ask():
        return solve(client, "sliding", HARD_BOARD, seconds=0.5)

    with every_worker_busy(client):
        assert ask().status_code == 503
    client.environ_base["waitress.client_disconnected"] = lambda: True
    assert ask().status_code == 503
    del client.environ_base["waitress.client_disconnected"]
    whole = ask().json["stats"]
    assert whole["ms"] > 400
    assert ask().json["stats"] == whole


def test_work_waits_for_a_worker_and_then_has_all_its_time(make_client):
    app = make_client(SEARCH_SLOTS=1).application
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda seconds: solve(app.test_client(), "sliding", HARD_BOARD, seconds=seconds),
            [0.5, 0.51, 0.52],
        )
        assert all(answer.json["stats"]["ms"] > 400 for answer in answers)


def test_json_in_pieces_is_the_same_json():
    answer = {"b": [[1] * 9000] * 7, "a": ["é"] * 40_001, "c": [], "d": {"e": None}, "f": [[]]}
    assert json.loads(in_pieces(answer)) == answer


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/fragments{link}/play", {"inputs": '["hint"]'}),
        ("/fragments{link}/par", {}),
        ("{link}/review?moves=%2B1", None),
    ],
)
def test_an_answer_that_gave_up_is_not_kept(client, monkeypatch, path, form):
    path = path.format(link=link_to(client, "cow", "5 17"))

    def ask():
        return client.open(path, method="GET" if form is None else "POST", data=form).text

    with monkeypatch.context() as hurried:
        hurried.setattr(Budget, "left", 0)
        hurried.setattr(Cow, "solve", lambda _cow, _state, budget, _known: budget.check())
        hurried.setattr(Cow, "distances", lambda *_: None)
        first = ask()
    assert ask() != first
