import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    named,
    press,
    start_playing,
    step_through_solution,
)

pytestmark = pytest.mark.journey


def test_draw_a_graph_walk_it_and_step_through(either_page):
    page = either_page
    page.goto("/kth")
    press(page, "Clear arrows")
    expect(page.locator("#verdict")).to_contain_text("No walk leads from 1 to 7")
    for edge, (tail, head) in enumerate([(1, 4), (4, 7), (4, 2), (2, 1)], 1):
        press(page, f"Vertex {tail}")
        press(page, f"Vertex {head}")
        expect(named(page, f"Edge {edge}, from {tail} to {head}, costs 1")).to_be_visible()
    press(page, "Edge 2, from 4 to 7, costs 1")
    page.get_by_label("K", exact=True).fill("2")
    expect_par(page, 5)
    expect(page.locator("#board")).to_contain_text("The 2nd walk costs 6")
    assert_sound(page)

    start_playing(page)
    press(page, "Pay 1 to vertex 4")
    press(page, "Pay 2 to vertex 7")
    expect(page.locator("#board")).to_contain_text("Spent 3 of 6")
    press(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("undo")
    press(page, "Undo")
    press(page, "Vertex 2")
    expect(page.locator("#board")).to_contain_text("Spent 2 of 6")
    assert_sound(page)
    for made in (3, 4):
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")
        expect_moves(page, made)
    press(page, "Vertex 7")
    expect_solved(page, 5)

    step_through_solution(page, 5)
    assert_sound(page)
