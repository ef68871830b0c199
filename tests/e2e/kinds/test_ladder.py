"""The word ladder, by tapping and by typing."""

import pytest
from playwright.sync_api import expect

from tests.e2e.driving import (
    assert_sound,
    expect_moves,
    expect_par,
    expect_solved,
    named,
    paste,
    press,
    start_playing,
    step_through_solution,
)
from tests.e2e.person import is_phone

pytestmark = pytest.mark.journey


def test_build_play_and_step_through(either_page):
    page = either_page
    status, field = page.get_by_role("status"), page.get_by_label("Next word")
    paste(page, "ladder", "head tail")
    page.get_by_label("First word", exact=True).fill("bold")
    expect(page.get_by_role("group", name="from bold to tail")).to_be_visible()
    page.get_by_label("Last word", exact=True).fill("warm")
    press(page, "Turn letter 1 of the first word")
    expect(page.get_by_label("First word", exact=True)).to_have_value("cold")
    expect_par(page, 4)
    assert_sound(page)

    start_playing(page)
    if is_phone(page):
        for name in ("Change letter 1, C", "P", "Backspace", "Hint"):
            expect(named(page, name)).to_be_in_viewport(ratio=1)
        box = named(page, "Change letter 1, C").bounding_box()
        assert min(box["width"], box["height"]) >= 44
    press(page, "Change letter 3, L")
    press(page, "Q")
    expect(status).to_have_text("“coqd” is not in the dictionary.")
    assert_sound(page)
    press(page, "R")  # the same letter is still open
    expect_moves(page, 1)

    for key in ("W", "A", "X", "Backspace", "R", "D"):
        press(page, key)
    expect(status).to_have_text("“ward” changes 2 letters of “cord”. Change just one.")
    press(page, "Hint")
    expect(status).to_have_text("3 moves to go.")
    page.keyboard.type("card\n")  # and the Enter does not press Hint again
    expect_moves(page, 2)
    expect(status).to_have_text("You played: Change O to A to make “card”.")

    press(page, field)
    page.keyboard.type("Ward\n")
    expect_moves(page, 3)
    expect(field).to_have_value("")
    expect(page.get_by_text("shortest ladders")).to_have_count(0)

    field.blur()
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "m"):
        page.keyboard.press(key)
    expect_solved(page, 4)
    expect(page.locator(".ladder-map .visited")).to_have_count(5)
    assert_sound(page)

    step_through_solution(page, 4)
    expect(page.get_by_text("6 shortest ladders")).to_be_visible()
    assert_sound(page)


def test_a_list_of_ones_own(either_page):
    page = either_page
    paste(page, "ladder", "hit cog [hot, dot]")
    press(page, "Add “cog” to the list")
    page.get_by_label("New words").fill("dog")
    press(page, "Add")
    expect_par(page, 4)
    start_playing(page)
    assert_sound(page)
    for word in ("hot", "dot", "dog", "cog"):
        press(page, word)
    expect_solved(page, 4)
