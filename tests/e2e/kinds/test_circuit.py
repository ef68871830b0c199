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
    press_cell,
    start_playing,
    step_through_solution,
)

pytestmark = pytest.mark.journey


def test_build_play_and_step_through(either_page):
    page = either_page
    paste(page, "circuit", "////\n////\n////")
    expect(page.locator("#verdict")).to_contain_text("cannot be solved")
    press(page, "Add a row to mend it")
    expect_par(page, 4)
    press(page, "Row 1, column 1: slash")
    expect_par(page, 3)
    assert_sound(page)

    start_playing(page)
    halo = page.locator("#board .circuit-halo")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(named(page, "Row 2, column 2: backslash, live")).to_be_focused()
    press_cell(page, 3, 3)
    expect_moves(page, 2)
    expect(named(page, "Row 4, column 4: backslash")).to_be_visible()
    expect(halo).to_have_css("opacity", "0")
    assert_sound(page)
    press_cell(page, 2, 2)
    expect_solved(page, 3)
    expect(halo).to_have_css("opacity", "1")

    step_through_solution(page, 3)
    assert_sound(page)
