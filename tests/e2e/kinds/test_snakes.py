import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    cell_position,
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
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def test_build_play_and_step_through(either_page):
    page = either_page
    paste(page, "snakes", "-1 -1\n-1 -1")
    expect_par(page, 1)
    page.get_by_label("Squares a side").fill("6")
    expect_par(page, 6)
    press(page, "Square 3")
    press(page, "Square 22")
    expect_par(page, 4)
    drag(page, cell_position(page, 1.5, 3.5), cell_position(page, 4.5, 3.5))
    expect(named(page, "Remove the snake from 28 to 9")).to_be_visible()
    assert_sound(page)

    start_playing(page)
    press(page, "Roll 2")
    expect(page.get_by_role("status")).to_contain_text("climb the ladder to 22")
    page.keyboard.press("6")
    expect(page.get_by_role("status")).to_contain_text("slide down the snake to 9")
    press(page, "Undo")
    expect_moves(page, 1)
    press_cell(page, 1, 2)
    expect(page.get_by_role("status")).to_have_text("You played: Roll 5 to square 27.")
    page.keyboard.press("6")
    expect(named(page, "Roll 4")).to_be_disabled()
    assert_sound(page)
    press(page, "Roll 3")
    expect_solved(page, 4)

    step_through_solution(page, 4)
    assert_sound(page)
