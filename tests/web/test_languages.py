import re

import pytest

from tests.web.test_every_kind_in_words import Reader

BAD_LOCK = {"puzzle": 'deadends = [], target = "12a"'}


def language_of(response):
    return re.search(r'<html lang="([^"]*)"', response.text)[1]


@pytest.mark.parametrize(
    ("accepted", "query", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "", "zh-Hans"),
        ("fr,zh-TW;q=0.8,en;q=0.5", "", "zh-Hans"),
        ("en-GB,zh;q=0.5", "", "en"),
        ("zh;q=0", "", "en"),
        ("fr", "", "en"),
        ("zh", "?lang=en", "en"),
        ("en", "?lang=zh", "zh-Hans"),
        ("zh", "?lang=<x>", "zh-Hans"),
    ],
)
def test_pages_follow_the_browser_unless_the_link_says(client, accepted, query, language):
    page = client.get(f"/packs{query}", headers={"Accept-Language": accepted})
    assert language_of(page) == language
    assert ("关卡包" in page.text) == (language != "en")
    assert {"Accept-Language", "Cookie"} <= set(page.vary.as_set(preserve_casing=True))


def test_the_switch_lasts_but_leaves_the_api_and_open_pages_alone(client):
    client.get("/?lang=zh")
    assert language_of(client.get("/nowhere")) == "zh-Hans"
    assert (
        "digits only" in client.post("/api/v1/lock/solve", json=BAD_LOCK).json["error"]["message"]
    )
    assert language_of(client.get("/packs", headers={"Fewest-Language": "en"})) == "en"


def test_the_api_speaks_chinese_when_asked(client):
    in_body = client.post("/api/v1/lock/solve", json={**BAD_LOCK, "lang": "zh"})
    in_query = client.post("/api/v1/lock/solve?lang=zh", json=BAD_LOCK)
    assert in_body.json == in_query.json
    assert in_body.json["error"]["message"].startswith("第 1 行：")


def test_a_kept_answer_is_given_in_each_readers_language(client):
    link = client.post("/api/v1/eight/solve", json={"puzzle": "213456780"}).json["link"]
    chinese, english = (client.get(f"{link}/solution?lang={one}").text for one in ("zh", "en"))
    assert ("无解" in chinese, "无解" in english, "is no solution" in chinese) == (
        True,
        False,
        False,
    )
    assert client.get(f"{link}/preview.png?lang=zh").data != client.get(f"{link}/preview.png").data


@pytest.mark.parametrize("url", ["/", "/daily", "/packs", "/pack/lock", "/pack/new", "/learn"])
def test_no_english_sentence_is_left_on_a_chinese_page(client, url):
    page = client.get(f"{url}?lang=zh", follow_redirects=True)
    assert page.status_code == 200
    shown = Reader(re.sub(r"<script.*?</script>", "", page.text, flags=re.S)).texts
    assert [text for text in shown if re.search(r"[A-Za-z]{2,} [a-z]{2,}", text)] == []
