import pytest
from playwright.sync_api import expect

from tests.e2e import driving
from tests.e2e.building import choose_tool, draft, field, open_builder, settle
from tests.e2e.driving import PHONE, cell_position, expect_moves, expect_par, press, press_cell
from tests.e2e.person import KEY_MS, drag, retype

pytestmark = pytest.mark.journey

BOARD = ("S.~~1", "a###<", "##.#.", "GA.1#")
KEYS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight"}


def stroke(page, *cells):
    drag(page, *(cell_position(page, row + 0.5, column + 0.5) for row, column in cells))
    settle(page)


def tap(page, *cells):
    for cell in cells:
        press_cell(page, *cell)
        page.wait_for_timeout(KEY_MS)


def test_copy_a_board_play_it_and_follow_its_solution(open_page):
    page = open_page(PHONE)
    open_builder(page, "dungeon")
    press(page, "Clear all")
    retype(field(page, "Rows"), "4")
    retype(field(page, "Columns"), "5")
    expect(page.locator("#text")).to_have_value("S....\n.....\n.....\n.....")
    stroke(page, (2, 0), (2, 1), (1, 1), (1, 3), (2, 3))
    tap(page, (3, 4))
    choose_tool(page, "Ice")
    stroke(page, (0, 2), (0, 3))
    choose_tool(page, "Portal")
    tap(page, (0, 4))
    expect(page.locator("#builder")).to_contain_text("Portal 1 has no twin yet")
    tap(page, (3, 3))
    choose_tool(page, "Arrow")
    tap(page, (1, 4), (1, 4), (1, 4))
    choose_tool(page, "Key")
    tap(page, (2, 2), (2, 4))
    stroke(page, (2, 2), (1, 0))
    stroke(page, (2, 4), (4, 4))
    choose_tool(page, "Door")
    tap(page, (3, 1))
    choose_tool(page, "Goal")
    tap(page, (3, 0))
    press(page, "Undo")
    expect_par(page, 1)
    press(page, "Redo")
    assert draft(page).rows == BOARD
    expect_par(page, 7)
    driving.assert_sound(page)

    driving.start_playing(page)
    tap(page, (3, 1))
    expect(page.get_by_role("status")).to_contain_text("Door A is locked")
    tap(page, (1, 0))
    expect(page.locator("#board .dungeon-open")).to_have_count(1)
    tap(page, (0, 1))
    expect_moves(page, 3)
    drag(page, cell_position(page, 2.5, 0.5), cell_position(page, 2.5, 3.5))
    expect(page.get_by_role("status")).to_contain_text("through portal 1 to row 4, column 4")
    driving.assert_sound(page)
    tap(page, (3, 0))
    driving.expect_solved(page, 7)
    driving.step_through_solution(page, 7)
    driving.assert_sound(page)


def test_a_trap_is_told_at_once_and_a_level_is_finished_by_keys(open_page):
    page = open_page(PHONE)
    page.goto(driving.link_to(page, "dungeon", "S~~A~\n~#~##\na#G##"))
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("status")).to_contain_text("You are trapped")
    press(page, page.locator("#way-out"))
    expect_moves(page, 0)
    moves = driving.shortest_way(page)
    for move in moves:
        page.keyboard.press(KEYS[move])
        page.wait_for_timeout(KEY_MS)
    driving.expect_solved(page, len(moves))
