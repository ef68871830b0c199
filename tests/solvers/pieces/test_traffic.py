import pytest

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.traffic import KIND
from solvers.search.budget import Budget
from solvers.solving import solve

ROWS = "..C.BB\n..C.D.\n..AADE\n.FF.#E\n......\n......"
WORD = "ooCoBBooCoDoooAADEoFFoxEoooooooooooo"


@pytest.mark.parametrize(
    "text",
    [
        WORD,
        f"07 {WORD} 120",
        f"7,{WORD},120",
        f'"{WORD}"',
        f"My card\n{WORD}",
        ROWS.replace("\n", ""),
        ROWS.replace("\n", "/"),
        ROWS.replace("\n", " "),
        ROWS.replace("#", "x").replace(".", "o"),
        ROWS.lower(),
        "Values,,,,,\n" + "\n".join(map(",".join, ROWS.split())),
        "6 6\n" + "\n".join(map(" ".join, ROWS.split())),
    ],
)
def test_each_spelling_is_the_same_puzzle(text):
    assert KIND.read(text).text() == ROWS


def test_the_last_slide_counts():
    assert solve(KIND.read("....\n....\nAA.."), Budget()).moves == ("2,0:2,2",)


@pytest.mark.parametrize(
    ("text", "red"),
    [
        ("AA...\n.....\nXX...", "X"),
        ("XX...\n.....\nAA...", "A"),
        ("A....\nA....\nRR...", "R"),
        (".....\n.....\nAA.XX", "X"),
        ("BB...\n.....\nAA...\nhero = B", "B"),
        ("aa...\nOO...\nAA...", "A"),
    ],
)
def test_which_car_is_red(text, red):
    tray = KIND.read(text)
    assert tray.pieces[0].name == red
    assert KIND.read(tray.text()) == tray


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".BB.\n.B..\nAA..", "Line 1: the car “B” at row 1, column 2 is bent"),
        ("....\n.B..\nAA..", "Line 2: the car “B” at row 2, column 2 has only one cell"),
        (ROWS.replace("A", "."), "no red car"),
        ("B...\nB...\nAA..\nhero = B", "must lie along a row"),
        (WORD[:-1], "35 characters"),
        (f"{WORD}\n{WORD}", "Line 2: a second input"),
        ("AA" + "o" * 167, "limit of 12"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        KIND.read(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("....\n....\nAA.x", "The wall at row 3, column 4 is between"),
        (".....\n.....\nAA.BB", "Car B is ahead of the red car in the same row"),
        ("..B.\n..B.\nAAB.\n....", "Truck B has too little room in its column"),
        ("##CC\n..B.\nAAB.\n##DD\n....", "only 1 position"),
    ],
)
def test_unsolvable_says_why(text, why):
    assert why in solve(KIND.read(text), Budget()).reason


@pytest.mark.parametrize(
    ("tool", "action", "after"),
    [
        ("piece", "stroke:0.5,3.5 2.4,3.2", "BB.C/...C/AA.C"),
        ("piece", "stroke:1.5,0.5 0.9,2.5", "BB../CCC./AA.."),
        ("piece", "stroke:1.5,2.5", "BB../..CC/AA.."),
        ("piece", "stroke:0.5,1.5", ".B../.B../AA.."),
        ("piece", "drag:A:0,0", "AA../..../BB../hero = A"),
        ("hero", "stroke:0.5,0.5", "BB../..../AA../hero = B"),
    ],
)
def test_edits(tool, action, after):
    tray = KIND.edit(KIND.read("BB..\n....\nAA.."), Edit(*action.split(":", 1), {"tool": tool}))
    assert tray.text().replace("\n", "/") == after


def test_shrinking_keeps_the_red_car():
    tray = KIND.edit(KIND.read(ROWS), Edit("size", values={"rows": "3", "columns": "3"}))
    assert tray.text() == "..C\n..C\n.AA"
