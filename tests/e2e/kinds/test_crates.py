import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.building import choose_tool, draft, field, open_builder, settle
from tests.e2e.driving import cell_position, expect_moves, expect_par, press, press_cell
from tests.e2e.person import KEY_MS, drag, retype

pytestmark = pytest.mark.journey

CARD = "######\n#@   #\n# $$ #\n## ..#\n######"
ARROWS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight"}


def slide(page, *cells):
    drag(
        page, *(cell_position(page, row + 0.5, column + 0.5) for row, column in cells), seconds=0.6
    )


def test_copy_a_card_and_follow_its_solution(either_page):
    page = either_page
    open_builder(page, "crates", "#######\n#  @  #\n# $ . #\n#     #\n#     #\n#######")
    retype(field(page, "Rows"), "5")
    retype(field(page, "Columns"), "6")
    press(page, "Clear all")
    settle(page)
    page.locator("#board").scroll_into_view_if_needed()
    press_cell(page, 3, 1)
    for tool, cells, verdict in [
        ("Crate", [(2, 2), (1, 4)], "There is no target"),
        ("Target", [(3, 3)], "2 crates but only 1 target"),
        ("Target", [(3, 4)], "stuck in a corner"),
    ]:
        choose_tool(page, tool)
        page.locator("#board").scroll_into_view_if_needed()
        for cell in cells:
            press_cell(page, *cell)
            page.wait_for_timeout(KEY_MS)
        expect(page.locator("#verdict")).to_contain_text(verdict)
    slide(page, (1, 4), (2, 3))
    slide(page, (1, 3), (1, 1))
    assert draft(page).text() == CARD
    expect_par(page, 12)
    driving.assert_sound(page)

    driving.start_playing(page)
    for move in driving.shortest_way(page):
        page.keyboard.press(ARROWS[move])
        page.wait_for_timeout(150)
    driving.expect_solved(page, 12)
    driving.step_through_solution(page, 12)
    driving.assert_sound(page)


def test_get_stuck_undo_and_finish_by_touch(either_page):
    page = either_page
    page.goto(driving.link_to(page, "crates", "#######\n#@    #\n# $ $ #\n#.   .#\n#######"))
    status = page.get_by_role("status")
    press_cell(page, 3, 2)
    expect_moves(page, 3)
    press_cell(page, 2, 2)
    expect(status).to_contain_text("can never reach a target")
    expect(page.locator(".crates-stuck")).to_have_count(1)
    driving.assert_sound(page)
    press(page, page.locator("#way-out"))
    expect(page.locator(".crates-stuck")).to_have_count(0)
    press(page, "Restart")
    expect_moves(page, 0)

    press(page, "Hint")
    press(page, "Show me where")
    expect(status).to_contain_text("Push the crate at")
    expect(page.locator(".crates-piece.marked")).to_have_count(1)
    slide(page, (2, 2), (3, 2))
    expect_moves(page, 2)
    slide(page, (3, 2), (3, 0))  # it stops at the wall
    expect(page.locator("#extras")).to_contain_text("1 of 2 crates")
    slide(page, (2, 4), (2, 5))
    expect_moves(page, 8)
    press_cell(page, 1, 5)
    expect_moves(page, 10)
    press_cell(page, 2, 5)
    driving.expect_solved(page, 11)
