"""Guesses in the builder, and puzzles from pictures."""

from random import Random

from PIL import Image
from playwright.sync_api import expect

from solvers.search.budget import Budget
from tests import photos
from tests.e2e.building import draft, open_builder, opened, settle, text_box, upload
from tests.e2e.driving import assert_sound, press

SYMBOLS = "%%%%%\n%@  %\n%%% %\n%$  %\n%%%%%"


def test_a_guess_is_shown_and_one_tap_chooses_otherwise(either_page):
    page = either_page
    open_builder(page, "sliding")
    text_box(page).fill("2 8 3\n1 6 4\n7 0 5")
    guessed = draft(page)
    page.locator("#reading [data-reread*=snail]").click()
    assert draft(page).goal == (1, 2, 3, 8, 0, 4, 7, 6, 5)
    press(page, "Undo")
    assert draft(page) == guessed
    page.reload()
    expect(page.locator("#reading")).to_contain_text("The goal was taken")
    assert_sound(page)


def test_the_legend_changes_a_symbols_role(page):
    open_builder(page, "maze")
    text_box(page).fill(SYMBOLS)
    assert draft(page).start == (1, 1)
    page.locator("[data-symbol='$']").select_option("start")
    assert (draft(page).start, draft(page).goals()) == ((3, 1), [(1, 1)])


def test_a_guess_that_was_never_seen_is_said_on_the_next_page(page):
    open_builder(page, "maze")
    page.evaluate(
        """typed => {
            text.value = typed;
            text.dispatchEvent(new InputEvent("input"));
            document.querySelector("[name=then]").click();
        }""",
        SYMBOLS,
    )
    expect(page.locator("#notice")).to_contain_text("The walls were taken")


def test_corners_are_dragged_after_a_reload(page):
    (left, other), (right, maze) = (photos.printed_maze(Random(seed)) for seed in (1, 2))
    both = Image.new("RGB", (2000, 1300))
    both.paste(left)
    both.paste(right, (1000, 0))
    open_builder(page, "maze")
    upload(page, both)
    is_first_found = draft(page).text() == other.text()
    wanted, edge = (maze, 0.5) if is_first_found else (other, 0)
    page.reload()
    press(page, "Mark its corners")
    frame = page.locator("#corners img").bounding_box()
    corners = [(0.03, 0.14), (0.47, 0.14), (0.47, 0.88), (0.03, 0.88)]
    moves = list(zip(page.locator(".corner").all(), corners, strict=True))
    # The far side first, so that no corner lands on another.
    for handle, (x, y) in sorted(moves, key=lambda one: one[1][0], reverse=is_first_found):
        handle.hover()
        page.mouse.down()
        x, y = frame["x"] + (x + edge) * frame["width"], frame["y"] + y * frame["height"]
        page.mouse.move(x, y, steps=5)
        page.mouse.up()
    press(page, "Read it again")
    assert draft(page).text() == wanted.text()


def test_a_round_maze_is_traced_on_its_own_picture(page):
    open_builder(page, "maze")
    upload(page, photos.shaped_maze(Random(2), shape="round").image)
    settle(page)
    maze = opened(page)
    expect(page.locator("#underlay image")).to_be_attached()
    first, *way = maze.replay(maze.solve(maze.start, Budget()).moves)
    page.mouse.move(*place_of(page, maze, first))
    page.mouse.down()
    for spot in way:
        page.mouse.move(*place_of(page, maze, spot), steps=2)
    page.mouse.up()
    expect(page.locator(".finish")).to_be_visible()


def place_of(page, maze, spot):
    return page.evaluate(
        """([x, y]) => {
            const on = new DOMPoint(x, y).matrixTransform(board.firstElementChild.getScreenCTM());
            return [on.x, on.y];
        }""",
        list(maze.spots[spot]),
    )
