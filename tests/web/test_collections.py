"""A file of many puzzles opens as a pack."""

import html
import io
import json
import re

import pytest

from solvers.puzzles import get_kind
from tests.web.test_packs import make_pack, results_page, words

FILE = "\ufeffTitle: Herding\r\n; Author: <b>Form 7</b>\r\n\r\n; Warm-up\r\n5 17\r\n3 13\r\n"


def opened(client, kind, text):
    """Upload it in the builder, and press the button that comes."""
    form = {"changes": '[{"action": "upload"}]', "file": (io.BytesIO(text.encode()), "a.txt")}
    reading = html.unescape(client.post(f"/fragments/{kind}/build", data=form).text)
    assert "The board shows the first." in reading
    levels = re.search(r'name="levels" value="([^"]+)"', reading)[1]
    return client.post(f"/{kind}", data={"levels": levels}, follow_redirects=True)


def games_in(page):
    return re.findall(r'class="covering" href="([^"]+)"', page.text)


def test_titles_and_credit_reach_the_pack_its_games_its_sheet_and_a_copy(client):
    page = opened(client, "cow", FILE)
    pack, credit = page.request.path, "By &lt;b&gt;Form 7&lt;/b&gt;"
    assert all(one in words(page) for one in ("Herding", credit, "Warm-up"))
    assert "<strong>Warm-up</strong>" in client.get(games_in(page)[0]).text
    assert credit in client.get(f"{pack}/print").text
    form = client.get("/pack/new", query_string={"from": pack.rpartition("/")[2]}).text
    assert 'value="&lt;b&gt;Form 7&lt;/b&gt;"' in form
    links = html.unescape(re.search(r"<textarea[^>]*>([^<]*)", form)[1])
    copy = client.get(make_pack(client, links, credit="Ana").location)
    assert all(one in words(copy) for one in ("By Ana", "Warm-up"))


def test_a_thousand_levels_come_in_pages_and_one_more_is_refused(client):
    lines = [f"1 {target}" for target in range(2, 1003)]
    pack = opened(client, "cow", "\n".join(lines[:1000])).request.path
    last = games_in(client.get(f"{pack}?page=10"))
    game = client.get(last[-1])
    assert (len(last), "Level 1000 of 1000" in words(game)) == (100, True)
    assert f'href="{pack}?page=10"' in game.text
    assert "Solved 1 of 1000" in words(results_page(client, pack, ["*2", *[None] * 999]))
    refused = opened(client, "cow", "\n".join(lines))
    assert "1,000 puzzles at most" in refused.text
    assert "1 1002</textarea>" in refused.text


def test_levels_that_cannot_be_used_are_named_and_the_rest_open(client):
    page = words(opened(client, "cow", "5 17\n3 13\n; Far\n1 999999999\n5,17\n4 4\n2 9"))
    assert "Open the pack of 3 levels" in page
    for said in ("Puzzle 3 (Far)", "is the same puzzle. Puzzle 4", "already at its goal. Puzzle 5"):
        assert said in page


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("eight", "123456078\n1 2 3 4 5 6 7 x 8\n813402765", 3),
        ("lock", 'deadends = [], target = "02"\ndeadends = ["01"], target = "03"', 2),
        ("maze", "[[0,0],[1,0]]\n[[0,1],[0,0]]", 2),
        ("maze", "0 1 0\n0 0\n0 0 0", 0),  # a ragged grid, each row of which is a maze
        ("flood", "W.W\n.W\nW..", 0),
        ("cow", "5\n17", 0),
        ("eight", "123\n456\n078", 0),
    ],
)
def test_only_whole_puzzles_make_a_collection(name, text, count):
    collection = get_kind(name).collection(text)
    assert (len(collection.levels) if collection else 0) == count


def test_one_puzzle_offers_no_pack(client):
    form = {"changes": json.dumps([{"action": "text"}]), "text": "5 17"}
    assert "as a pack" not in client.post("/fragments/cow/build", data=form).text
