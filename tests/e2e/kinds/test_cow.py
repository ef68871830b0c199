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
    start_playing,
    step_through_solution,
)
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_build_play_and_solve(either_page):
    page = either_page
    paste(page, "cow", "5 9")
    expect_par(page, 2)
    named(page, "The farmer").scroll_into_view_if_needed()
    assert_sound(page)
    drag(page, centre(named(page, "The farmer")), centre(named(page, "Mark 3")))
    expect(page.get_by_label("Farmer at", exact=True)).to_have_value("3")
    press(page, "Double the cow's number")
    expect(page.get_by_label("Cow at", exact=True)).to_have_value("18")
    page.get_by_label("Cow at", exact=True).fill("21")
    expect_par(page, 5)

    start_playing(page)
    press(page, "Double")
    page.keyboard.press("ArrowLeft")
    expect_moves(page, 2)
    press(page, "Hint")
    press(page, "Show me where")
    expect(page.locator("#board .marked")).to_have_accessible_name("Double")
    assert_sound(page)
    page.keyboard.press("*")
    drag(page, cell_position(page, 4, 6), cell_position(page, 1, 6))
    expect_moves(page, 4)
    press(page, "Step forward")
    expect_solved(page, 5)

    step_through_solution(page, 5)
    assert_sound(page)
