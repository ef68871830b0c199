import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    cell_position,
    expect_moves,
    expect_par,
    expect_solved,
    paste,
    press,
    press_cell,
    start_playing,
    step_through_solution,
)
from tests.e2e.person import drag

pytestmark = pytest.mark.journey


def test_build_play_and_solve(either_page):
    page = either_page
    paste(page, "magic", "2 1 3 4 5 6 7 8")
    expect_par(page, 18)
    press(page, "Square 1")
    press(page, "Square 2")
    expect(page.locator("#verdict")).to_contain_text("already at its goal")
    buttons = {move: page.get_by_role("button", name=f"{move}: ") for move in "ABC"}
    for move in "BCABCCB":
        press(page, buttons[move])
    expect(page.get_by_label("Paste or type it")).to_have_value("2 6 8 4 5 7 3 1")
    expect_par(page, 7)
    assert_sound(page)

    start_playing(page)
    press(page, buttons["B"])
    press_cell(page, 0, 1)
    expect_moves(page, 2)
    press(page, "Hint")
    press(page, "Show me where")
    expect(page.locator(".magic-move.marked")).to_have_accessible_name("A: swap the rows")
    assert_sound(page)
    page.keyboard.press("ArrowUp")
    drag(page, cell_position(page, 1, 0.5), cell_position(page, 1, 3))
    page.keyboard.press("c")
    press(page, buttons["C"])
    page.keyboard.press("B")
    expect_solved(page, 7)

    step_through_solution(page, 7)
    assert_sound(page)
