"""Sheets and downloads hold the whole puzzle. Select a kind with `-k lock`."""

import re
from contextlib import suppress
from importlib import import_module
from random import Random

import pytest

from fewest.web.pages import sheet
from solvers.errors import InputError
from solvers.puzzles import NAMES, get_kind
from tests.web.samples import link_to

pytestmark = pytest.mark.parametrize("name", NAMES)

VARIANTS = 12
OPTION_VALUES = ["true", "0", "3", "1,1", "blank-first"]


def near(kind, text):
    """The puzzle, and some that differ from it by a slip of the hand, or in one option."""
    text, rng = kind.read(text).text(), Random(1)
    changes = [
        f"{text}\n{name} = {value}" for name in kind.reading.options for value in OPTION_VALUES
    ]
    slips = [
        text[: piece.start()] + other + text[piece.end() :]
        for pattern in (r"\S", r"\w+", r".+\n")
        for piece in re.finditer(pattern, text)
        for other in ("", rng.choice(text))
    ]
    slips += [text[:at] + text[at : at + 3][::-1] + text[at + 3 :] for at in range(len(text))]
    found = {text: kind.read(text)}
    for candidates in (changes, rng.sample(slips, len(slips))):
        most = len(found) + VARIANTS
        for changed in candidates:
            with suppress(InputError):
                found.setdefault((puzzle := kind.read(changed)).text(), puzzle)
            if len(found) == most:
                break
    return found.values()


def what_the_eye_gets(markup):
    return re.sub(
        r' (aria-label|data-[\w-]+|id)="[^"]*"|<span class="qr-small".*?</span>', "", markup
    )


@pytest.mark.slow
def test_different_puzzles_never_print_alike(shared_client, monkeypatch, name):
    kind, oracle = get_kind(name), import_module(f"solvers.puzzles.{name}.contract.oracle")
    # A kind whose text holds more than its game, such as the order of a list, says what counts.
    essence = getattr(oracle, "essence", lambda puzzle: puzzle.text())
    printed = {}
    for puzzle in [one for example in kind.examples[:3] for one in near(kind, example.text)]:
        monkeypatch.setattr(sheet, "requested_puzzle", lambda *_, puzzle=puzzle: puzzle)
        monkeypatch.setattr(sheet, "SOLVING_SECONDS", 0.05)
        page = shared_client.get(f"/{name}/print?seed=1&count=1").text
        exercise = page[page.index('<ol class="exercises">') : page.index("paper-page answers")]
        download = shared_client.get(
            f"{link_to(shared_client, name, puzzle.text())}/board.svg"
        ).text
        for paper in (exercise, download):
            first = printed.setdefault(what_the_eye_gets(paper), puzzle)
            assert essence(first) == essence(puzzle), (first.text(), puzzle.text())
    assert len(printed) > 6


def test_a_solutions_download_holds_all_that_the_boards_does(shared_client, name):
    def words(path):
        lines = re.findall(r"<text[^>]*>([^<]*)", shared_client.get(path).text)
        return set(" ".join(lines).split())

    link = link_to(shared_client, name, get_kind(name).examples[0].text)
    assert words(f"{link}/board.svg") <= words(f"{link}/solution.svg")


def test_a_sheet_repeats_no_puzzle(shared_client, name):
    page = shared_client.get(f"/{name}/print?level=easy&count=6&seed=d1").text
    codes = re.findall(r'<span class="qr-small".*?</span>', page)
    assert len(set(codes)) == len(codes) == 6
