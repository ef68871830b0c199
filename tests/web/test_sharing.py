"""Identical work is done once."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fewest.web.api.writing import in_pieces
from fewest.web.sharing.claims import Claims
from fewest.web.sharing.ring import Ring, digest
from solvers.puzzles.cow.rules import Cow
from solvers.search.budget import Budget
from solvers.solving import solve as solve_puzzle
from tests.web.samples import HARD_BOARD, link_to, solve
from tests.web.test_hosting import every_slot_taken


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
        ("fewest.web.pages.solution.stream_search", "/fragments{hard}/solve", {"seconds": 1}),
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
    assert len(calls) == 1


def test_a_kept_page_keeps_its_own_framing(client):
    link = link_to(client, "eight", "123456078")
    for query in ("", "?embed=1") * 2:
        policy = client.get(link + query).headers["Content-Security-Policy"]
        assert ("frame-ancestors" in policy) == (not query)


def test_a_refusal_or_an_abandoned_search_is_not_kept(make_client, monkeypatch):
    client = make_client(SEARCH_SLOTS=1)
    with every_slot_taken(client):
        assert solve(client, "sliding", HARD_BOARD, seconds=0.5).status_code == 503
    calls = counted(monkeypatch, "fewest.web.api.solve_puzzle")
    for is_gone in (True, False, False):
        client.environ_base["waitress.client_disconnected"] = is_gone.__bool__
        assert solve(client, "sliding", HARD_BOARD, seconds=0.5).status_code == 200
    assert len(calls) == 2


def test_work_waits_for_a_slot_and_then_has_all_its_time(make_client, monkeypatch):
    client, left = make_client(SEARCH_SLOTS=1), []

    def search(puzzle, budget, *rest):
        budget.heavy()
        left.append(budget.left)
        return solve_puzzle(puzzle, budget, *rest)

    monkeypatch.setattr("fewest.web.api.solve_puzzle", search)
    threading.Timer(1.5, client.application.extensions["slots"].take()).start()
    assert solve(client, "eight", "123456078", seconds=1).status_code == 200
    assert left[0] > 0


@given(
    st.lists(st.tuples(st.sampled_from([b"a", b"b", b"c"]), st.binary(max_size=12)), max_size=60)
)
def test_the_ring_gives_the_last_value_or_none(puts):
    ring, latest = Ring(96), {}
    for name, value in puts:
        ring.put(digest(name), value, 60)
        latest[name] = value
        assert ring.get(digest(name)) == value
        assert all(ring.get(digest(one)) in (None, kept) for one, kept in latest.items())
    ring.put(digest(b"a"), b"late", 0)
    assert ring.get(digest(b"a")) is None


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_another_process_sees_claims_and_values_and_its_own_end_with_it():
    claims, ring = Claims(), Ring(1000)
    claims.span_processes()
    (reading, writing), key = os.pipe(), digest(b"seen")
    if not (child := os.fork()):
        os.read(reading, 1)
        ring.put(key, bytes([claims.take(1), claims.take(2)]), 60)
        os._exit(0)
    assert (claims.take(1), claims.take(1)) == (True, False)
    os.write(writing, b"!")
    os.waitpid(child, 0)
    assert (ring.get(key), claims.take(2)) == (bytes([False, True]), True)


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
