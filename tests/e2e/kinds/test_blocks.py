import pytest
from playwright.sync_api import expect

from tests.e2e.building import draft, open_builder
from tests.e2e.driving import (
    PHONE,
    assert_sound,
    cell_position,
    expect_moves,
    expect_par,
    expect_solved,
    link_to,
    press,
    press_cell,
    start_playing,
    step_through_solution,
)
from tests.e2e.person import drag, slow_network

TRAY = "曹曹张.\n曹曹张.\n1赵2.\n.赵.."
# Notes where a piece is seen in every frame, in cells.
WATCH = """(name) => {
    window.seen = [];
    const note = () => {
        const piece = document.getElementById(`b-piece-${name}`);
        const toBoard = piece.ownerSVGElement.getScreenCTM().inverse();
        const { e, f } = toBoard.multiply(piece.getScreenCTM());
        seen.push([f / 10, e / 10]);
        requestAnimationFrame(note);
    };
    note();
}"""


def slide(page, *cells, seconds=0.4):
    points = (cell_position(page, row + 0.5, column + 0.5) for row, column in cells)
    drag(page, *points, seconds=seconds)


def answered(page):
    expect(page.locator("#game")).to_have_attribute("aria-busy", "false")
    page.wait_for_timeout(400)
    return page.locator("#record").get_attribute("data-moves")


@pytest.mark.journey
def test_copy_a_toy_follow_its_solution_and_finish_by_touch_and_by_keys(open_page):
    page = open_page(PHONE)
    open_builder(page, "blocks", ".曹曹.\n.曹曹.\n关关..\n..1.")
    press(page, "Clear")
    draft(page)
    slide(page, (0, 1), (0, 0))
    slide(page, (0, 2), (1, 2))
    press_cell(page, 2, 0)
    slide(page, (2, 1), (3, 1))
    press_cell(page, 2, 2)
    assert draft(page).text() == TRAY
    expect_par(page, 4)
    assert_sound(page)

    start_playing(page)
    slide(page, (2, 2), (2, 3), (0, 3))
    slide(page, (2, 1), (2, 3))
    slide(page, (2, 3), (1, 3))
    expect_moves(page, 2)
    assert_sound(page)
    slide(page, (2, 0), (3, 0), (3, 3), seconds=0.8)
    slide(page, (0, 0), (2, 0), (2, 1))
    expect_solved(page, 4)

    press(page, "Restart")
    expect_moves(page, 0)
    ways = {"Soldier 2": "RUU", "Zhao Yun": "RRU", "Soldier 1": "DRRR", "Cao Cao": "DDR"}
    for name, steps in ways.items():
        page.get_by_role("button", name=name).focus()
        for step in steps:
            page.keyboard.press({"R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}[step])
    expect_solved(page, 4)
    step_through_solution(page, 4)


def test_quick_drags_on_a_slow_network_are_all_kept_and_nothing_jumps(open_page):
    page = open_page(PHONE)
    page.goto(link_to(page, "blocks", TRAY))
    slow_network(page, 900)
    page.evaluate(WATCH, "2")
    slide(page, (2, 2), (2, 3), seconds=0.15)
    slide(page, (2, 3), (0, 3), seconds=0.6)
    # Each goes through cells that the last has only just left, and stops at where it now is.
    slide(page, (2, 1), (2, 3), (-1, 3), seconds=0.3)
    slide(page, (2, 0), (3, 0), (3, 3), seconds=0.3)
    assert answered(page) == "2,2:0,3.2,1:1,3.2,0:3,3"
    seen = page.evaluate("seen")
    along = [column - row for row, column in seen]
    assert all(step > max(along[:at]) - 0.2 for at, step in enumerate(along[1:], 1))
    assert all(row > 1.99 or column > 2.99 for row, column in seen), "it cut the corner"
    assert seen[-1] == pytest.approx([0, 3], abs=0.01)


def test_a_piece_stays_with_what_stopped_it_and_comes_back_when_undone(open_page):
    page = open_page(PHONE)
    page.goto(link_to(page, "blocks", TRAY))
    slow_network(page, 600)
    page.evaluate(WATCH, "1")
    slide(page, (2, 0), (2, 3))
    assert answered(page) == ""
    slide(page, (2, 0), (2.4, 0), seconds=0.1)
    press(page, "Undo")
    assert answered(page) == ""
    expect(page.locator("#redo")).to_have_attribute("aria-disabled", "false")
    seen = page.evaluate("seen")
    assert max(column for _, column in seen) == pytest.approx(0, abs=0.01)
    assert max(row for row, _ in seen) == pytest.approx(3, abs=0.01)
    assert seen[-1] == pytest.approx([2, 0], abs=0.01)
