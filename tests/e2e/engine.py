"""For tests of the engine in the browser."""

from playwright.sync_api import expect

START_MS = 60_000
NO_ENGINE = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"


def wait_for_engine(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "local", timeout=START_MS)


def wait_until_kept(page):
    """Until the service worker holds the whole release."""
    wait_for_engine(page)
    page.evaluate(
        """() => navigator.serviceWorker.controller ?? new Promise((resolve) =>
            navigator.serviceWorker.addEventListener("controllerchange", resolve))"""
    )


def leave_all_to_the_engine(page):
    """Each page waits for the engine, and none of its own requests gets through to the server."""
    page.context.route("**/fragments/**", lambda route: route.abort())

    def waiting(go):
        def go_and_wait(*arguments):
            go(*arguments)
            wait_for_engine(page)

        return go_and_wait

    page.goto, page.reload = waiting(page.goto), waiting(page.reload)


def requests_to_server(page):
    """A list that grows by the path of each page or fragment that is asked of the server."""
    paths = []

    def note(request):
        path = "/" + request.url.split("/", 3)[-1]
        if request.resource_type == "document" or "/fragments/" in path:
            paths.append(path)

    page.on("request", note)
    return paths


def make_best_move(page):
    """Three presses of Hint make a move."""
    before = page.locator("#count").inner_text()
    for _ in range(3):
        page.keyboard.press("?")
    expect(page.locator("#count")).not_to_have_text(before, timeout=START_MS)
