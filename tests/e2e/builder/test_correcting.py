"""Putting a pictured maze right on a phone, and keeping the picture."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests import photos
from tests.e2e import person
from tests.e2e.building import choose_tool, draft, expect_refusal, open_builder, opened, upload
from tests.e2e.driving import PHONE, assert_sound, cell_position, press
from tests.solvers.puzzles.maze.test_hard_pictures import barred, way_through
from tests.solvers.puzzles.maze.test_pictures import block_image, make_walls, photo

PAPER = (255, 200, 220)


def shown_box(page):
    return page.locator("#underlay image").get_attribute("width")


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_label(name).click()
    return download.value.path().read_bytes()


def test_a_wall_is_corrected_and_the_picture_stays_to_the_end(open_page):
    page = open_page(PHONE)
    image, _, _ = barred(120)
    open_builder(page, "maze")
    person.slow_network(page)
    upload(page, ImageOps.colorize(image.convert("L"), "black", PAPER))
    read, first = draft(page), shown_box(page)
    expect(page.locator("#doubts circle").first).to_be_attached()

    upload(page, photos.shaped_maze(Random(2), shape="round").image)
    assert draft(page).spots
    assert shown_box(page) != first
    press(page, "Undo")
    assert draft(page).text() == read.text()
    expect(page.locator("#underlay image")).to_have_attribute("width", first)
    expect(page.get_by_role("button", name="Mark its corners")).to_be_enabled()

    row, column = np.argwhere(read.wall_left[3:, 3:-1])[0] + 3
    choose_tool(page, "Erase")
    person.drag(page, *(cell_position(page, row + 0.5, column + side) for side in (-0.5, 0.5)))
    assert not draft(page).wall_left[row, column]
    page.reload()
    corrected = page.locator("#underlay .corrected-open")
    expect(corrected).to_have_attribute("d", f"M{10 * column + 2} {10 * row}l0 10 -4 0 0 -10z")
    assert_sound(page)

    opened(page, "Solve")
    expect(corrected).to_be_attached()
    expect(page.locator("#board .maze-walls")).to_have_css("opacity", "0")
    press(page, "Last")
    press(page, "Share")
    assert b"corrected-open" in downloaded(page, "Download the solution as SVG").split(b"<defs>")[1]
    saved = Image.open(io.BytesIO(downloaded(page, "Download the board as PNG"))).convert("RGB")
    assert (np.abs(np.asarray(saved).astype(int) - PAPER).max(axis=2) < 12).mean() > 0.4


def test_a_finger_cuts_a_corridor_and_joins_it_again(open_page):
    page = open_page(PHONE)
    open_builder(page, "maze")
    upload(page, ImageOps.invert(photos.shaped_maze(Random(2), shape="round").image))
    maze = draft(page)
    way = np.array([maze.node_spot(spot) for spot in way_through(maze)])
    choose_tool(page, "Cut")
    person.slipping_tap(page, cell_position(page, *way[8:10].mean(axis=0)))
    expect(page.locator("#verdict")).to_contain_text("cannot be solved")
    choose_tool(page, "Join")
    person.drag(page, *(cell_position(page, *place) for place in way[6:12]), seconds=1.5)
    expect(page.locator("#verdict")).to_contain_text("Solvable")
    opened(page, "Solve")
    expect(page.locator("#underlay image")).to_be_attached()
    press(page, "Last")
    expect(page.locator("#board .trail-edge")).to_be_visible()


def test_a_correction_shows_on_a_large_maze(page):
    open_builder(page, "maze")
    upload(page, block_image(make_walls("36x36").as_blocks().cells, 4))
    draft(page)
    person.slipping_tap(page, cell_position(page, 5.5, 5.5), 0)
    assert draft(page).blocks[5, 5]
    opened(page, "Solve")
    expect(page.locator("#underlay .corrected-shut")).to_have_attribute(
        "d", "M50 50l10 0 0 10 -10 0z"
    )


def test_a_refused_picture_can_be_read_another_way(page):
    open_builder(page, "maze")
    upload(page, photo())
    expect_refusal(page, "No maze")
    expect(page.get_by_role("button", name="The walls are light")).to_be_enabled()
    expect(page.get_by_role("button", name="Read it as a grid")).to_be_enabled()
