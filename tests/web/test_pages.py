import html
import io
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from solvers.play import ids
from tests.web.samples import large_maze, link_to

MARKUP = "<i>&amp;\"'</svg>]]>{{7*7}}"


def shared(client, link, **form):
    sheet = client.post(f"/fragments{link}/share", data=form).text
    return html.unescape(re.search(r'id="share-link".* value="([^"]+)"', sheet)[1])


def test_a_link_opens_on_a_server_that_never_saw_it(make_client):
    link = shared(
        one := make_client(), link_to(one, "eight", "123456078"), moves="u", what="position"
    )
    assert 'data-moves="u"' in make_client(DATABASE_URL="sqlite://").get(link).text


@pytest.mark.parametrize("damage", [lambda link: link[:-2], lambda link: link + "."])
def test_a_damaged_link_gets_a_friendly_page(client, damage):
    response = client.get(damage(link_to(client, "eight", "123456078")))
    assert response.status_code == 404
    assert "This link is damaged" in response.text


def test_damaged_moves_still_open_the_puzzle(client):
    response = client.get(link_to(client, "eight", "123456078") + "?moves=u.q")
    assert response.status_code == 200
    assert "moves in this link are damaged" in response.text


def test_a_long_game_gets_a_short_link(client):
    link = shared(
        client, link_to(client, "eight", "123456078"), moves="u.d." * 900, what="position"
    )
    assert len(link) < 200
    assert 'data-length="1800"' in client.get(link).text


def test_a_challenge_is_checked_by_replay(client):
    link = link_to(client, "eight", "123456078")
    page = client.get(shared(client, link, moves="r.u.d.r", what="challenge")).text
    assert "Solved in 4. Can you do better?" in page
    assert 'data-length="0"' in page
    forged = client.get(f"{link}?challenge={ids.inline_id(ids.squeeze(b'r'))}").text
    assert "its moves do not solve the puzzle" in forged
    assert "Solved in" not in forged


def test_a_long_solution_downloads_in_the_pages_words(client):
    link = link_to(client, "sliding", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")
    drawing = client.get(f"{link}/solution.svg?plan={'u.d.' * 50}r").text
    assert "Slide 11 down; Slide 11 up;" in drawing
    assert drawing.count("Its rows are") == 2


def test_a_link_unfurls_with_its_position(client):
    link = link_to(client, "eight", "123456078")
    pictures = []
    for query in ("", "?moves=u"):
        page = client.get(link + query).text
        assert '<meta property="og:title" content="8-puzzle, 3×3">' in page
        pictures.append(client.get(re.search(r'og:image" content="(http[^"]+)"', page)[1]).data)
    assert pictures[0] != pictures[1]


def test_a_long_solution_downloads_as_one_board(client):
    link = link_to(client, "maze", large_maze())
    drawing = client.get(f"{link}/solution.svg").text
    assert "398 moves" in drawing
    assert 'href="data:image/png' in drawing
    assert Image.open(io.BytesIO(client.get(f"{link}/solution.png").data)).width == 1280


def test_only_the_days_own_puzzles_count_as_daily(client):
    own = html.unescape(
        re.search(r'href="([^"]+daily=[^"]+)"', client.get("/daily?date=2026-03-02").text)[1]
    )
    assert 'data-daily="2026-03-02"' in client.get(own).text
    assert 'data-daily=""' in client.get(own.replace("03-02", "03-06")).text
    assert client.get("/daily?date=tomorrow").status_code == 422


def test_a_faulty_form_keeps_its_text(client):
    response = client.post("/eight", data={"text": "1 2 3\n4 5 six\n7 8 0"})
    assert response.status_code == 422
    assert "Line 2" in response.text
    assert "4 5 six\n7 8 0</textarea>" in response.text


def test_markup_in_a_puzzle_stays_text(client):
    link = link_to(client, "rewrite", f"{MARKUP} <i>\n{MARKUP} <i>")
    pages = [f"{link}{page}" for page in ("", "/solution", "/search", "/review?moves=1@0")]
    responses = [client.get(path) for path in (*pages, f"/rewrite?id={link.rpartition('/')[2]}")]
    responses.append(client.post(f"/fragments{link}/share"))
    responses.append(
        client.post(f"/fragments{link}/close-up", data={"algorithm": "bfs", "step": 1})
    )
    for response in responses:
        assert response.status_code == 200
        assert "<i>&" not in response.text
        assert "</svg>]]>" not in response.text
    assert html.escape("<i>&amp;") in responses[0].text
    for name in ("board", "solution"):
        drawing = ElementTree.fromstring(client.get(f"{link}/{name}.svg").text)
        assert not drawing.findall(".//{*}i")
        assert "<" in "".join(text.text or "" for text in drawing.findall(".//{*}text"))
    assert client.get(f"{link}/preview.png").status_code == 200


def test_markup_in_a_refused_field_stays_text(client):
    link = link_to(client, "eight", "123456078")
    changes = json.dumps([{"action": "random", "par": MARKUP}])
    for response in (
        client.post("/lock", data={"text": f"</textarea>{MARKUP}"}),
        client.post("/fragments/lock/build", data={"changes": changes}),
        client.get(link, query_string={"moves": "<i>", "challenge": MARKUP, "daily": MARKUP}),
        client.get("/lock/new", query_string={"level": MARKUP}),
        client.get("/lock/print", query_string={"seed": 1, "count": MARKUP}),
    ):
        assert "&lt;i&gt;" in response.text
        assert "<i>" not in response.text


def test_pages_load_nothing_from_outside(client):
    response = client.get("/")
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; ")
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert not re.search(r'(?:src|href)="(?:https?:)?//', response.text)


def test_a_hint_too_long_to_carry_does_not_block_the_game(client):
    path = f"/fragments{link_to(client, 'cow', '1000000 0')}/play"
    turn = client.post(path, data={"inputs": json.dumps(["move:-1", "move:+1", "hint"])}).text
    assert "1,000,000 moves to go" in turn
    assert 'data-plan=""' in turn


@pytest.mark.parametrize("letters", ["αβγδ", "甲乙丙丁"])
def test_a_png_draws_other_scripts_as_letters_and_not_as_boxes(client, letters):
    one, other, *rest = letters
    pictures = {
        client.get(link_to(client, "rewrite", f"{a} {b}\n{a} {b}") + "/board.png").data
        for a, b in [(one, other), rest]
    }
    assert len(pictures) == 2


def test_an_impossible_par_keeps_the_sheets_form(shared_client):
    page = shared_client.get("/lock/print?seed=1&par=999&count=2")
    assert page.status_code == 422
    assert all(part in page.text for part in ("cannot be made", 'value="999"', "New sheet"))


def test_the_largest_forest_prints_as_a_board(shared_client):
    page = shared_client.get("/forest/print?seed=1&size=30x30&count=1").text
    assert "as text" not in page
    assert '<li class="large">' in page
