"""No move and no text is lost: not to a slow link, a failure, Reload or Back."""

from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from solvers.play.notation import write_moves
from tests.e2e.driving import expect_moves, link_to, paste, press
from tests.e2e.person import slow_network

FAILED = ["Failed to load resource"]
ROUND = {"ArrowRight": "r", "ArrowDown": "d", "ArrowLeft": "l", "ArrowUp": "u"}


def open_room(page):
    page.goto(link_to(page, "maze", "S..\n...\n..G"))


def expect_game(page, moves):
    expect(page.locator("#record")).to_have_attribute("data-moves", write_moves(moves))


def test_twenty_keys_a_second_over_a_slow_link(page):
    open_room(page)
    slow_network(page, 150)
    answers = []
    page.on("response", lambda response: "/play" in response.url and answers.append(response))
    keys = list(islice(cycle(ROUND), 61))
    for key in keys:
        page.wait_for_timeout(50)
        page.keyboard.press(key)
    answered = len(answers)
    expect_game(page, [ROUND[key] for key in keys])
    assert len(answers) - answered <= 2


@pytest.mark.quick
def test_a_failed_request_says_so_and_keeps_the_moves(open_page):
    page = open_page(expected=FAILED)
    open_room(page)
    page.route("**/play", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_role("alert")).to_contain_text("Your moves are kept")
    expect(page.get_by_text("Bad gateway")).to_have_count(0)
    page.reload()
    page.unroute("**/play")
    expect_game(page, "rd")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_busy_server_is_explained_and_tried_again(open_page):
    page = open_page(expected=FAILED)
    open_room(page)
    busy = {"error": {"message": "The server is busy with other searches."}}
    refuse = {"status": 503, "json": busy, "headers": {"Retry-After": "1"}}
    page.route("**/play", lambda route: route.fulfill(**refuse), times=2)
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_contain_text("busy with other searches")
    expect(page.get_by_role("status")).to_have_text("4 moves to go.")


@pytest.mark.quick
def test_reload_back_and_restart_keep_the_game(page):
    open_room(page)
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    press(page, "Restart")
    page.keyboard.press("ArrowDown")
    expect_game(page, "d")
    page.wait_for_url("**moves=d")
    page.reload()
    press(page, "Solve")
    expect(page.locator("#headline")).to_contain_text("3 moves")
    page.get_by_role("radio", name="From the start").check()
    expect(page.locator("#headline")).to_contain_text("4 moves")
    page.go_back()
    expect_moves(page, 1)
    page.wait_for_load_state()
    press(page, "Undo")
    press(page, "Undo")
    expect_game(page, "rd")
    press(page, "Redo")
    expect_moves(page, 0)


def test_faulty_text_is_named_and_kept(page):
    text = "1 2 3\n4 5 five\n7 8 0"
    paste(page, "eight", text)
    expect(page.locator("#verdict")).to_contain_text("Line 2")
    press(page, "Play")
    page.reload()
    expect(page.get_by_label("Paste or type it")).to_have_value(text)
    expect(page.locator("#verdict")).to_contain_text("Line 2")


def test_a_file_from_windows_is_uploaded(page):
    page.goto("/eight")
    saved = "1;2;3\r\n4;5;6\r\n;7;8\r\n".encode("utf-16")
    page.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": saved})
    expect(page.locator("#verdict")).to_contain_text("Solvable in 2 moves")
