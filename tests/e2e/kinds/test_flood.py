import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.driving import assert_sound, cell_position, expect_par, press, press_cell
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def test_carve_hollows_fill_them_and_step_through(either_page):
    page = either_page
    page.goto("/flood")
    press(page, "Clear")
    expect(page.locator("#verdict")).to_contain_text("already at its goal")
    drag(page, cell_position(page, 0.5, 0.5), cell_position(page, 0.5, 3.5))
    for cell in ((1, 4), (4, 1), (5, 5)):
        press_cell(page, *cell)
    expect_par(page, 4)
    page.get_by_label("Corners leak").check()
    expect_par(page, 3)
    assert_sound(page)

    driving.start_playing(page)
    status, counts = page.get_by_role("status"), page.locator("#board text")
    press_cell(page, 0, 0)
    expect(counts).to_have_text(["5"])
    expect(page.locator("#board .flood-surges path")).to_have_count(5)
    press_cell(page, 1, 4)
    expect(status).to_have_text("That region is already full.")
    press(page, "Pour at row 6, column 6")
    expect(page.locator("#extras")).to_contain_text("2 of 3 full")
    assert_sound(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    driving.expect_solved(page, 3)
    expect(counts).to_have_text(["5", "1", "1"])

    driving.step_through_solution(page, 3)
    assert_sound(page)
