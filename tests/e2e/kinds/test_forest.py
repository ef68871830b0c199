import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.driving import cell_position, expect_moves, expect_par, press, press_cell
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def test_build_play_and_solve(either_page):
    page = either_page
    driving.paste(page, "forest", "1 1 1 1\n1 1 1 1\n2 1 1 1")
    expect_par(page, 2)
    press_cell(page, 0, 3)
    expect_par(page, 7)
    press(page, page.locator("label", has_text="Water"))
    drag(page, cell_position(page, 1.5, 0.5), cell_position(page, 1.5, 1.5))
    expect_par(page, 11)
    driving.assert_sound(page)

    driving.start_playing(page)
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("status")).to_have_text("Water is in the way.")
    drag(page, cell_position(page, 1.5, 0.5), cell_position(page, 1.5, 2.5))
    expect_moves(page, 2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect_moves(page, 4)
    press_cell(page, 2, 0)
    expect(page.get_by_role("status")).to_contain_text("cut the tree of height 2")
    expect(page.locator("#extras")).to_contain_text("1 of 2 cut")
    driving.assert_sound(page)
    press_cell(page, 2, 3)
    expect_moves(page, 9)
    press_cell(page, 0, 3)
    driving.expect_solved(page, 11)

    driving.step_through_solution(page, 11)
    driving.assert_sound(page)
