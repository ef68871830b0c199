import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    paste,
    press,
    press_cell,
    start_playing,
    step_through_solution,
)

pytestmark = pytest.mark.journey


def test_paint_pour_and_step_through(either_page):
    page = either_page
    paste(page, "colours", "3x2:011122,4")
    expect_par(page, 2)
    page.get_by_role("radio", name="Blue (3)").check()
    press_cell(page, 1, 2)
    expect_par(page, 3)
    assert_sound(page)
    start_playing(page)
    press_cell(page, 0, 1)
    expect(page.get_by_role("status")).to_have_text("You played: Pour red (1) to gain 3 cells.")
    press(page, "Yellow (2)")
    expect_moves(page, 2)
    assert_sound(page)
    page.keyboard.press("3")
    expect_solved(page, 3)
    step_through_solution(page, 3)
