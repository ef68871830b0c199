"""Using a builder, and reading what it shows."""

import io
import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from solvers.play.opened import Opened
from solvers.puzzles import get_kind
from tests.e2e.driving import link_to, press


def open_builder(page, kind, text=None):
    page.goto(f"/{kind}?id={link_to(page, kind, text).split('/')[-1]}" if text else f"/{kind}")
    settle(page)


def settle(page):
    """Wait until every change has been answered."""
    page.wait_for_timeout(60)
    expect(page.locator("#builder")).not_to_have_attribute("aria-busy", "true")
    page.wait_for_timeout(60)


def _puzzle(kind, puzzle_id):
    return Opened.inline(get_kind(kind), puzzle_id).puzzle


def draft(page):
    settle(page)
    kind = page.locator("#builder").get_attribute("data-kind")
    return _puzzle(kind, page.locator("#draft").get_attribute("data-id"))


def opened(page, button="Play"):
    """The puzzle that Play or Solve opens."""
    press(page, button)
    root = page.locator("#game, #solution")
    expect(root).to_be_visible()
    return _puzzle(root.get_attribute("data-kind"), root.get_attribute("data-id"))


def opened_after_a_warning(page, button="Play"):
    press(page, button)
    expect(page.get_by_text("Not all that you entered is on the board")).to_be_visible()
    return opened(page, button)


def board_as_seen(page):
    """Without what a pick, a zoom or the verdict on the puzzle adds to it."""
    settle(page)
    expect(page.locator("[data-pending]")).to_have_count(0)
    return page.evaluate(
        """() => [...document.querySelectorAll("#board > svg :not(.stroke-ink)")].map(part =>
            ["d", "transform", "x", "y", "href"].map(name => part.getAttribute(name)).join() +
            (part.children.length ? "" : part.textContent.trim())).join("\\n")"""
    )


def field(page, name):
    return (
        page.locator("#builder").get_by_label(name, exact=True).and_(page.locator("input, select"))
    )


def text_box(page):
    return page.get_by_label("Paste or type it")


def choose_tool(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def upload(page, content, selector="#file"):
    if not isinstance(content, bytes):
        content.save(file := io.BytesIO(), "PNG")
        content = file.getvalue()
    page.set_input_files(selector, {"name": "mine", "mimeType": "", "buffer": content})


def drawn_maze(paper="white"):
    picture = Image.new("RGB", (160, 160), paper)
    border = [(50, 20, 140, 20), (20, 20, 20, 140), (20, 140, 110, 140), (140, 20, 140, 140)]
    inner = [(20, 50, 110, 50), (50, 80, 140, 80), (20, 110, 80, 110), (110, 110, 110, 140)]
    for line in [*border, *inner, (50, 110, 50, 140)]:
        ImageDraw.Draw(picture).line(line, "black", 2)
    return picture


def expect_refusal(page, words="."):
    expect(page.locator("#verdict [data-error]")).to_contain_text(re.compile(words))
