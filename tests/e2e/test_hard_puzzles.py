"""Large sliding boards and huge mazes."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    PHONE,
    assert_sound,
    clipboard,
    expect_moves,
    expect_step,
    link_to,
    named,
    press,
)
from tests.e2e.person import drag
from tests.servers import running_server
from tests.web.samples import HARD_BOARD

PATIENT = {"timeout": 180_000}  # the first search compiles kernels and builds tables


@pytest.mark.parametrize(
    ("size", "claim"), [("4x4", "the fewest possible"), ("5x5", r"none is shorter than \d+")]
)
def test_a_random_board_is_solved(page, size, claim):
    page.goto(f"/sliding/new?size={size}&seed=3")
    press(page, "Solve")
    expect(page.locator("#answer")).not_to_have_attribute("data-state", "searching", **PATIENT)
    expect(page.locator("#headline")).to_have_text(re.compile(rf"\d+ moves[,;] {claim}"))
    length = int(page.locator("#answer").get_attribute("data-length"))
    press(page, "Last")
    expect_step(page, length, length)
    rows = int(size[0])
    expect(page.locator("#board .placed")).to_have_count(rows * rows - 1)


def test_a_page_says_that_it_is_waiting_its_turn(open_page):
    with running_server(FEWEST_SEARCH_SLOTS="1") as server:
        first, second = (open_page(base_url=server.url) for _ in range(2))
        link = link_to(first, "sliding", HARD_BOARD)
        first.goto(f"{link}/solution")
        press(first, "Search longer")
        second.goto(f"{link}/solution?moves=u")
        expect(second.get_by_role("alert")).to_have_text("Waiting for the server: you are next.")
        press(first, "Stop")
        expect(second.locator("#headline")).to_contain_text("none is shorter than")
        expect(second.get_by_role("alert")).to_be_empty()
        second.close()  # before the server ends under its search


@pytest.mark.parametrize("how", ["stop", "close"])
def test_ending_a_long_search_frees_its_worker(open_page, how):
    with running_server(FEWEST_SEARCH_SLOTS="1", FEWEST_QUEUE_SECONDS="1") as server:
        page = open_page(base_url=server.url)
        asked = {"puzzle": HARD_BOARD, "seconds": 0.3}
        link = page.request.post("/api/v1/sliding/solve", data=asked, **PATIENT).json()["link"]
        page.goto(f"{link}/solution")
        press(page, "Search longer")
        press(page, "Stop")
        expect(page.locator("#headline")).to_contain_text("none is shorter than")
        page.wait_for_timeout(1000)
        press(page, "Search longer")  # now for half a minute
        page.wait_for_timeout(1000)
        expect(page.get_by_role("progressbar")).to_be_visible()
        asked["seconds"] = 2  # a shorter search might end before it needs a worker
        assert page.request.post("/api/v1/sliding/solve", data=asked).status == 503
        assert_sound(page)
        press(page, "Stop") if how == "stop" else page.close()
        statuses = []
        while len(statuses) < 20 and 200 not in statuses:
            time.sleep(0.3)
            statuses.append(page.request.post("/api/v1/sliding/solve", data=asked).status)
        assert statuses[-1] == 200


def test_typed_tiles_are_solved_without_pressing_set(page):
    page.goto("/sliding")
    tiles = page.get_by_label("Or type the tiles")
    tiles.fill("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 14")
    press(page, "Solve")
    expect(page.locator("#verdict")).to_contain_text("14 is there twice")
    tiles.fill("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15")
    press(page, "Solve")
    expect_step(page, 0, 1)
    page.wait_for_load_state()
    press(page, "Copy moves")
    expect(page.get_by_text("Copied the moves.")).to_be_visible()
    assert clipboard(page) == "15 left"
    press(page, "Copy in words")
    expect(page.get_by_text("Copied the words.")).to_be_visible()
    assert clipboard(page) == "1. Slide 15 left"


def test_copying_begins_before_the_moves_arrive(open_page):
    """Safari refuses a copy that begins after the press."""
    page, held = open_page(expected=["500"]), []
    page.goto(link_to(page, "eight", "123456078") + "/solution")
    page.route("**/moves", lambda route: held.append(route))
    page.evaluate(
        """() => {
            const write = navigator.clipboard.write.bind(navigator.clipboard);
            navigator.clipboard.write = items => { window.begun = true; return write(items); };
        }"""
    )

    def press_and_hold():
        with page.expect_request("**/moves"):
            press(page, "Copy moves")
        page.wait_for_timeout(100)  # the route's handler runs after the event
        return held.pop()

    request = press_and_hold()
    assert page.evaluate("window.begun")
    request.continue_()
    expect(page.get_by_text("Copied the moves.")).to_be_visible()
    press_and_hold().fulfill(status=500)
    expect(page.get_by_text("The moves were not copied.")).to_be_visible()
    assert clipboard(page) == "7 left; 8 left"


def test_a_search_that_finds_nothing_shorter_keeps_the_readers_place(page):
    asked = {"puzzle": HARD_BOARD, "seconds": 0.3}
    found = page.request.post("/api/v1/sliding/solve", data=asked, **PATIENT).json()
    page.goto(f"{found['link']}/solution?plan={'.'.join(found['moves'])}")
    expect_step(page, 0, found["length"])
    for _ in range(3):
        press(page, "Next")
    expect(page.locator("#answer")).to_have_attribute("data-state", "open")
    expect_step(page, 3, found["length"])


def test_a_huge_maze_opens_from_its_link(open_page):
    maker, page = open_page(), open_page()
    asked = {"seed": 1, "options": {"size": "1000x1000"}}
    made = maker.request.post("/api/v1/maze/new", data=asked, **PATIENT).json()
    assert len(made["link"]) < 40
    assert made["par"] > 50_000
    page.goto(made["link"])
    assert page.locator("#board *").count() < 60
    for _ in range(3):
        press(page, "Hint")
    expect_moves(page, 1)
    board = page.locator("#board > svg")
    before = board.get_attribute("viewBox")
    press(page, "Zoom out")
    expect(board).not_to_have_attribute("viewBox", before)
    before = board.get_attribute("viewBox")
    drag(page, (500, 500), (300, 300))
    expect(board).not_to_have_attribute("viewBox", before)
    assert_sound(page)
    press(page, "Solve")
    length = made["par"] - 1
    expect_step(page, 0, length)
    page.wait_for_load_state()
    page.get_by_role("slider").fill("50000")
    expect_step(page, 50_000, length)
    expect(named(page, "Later")).to_be_visible()


def test_a_pinch_zooms_a_large_maze_and_plays_no_move(open_page):
    page = open_page(PHONE)
    page.goto("/maze/new?size=100x100&seed=1")
    page.wait_for_load_state()
    board, touch = page.locator("#board > svg"), page.context.new_cdp_session(page)
    width = float(board.get_attribute("viewBox").split()[2])
    for phase, spread in (("touchStart", [100]), ("touchMove", [50]), ("touchEnd", [])):
        fingers = [{"x": 170 + side * gap, "y": 330} for gap in spread for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    press(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("moves to go")
    expect_moves(page, 0)
    assert float(board.get_attribute("viewBox").split()[2]) == pytest.approx(2 * width, rel=0.01)
