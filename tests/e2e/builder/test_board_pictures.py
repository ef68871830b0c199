"""Boards from pictures, put right on a phone."""

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from solvers.puzzles import get_kind
from tests import jigsaws
from tests.e2e import person
from tests.e2e.building import choose_tool, draft, open_builder, opened, settle, upload
from tests.e2e.driving import PHONE, assert_sound, press
from tests.tray_pictures import layout, screen

JAM = get_kind("traffic").read("BB.C../...C.D/AA.C.D/E.FF.D/E...GG/HHH...")
FIFTEEN = get_kind("sliding").read("6 5 4 7/1 10 2 0/13 9 3 8/14 15 11 12")


def test_a_thumb_that_was_read_as_a_car_is_marked_and_removed(open_page):
    page, image = open_page(PHONE), screen(JAM, "wood")
    ImageDraw.Draw(image).ellipse((375, 612, 570, 715), "#e0ac90")
    open_builder(page, "traffic")
    upload(page, image)
    [thumb] = (car for car in draft(page).pieces if (5, 5) in car.cells)
    expect(page.locator("#reading .doubt")).to_contain_text("hard to make out")
    choose_tool(page, "Remove")
    page.wait_for_timeout(person.KEY_MS)
    person.slipping_tap(page, person.centre(page.locator(f".doubted[data-drag={thumb.name}]")), 3)
    assert layout(draft(page)) == layout(JAM)
    assert_sound(page)
    assert layout(opened(page, "Solve")) == layout(JAM)


def test_a_picture_puzzle_is_assembled_and_its_goal_mended(open_page):
    page, whole = open_page(PHONE), jigsaws.scenery(0)
    open_builder(page, "sliding")
    upload(page, jigsaws.shuffled(whole, FIFTEEN))
    assert draft(page) == FIFTEEN
    press(page, "Show the goal")
    for tile in ("Tile 5", "Tile 6"):
        page.wait_for_timeout(person.KEY_MS)
        page.locator(".goal-tiles").get_by_label(tile).tap()
    assert draft(page).goal[4:6] == (6, 5)
    upload(page, whole, "#finished")
    page.wait_for_timeout(person.KEY_MS)
    assert draft(page) == FIFTEEN
    assert opened(page) == FIFTEEN
    expect(page.locator("#own-pieces pattern")).to_have_count(16)


def test_a_plain_picture_is_cut_as_the_person_says(page):
    open_builder(page, "sliding")
    upload(page, Image.radial_gradient("L"))
    page.locator("#reading").get_by_role("button", name="3×3").click()
    settle(page)
    assert opened(page).rows == 3
    expect(page.locator("#own-pieces pattern")).to_have_count(9)
