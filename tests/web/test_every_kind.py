"""What every registered kind must do on the web. Select one with `-k lock`."""

import io
import json
import re
from collections import Counter
from importlib import import_module
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from solvers.puzzles import NAMES, get_kind
from solvers.solving import algorithms_for

pytestmark = pytest.mark.parametrize("name", NAMES)


def visit_every_page(client, name, text):
    answer = client.post(f"/api/v1/{name}/solve", json={"puzzle": text}).json
    link, moves = answer["link"], answer["moves"]
    for path in (
        link,
        f"{link}/solution?step={len(moves)}",
        f"{link}/search",
        f"/{name}?id={answer['id']}",
    ):
        response = client.get(path)
        assert response.status_code == 200, path
        assert " style=" not in response.text
    inputs = json.dumps(["hint", "hint", "hint", "undo", "hint:2"])
    assert client.post(f"/fragments{link}/play", data={"inputs": inputs}).status_code == 200
    if answer["status"] == "solved":
        inputs = json.dumps([f"move:{move}" for move in moves[:500]])
        ending = client.post(f"/fragments{link}/play", data={"inputs": inputs})
        assert (f"Solved in {len(moves)} move" in ending.text) == (len(moves) <= 500)
        assert (
            client.get(f"{link}/review", query_string={"moves": " ".join(moves[:50])}).status_code
            == 200
        )
        assert ElementTree.fromstring(client.get(f"{link}/solution.svg").text).tag.endswith("svg")
    assert ElementTree.fromstring(client.get(f"{link}/board.svg").text).tag.endswith("svg")
    return link


def test_examples_have_every_page(shared_client, name):
    links = [visit_every_page(shared_client, name, one.text) for one in get_kind(name).examples]
    preview = Image.open(io.BytesIO(shared_client.get(f"{links[0]}/preview.png").data))
    assert preview.size == (1200, 630)
    assert len(preview.crop((40, 40, 640, 590)).getcolors(10**6)) > 20


@settings(max_examples=15)
@given(st.data())
def test_odd_little_puzzles_have_every_page(shared_client, name, data):
    oracle = import_module(f"solvers.puzzles.{name}.contract.oracle")
    visit_every_page(shared_client, name, oracle.text(data.draw(oracle.cases())))


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_one_click_makes_a_game(shared_client, name, level):
    page = shared_client.get(f"/{name}/new?level={level}&seed=1", follow_redirects=True)
    assert page.status_code == 200
    assert 'id="game"' in page.text


def test_traces_count_as_the_solver_does(shared_client, name):
    kind = get_kind(name)
    text = kind.examples[name == "sliding"].text  # BFS on a 4×4 outgrows a trace
    for algorithm in algorithms_for(kind.read(text))[:3]:
        asked = {"puzzle": text, "algorithm": algorithm.name, "seconds": 30}
        answer = shared_client.post(f"/api/v1/{name}/solve", json=asked).json
        path, form = f"/fragments{answer['link']}", {"algorithm": algorithm.name, "step": 2}
        trace = shared_client.post(f"{path}/trace", data=form).json
        assert trace["expanded"] == trace["frames"][-1][0] == answer["stats"]["expanded"]
        assert trace["peak"] >= max(frame[1] for frame in trace["frames"])
        assert trace["length"] == answer["length"]
        assert "Expansion" in shared_client.post(f"{path}/close-up", data=form).text


def test_a_printed_sheet_has_its_answers_and_no_repeated_id(shared_client, name):
    page = shared_client.get(f"/{name}/print?seed=1&count=2").text
    assert page.partition("Answers")[2].count("the fewest possible") == 2
    assert max(Counter(re.findall(r' id="([^"]+)"', page)).values()) == 1


GESTURES = st.sampled_from(["key", "swipe", "at", "text", "move", "tile", "x"])
DETAILS = st.sampled_from(
    ["", "up", "left", "0.5,1.5", "-3,99", "1", "²", "1,1", "<b>", "9" * 5000]
)


@given(st.lists(st.tuples(GESTURES, DETAILS).map(":".join), max_size=8))
def test_any_gesture_is_played_or_explained(shared_client, name, inputs):
    text = get_kind(name).examples[0].text
    link = shared_client.post(f"/api/v1/{name}/solve", json={"puzzle": text}).json["link"]
    response = shared_client.post(f"/fragments{link}/play", data={"inputs": json.dumps(inputs)})
    assert response.status_code == 200
    assert "<b>" not in response.text
