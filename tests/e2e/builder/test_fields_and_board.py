"""Play and Solve open the puzzle that the builder shows, or say why not."""

import pytest
from playwright.sync_api import expect

from solvers.puzzles import NAMES
from tests.e2e.building import (
    draft,
    field,
    open_builder,
    opened,
    opened_after_a_warning,
    settle,
    upload,
)
from tests.e2e.driving import PHONE, named, press
from tests.e2e.person import double_press, retype

TILES = "Or type the tiles, row by row"


def refuse_a_set(page):
    field(page, TILES).fill("1 2 2")
    press(page, "Set")


@pytest.mark.parametrize(
    ("kind", "enter"),
    [
        ("eight", refuse_a_set),
        ("maze", lambda page: upload(page, b"\x89PNG cut short")),
        ("ladder", lambda page: field(page, "First word").fill("cat")),
        ("cow", lambda page: field(page, "Cow at").fill("2000000")),
    ],
    ids=["set", "picture", "word", "number"],
)
def test_the_first_press_stays_when_a_field_is_not_on_the_board(page, kind, enter):
    open_builder(page, kind)
    on_board = draft(page).text()
    enter(page)
    page.wait_for_selector("#verdict [data-error]")
    assert opened_after_a_warning(page, "Solve").text() == on_board


def test_tiles_typed_before_a_reload_are_solved(page):
    open_builder(page, "eight")
    field(page, TILES).fill("1 2 3 4 5 6 7 0 8")
    page.reload()
    settle(page)
    assert opened(page, "Solve").text().split() == list("123456708")


@pytest.mark.parametrize(
    ("kind", "count"),
    [("snakes", lambda board: len(board.jumps)), ("rewrite", lambda board: len(board.rules))],
    ids=["snakes", "rewrite"],
)
def test_a_slow_double_tap_removes_one(open_page, kind, count):
    open_builder(page := open_page(PHONE), kind)
    before = count(draft(page))
    double_press(page.locator("#editor [data-edit^=remove]").first, 440)
    assert count(draft(page)) == before - 1


def test_enter_adds_a_rule_and_begins_the_next(page):
    open_builder(page, "rewrite")
    field(page, "New rule finds").fill("a")
    field(page, "New rule writes").fill("b")
    page.keyboard.press("Enter")
    settle(page)
    expect(field(page, "New rule finds")).to_be_focused()


def test_an_untouched_start_follows_the_targets_length(page):
    open_builder(page, "lock", 'deadends = [], target = "0202", start = "1234"')
    retype(field(page, "Target"), "98765")
    assert (draft(page).start, draft(page).target) == ("12340", "98765")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (320, 568)])
def test_titles_are_whole_and_controls_in_sight_on_a_small_phone(open_page, width, height):
    page = open_page(PHONE, viewport={"width": width, "height": height})
    for pack in page.request.get("/api/v1/packs").json():
        level = pack["levels"][-1]
        assert level["kind"] in NAMES
        page.goto(f"/{level['kind']}/{level['id']}?pack={level['kind']}")
        cut = "all => all.filter((one) => one.scrollWidth > one.clientWidth).length"
        assert page.locator("h1, h1 small").evaluate_all(cut) == 0, level
        expect(named(page, "Hint")).to_be_in_viewport(ratio=1)
