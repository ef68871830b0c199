import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    named,
    paste,
    press,
    start_playing,
    step_through_solution,
)

pytestmark = pytest.mark.journey


def test_build_play_and_solve(either_page):
    page = either_page
    paste(page, "rewrite", "abcc xyz\nxu abc\nud y")
    expect(page.locator("#verdict")).to_contain_text("cannot be solved")
    press(page, "Start letter 4: c")
    press(page, "Reverse rule 1")
    expect(page.get_by_label("Rule 1 finds")).to_have_value("abc")
    page.get_by_label("New rule finds").fill("y")
    page.get_by_label("New rule writes").fill("yy")
    press(page, "Add rule")
    page.get_by_label("Rule 3 writes").fill("yz")
    expect_par(page, 3)
    assert_sound(page)

    start_playing(page)
    first = named(page, "Rule 1: change “abc” at letter 1 to “xu”")
    assert first.bounding_box()["height"] >= 44
    press(page, first)
    press(page, "Letter 3: d")
    expect_moves(page, 2)
    press(page, "Hint")
    press(page, "Show me where")
    expect(page.locator("#board .marked")).to_contain_text("yz")
    assert_sound(page)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect_solved(page, 3)

    step_through_solution(page, 3)
    assert_sound(page)


def test_a_string_too_long_to_show_is_played_by_typing(either_page):
    page = either_page
    paste(page, "rewrite", f"x{'a' * 90}x y{'a' * 90}y\nx y")
    expect_par(page, 2)
    start_playing(page)
    expect(page.locator(".board-note")).to_have_text("Showing letters 1 to 42 of 92.")
    assert_sound(page)
    for count, typed in enumerate(["1 92", "1"], 1):
        page.get_by_label("Rule, and the letter it starts at").fill(typed)
        page.keyboard.press("Enter")
        expect_moves(page, count)
    expect_solved(page, 2)
