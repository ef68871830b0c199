"""With the engine's navigation on, no form and no link of any kind leads to an error."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from solvers.puzzles import NAMES
from tests.e2e.driving import send_moves, shortest_way
from tests.e2e.engine import START_MS, wait_for_engine

pytestmark = pytest.mark.engine

WAYS_ON = (
    "a[href]:not([download], [target]), form:not([method=dialog], [data-text]) button:not([type])"
)
CLICK = (
    "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()"
)


def shape(url):
    """Addresses that differ only in their values are one way on."""
    parts = urlsplit(url)
    steps = ["*" if step.startswith("1") else step for step in parts.path.split("/")]
    steps[2:] = ["*"] if steps[1] in ("learn", "judge") and steps[2:] else steps[2:]
    return "/".join(steps), tuple(sorted(parse_qs(parts.query)))


def arrive(page, act):
    """As a person does: within the one document, and never by loading another."""
    page.evaluate("document.body.dataset.left = ''")
    act()
    expect(page.locator("body:not([data-left])")).to_be_attached(timeout=START_MS)
    assert not page.locator(".mishap").count(), f"{page.url}: {page.locator('main').inner_text()}"


def visit(page, url):
    arrive(page, lambda: page.evaluate(CLICK, url))


def make_ready(page):
    """So that the page shows all its ways on."""
    if page.locator("#game:not(:has(.finish))").count() and "pack=" in page.url:
        send_moves(page, shortest_way(page))
        page.wait_for_selector(".finish")
    if page.locator("#maker").count():
        page.get_by_label("Title").fill("Week")


def crawl(page, first, is_wanted):
    waiting, seen, followed = list(first), set(), 0
    while waiting:
        visit(page, waiting.pop(0))
        make_ready(page)
        here = page.url
        ways = page.locator(WAYS_ON).evaluate_all(
            "all => all.map((one) => one.href ?? `${location.pathname}/form/${one.textContent}`)"
        )
        for at, way in enumerate(ways):
            if shape(way) in seen or not is_wanted(urlsplit(way).path):
                continue
            seen.add(shape(way))
            followed += 1
            if "/form/" in way:
                arrive(page, lambda at=at: page.locator(WAYS_ON).nth(at).dispatch_event("click"))
                waiting.append(page.url)
                visit(page, here)
                make_ready(page)
            else:
                waiting.append(way)
    return followed


@pytest.mark.parametrize("name", NAMES)
def test_round_a_kind(open_page, name):
    page = open_page()
    page.goto("/learn")
    wait_for_engine(page)
    has_pack = page.request.get(f"/pack/{name}").ok
    own = (f"/{name}/", f"/pack/{name}/", "/pack/new/", "/judge/")
    first = [f"/{name}", f"/{name}/new?level=easy", *[f"/pack/{name}"] * has_pack]
    assert crawl(page, first, lambda path: f"{path}/".startswith(own)) > 10


def test_round_the_rest(open_page):
    page = open_page()
    page.goto("/")
    wait_for_engine(page)
    rest = ("/daily", "/learn", "/judge/", "/pack/", "/packs")
    assert crawl(page, ["/"], lambda path: path.startswith(rest) and "/form/" not in path) > 10
