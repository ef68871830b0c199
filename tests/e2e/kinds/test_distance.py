import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.driving import assert_sound, cell_position, expect_moves, press, press_cell
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def test_paint_sources_walk_in_and_step_through(either_page):
    page = either_page
    page.goto("/distance")
    press(page, "Clear")
    expect(page.locator("#verdict")).to_contain_text("no source")
    drag(page, cell_position(page, 6.5, 6.5), cell_position(page, 6.5, 4.5))
    driving.expect_par(page, 10)
    press_cell(page, 3, 3)
    driving.expect_par(page, 6)
    expect(page.locator("#board [data-wave]")).to_have_count(7)
    assert_sound(page)

    driving.start_playing(page)
    press(page, "Waves")
    farthest = page.locator('#board [data-wave="6"]')
    assert farthest.evaluate("wave => wave.getAnimations()[0].effect.getTiming().delay") > 0
    press(page, "Cover the map")
    page.keyboard.press("ArrowDown")
    expect_moves(page, 1)
    expect(farthest).to_be_hidden()
    press(page, "Show the map")
    expect(farthest).to_be_visible()
    drag(page, cell_position(page, 5, 1), cell_position(page, 5, 4))
    expect_moves(page, 2)
    press_cell(page, 3, 3)
    expect(page.get_by_role("status")).to_contain_text("row or column")
    press_cell(page, 1, 3)
    expect_moves(page, 4)
    assert_sound(page)
    press_cell(page, 5, 3)  # the marble stops at the source on its way
    driving.expect_solved(page, 6)

    driving.step_through_solution(page, 6)
    assert_sound(page)
