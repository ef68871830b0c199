import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.driving import expect_moves, expect_par, named, press, press_cell

pytestmark = pytest.mark.journey


def test_build_play_and_solve(either_page):
    page = either_page
    driving.paste(page, "knight", "K....\n.....\n....H\n.....\n.....")
    expect_par(page, 2)
    press_cell(page, 1, 2)
    expect_par(page, 4)
    press(page, page.locator("label", has_text="Star"))
    press_cell(page, 1, 4)
    expect_par(page, 3)
    driving.assert_sound(page)

    driving.start_playing(page)
    expect(page.get_by_role("button", name="Jump to")).to_have_count(1)
    press_cell(page, 1, 2)
    expect(page.get_by_role("status")).to_have_text("The knight cannot land on a rock.")
    page.keyboard.press("ArrowDown")
    expect(named(page, "Jump to row 3, column 2")).to_be_focused()
    page.keyboard.press("Enter")
    expect_moves(page, 1)
    press(page, "Hint")
    press(page, "Show me where")
    expect(page.locator(".knight-jump.marked")).to_have_count(1)
    driving.assert_sound(page)
    press(page, "Jump to row 4, column 4")
    expect_moves(page, 2)
    press_cell(page, 1, 4)
    driving.expect_solved(page, 3)

    driving.step_through_solution(page, 3)
    driving.assert_sound(page)
