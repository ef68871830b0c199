import pytest
from playwright.sync_api import expect

from tests.e2e.building import choose_tool, draft, open_builder
from tests.e2e.driving import (
    PHONE,
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    named,
    press,
    press_cell,
    start_playing,
    step_through_solution,
)
from tests.e2e.kinds.test_blocks import slide


@pytest.mark.journey
def test_copy_a_card_follow_its_solution_and_finish_by_touch_and_by_keys(open_page):
    page = open_page(PHONE)
    open_builder(page, "traffic", "BB....\n......\nAA....\n......\n......\n......")
    slide(page, (0, 0), (0, 3))
    draft(page)
    press_cell(page, 0, 3)
    draft(page)
    slide(page, (0, 3), (1, 3))
    slide(page, (0, 5), (2, 5))
    slide(page, (5, 0), (5, 1))
    draft(page)
    slide(page, (5, 0), (6.2, 0))
    choose_tool(page, "Wall")
    press_cell(page, 3, 3)
    assert draft(page).drawn_rows() == [".....C", "...B.C", "AA.B.C", "...#..", "......", "......"]
    expect_par(page, 3)
    assert_sound(page)

    start_playing(page)
    slide(page, (2, 0), (2, 5))
    expect(page.get_by_role("status")).to_contain_text("Slide the red car right 1.")
    slide(page, (2, 1), (2, 0))
    expect_moves(page, 0)
    press_cell(page, 1, 3)
    slide(page, (1, 5), (5, 4), seconds=1)
    expect_moves(page, 2)
    assert_sound(page)
    slide(page, (2, 0), (2, 5))
    expect_solved(page, 3)

    press(page, "Restart")
    expect_moves(page, 0)
    # The focus goes by where cars are seen, so they must have glided back.
    page.evaluate("Promise.allSettled(board.getAnimations({subtree: true}).map(a => a.finished))")
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowRight")
    expect(named(page, "Car B lies from row 2, column 4 to row 3, column 4.")).to_be_focused()
    for key in [
        "ArrowUp",
        "Tab",
        *["ArrowDown"] * 3,
        "Shift+Tab",
        "Shift+Tab",
        *["ArrowRight"] * 4,
    ]:
        page.keyboard.press(key)
    expect_solved(page, 3)
    step_through_solution(page, 3)


def test_a_car_is_drawn_and_turned_by_keys(page):
    open_builder(page, "traffic", "....\n....\nAA..")
    page.get_by_role("application").focus()
    for key in ["Shift+ArrowRight", "Shift+ArrowRight", "Enter", "Enter"]:
        page.keyboard.press(key)
    assert draft(page).text() == "..B.\n..B.\nAAB."
