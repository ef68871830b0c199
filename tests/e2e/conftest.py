"""A real server and a real browser. Every page is watched for console errors.

The server answers all, except in tests marked `engine`. One marked `journey` runs both ways.
All are slow but those marked `quick`, which `./run test` runs on a phone and with the engine.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import DESKTOP, PHONE
from tests.e2e.engine import NO_ENGINE, leave_all_to_the_engine
from tests.servers import running_server

SLOW = pytest.mark.slow

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def base_url():
    with running_server(FEWEST_WORKERS="2") as server:
        yield server.url


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey"):
        ways = [
            pytest.param("server", marks=SLOW),
            pytest.param("engine", marks=pytest.mark.engine),
        ]
        metafunc.parametrize("who_answers", ways)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and not item.get_closest_marker("quick"):
            item.add_marker(SLOW)


@pytest.fixture
def who_answers():
    return None


@pytest.fixture
def open_page(request, browser, base_url, who_answers):
    """Opens a page in a context of its own. `expected` names console errors that may occur."""
    contexts, errors = [], []
    has_engine = request.node.get_closest_marker("engine")

    def opener(device=DESKTOP, expected=(), **options):
        context = browser.new_context(**{"base_url": base_url, **device, **options})
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        contexts.append(context)
        page = context.new_page()
        if has_engine:
            expected = [*expected, "net::ERR_"]
        else:
            context.add_init_script(NO_ENGINE)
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


@pytest.fixture(params=[pytest.param(DESKTOP, marks=SLOW), PHONE], ids=["desktop", "phone"])
def either_page(request, open_page):
    return open_page(request.param)
