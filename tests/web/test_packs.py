"""Packs, their results, game mode on the pages, and embedding."""

import html
import json
import re

import pytest

from solvers.play import ids
from solvers.puzzles import NAMES
from tests.web.samples import large_maze, link_to

MAZE, COW = ("maze", "S..G"), ("cow", "3 13")


def make_pack(client, text, title="Week 3", **more):
    return client.post("/pack/new", data={"title": title, "links": text, **more})


def results_page(client, pack, games, name="Ana"):
    sent = {"name": name, "games": json.dumps(games)}
    return client.post(f"{pack}/results", data=sent, follow_redirects=True)


def words(response):
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())


@pytest.fixture
def pack(client):
    return make_pack(client, f"{link_to(client, *MAZE)}\n{link_to(client, *COW)}").location


def test_the_api_lists_the_packs_and_their_pages_open(client):
    packs = client.get("/api/v1/packs").json
    assert len(packs) == len(NAMES) - 2
    for pack in packs:
        assert set(pack) == {"title", "link", "levels"}
        assert all(set(level) == {"kind", "id", "par"} for level in pack["levels"])
        assert client.get(pack["link"]).text.count("card level") == len(pack["levels"])


def test_a_pack_leads_from_level_to_level(client, pack):
    first, second = re.findall(r'class="covering" href="([^"]+)"', client.get(pack).text)
    assert "Level 1 of 2 · Week 3" in words(client.get(first))
    assert f'href="{second}">Next level' in client.get(f"{first}&moves=r.r.r").text
    assert f'href="{pack}">Back to the pack' in client.get(f"{second}&moves=*2.*2.%2B1").text


def test_hints_are_off_unless_the_maker_offers_them(client):
    link = link_to(client, *MAZE)
    for more, offered in [({}, False), ({"hints": "on"}, True)]:
        pack = make_pack(client, link, **more).location
        game = client.get(f"{link}?pack={pack.rpartition('/')[2]}").text
        assert ['id="hint"' in game, "/solution" in game] == [offered] * 2
        assert ("Answers" in client.get(f"{pack}/print").text) == offered


def test_links_are_found_however_they_were_pasted(client, pack):
    maze, cow = link_to(client, *MAZE), link_to(client, *COW)
    untidy = f"\ufeff\r\n1. <https://school.example/a{maze}?moves=r>,\r\n \r\n{cow}/solution\r\n"
    assert make_pack(client, untidy).location == pack


def test_a_refused_pack_names_the_line_and_keeps_the_text(client):
    maze = link_to(client, *MAZE)
    for line, cause in [
        ("my other maze", "not the link of a puzzle"),
        (maze, "on line 1 already"),
        (maze[:-2], "damaged"),
        (link_to(client, "maze", "S#G"), "no solution"),
        (link_to(client, "maze", large_maze(side=500)), "too large for a pack"),
    ]:
        refused = make_pack(client, f"{maze}\n{line}")
        assert refused.status_code == 422
        assert re.search(f"Line 2: [^<]*{cause}", refused.text)
        assert f"{maze}\n{line}</textarea>" in refused.text
    assert "1,000 puzzles at most" in make_pack(client, f"{maze}\n" * 1001).text
    assert "Give the pack a title" in make_pack(client, maze, " ").text


def test_results_are_replayed(client, pack):
    page = words(results_page(client, pack, ["!r.l.r.r.r", "*2"]))
    assert "Ana Solved 1 of 2, with 2 of 6 stars." in page
    assert "1. Maze with hints 5 3" in page
    assert "These moves do not solve it." in page
    assert "Not solved" in words(results_page(client, pack, [None]))
    assert results_page(client, pack, ["r~99999", "r~99999"]).status_code == 413


def test_titles_and_names_stay_text(client):
    tag = "<img src=x>"
    link = link_to(client, *MAZE)
    pack = make_pack(client, link, tag).location
    pack_id = pack.rpartition("/")[2]
    pages = [pack, f"{pack}/print", f"{link}?pack={pack_id}", f"/pack/new?from={pack_id}"]
    for page in [*map(client.get, pages), results_page(client, pack, ["r.r.r"], tag)]:
        assert tag not in page.text
        assert "&lt;img src=x&gt;" in page.text


@pytest.mark.parametrize(
    "content", [b"", b"{}", b"[" * 5000, b'[1,"t",true,[]]', b'[1,"t",true,[7]]', b"\xff"]
)
def test_a_damaged_pack_is_not_found_and_its_game_still_plays(client, content):
    pack_id = ids.inline_id(ids.squeeze(content))
    assert client.get(f"/pack/{pack_id}").status_code == 404
    assert client.get(f"/pack/maze/results/{pack_id}").status_code == 404
    assert client.get(f"{link_to(client, *MAZE)}?pack={pack_id}").status_code == 200


def test_only_an_embedded_game_or_search_may_be_framed(client):
    link = link_to(client, *MAZE)

    def may_be_framed(url):
        return "frame-ancestors" not in client.get(url).headers["Content-Security-Policy"]

    assert may_be_framed(f"{link}?embed=1")
    assert may_be_framed(f"{link}/search?embed=1")
    others = [link, "/?embed=1", "/maze?embed=1", f"{link}/solution?embed=1", "/maze/1x?embed=1"]
    assert not any(map(may_be_framed, others))


def test_pages_use_game_mode_and_seeds_keep_their_puzzles(client):
    def made(**asked):
        return client.post("/api/v1/forest/new", json={"seed": 1, "level": "easy", **asked}).json

    assert "order = any" in made(options={"mode": "game"})["puzzle"]
    assert made() == made(options={"mode": "classic"})
    assert "order" not in made()["puzzle"]
    assert "classic or game" in made(options={"mode": "x"})["error"]["message"]
    assert client.get("/forest/new?level=easy&seed=1").location.startswith(made()["link"])
    assert "any order</small>" in client.get("/forest/new?level=easy", follow_redirects=True).text


def id_of(value):
    return ids.inline_id(ids.squeeze(json.dumps(value).encode()))


def test_half_a_surrogate_pair_is_damage(client, pack):
    link = link_to(client, *MAZE)
    assert client.get(f"/pack/{id_of([1, chr(0xD800), True, [link[1:]]])}").status_code == 404
    assert client.get(f"{pack}/results/{id_of([1, chr(0xD800), []])}").status_code == 404
    assert results_page(client, pack, [chr(0xD800)]).status_code == 400


def test_a_pack_knows_its_pars_without_a_search(make_client, client, pack, monkeypatch):
    own = re.findall(r'class="covering" href="([^"]+)"', client.get(pack).text)[0]
    level = client.get("/api/v1/packs").json[0]["levels"][-1]
    built_in = f"/{level['kind']}/{level['id']}?pack={level['kind']}"
    monkeypatch.setattr("fewest.web.pages.play.quick_par", lambda linked: None)
    cold = make_client()
    assert f'data-par="{level["par"]}" data-proved="yes"' in cold.get(built_in).text
    # Anyone can write a pack, so its par is no proof.
    assert 'data-par="3" data-proved=""' in cold.get(own).text
    assert 'data-stars="3"' in cold.get(f"{own}&moves=r.r.r").text


def test_a_levels_review_leads_on_through_its_pack(client):
    first, second = re.findall(r'class="covering" href="([^"]+)"', client.get("/pack/maze").text)[
        :2
    ]
    review = client.get(first.replace("?", "/review?")).text
    assert f'href="{second}">Next level' in review
    assert "Next puzzle" not in review


def test_with_hints_off_results_and_shared_links_keep_them_off(client, pack):
    results = results_page(client, pack, ["r.r.r"]).text
    assert "/review" not in results
    game = html.unescape(re.search(r'<td><a href="([^"]+)"', results)[1])
    page = client.get(game).text
    assert "/solution" not in page
    sheet = html.unescape(re.search(r'"(/fragments/[^"]+/share[^"]*)"', page)[1])
    for what in ("puzzle", "position", "challenge"):
        shared = client.post(sheet, data={"moves": "r.r.r", "what": what}).text
        link = html.unescape(re.search(r'id="share-link"[^>]* value="([^"]+)"', shared)[1])
        assert 'id="hint"' not in client.get(link).text


def test_a_level_that_starts_solved_is_refused(client):
    assert "already at its goal" in make_pack(client, link_to(client, "cow", "3 3")).text


def test_a_packs_links_warn_that_they_open_only_here(client, pack):
    for page in (client.get(pack), results_page(client, pack, [None])):
        assert "opens only on this computer" in page.text
