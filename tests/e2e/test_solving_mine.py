"""From a puzzle of one's own to its last move."""

from random import Random

import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from solvers.puzzles import get_kind
from tests import jigsaws
from tests.e2e.building import upload
from tests.e2e.driving import (
    PHONE,
    assert_sound,
    expect_par,
    expect_step,
    go,
    link_to,
    named,
    press,
)
from tests.e2e.person import double_press, retype, slow_network
from tests.photos import photographed, printed_maze, sliding_board
from tests.tray_pictures import screen

# Two straight pushes.
PUSHES = "0 1 2 3\n5 6 7 4\n9 10 11 8\n13 14 15 12"
JAM = "BB.C../...C.D/AA.C.D/E.FF.D/E...GG/HHH..."
STAIRS = "S..#\n##.#\n##.#\n##.G"
WATCH_DEVICE = """
    window.heard = [];
    speechSynthesis.speak = (words) => { heard.push(words.text); setTimeout(words.onend, 50) };
    navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => { window.isAwake = false } };
    };
"""


def follow(page, kind, text):
    page.goto(f"{link_to(page, kind, text)}/solution")
    press(page, "Follow")
    return page.locator("#go")


def test_a_photo_reaches_its_first_move_in_three_taps(open_page):
    page = open_page(PHONE)
    page.goto("/")
    expect(named(page, "Solve mine")).to_be_in_viewport(ratio=1)
    go(page, "Solve mine")
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Take a photo").tap()
    image, board = sliding_board(rng := Random(3))
    photo = {"name": "mine.jpg", "mimeType": "image/jpeg", "buffer": photographed(image, rng)[0]}
    chooser.value.set_files(photo)
    expect(page.locator(".candidate h2")).to_have_text("Sliding puzzle 4×4")
    expect(named(page, "Solve")).to_be_in_viewport(ratio=1)
    assert_sound(page)
    page.reload()
    go(page, "Correct it")
    tiles = " ".join(map(str, board.start))
    expect(page.locator("#board .start-tiles")).to_have_attribute("data-tiles", tiles)
    page.go_back()
    go(page, "Solve")
    expect(page.locator("#caption")).to_contain_text("First: Slide", timeout=180_000)
    expect(page.locator("#board .next-arrow")).to_have_count(1)


def test_a_maze_is_solved_on_its_own_photo(page):
    page.goto("/solve")
    data = photographed(printed_maze(rng := Random(1))[0], rng)[0]
    page.locator("#file").set_input_files(
        {"name": "m.jpg", "mimeType": "image/jpeg", "buffer": data}
    )
    expect(page.locator(".candidate h2")).to_contain_text("Maze")
    go(page, "Solve")
    expect(page.locator("#underlay image")).to_be_attached()


def test_a_picture_puzzle_keeps_its_picture_from_the_door_to_the_solution(open_page):
    page, board = (
        open_page(PHONE),
        get_kind("sliding").read("6 5 4 7/1 10 2 0/13 9 3 8/14 15 11 12"),
    )
    page.goto("/solve")
    upload(page, jigsaws.shuffled(jigsaws.scenery(0), board))
    expect(page.locator(".candidate .number-1")).to_have_css("fill", 'url("#piece-4")')
    go(page, "Solve")
    expect(page.locator("#board .number-1")).to_have_css("fill", 'url("#piece-4")')


def test_a_doubtful_car_is_marked_at_the_door(open_page):
    page, image = open_page(PHONE), screen(get_kind("traffic").read(JAM), "wood")
    ImageDraw.Draw(image).ellipse((375, 612, 570, 715), "#e0ac90")
    page.goto("/solve")
    upload(page, image)
    expect(page.locator(".candidate .doubted > .ring").first).not_to_have_css("stroke", "none")


@pytest.mark.journey
def test_a_text_that_fits_several_kinds_shows_each(open_page):
    page = open_page(PHONE)
    page.goto("/solve")
    page.get_by_label("Paste or type it").fill("0 1 0\n0 0 0")
    expect(page.locator(".candidate h2")).to_contain_text(["Maze", "Flood fill"])
    retype(page.get_by_label("Paste or type it"), "5 17")
    expect(page.locator(".candidate h2")).to_have_count(1)
    go(page, "Solve")
    expect_step(page, 0, 4)


def test_what_is_not_read_goes_along_to_a_builder(page):
    page.goto("/solve")
    slow_network(page)
    page.get_by_label("Paste or type it").fill("1 2 3\n4 5 5\n7 0")
    expect(page.locator(".lost")).to_contain_text("No puzzle was found")
    go(page, "Sliding puzzle")
    expect(page.get_by_label("Paste or type it")).to_have_value("1 2 3\n4 5 5\n7 0")
    expect(page.locator("#verdict")).to_contain_text("Line 3")


@pytest.mark.journey
def test_following_by_taps_and_keys(open_page):
    page = open_page(PHONE)
    cue = follow(page, "maze", STAIRS)
    expect(cue).to_have_text("Right (×2)")
    expect(page.locator("#board .next-arrow")).to_have_count(3)
    assert_sound(page)
    double_press(page.locator("#board"), gap_ms=60)
    expect(cue).to_have_text("Right")
    press(page, "Back")
    expect(cue).to_have_text("Down (×3)")
    page.wait_for_timeout(300)
    page.reload()
    expect(cue).to_have_text("Down (×3)")
    for key in ("Space", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    expect(cue).to_have_text("Solved in 6 moves")
    page.keyboard.press("Escape")
    expect_step(page, 6, 6)
    expect(named(page, "Follow")).to_be_focused()


def test_following_with_no_hands(open_page):
    page = open_page(PHONE)
    page.add_init_script(WATCH_DEVICE)
    cue = follow(page, "sliding", PUSHES)
    expect(cue).to_have_text("Slide 1, 2 and 3 left")
    assert page.evaluate("isAwake")
    press(page, "Speak each move")
    page.get_by_label("Go on by itself").select_option("1")
    expect(cue).to_have_text("Solved in 6 moves")
    said = ["Slide 1, 2 and 3 left", "Slide 4, 8 and 12 up", "Solved in 6 moves"]
    assert list(dict.fromkeys(page.evaluate("heard"))) == said
    press(page, "Stop following")
    assert not page.evaluate("isAwake")


@pytest.mark.journey
def test_whoever_is_lost_starts_from_the_board_as_it_should_stand(open_page):
    page = open_page(PHONE)
    cue = follow(page, "sliding", PUSHES)
    press(page, cue)
    expect(cue).to_have_text("Slide 4, 8 and 12 up")
    go(page, "I am lost")
    expect(page.locator("#notice")).to_contain_text("Set the board as it now stands")
    expect_par(page, 3)
