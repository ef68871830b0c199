"""Build, play, hint, solve, step and share, for the four core puzzles."""

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    cell_position,
    clipboard,
    expect_moves,
    expect_par,
    expect_solved,
    expect_step,
    named,
    paste,
    press,
    press_cell,
    start_playing,
    step_through_solution,
)
from tests.e2e.person import drag, is_phone

pytestmark = pytest.mark.journey


def build_lock(page):
    paste(page, "lock", 'deadends = [], target = "002"')
    press(page, "Wheel 1 up")
    expect_par(page, 3)
    page.get_by_label("New dead end").fill("100")
    press(page, "Add")
    expect(named(page, "Remove 100")).to_be_visible()
    return 3


def move_lock(page):
    box = page.get_by_role("spinbutton", name="Wheel 3").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    drag(page, (x, y), (x, y - 50))


def build_sliding(page):
    paste(page, "sliding", "1 2 3 4\n5 6 7 0")
    page.get_by_role("spinbutton", name="Rows").fill("3")
    expect(named(page, "Tile 11")).to_be_visible()
    page.get_by_label("Or type the tiles").fill("0 1 2 3 5 6 7 4 9 10 8 11")
    press(page, "Set")
    expect(page.locator("#verdict")).to_contain_text("cannot be solved")
    press(page, "Tile 8")
    press(page, "Tile 11")
    expect_par(page, 5)
    return 5


def move_tiles(page):
    drag(page, cell_position(page, 1.5, 2.5), cell_position(page, 1.5, 1))


def build_eight(page):
    paste(page, "eight", "x12453768")
    press(page, page.get_by_role("button", name="to mend it"))
    expect_par(page, 4)
    return 4


def build_maze(page):
    paste(page, "maze", "S..\n...\nG..")
    expect_par(page, 2)
    drag(page, cell_position(page, 1.5, 0.5), cell_position(page, 1.5, 1.5))
    expect_par(page, 6)
    return 6


JOURNEYS = {
    "lock": (build_lock, move_lock),
    "sliding": (build_sliding, move_tiles),
    "eight": (build_eight, move_tiles),
    "maze": (build_maze, lambda page: press_cell(page, 0, 1)),
}


def shared_link(page, choice):
    press(page, "Share")
    radio, link = page.get_by_role("radio", name=choice), page.get_by_label("Link", exact=True)
    expect(link).to_be_visible()
    if not radio.is_checked():
        before = link.input_value()
        radio.check()
        expect(link).not_to_have_value(before)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert_sound(page)
    press(page, "Close")
    return clipboard(page)


@pytest.mark.parametrize(
    "kind", [pytest.param(one, marks=[pytest.mark.quick] * (one == "lock")) for one in JOURNEYS]
)
def test_from_the_builder_to_a_shared_link(either_page, open_page, kind):
    page, (build, move) = either_page, JOURNEYS[kind]
    par = build(page)
    assert_sound(page)
    start_playing(page)
    if is_phone(page):
        for name in ("Hint", "Undo", "Redo", "Restart", "Solve", "Share", "Edit"):
            expect(named(page, name)).to_be_in_viewport(ratio=1)
            box = named(page, name).bounding_box()
            assert min(box["width"], box["height"]) >= 44
    move(page)
    expect_moves(page, 1)
    position = shared_link(page, "My position")

    status = page.get_by_role("status")
    press(page, "Hint")
    expect(status).to_have_text(f"{par - 1} moves to go.")
    press(page, "Hint")
    expect(page.locator("#board .marked")).to_have_count(1)
    expect_moves(page, 1)
    assert_sound(page)
    for _ in range(1 + 3 * (par - 2)):
        press(page, "Hint")
    expect_solved(page, par)
    expect(named(page, "Next puzzle")).to_be_visible()
    assert_sound(page)

    step_through_solution(page, par)
    assert_sound(page)
    step = shared_link(page, "This step")

    friend = open_page()
    friend.goto(position)
    expect_moves(friend, 1)
    friend.goto(step)
    expect_step(friend, par - 1, par)
    expect(friend.locator("#caption")).to_have_text(page.locator("#caption").text_content())
