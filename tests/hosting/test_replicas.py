"""Two replicas behind nginx, sharing PostgreSQL and Redis. Run with `./run test -m replicas`."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.e2e.engine import NO_ENGINE
from tests.hosting.cluster import nginx, postgresql, redis
from tests.servers import fetch, free_port, next_release, running_server
from tests.web.samples import HARD_BOARD, large_maze

pytestmark = pytest.mark.replicas

SOLVES_ALLOWED = 12


@pytest.fixture
def cluster():
    with ExitStack() as stack:
        database_url, database = stack.enter_context(postgresql())
        redis_url, counters = stack.enter_context(redis())
        settings = {
            "FEWEST_DATABASE_URL": database_url,
            "FEWEST_RATELIMIT_STORAGE_URI": redis_url,
            "FEWEST_SOLVE_LIMIT": f"{SOLVES_ALLOWED}/hour",
            "FEWEST_SEARCH_SLOTS": "4",
            "FEWEST_PROXIES": "1",
        }
        replicas = [stack.enter_context(running_server(**settings)) for _ in range(2)]
        ports = [replica.url.rpartition(":")[2] for replica in replicas]
        url = stack.enter_context(nginx(ports, "/toys"))
        yield SimpleNamespace(url=url, replicas=replicas, database=database, counters=counters)


def solve(url, kind, text):
    return fetch(f"{url}/api/v1/{kind}/solve", body={"puzzle": text})


def test_replicas_share_their_links(cluster):
    urls = [replica.url for replica in cluster.replicas]
    with ThreadPoolExecutor() as pool:  # both meet the empty database at once
        links = list(pool.map(lambda url: solve(url, "maze", large_maze(url))["link"], urls))
    for url, link in zip(reversed(urls), links, strict=True):
        assert "200×200" in fetch(url + link)


def test_replicas_share_their_rate_limits(cluster):
    for turn in range(SOLVES_ALLOWED):
        solve(cluster.replicas[turn % 2].url, "eight", "123456078")
    with pytest.raises(HTTPError, match="429"):
        solve(f"{cluster.url}/toys", "eight", "123456078")


def test_small_puzzles_outlive_the_database_and_redis(cluster):
    stored = solve(cluster.replicas[0].url, "maze", large_maze())["link"]
    for process in (cluster.database, cluster.counters):
        process.send_signal(signal.SIGINT)
        process.wait()
    link = solve(f"{cluster.url}/toys", "eight", "123456078")["link"]
    assert "8-puzzle" in fetch(cluster.url + link)
    with pytest.raises(HTTPError, match="503"):
        fetch(cluster.replicas[1].url + stored)


@pytest.mark.parametrize("victim", [0, 1])
def test_a_replica_killed_in_mid_game_loses_no_move(cluster, browser, victim):
    link = solve(f"{cluster.url}/toys", "maze", large_maze())["link"]
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(cluster.url + link)
        for press in range(60):
            page.keyboard.press("ArrowRight")
            page.wait_for_timeout(15)
            if press == 25:
                cluster.replicas[victim].process.kill()
        expect(page.locator("#record")).to_have_attribute("data-moves", "r~60", timeout=20_000)


def test_a_page_follows_its_search_on_whichever_replica_has_it(cluster, browser):
    link = solve(f"{cluster.url}/toys", "sliding", HARD_BOARD)["link"]
    with browser.new_context() as context:
        context.add_init_script(NO_ENGINE)
        page, looks = context.new_page(), []
        page.goto(f"{cluster.url}{link}/solution")
        page.get_by_role("button", name="Search longer").click()
        for _ in range(8):
            looks.append(page.wait_for_event("response", lambda one: "/queue/" in one.url).json())
        assert all("reports" in look for look in looks[1:])  # the first may be the last search's
        expect(page.locator("#progress")).to_contain_text("Looking for")


def test_in_mid_upgrade_each_release_finds_its_own_files(tmp_path):
    with running_server() as old, next_release(tmp_path, free_port()) as new:
        urls = [
            url
            for server in (old, new)
            for url in re.findall(r'"(/[^"]+(?:site\.js|fewest\.zip))"', fetch(server.url))
        ]
        assert len(set(urls)) == 4
        with nginx([server.url.rpartition(":")[2] for server in (old, new)], "") as proxy:
            for url in urls * 3:
                urlopen(proxy + url).close()
