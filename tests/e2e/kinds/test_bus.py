import re

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    press,
    start_playing,
    step_through_solution,
)

pytestmark = pytest.mark.journey


def test_draw_a_map_ride_it_and_step_through(either_page):
    page = either_page
    page.goto("/bus")
    press(page, "Clear map")
    expect(page.locator("#verdict")).to_contain_text("No line calls at stop 11")
    for number, stops in enumerate([(11, 12, 13), (13, 24, 35), (35, 45, 55)], 1):
        page.get_by_role("radio", name="New line").check()
        for stop in stops:
            press(page, page.locator(f"#b-stop-{stop}"))
        expect(page.locator("#text")).to_have_value(re.compile(rf"{stops[-1]}\]\]"))
        expect(page.get_by_role("radio", name=f"Line {number}")).to_be_checked()
    expect_par(page, 3)
    assert_sound(page)

    start_playing(page)
    press(page, "Stop 55")
    expect(page.get_by_role("status")).to_contain_text("It is on line 3")
    press(page, "Stop 13")
    expect_moves(page, 1)
    expect(page.get_by_role("group", name="The trip")).to_contain_text("line 1 to 13")
    press(page, "Hint")
    press(page, "Show me where")
    expect(page.locator("#board .marked")).to_have_accessible_name("Stop 35")
    assert_sound(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect_moves(page, 2)
    press(page, "Stop 55")
    expect_solved(page, 3)

    step_through_solution(page, 3)
    assert_sound(page)
