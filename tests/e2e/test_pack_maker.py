"""The maker loses no draft."""

import re

from playwright.sync_api import expect

from tests.e2e.driving import PHONE, go, link_to, named, press
from tests.e2e.person import double_press


def links(page):
    return page.get_by_label("Links to puzzles")


def fill(page, title, text):
    page.get_by_label("Title").fill(title)
    links(page).fill(text)
    page.wait_for_selector("#preview:not([inert]) li")


def test_a_made_pack_is_no_draft_and_its_copy_is_one_of_its_own(page):
    first, second = (link_to(page, "maze", text) for text in ("S.G", "S..G"))
    page.goto("/pack/new")
    fill(page, "Made", first)
    go(page, "Make the pack")
    made = page.url
    page.goto("/pack/new")
    expect(links(page)).to_have_value("")
    fill(page, "Begun", second)
    page.goto(made)
    go(page, "Make a changed copy")
    page.get_by_label("Title").fill("Changed")
    page.goto(second)
    go(page, "Add it to a pack of mine")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Changed")
    expect(page.locator(".entries li")).to_have_count(2)
    page.goto("/pack/new")
    expect(links(page)).to_have_value(second)


def test_two_tabs_make_one_draft(page):
    first, second = (link_to(page, "maze", text) for text in ("S.G", "S..G"))
    page.goto("/pack/new")
    fill(page, "Week", first)
    other = page.context.new_page()
    other.goto(second)
    go(other, "Add it to a pack of mine")
    expect(links(page)).to_have_value(re.compile(second))
    page.get_by_label("Title").fill("Week 2")
    other.reload()
    expect(other.locator(".entries li")).to_have_count(2)


def test_a_double_tap_removes_one_link_of_a_line(open_page):
    page = open_page(PHONE)
    one, two, three = (link_to(page, "maze", f"S{'.' * n}G") for n in (1, 2, 3))
    page.goto("/pack/new")
    fill(page, "Week", f"{one}, {two} {three}")
    double_press(named(page, "Remove level 2"), 440)
    expect(links(page)).to_have_value(f"{one},\n{three}")
    page.wait_for_timeout(300)
    press(page, "Remove level 1")
    expect(links(page)).to_have_value(three)
