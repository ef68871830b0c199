"""What a person does on a page, for tests to reuse."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.person import is_phone

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def named(page, name):
    """The button or link with exactly this accessible name."""
    button = page.get_by_role("button", name=name, exact=True)
    return button.or_(page.get_by_role("link", name=name, exact=True))


def press(page, name):
    """Tap on a phone, click on a desktop."""
    control = named(page, name) if isinstance(name, str) else name
    control.tap() if is_phone(page) else control.click()


def go(page, name):
    """Press a link, and wait for its page."""
    before = page.url
    press(page, name)
    expect(page).not_to_have_url(before)
    page.wait_for_load_state()


def shortest_way(page):
    kind, puzzle_id = page.evaluate("[game.dataset.kind, game.dataset.id]")
    return page.request.post(f"/api/v1/{kind}/solve", data={"id": puzzle_id}).json()["moves"]


def cell_position(page, row, column):
    """Where a point of the board, in cells, is on the screen. Whole numbers are corners."""
    return page.evaluate(
        """([x, y]) => {
            const svg = document.querySelector('#board > svg');
            svg.scrollIntoView({block: 'nearest'});
            const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [point.x, point.y];
        }""",
        [column * 10, row * 10],
    )


def press_cell(page, row, column):
    x, y = cell_position(page, row + 0.5, column + 0.5)
    page.touchscreen.tap(x, y) if is_phone(page) else page.mouse.click(x, y)


def paste(page, kind, text):
    page.goto(f"/{kind}")
    page.get_by_label("Paste or type it").fill(text)
    expect(page.locator("#builder")).to_have_attribute("aria-busy", "false")


def link_to(page, kind, text):
    asked = {"puzzle": text, "seconds": 0.05}
    return page.request.post(f"/api/v1/{kind}/solve", data=asked).json()["link"]


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def expect_par(page, par):
    """In the builder."""
    expect(page.locator("#verdict")).to_contain_text(f"Solvable in {par:,} move")


def start_playing(page):
    press(page, "Play")
    page.wait_for_selector("#game")
    page.wait_for_load_state()


def send_moves(page, moves):
    """As a kind's own controls do."""
    page.evaluate(
        """moves => moves.forEach(move => {
            const button = document.body.appendChild(document.createElement("button"));
            button.dataset.input = `move:${move}`;
            button.click();
            button.remove();
        })""",
        moves,
    )


def expect_moves(page, count):
    expect(page.locator("#count")).to_have_text(f"{count:,}")


def expect_solved(page, count):
    expect(page.get_by_role("status")).to_have_text(re.compile(f"Solved in {count:,} moves?$"))


def expect_step(page, step, length):
    expect(page.locator("#caption")).to_contain_text(f"{step:,} of {length:,}")


def step_through_solution(page, par):
    """From a game: restart, open the solution and walk it."""
    press(page, "Restart")
    expect_moves(page, 0)
    press(page, "Solve")
    expect_step(page, 0, par)
    page.wait_for_load_state()
    board = page.locator("#board")
    start = board.inner_html()
    press(page, "Next")
    expect_step(page, 1, par)
    assert board.inner_html() != start
    press(page, "Last")
    expect_step(page, par, par)
    press(page, "Previous")
    expect_step(page, par - 1, par)
    expect(page.locator(".steps [aria-current]")).to_have_count(min(1, par - 1))


def assert_sound(page):
    """No accessibility violation, and nothing wider than the screen."""
    page.evaluate(
        "document.getAnimations().forEach("
        "a => a.effect.getTiming().iterations < Infinity && a.finish())"
    )
    # Preloading would fetch style sheets in a way that the page's policy forbids.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
