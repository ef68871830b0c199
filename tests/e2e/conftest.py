"""A real server and a real browser. Every page is watched for console errors.

The server answers all, except in tests marked `engine`. One marked `journey` runs both ways.
"""

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import DESKTOP, PHONE
from tests.e2e.engine import leave_all_to_the_engine
from tests.servers import running_server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def base_url():
    with running_server(FEWEST_SEARCH_SLOTS="4", FEWEST_ENGINE="false") as server:
        yield server.url


@pytest.fixture(scope="session")
def engine_url():
    with running_server(FEWEST_SEARCH_SLOTS="4") as server:
        yield server.url


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey"):
        in_engine = pytest.param("engine", marks=pytest.mark.engine)
        metafunc.parametrize("who_answers", ["server", in_engine])


@pytest.fixture
def who_answers():
    return None


@pytest.fixture
def open_page(request, browser, who_answers):
    """Opens a page in a context of its own. `expected` names console errors that may occur."""
    contexts, errors = [], []
    has_engine = request.node.get_closest_marker("engine")
    base_url = request.getfixturevalue("engine_url" if has_engine else "base_url")

    def opener(device=DESKTOP, expected=(), **options):
        context = browser.new_context(**{"base_url": base_url, **device, **options})
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        contexts.append(context)
        page = context.new_page()
        if has_engine:
            expected = [*expected, "net::ERR_"]
        if who_answers == "engine":
            leave_all_to_the_engine(page)

        def note(message):
            if message.type == "error" and not any(text in message.text for text in expected):
                errors.append(message.text)

        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield opener
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def either_page(request, open_page):
    return open_page(request.param)
